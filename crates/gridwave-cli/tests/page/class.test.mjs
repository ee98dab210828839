// Run by ../judge/class.rs, which grades a class with long names and passes its page in FACTS.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.mjs";

const facts = JSON.parse(process.env.FACTS);
const at = (width, use) => visit(facts, { viewport: { width, height: 700 } }, use);

for (const width of [1280, 1024, 768, 390]) {
  test(`every cell is in view at ${width} px`, () =>
    at(width, async (page) => {
      const cells = await page.locator("#submissions td:not(:empty)").evaluateAll((all) =>
        all.map((cell) => {
          const { left, right } = cell.getBoundingClientRect();
          return { text: cell.textContent, left, right, isCut: cell.scrollWidth > cell.clientWidth };
        }),
      );
      assert.ok(cells.length > 25);
      assert.deepEqual(
        cells.filter((it) => it.left < 0 || it.right <= it.left || it.right > width || it.isCut),
        [],
      );
      assert.ok((await page.locator("html").evaluate((it) => it.scrollWidth)) <= width);
    }));
}

test("on a phone the mistakes are one tap away from anywhere, and their names stand apart", () =>
  at(390, async (page) => {
    for (const start of ["h1", "article:last-child"]) {
      await page.locator(start).scrollIntoViewIfNeeded();
      const link = await page.locator("nav a[href='#mistakes']").boundingBox();
      assert.ok(link.y >= 0 && link.y < 200 && link.height >= 40);
      await page.mouse.click(link.x + 5, link.y + 5);
      const title = await page.locator("#mistakes h2").boundingBox();
      assert.ok(title.y >= link.height && title.y < 100, `${title.y}`);
    }
    const names = await page.locator(".mistake").first().locator("li").all();
    const boxes = await Promise.all(names.map((name) => name.boundingBox()));
    assert.equal(boxes.length, 2);
    assert.deepEqual(await Promise.all(names.map((name) => name.locator("a").count())), [3, 1]);
    boxes.slice(1).forEach((box, before) => {
      const { x, y, width, height } = boxes[before];
      assert.ok(box.y > y + height || box.x > x + width);
    });
  }));

test("the page names the file that was left out", () =>
  at(1280, async (page) => assert.equal(await page.locator("#left-out li").textContent(), facts.leftOut)));
