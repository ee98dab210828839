// Run by ../page.rs, which renders the pages and passes the library's answers in FACTS.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn, visit } from "./browser.mjs";

const { lake, map, merges, crowd, escape, path, tower, gardens } = JSON.parse(process.env.FACTS);

/** Where a board's grid is painted on the screen, and each cell's colour near its corner. */
async function survey(page, [rows, cols], board = 0) {
  await drawn(page);
  const { left, top, side, colours } = await page.evaluate(
    ([rows, cols, board]) => {
      const canvas = document.querySelectorAll(".cells")[board];
      const { width, height } = canvas;
      // Chromium warns when one canvas is read again and again.
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      const start = (x, y) => 4 * (Math.floor(y) * width + Math.floor(x));
      const pixel = (x, y) => [...data.subarray(start(x, y), start(x, y) + 3)];
      const alpha = (x) => data[start(x, height / 2) + 3];
      let border = 0;
      while (alpha(border) < 128) border++;
      const side = (width - 2 * (border + 1)) / cols;
      const [left, top] = [border + 1, (height - side * rows) / 2];
      const colours = Array.from({ length: rows * cols }, (_, at) =>
        pixel(left + ((at % cols) + 0.2) * side, top + (Math.floor(at / cols) + 0.2) * side),
      );
      const box = canvas.getBoundingClientRect();
      return { left: box.left + left, top: box.top + top, side, colours };
    },
    [rows, cols, board],
  );
  return { colours, middle: ([row, col]) => [left + (col + 0.5) * side, top + (row + 0.5) * side] };
}

const oneLineEach = (texts) => texts.map((text) => text.replace(/\s+/g, " ").trim());
const dayOf = (day) => `day ${day} of ${lake.day}`;
const flowers = (count) => `${count} flower${count === 1 ? "" : "s"}`;

test("scrubbing shows each day's water", () =>
  visit(lake, {}, async (page) => {
    for (const today of [0, 3, 1, lake.day]) {
      await page.locator("#slider").fill(String(today));
      const { colours } = await survey(page, lake.size);
      const water = colours.map(([red, , blue]) => blue - red > 60);
      assert.deepEqual(water, lake.days.map((day) => day <= today));
      assert.equal(await page.locator(".route").isVisible(), today === lake.day);
    }
  }));

test("buttons and keys play, pause and step", () =>
  visit(lake, {}, async (page) => {
    const clock = () => page.textContent("#clock");
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.click("#play");
    assert.equal(await clock(), dayOf(0));
    await page.clock.runFor(1300);
    await page.click("#play");
    await page.clock.runFor(1300);
    assert.equal(await clock(), dayOf(2));
    await page.click("#forward");
    assert.equal(await clock(), dayOf(3));
    await page.click("#back");
    await page.click("h1");
    for (const [key, day] of [["ArrowLeft", 1], ["End", lake.day], ["Home", 0], ["ArrowRight", 1]]) {
      await page.keyboard.press(key);
      assert.equal(await clock(), dayOf(day));
    }
    await page.keyboard.press("Space");
    await page.clock.runFor(5000);
    assert.deepEqual([await clock(), await page.textContent("#play")], [dayOf(lake.day), "Play"]);
  }));

test("pointing tells a cell's position and day, also after zooming and panning", () =>
  visit(lake, {}, async (page) => {
    const { middle } = await survey(page, lake.size);
    const tipAt = async (x, y) => {
      await page.mouse.move(x, y);
      return page.textContent("#tip");
    };
    const tipOf = ([row, col]) => `[${row}, ${col}] ice that melts on day ${lake.days[row * lake.size[1] + col]}`;
    for (const cell of [[0, 0], [18, 32], [9, 16]]) {
      assert.equal(await tipAt(...middle(cell)), tipOf(cell));
    }
    const [[x, y], [threeCellsOn]] = [middle([9, 16]), middle([9, 19])];
    await page.mouse.wheel(0, -330);
    await drawn(page);
    assert.equal(await tipAt(threeCellsOn, y), tipOf([9, 17]));
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
    assert.equal(await tipAt(x + 1, y), tipOf([9, 17]));
    await page.keyboard.press("0");
    assert.equal(await tipAt(x, y), tipOf([9, 16]));
  }));

test("a file's name stays text", () =>
  visit(lake, {}, async (page) => {
    assert.ok((await page.textContent("#subject")).startsWith(lake.name));
    assert.equal(await page.locator("img").count(), 0);
  }));

test("a point's name stays text, in any script", () =>
  visit(map, {}, async (page) => {
    const { middle } = await survey(page, lake.size);
    for (const [cell, name] of map.names) {
      await page.mouse.move(...middle(cell));
      assert.ok((await page.textContent("#tip")).includes(name), name);
    }
    assert.equal(await page.locator("img").count(), 0);
  }));

test("a map's page lists who joins whom, and a ring's tip tells it too", () =>
  visit(merges, {}, async (page) => {
    assert.deepEqual(await page.locator("#events li").allInnerTexts().then(oneLineEach), [
      "day 1 west joins <b>mill at [1, 1]",
      "day 3 west, <b>mill join point 2 at [1, 6]",
    ]);
    const { middle } = await survey(page, merges.size);
    await page.mouse.move(...middle([1, 6]));
    assert.match(await page.textContent("#tip"), /\nday 3: west, <b>mill join point 2$/);
    await page.mouse.move(...middle([1, 4]));
    assert.doesNotMatch(await page.textContent("#tip"), /join/);
    await page.click("#events button");
    assert.equal(await page.textContent("#clock"), "day 1 of 3");
  }));

