// The drawing shows what the solver reads, and nothing moves under the finger.

import assert from "node:assert/strict";
import { paste, textOf } from "./site.mjs";
import { cell, explore, gist, holds, isInSight, phone, sharedSite, until } from "./using.mjs";

const [, onPage] = sharedSite();
const FIRE = "4 7\n#######\nF..J..#\n.####.#\n#####.#";

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts fingers down at the first points, and moves them through the rest. The times are made up, so no load can change them. */
async function touch(page, rest, first, ...moves) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.016) });
  await send("touchStart", first);
  timestamp += rest;
  for (const points of moves) await send("touchMove", points);
  // A finger that stops before it lifts starts no fling.
  timestamp += 0.2;
  await send("touchEnd", []);
}

onPage("a held cell takes the runner, nothing shifts, and each stroke can be undone", async (page) => {
  await explore(page, "fire");
  await page.check("#brushes [aria-label^='J']");
  await cell(page, 1, 5).hover();
  const before = await cell(page, 1, 5).boundingBox();
  await page.mouse.down();
  await page.waitForTimeout(600);
  await page.mouse.up();
  assert.match(await gist(page), /after 3 minutes/);
  const moved = FIRE.replace("J..", "..J");
  await holds(page, "#grid", moved);
  assert.deepEqual(await cell(page, 1, 5).boundingBox(), before);

  // The runner is carried over a wall, which stays.
  await cell(page, 0, 0).dragTo(cell(page, 2, 0));
  await holds(page, "#grid", "4 7\n#######\nF.....#\nJ####.#\n#####.#");
  await page.check("#brushes [aria-label^='#']");
  await cell(page, 2, 0).click();
  assert.match(await gist(page), /exactly 1 runner/);
  assert.deepEqual(await cell(page, 1, 5).boundingBox(), before);
  for (const button of ["#undo", "#undo", "#undo", "#redo"]) await page.click(button);
  await holds(page, "#grid", moved);
});

onPage(
  "a finger paints by a tap or after a rest, and a swipe scrolls and a pinch zooms",
  async (page) => {
    await explore(page, "fire");
    await cell(page, 1, 1).evaluate((it) => it.scrollIntoView({ block: "center" }));
    const at = (col) => middle(cell(page, 1, col));
    const start = await at(1);
    await touch(page, 0, [start]);
    await until(page, async () => (await textOf(page, "#grid")).includes("F#.J.."));
    await touch(page, 0.6, [await at(3)], [await at(4)], [await at(5)]);
    await until(page, async () => (await textOf(page, "#grid")).includes("F#.###"));
    assert.match(await gist(page), /exactly 1 runner/);
    assert.deepEqual(await at(1), start);

    const [drawn, { x, y }] = [await textOf(page, "#grid"), await at(2)];
    const steps = [20, 40, 60, 80];
    await touch(page, 0, [{ x, y }], ...steps.map((it) => [{ x, y: y + it }]));
    await until(page, async () => (await at(2)).y > y + 30);
    const now = await at(2);
    const apart = (gap) => [0, 1].map((id) => ({ id, x: now.x + id * (60 + gap), y: now.y }));
    await touch(page, 0.6, apart(0), ...steps.map((it) => apart(2 * it)));
    await page.waitForFunction(() => visualViewport.scale > 1.2);
    await holds(page, "#grid", drawn);
  },
  phone(390, 780),
);

onPage("an error's place is marked and in sight, and no advice names a command", async (page) => {
  const mark = page.locator("#grid .cm-lintRange");
  await explore(page, "cheese");
  await paste(page, "#grid", "3 4\n0 0 0 0\n0 1 0 0\n0 0 1 0");
  assert.match(await gist(page), /the rim is empty/);
  assert.equal(await page.textContent("#grid .cm-line:has(.cm-lintRange)"), "0 0 1 0");
  assert.equal(await cell(page, 2, 2).getAttribute("class"), "cell wrong");
  assert.doesNotMatch(await page.textContent("#refusal"), /gridwave/);
  await paste(page, "#grid", "1 3\nL.L");
  assert.match(await gist(page), /this is a lake/);
  assert.doesNotMatch(await page.textContent("#refusal"), /gridwave/);

  await page.selectOption("#problem", "maze");
  const rows = Array.from({ length: 40 }, (_, row) => "1".repeat(90) + (row === 12 ? "?" : "1"));
  await paste(page, "#grid", ["40 91", ...rows].join("\n"));
  await page.waitForSelector("#refusal:has-text('input:14:91')");
  assert.equal(await mark.textContent(), "?");
  await until(page, () => isInSight(mark));
});

onPage("the drawing has the solver's cells, however they are written", async (page) => {
  const sheets = () => page.locator("#sketch .sheet").allTextContents();
  await explore(page, "fire");
  await paste(page, "#grid", "2 3\n# J .\nF . .");
  await gist(page);
  assert.deepEqual(await sheets(), ["#J.F.."]);
  await cell(page, 1, 1).click();
  await holds(page, "#grid", "2 3\n# J .\nF # .");

  await page.selectOption("#problem", "iceberg");
  await paste(page, "#grid", "\n3 3\n0 0 0\n0 10 0\n0 0 0");
  await gist(page);
  assert.deepEqual(await sheets(), ["0000100000"]);
  await page.click("#clear");
  await holds(page, "#grid", "\n3 3\n0 0 0\n0 0 0\n0 0 0");

  await explore(page, "tomatoes-3d");
  assert.deepEqual(await sheets(), ["1-100-10", "-10000-1"]);
  assert.match(await page.textContent("#sketch"), /Layer 1.*Layer 2/);
});
