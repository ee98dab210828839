// The replay is in sight and holds still, and what it says is true.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inRepository, paste } from "./site.mjs";
import { explore, gist, isInSight, link, open, phone, sharedSite, until } from "./using.mjs";

const [, onPage] = sharedSite();
const inReplay = (page, selector) => page.frameLocator("#replay iframe").locator(selector);
const board = (page) => inReplay(page, ".stage").first();
// Then a replay waits on its last frame.
const STILL = { reducedMotion: "reduce" };

/** Waits until the replay has drawn itself, and its frame has taken its height. */
async function settled(page, { scrolls = true } = {}) {
  await gist(page);
  const scroll = () => scrolls && page.locator("#replay").evaluate((it) => it.scrollIntoView());
  await scroll();
  await inReplay(page, "#clock:not(:empty)").waitFor();
  await until(page, () =>
    inReplay(page, "html").evaluate((it) => Math.abs(it.offsetHeight - innerHeight) <= 1),
  );
  await scroll();
}

/** Where a cell is in the window, by way of the outline that any cell gets when it is pointed at. */
async function placeOf(page, row, col) {
  await board(page).hover();
  const [, atRow, atCol] = (await inReplay(page, "#tip:visible").textContent()).match(/\[(\d+), (\d+)\]/);
  const { x, y, width, height } = await inReplay(page, ".cursor:visible").boundingBox();
  return [x + (col - atCol + 0.5) * width, y + (row - atRow + 0.5) * height];
}

onPage(
  "on a phone a new replay is in sight and takes Space, and it fits when the phone is turned",
  async (page) => {
    const playsBySpace = async () => {
      await settled(page, { scrolls: false });
      for (const part of [board(page), inReplay(page, "#play")]) await until(page, () => isInSight(part));
      await inReplay(page, "#slider").evaluate((it) => {
        const note = () => (it.dataset.hasPlayed = "");
        new MutationObserver(note).observe(document.querySelector("#clock"), { childList: true });
      });
      await until(page, () => inReplay(page, "html").evaluate(() => document.hasFocus()));
      // The keys work once the replay has seen that it is in sight.
      await until(page, async () => {
        await page.keyboard.press("Space");
        return inReplay(page, "#slider[data-has-played]").count();
      });
    };
    await explore(page, "tomatoes");
    await page.click("#recipe button");
    await page.waitForSelector("#grids option:has-text('Generated')", { state: "attached" });
    await playsBySpace();
    assert.equal(await page.locator("#grids option").count(), 1);
    await open(page, await link(page));
    await page.waitForSelector("#grids option:checked:has-text('14 10')", { state: "attached" });
    await playsBySpace();

    await page.setViewportSize({ width: 667, height: 375 });
    await until(page, async () => {
      const [top, bottom] = [await board(page).boundingBox(), await inReplay(page, "nav").boundingBox()];
      return top.width > 600 && top.height >= 140 && bottom.y + bottom.height - top.y <= 375;
    });
  },
  { ...phone(375, 667), ...STILL },
);

onPage(
  "at 375 px the clock is whole, and a scale's numbers stand apart from its label",
  async (page) => {
    await explore(page, "fire");
    await paste(page, "#grid", `3 28\n${"#".repeat(28)}\n#J${".".repeat(26)}\n${"#".repeat(28)}`);
    await settled(page);
    await inReplay(page, "#slider").fill("24");
    assert.equal(await inReplay(page, "#clock").textContent(), "minute 24 of 27");
    const covered = await inReplay(page, "#clock").evaluate((clock) => {
      const range = document.createRange();
      range.selectNodeContents(clock);
      const text = range.getBoundingClientRect();
      const meets = (box) =>
        box.left < text.right && text.left < box.right && box.top < text.bottom && text.top < box.bottom;
      const controls = [...document.querySelectorAll("nav button, nav input")];
      return text.right > innerWidth || controls.some((it) => meets(it.getBoundingClientRect()));
    });
    assert.ok(!covered);

    await explore(page, "maze");
    const scale = inReplay(page, "#legend .scale");
    assert.equal(await scale.textContent(), "114");
    const gap = await scale.evaluate((it) => {
      const range = document.createRange();
      range.selectNode(it.previousSibling);
      const label = range.getBoundingClientRect();
      range.selectNode(it.firstChild);
      return range.getBoundingClientRect().left - label.right;
    });
    assert.ok(gap >= 12, String(gap));
  },
  { ...phone(375, 667), ...STILL },
);

onPage(
  "a tap on a garden's site leaves the board where it is",
  async (page) => {
    await explore(page, "garden");
    await paste(page, "#grid", readFileSync(inRepository("examples/garden.txt"), "utf8"));
    await settled(page);
    const site = await placeOf(page, 6, 1);
    const [before, answer] = [await board(page).boundingBox(), await inReplay(page, "h1").textContent()];
    await page.touchscreen.tap(...site);
    await until(page, async () => (await inReplay(page, "h1").textContent()) !== answer);
    await settled(page, { scrolls: false });
    assert.deepEqual(await board(page).boundingBox(), before);
    await page.mouse.move(...site);
    assert.match(await inReplay(page, "#tip:visible").textContent(), /^\[6, 1\]/);
  },
  { ...phone(412, 915), ...STILL },
);

onPage(
  "a tip says that its route breaks no wall, and each map has its own size and story",
  async (page) => {
    await explore(page, "wall");
    await settled(page);
    await page.mouse.move(...(await placeOf(page, 0, 2)));
    assert.match(await inReplay(page, "#tip:has-text('[0, 2]')").textContent(), /cell 7 .* with no break/);

    await explore(page, "fires");
    await settled(page);
    const [first, second] = await inReplay(page, "figure p").allTextContents();
    assert.match(first, /^4 x 6 cells.*after 5 seconds/);
    assert.match(second, /^3 x 4 cells.*IMPOSSIBLE/);
    assert.match(await inReplay(page, "#subject").textContent(), /2 grids of different sizes/);
  },
  STILL,
);