test("of many merges the last are listed, and all of a small ring tells any of them", () =>
  visit(crowd, {}, async (page) => {
    assert.match(await page.textContent("#events p"), /the last 100 of 149\./);
    const rows = oneLineEach(await page.locator("#events li").allInnerTexts());
    assert.equal(rows.length, 100);
    assert.match(rows.at(-1), /^day 20 \[0, 0\], \[0, 3\], \[0, 6\] and 146 more join \[0, 485\] at/);
    const { x, y, width, height } = await page.locator(".stage").boundingBox();
    const column = (col) => x + 18 + ((col + 0.5) * (width - 36)) / 486;
    await page.mouse.move(column(464.5) - 6, y + height / 2);
    assert.match(await page.textContent("#tip"), /\nday 20: /);
    await page.mouse.move(column(1), y + height / 2);
    assert.match(await page.textContent("#tip"), /\nday 1: \[0, 0\]/);
  }));

/** Reads a board's cells as the characters of its house, and checks them for the minute `now`. */
async function assertFire(page, { size, cells, times }, board, now) {
  const { colours } = await survey(page, size, board);
  const kindOf = ([red, , blue]) => (red < 100 ? "#" : blue < 100 ? "F" : blue > red ? "~" : ".");
  const expected = times[board].map((time, at) => (time !== null && time <= now ? "F" : cells[board][at]));
  assert.deepEqual(colours.map(kindOf), expected);
}

/** Whether anything is painted over a board's cells at a point of the screen. */
const isMarked = (page, point, board = 0) =>
  page.evaluate(
    ([[x, y], board]) => {
      const canvas = document.querySelectorAll(".marks")[board];
      const { left, top } = canvas.getBoundingClientRect();
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(canvas, Math.round(left - x), Math.round(top - y));
      return copy.getImageData(0, 0, 1, 1).data[3] > 0;
    },
    [point, board],
  );

test("a runner steps, leaves his trail so far, and goes out over the edge", () =>
  visit(escape, {}, async (page) => {
    const { middle } = await survey(page, escape.size);
    // His disc reaches further from the middle of a cell than his trail does.
    const hasRunner = ([row, col]) => isMarked(page, middle([row - 0.2, col - 0.2]));
    const stops = [...path, [2, 7]];
    for (const now of [0, 1, 2, 3, 4]) {
      await page.locator("#slider").fill(String(now));
      await assertFire(page, escape, 0, now);
      for (const [step, [row, col]] of path.entries()) {
        assert.equal(await hasRunner([row, col]), step === now, `step ${step} in minute ${now}`);
        const halfWay = [(row + stops[step + 1][0]) / 2, (col + stops[step + 1][1]) / 2];
        assert.equal(await isMarked(page, middle(halfWay)), step < now, `${halfWay} in minute ${now}`);
      }
    }
  }));

test("a tip tells when the runner comes, and the legend names each look once", () =>
  visit(escape, {}, async (page) => {
    const { middle } = await survey(page, escape.size);
    const tips = [
      [[1, 3], "a puddle that burns from minute 2"],
      [[3, 1], "floor that never burns"],
      [[1, 5], "floor that burns from minute 4 · runner is here at minute 1"],
      [[2, 6], "floor that burns from minute 6 · runner is here at minute 3, and leaves at minute 4"],
    ];
    for (const [cell, tip] of tips) {
      await page.mouse.move(...middle(cell));
      assert.equal(await page.textContent("#tip"), `[${cell.join(", ")}] ${tip}`);
    }
    assert.deepEqual(await page.locator("#legend li").allTextContents(), [
      "wall", "on fire from minute 04", "puddle", "floor", "runner", "runner's trail",
    ]);
  }));

test("each layer has a board with its label, its cells and its marks", () =>
  visit(tower, {}, async (page) => {
    const labels = ["floor 1", "floor 2", "floor 3"];
    await page.locator("#slider").fill("1");
    for (const [board, label] of labels.entries()) {
      await assertFire(page, tower, board, 1);
      const { middle } = await survey(page, tower.size, board);
      assert.equal(await isMarked(page, middle([0.8, -0.2]), board), board === 1);
      await page.mouse.move(...middle([1, 0]));
      assert.ok((await page.textContent("#tip")).startsWith(`${label} · [1, 0] `));
    }
    assert.deepEqual(await page.locator("figcaption").allTextContents(), labels);
  }));

test("a moved dose gives the library's flowers, beside the best", async () => {
  for (const garden of gardens) {
    await visit(garden, {}, async (page) => {
      const { middle } = await survey(page, garden.size);
      const expectFlowers = async (count) => {
        await page.keyboard.press("End");
        await drawn(page);
        assert.deepEqual(await page.locator("figcaption").allTextContents(), [
          `Your placement: ${flowers(count)}`,
          `The best: ${flowers(garden.best)}`,
        ]);
      };
      for (const move of garden.moves) {
        await page.mouse.click(...middle(move.from));
        await page.mouse.click(...middle(move.to));
        await expectFlowers(move.flowers);
      }
      await page.click("#restore");
      await expectFlowers(garden.best);
    });
  }
});

test("on a dark phone nothing overflows, and one tap moves a dose", () => {
  const phone = { viewport: { width: 360, height: 900 }, colorScheme: "dark", hasTouch: true };
  return visit(gardens[0], phone, async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.ok(paper.match(/\d+/g).every((channel) => channel < 60), paper);
    const { to } = gardens[0].moves[0];
    await page.touchscreen.tap(...(await survey(page, gardens[0].size)).middle(to));
    const doses = await page.locator("select option:checked").allTextContents();
    assert.ok(doses.includes(`[${to.join(", ")}]`), String(doses));
  });
});
