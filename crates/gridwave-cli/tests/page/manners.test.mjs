// Run by ../page.rs, on the pages of `examples/`: the page does what its reader means, says only what
// is true of the screen, and never traps the scroll.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn, visit } from "./browser.mjs";

const { lake, vast, garden, reserves } = JSON.parse(process.env.FACTS);
const DESK = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const PADDING = 18;

/** The middle of a cell on the screen, while the whole grid shows. */
async function middle(page, { size: [rows, cols] }, [row, col], board = 0) {
  await drawn(page);
  const { x, y, width, height } = await page.locator(".stage").nth(board).boundingBox();
  const side = Math.min((width - 2 * PADDING) / cols, (height - 2 * PADDING) / rows);
  return [x + width / 2 + (col + 0.5 - cols / 2) * side, y + height / 2 + (row + 0.5 - rows / 2) * side];
}

const doses = (page) => page.locator("select").evaluateAll((lists) => lists.map((it) => it.value));
const legend = async (page) => (await drawn(page), page.locator("#legend li:visible").allTextContents());

test("the keys of the clock leave a list alone, and its own keys don't", () =>
  visit(garden, DESK, async (page) => {
    await page.focus("select");
    await page.locator("select").first().selectOption("[3, 17]");
    const placed = await doses(page);
    for (const key of ["End", "ArrowLeft", "Home", "ArrowRight"]) {
      await page.keyboard.press(key);
      await page.waitForSelector("select:focus");
    }
    assert.deepEqual(await doses(page), placed);
    assert.match(await page.textContent("#clock"), /^tick 1 of/);
    await page.keyboard.press("ArrowUp");
    assert.notDeepEqual(await doses(page), placed);
  }));

test("a tap beside a site only asks, and a tip goes when its cell changes", () =>
  visit(garden, PHONE, async (page) => {
    const placed = await doses(page);
    await page.touchscreen.tap(...(await middle(page, garden, [6, 18])));
    assert.deepEqual([await doses(page), (await page.textContent("#tip")).slice(0, 7)], [placed, "[6, 18]"]);
    await page
      .locator("select")
      .first()
      .evaluate((list) => {
        list.value = "[6, 1]";
        list.dispatchEvent(new Event("change"));
      });
    assert.equal(await page.isVisible("#tip"), false);
  }));

test("the best board takes no move, and Escape drops a dose", () =>
  visit(garden, DESK, async (page) => {
    const placed = await doses(page);
    await page.mouse.click(...(await middle(page, garden, [3, 17], 1)));
    assert.deepEqual(await doses(page), placed);
    // While the first dose is held, a click on the last would swap them.
    await page.mouse.click(...(await middle(page, garden, JSON.parse(placed[0]))));
    await page.keyboard.press("Escape");
    await page.mouse.click(...(await middle(page, garden, JSON.parse(placed.at(-1)))));
    assert.deepEqual(await doses(page), placed);
  }));

test("Space plays after a click on a button, and presses one that Tab has reached", async () => {
  for (const button of ["#back", "#zoom-in"]) {
    await visit(lake, DESK, async (page) => {
      // With the clock at a standstill, the story can't play to its end before it is looked at.
      await page.evaluate(() => void (performance.now = () => 0));
      await page.keyboard.press("Home");
      await page.click(button);
      await page.keyboard.press("Space");
      assert.equal(await page.textContent("#play"), "Pause");
    });
  }
  await visit(lake, DESK, async (page) => {
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    assert.deepEqual(
      [await page.textContent("#clock"), await page.textContent("#play")],
      ["day 4 of 5", "Play"],
    );
  });
});

test("a tip goes when the grid moves under it", () =>
  visit(lake, PHONE, async (page) => {
    for (const move of [
      () => page.setViewportSize({ width: 720, height: 390 }),
      () => page.tap("#zoom-in"),
    ]) {
      await page.touchscreen.tap(...(await middle(page, lake, [4, 12])));
      assert.ok(await page.isVisible("#tip"));
      await move();
      await page.waitForSelector("#tip", { state: "hidden" });
    }
  }));

test("zoom keeps the cell under the pointer, also at the sides", async () => {
  for (const [grid, cell] of [
    [lake, [9, 1]],
    [lake, [2, 31]],
    [vast, [700, 30]],
  ]) {
    await visit(grid, DESK, async (page) => {
      await page.mouse.move(...(await middle(page, grid, cell)).map(Math.round));
      const told = async () => (await page.textContent("#tip")).match(/^\[.*?\]/)[0];
      const before = await told();
      for (let turn = 0; turn < 6; turn++) await page.mouse.wheel(0, -100);
      await page.waitForSelector(".stage.zoomed");
      assert.equal(await told(), before);
    });
  }
});

