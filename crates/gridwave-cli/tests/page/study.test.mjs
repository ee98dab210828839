// Run by ../maps/study.rs, which writes the pages of the example and passes what is true of them in FACTS.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn, visit } from "./browser.mjs";

const { corridors, importance, name, near, far, route } = JSON.parse(process.env.FACTS);
const [ROWS, COLS] = [200, 360];
const WEST_WOOD = [135, 45];

/** Where the middle of a cell is on the screen, while the whole map shows. */
async function onScreen(page, [row, col]) {
  const { x, y, width, height } = await page.locator(".stage").boundingBox();
  const side = Math.min((width - 36) / COLS, (height - 36) / ROWS);
  return [x + width / 2 + (col + 0.5 - COLS / 2) * side, y + height / 2 + (row + 0.5 - ROWS / 2) * side];
}

async function colourAt(page, cell) {
  await drawn(page);
  return page.locator(".cells").evaluate((canvas, [x, y]) => {
    const { left, top } = canvas.getBoundingClientRect();
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return [...copy.getImageData(x - left, y - top, 1, 1).data];
  }, await onScreen(page, cell));
}

async function factsAt(page, cell) {
  await page.mouse.click(...(await onScreen(page, cell)));
  return [await page.textContent("#summary"), await page.textContent("#facts")];
}

test("the slider takes the glow from the cells that cost more than its width", () =>
  visit(corridors, {}, async (page) => {
    const glows = async (cell) => colourAt(page, cell).then(([red, , blue]) => red - blue > 30);
    assert.equal(await page.textContent("#width"), "3 km");
    assert.deepEqual([await glows(near), await glows(far)], [true, true]);
    await page.fill("#slider", "500");
    assert.equal(await page.textContent("#width"), "750 m");
    assert.equal(await page.textContent(".classes > span:last-child"), "750 m");
    assert.deepEqual([await glows(near), await glows(far)], [true, false]);
  }));

test("a click tells a route or a patch, whose name stays text", () =>
  visit(corridors, {}, async (page) => {
    const { geometry: { coordinates }, properties: { cost, length } } = route;
    const [x, y] = coordinates[coordinates.length >> 1];
    const [title, facts] = await factsAt(page, [(4_100_000 - y) / 30 - 0.5, (x - 400_000) / 30 - 0.5]);
    const km = (metres) => `${Number((metres / 1000).toPrecision(3))} km`;
    assert.equal(title, `The route between ${name} (1) and Far copse (2)`);
    assert.ok(facts.startsWith(`Cost: ${km(cost)}\nLength: ${km(length)}`), facts);
    assert.equal((await factsAt(page, WEST_WOOD))[0], `${name} (1)`);
    assert.match((await factsAt(page, [190, 350]))[0], /^Click a patch/);
  }));

test("patches have the colours of the legend, and a gap's button goes to it", () =>
  visit(importance, {}, async (page) => {
    const darkest = await page.locator(".classes >> nth=0 >> i >> nth=-1").evaluate(({ style }) => style.background);
    assert.equal(`rgb(${(await colourAt(page, WEST_WOOD)).slice(0, 3).join(", ")})`, darkest);
    assert.match((await factsAt(page, WEST_WOOD))[1], /dPC: [\d.]+%, which ranks 1 of 6/);
    await page.click("#gaps button");
    assert.match(await page.textContent("#summary"), /^\+[\d.]+% ECA from a gap that costs /);
    assert.equal(await page.locator("#slider").count(), 0);
  }));
