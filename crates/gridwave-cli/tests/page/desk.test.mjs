// Run by ../judge/stepping.rs, on the same page as steps.test.mjs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { card, line, press, step, stepping } from "./stepper.mjs";

test("the keys go to the steps or to the replay, and never to both", () =>
  stepping({}, async (page) => {
    const [opening, clock] = [await step(page), await page.locator("#clock").textContent()];
    await page.locator(".source").focus();
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual([await step(page), await page.locator("#clock").textContent()], [opening - 1, clock]);
    await page.keyboard.press("Shift+ArrowRight");
    assert.equal(await step(page), opening);
    await page.locator("#player h2").click();
    await page.keyboard.press("ArrowLeft");
    assert.notEqual(await page.locator("#clock").textContent(), clock);
    assert.equal(await step(page), opening);
  }));

test("a cell is reached by the arrows, and a line by a click", () =>
  stepping({}, async (page) => {
    await page.getByRole("button", { name: "Go to the last step" }).click();
    await card(page, "dist").locator("td").first().focus();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    assert.equal(await page.locator(".now .written").textContent(), "far[1][0] 0 → 2");
    await page.locator(".source li", { hasText: "popleft" }).click();
    assert.match(await page.locator(".now").textContent(), /visit 2 of 8.*queue gives \(1, 0\)/);
  }));

test("it plays until it is paused", () =>
  stepping({}, async (page) => {
    const opening = await step(page);
    await page.locator(".controls").getByRole("button", { name: "Play" }).click();
    await page.waitForFunction((it) => document.querySelector(".controls input").valueAsNumber > it + 1, opening);
    await press(page, "Back a line");
    assert.equal(await page.locator("[data-action=play]").textContent(), "Play");
  }));

for (const width of [390, 1280]) {
  test(`at ${width} px the line and the written cell are in view at every step, and nothing moves`, () =>
    stepping({ viewport: { width, height: 700 } }, async (page) => {
      const faults = await page.evaluate(() => {
        const [desk, slider, state] = [".desk", ".controls input", ".state"].map((it) => document.querySelector(it));
        desk.scrollIntoView();
        const isSeen = (part) => {
          const { left, top, width, height } = part.getBoundingClientRect();
          return part.contains(document.elementFromPoint(left + width / 2, top + height / 2));
        };
        const layout = () =>
          [...desk.querySelectorAll(".card, .values section, .source, .now")].map((it) => {
            const { left, top, height } = it.getBoundingClientRect();
            return [left, top + (state.contains(it) ? state.scrollTop : 0), height].map(Math.round);
          });
        const first = String(layout());
        return Array.from({ length: Number(slider.max) + 1 }, (_, at) => at).filter((at) => {
          slider.value = at;
          slider.dispatchEvent(new Event("input"));
          const parts = [slider, desk.querySelector("[aria-current]"), desk.querySelector("td.written")];
          return !parts.filter(Boolean).every(isSeen) || String(layout()) !== first;
        });
      });
      assert.deepEqual(faults, []);
      assert.match(await line(page), /print|main/);
      assert.ok((await page.locator("html").evaluate((it) => it.scrollWidth)) <= width);
    }));
}