test("the wheel scrolls down over the board, and back", () =>
  visit(garden, { viewport: { width: 1280, height: 500 } }, async (page) => {
    await page.mouse.move(...(await middle(page, garden, [6, 10])));
    await page.mouse.wheel(0, 60);
    await page.waitForFunction(() => scrollY === 60);
    await page.mouse.wheel(0, -60);
    await page.waitForFunction(() => scrollY === 0);
    await drawn(page);
    assert.equal(await page.locator(".zoomed").count(), 0);
  }));

test("a finger scrolls the page once a zoomed grid has come to its edge", () =>
  visit(garden, PHONE, async (page) => {
    const [x, y] = await middle(page, garden, [11, 10]);
    await page.tap("#zoom-in");
    await page.waitForSelector(".zoomed");
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (let up = 20; up <= 200; up += 20) await touch("touchMove", { x, y: y - up });
    await touch("touchEnd");
    await page.waitForFunction(() => scrollY > 50);
  }));

test("the heading, the labels and the legend follow the reader's placement", () =>
  visit(garden, DESK, async (page) => {
    const best = await page.textContent("header");
    await page.mouse.click(...(await middle(page, garden, [10, 10])));
    await page.keyboard.press("End");
    assert.deepEqual(
      (await legend(page)).filter((it) => /tick/.test(it)).map((it) => it.slice(-3)),
      ["013", "013"],
    );
    const [caption] = await page.locator("figcaption").allTextContents();
    assert.equal(await page.locator(".stage").first().getAttribute("aria-label"), caption);
    assert.equal(await page.textContent("h1"), `${caption.replace(":", " gives")}.`);
    assert.match(await page.textContent("#detail"), /\[10, 10\]/);
    await page.click("#restore");
    assert.equal(await page.textContent("header"), best);
  }));

test("the legend has the ice of every day, and no route until it shows", () =>
  visit(lake, DESK, async (page) => {
    assert.ok((await legend(page)).includes("route"));
    await page.keyboard.press("Home");
    const entries = await legend(page);
    assert.ok(
      entries.some((it) => it.startsWith("ice that will melt on day 1")) && !entries.includes("route"),
      String(entries),
    );
  }));

test("in a small window a board and one row of controls are in sight together", async () => {
  for (const [grid, width, height] of [
    [garden, 375, 553],
    [garden, 667, 375],
    [lake, 667, 375],
    [reserves, 667, 375],
  ]) {
    await visit(grid, { ...PHONE, viewport: { width, height } }, async (page) => {
      const [stage, bar] = await Promise.all(
        [".stage", "nav"].map((it) => page.locator(it).first().boundingBox()),
      );
      assert.ok(stage.height >= 140 && stage.y + stage.height <= bar.y, JSON.stringify([stage, bar]));
      assert.ok(bar.height < 55 && bar.y + bar.height <= height, JSON.stringify(bar));
    });
  }
});

test("a name covers no mark and no other name", () =>
  visit(reserves, PHONE, async (page) => {
    await page.addInitScript(() => {
      const { fillText, drawImage, clearRect } = CanvasRenderingContext2D.prototype;
      const isMarks = (pen) => pen.canvas.className === "marks";
      Object.assign(CanvasRenderingContext2D.prototype, {
        clearRect(...box) {
          if (isMarks(this)) window.boxes = [];
          clearRect.apply(this, box);
        },
        fillText(name, x, y, ...rest) {
          const { width } = this.measureText(name);
          if (isMarks(this)) window.boxes.push({ name, x: x - width / 2, y: y - 7, width, height: 14 });
          fillText.call(this, name, x, y, ...rest);
        },
        // A stamp has a margin round its symbol.
        drawImage(image, x, y, side, ...rest) {
          if (isMarks(this))
            window.boxes.push({ x: x + side / 7, y: y + side / 7, width: side / 1.4, height: side / 1.4 });
          drawImage.call(this, image, x, y, side, ...rest);
        },
      });
    });
    await page.reload();
    await page.waitForSelector("#clock:not(:empty)");
    await drawn(page);
    const boxes = await page.evaluate(() => window.boxes);
    const meet = (a, b) =>
      a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    const names = boxes.filter((it) => it.name);
    assert.equal(names.length, reserves.names);
    assert.deepEqual(
      names.filter((name) => boxes.some((other) => meet(name, other))),
      [],
    );
  }));
