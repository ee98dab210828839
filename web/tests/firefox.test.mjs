// A smoke test in Firefox.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Site, command, edited, inRepository, judged, learner, needs } from "./site.mjs";

test(
  "Firefox judges each runtime's programs, and the replay page's keys work",
  needs("firefox", "gridwave"),
  async (context) => {
    const [site, folder] = [new Site(), mkdtempSync(join(tmpdir(), "playground-"))];
    context.after(() => site.stop().finally(() => rmSync(folder, { recursive: true })));
    await site.start("firefox");
    await site.visit(async (page) => {
      const maze = readFileSync(inRepository("examples/maze.py"), "utf8");
      assert.equal((await judged(page, "maze", maze)).diagnosis, "stack-for-queue");
      assert.equal((await judged(page, "maze", learner("maze/right.js"))).verdict, "AC");
      assert.equal(
        (await judged(page, "lake", edited(learner("lake/right.c"), "{1, -1}", "{1, 1}"))).diagnosis,
        "misses-a-direction",
      );
      await context.test("Java", needs("java"), async () => {
        const source = edited(learner("maze/right.java"), "new String[rows];", "null;");
        const { verdict, lines } = await judged(page, "maze", source);
        assert.deepEqual([verdict, lines], ["RE", [11]]);
      });

      command(["garden", inRepository("examples/garden.txt"), "--render", join(folder, "garden.html")]);
      await page.goto(pathToFileURL(join(folder, "garden.html")).href);
      await page.waitForSelector("#clock:not(:empty)");
      const doses = () => page.locator("select").evaluateAll((lists) => lists.map((it) => it.value));
      const before = await doses();
      for (const [key, tick] of [
        ["Home", 0],
        ["ArrowRight", 1],
        ["End", 10],
        ["ArrowLeft", 9],
      ]) {
        await page.focus("select");
        await page.keyboard.press(key);
        await page.waitForSelector("select:focus");
        assert.deepEqual([await page.textContent("#clock"), await doses()], [`tick ${tick} of 10`, before]);
      }
      // With the clock at a standstill, the story can't play to its end before it is looked at.
      await page.evaluate(() => void (performance.now = () => 0));
      await page.keyboard.press("Home");
      await page.click("#zoom-in");
      await page.keyboard.press("Space");
      assert.equal(await page.textContent("#play"), "Pause");
    });
  },
);
