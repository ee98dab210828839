// Run by ../maps/network_page.rs. Holds a map's page against what the command prints with `--within`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { drawn, visit } from "./browser.mjs";

const { command, cover, costs, frederick } = JSON.parse(process.env.FACTS);

const patches = ({ args }, ...more) =>
  execFileSync(command, ["patches", ...args, ...more], { encoding: "utf8", stdio: "pipe" });

/** The cells of the table that stands under a line with this start. */
function rowsUnder(report, start) {
  const paragraph = report.split("\n\n").find((it) => it.startsWith(start)) ?? "";
  return paragraph.trim().split("\n").slice(2).map((line) => line.split(/ {2,}/));
}

/** Checks the page at the distance in its field, and gives its list of gaps. */
async function compare(page, map) {
  await drawn(page);
  const metres = await page.inputValue("#distance");
  const report = patches(map, "--within", metres);
  const [[distance, count, share]] = rowsUnder(report, "Groups of patches");
  assert.equal(await page.textContent("#summary"), `${count} group${count === "1" ? "" : "s"} at ${distance}`);
  assert.equal(`${(await page.textContent("#groups li")).match(/\S+%/)} of the area`, share);
  const gaps = rowsUnder(report, "The gaps past").map(
    ([length, area, ids, from, to], rank) => `${rank + 1}${length}, joins ${area} between patches ${ids}x,y ${from} to ${to}`,
  );
  assert.deepEqual(await page.locator("#gaps li").allTextContents(), gaps);
  // The page and the report rank their gaps with the same code, so rank the JSON's links afresh.
  map.links ??= JSON.parse(patches(map, "--json")).links;
  const best = map.links.filter((it) => it.length > Number(metres) + 1e-6).sort((a, b) => b.area_joined - a.area_joined);
  assert.deepEqual(gaps.map((it) => it.match(/\d+ and \d+/)[0]), best.slice(0, 5).map((it) => `${it.from} and ${it.to}`));
  assert.ok((await page.textContent("#gaps-title")).includes(` ${distance}`));
  for (const line of await page.locator("#answer, #points-answer").allTextContents()) {
    assert.ok(report.includes(line), line);
  }
  return gaps;
}

/** Drags the slider's thumb to a share of its track, and then so many pixels on. */
async function drag(page, share, pixels = 0) {
  const [{ x, y, width, height }, thumb] = [await page.locator("#slider").boundingBox(), 16];
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + thumb / 2 + share * (width - thumb) + pixels, y + height / 2);
  await page.mouse.up();
}

async function summaryAt(page, metres) {
  await page.fill("#distance", String(metres));
  await drawn(page);
  return page.textContent("#summary");
}

for (const [name, map] of Object.entries({ cover, costs })) {
  test(`${name}: wherever the slider is, the page has the command's groups and gaps`, () =>
    visit(map, {}, async (page) => {
      const lists = new Set();
      for (let step = 0; step <= 10; step++) {
        await drag(page, step / 10);
        lists.add(String(await compare(page, map)));
      }
      assert.ok(lists.size > 3 && lists.has(""), `${lists.size} lists`);
      assert.match(await page.textContent("#points-answer"), /join at .* the longest gap on the way/);
    }));
}

test("a gap is closed at the length that the list gives it", () =>
  visit(cover, {}, async (page) => {
    await summaryAt(page, 0);
    for (const gap of await page.locator("#gaps span").allTextContents()) {
      await summaryAt(page, parseFloat(gap));
      assert.ok(!(await page.locator("#gaps span").allTextContents()).includes(gap), gap);
    }
  }));

test("the slider stops at each tick of the curve", () =>
  visit(cover, {}, async (page) => {
    const ticks = await page.locator("#ticks option").evaluateAll((all) => all.map((it) => it.value / 400));
    const labels = await page.locator("#curve text").allTextContents();
    assert.ok(ticks.length > 1);
    for (const [share, pixels] of ticks.flatMap((it) => [[it, -2], [it, 2]])) {
      await drag(page, share, pixels);
      const label = await page.getAttribute("#slider", "aria-valuetext");
      assert.ok(labels.includes(label), label);
    }
  }));

test("each arrow key changes the distance", () =>
  visit(cover, {}, async (page) => {
    await summaryAt(page, 300);
    for (const [key, way] of [["ArrowRight", 1], ["ArrowRight", 1], ["ArrowLeft", -1], ["ArrowDown", -1]]) {
      const before = await page.inputValue("#distance");
      await page.locator("#slider").press(key);
      assert.equal(Math.sign((await page.inputValue("#distance")) - before), way);
    }
  }));

test("on a desk and on a phone, every name is drawn, and no gap's number covers it", async () => {
  for (const width of [1200, 360]) {
    await visit(cover, { viewport: { width, height: 800 } }, async (page) => {
      await page.evaluate(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
          globalThis.written[text] = [x, y, this.measureText(text).width / 2];
          fillText.call(this, text, x, y);
        };
      });
      for (const metres of [1, 300, 600]) {
        await page.evaluate(() => (globalThis.written = {}));
        await summaryAt(page, metres);
        const written = Object.entries(await page.evaluate(() => globalThis.written));
        const [numbers, names] = [/^\d$/, /^\D/].map((kind) => written.filter(([text]) => kind.test(text)));
        assert.deepEqual([numbers.length, names.length], [5, 4]);
        for (const [name, [x, y, reach]] of names) {
          const covers = ([, at]) => Math.abs(at[0] - x) < reach + 12 && Math.abs(at[1] - y) < 19;
          assert.deepEqual(numbers.filter(covers), [], `${name} at ${metres} m, ${width} pixels`);
        }
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    });
  }
});

test("Frederick, at its tick of 300 m and round its longest link", { skip: !frederick }, () =>
  visit(frederick, {}, async (page) => {
    await drag(page, (await page.locator("#ticks option").nth(1).getAttribute("value")) / 400, 2);
    assert.equal(await page.inputValue("#distance"), "300");
    assert.match((await compare(page, frederick))[0], /^1360 m, .* patches 734 and 807/);
    for (const metres of [0, 60, 700]) {
      await summaryAt(page, metres);
      await compare(page, frederick);
    }
    assert.match(await page.textContent("#answer"), /all connected at 1\.054 km$/);
    assert.equal(await summaryAt(page, 1050), "2 groups at 1.05 km");
    await compare(page, frederick);
    assert.equal(await summaryAt(page, 1054), "1 group at 1.054 km");
  }));
