// Run by ../network_page.rs, which writes the pages and passes what is true of them in FACTS.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn, visit } from "./browser.mjs";

const { woods, beads, lone } = JSON.parse(process.env.FACTS);

/** The colour of a sheet at each of these points of the screen, with its alpha. */
async function sheet(page, selector, points) {
  await drawn(page);
  return page.locator(selector).evaluate((canvas, points) => {
    const [{ left, top }, { width, height }] = [canvas.getBoundingClientRect(), canvas];
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    const starts = points.map(([x, y]) => 4 * (Math.floor(y - top) * width + Math.floor(x - left)));
    return starts.map((start) => data.subarray(start, start + 4).join());
  }, points);
}

/** Where the middle of a cell is on the screen, while the whole map shows. */
async function middles(page, { size: [rows, cols] }) {
  const { x, y, width, height } = await page.locator(".stage").boundingBox();
  const side = Math.min((width - 36) / cols, (height - 36) / rows);
  return (row, col) => [x + width / 2 + (col + 0.5 - cols / 2) * side, y + height / 2 + (row + 0.5 - rows / 2) * side];
}

/** Types each of a chart's distances, checks the words, and gives each patch's colour. */
async function coloursAtEachDistance(page, chart) {
  const [middle, cols] = [await middles(page, chart), chart.size[1]];
  const firsts = chart.states[0].labels.map((_, patch) => chart.pixels.indexOf(patch + 1));
  const points = firsts.map((at) => middle(Math.floor(at / cols), at % cols));
  const colours = [];
  for (const { distance, words, labels, largest } of chart.states) {
    await page.fill("#distance", String(distance));
    colours.push(await sheet(page, ".cells", points));
    const count = new Set(labels).size;
    assert.equal(await page.textContent("#summary"), `${count} group${count === 1 ? "" : "s"} at ${words}`);
    assert.ok((await page.textContent("#groups li")).startsWith(`${largest}, `), largest);
  }
  return colours;
}

async function tipAt(page, point) {
  await page.mouse.move(...point);
  return (await page.isVisible("#tip")) ? page.textContent("#tip") : null;
}

test("each group has its own colour, on either side of a link's length", () =>
  visit(woods, {}, async (page) => {
    const pattern = (list) => list.map((it) => list.indexOf(it));
    const colours = await coloursAtEachDistance(page, woods);
    assert.deepEqual(colours.map(pattern), woods.states.map(({ labels }) => pattern(labels)));
  }));

test("the largest groups are bright, and keep their colours while they stay so", () =>
  visit(beads, {}, async (page) => {
    const bright = await page.locator("#groups i").evaluateAll((swatches) =>
      swatches.slice(0, 6).map(({ style }) => [...style.background.match(/\d+/g), 255].join()),
    );
    const colours = await coloursAtEachDistance(page, beads);
    beads.states.forEach(({ labels, areas }, step) => {
      const groups = [...new Set(labels)].sort((a, b) => areas[b] - areas[a]);
      const lit = groups.filter((group) => bright.includes(colours[step][group]));
      assert.deepEqual(lit.map((it) => areas[it]), groups.slice(0, 6).map((it) => areas[it]));
      assert.equal(new Set(lit.map((it) => colours[step][it])).size, lit.length);
      for (const group of step > 0 ? lit : []) {
        const before = colours[step - 1].filter((it, patch) => labels[patch] === group && bright.includes(it));
        if (before.length > 0) assert.ok(before.includes(colours[step][group]), `${group} at step ${step}`);
      }
    });
  }));

test("the slider moves the field, the links and the curve's marker, up to what is known", () =>
  visit(woods, {}, async (page) => {
    const [x, y] = (await middles(page, woods))(0, 3);
    const link = () => sheet(page, ".marks", Array.from({ length: 12 }, (_, step) => [x + step, y]));
    assert.deepEqual(new Set(await link()), new Set(["27,36,48,255"]));
    await page.locator("#slider").press("Home");
    assert.ok((await link()).includes("163,18,58,255") && (await link()).includes("0,0,0,0"));
    assert.equal(await page.inputValue("#distance"), "0");
    await page.keyboard.press("End");
    await drawn(page);
    assert.match(await page.textContent("#summary"), /^1 group at/);
    assert.equal(await page.locator(".now").first().getAttribute("d"), "M1 0v1");
    await page.fill("#distance", "5000");
    await page.keyboard.press("Tab");
    assert.equal(await page.inputValue("#distance"), "1000");
  }));

test("a tip tells the patch, its group and its nearest, and names stay text", () =>
  visit(woods, {}, async (page) => {
    const middle = await middles(page, woods);
    assert.equal(
      await tipAt(page, middle(1, 4)),
      "Patch 2: 2 ha\nGroup: 2 patches, 11 ha, 64.7%\nNearest: patch 1, at 200 m",
    );
    assert.equal(await tipAt(page, middle(3, 4)), null);
    assert.ok((await tipAt(page, middle(2, 0))).startsWith(`${woods.name}\nPatch 1: `));
    assert.ok((await page.textContent("#subject")).startsWith(woods.name));
    assert.equal(await page.locator("img").count(), 0);
  }));

test("the wheel zooms only with Ctrl, keys zoom too, and the scale bar follows", () =>
  visit(woods, { viewport: { width: 1200, height: 600 } }, async (page) => {
    const cellWidth = async () => {
      await drawn(page);
      const metres = parseFloat(await page.textContent("#scale-label"));
      return Math.round((100 * (await page.locator("#scale-bar").boundingBox()).width) / metres);
    };
    const middle = await middles(page, woods);
    const fitted = Math.round(middle(0, 1)[0] - middle(0, 0)[0]);
    await page.mouse.move(...middle(3, 4));
    await page.mouse.wheel(0, -100);
    assert.equal(await cellWidth(), fitted);
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -50);
    await page.keyboard.up("Control");
    await page.waitForSelector(".zoomed");
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => scrollY > 0);
    assert.ok((await cellWidth()) > 1.5 * fitted);
    await page.locator(".stage").press("0");
    assert.equal(await cellWidth(), fitted);
  }));

test("a gap in the list goes to its place", () =>
  visit(beads, {}, async (page) => {
    await page.click("#gaps button");
    await page.waitForSelector(".zoomed");
    const { x, y, width, height } = await page.locator(".stage").boundingBox();
    const [from, to] = (await page.textContent("#gaps small")).match(/\d+/g);
    const reach = 10 * beads.pixels.indexOf(+to) - 10 * beads.pixels.lastIndexOf(+from);
    assert.match(await tipAt(page, [x + (width - reach) / 2, y + height / 2]), RegExp(`^Patch ${from}:`));
    assert.match(await tipAt(page, [x + (width + reach) / 2, y + height / 2]), RegExp(`^Patch ${to}:`));
  }));

test("on a dark phone nothing overflows, and a tap tells a patch", () =>
  visit(woods, { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true }, async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.touchscreen.tap(...(await middles(page, woods))(0, 9));
    assert.match(await page.textContent("#tip"), /^Patch 3: 4 ha/);
  }));

test("one patch needs no slider, and Enter tells the patch in the middle", () =>
  visit(lone, {}, async (page) => {
    assert.equal(await page.textContent("#summary"), "1 group");
    assert.equal(await page.isVisible("#slider"), false);
    await page.locator(".stage").press("Enter");
    assert.match(await page.textContent("#tip"), /^Patch 1: 900 m².*No link$/s);
  }));
