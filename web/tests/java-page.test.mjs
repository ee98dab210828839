// Java in Chromium. The tests share one page, since its first compilation is slow.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Site, command, edited, inRepository, judged, learner, needs, paste } from "./site.mjs";

const POSTS = inRepository("../shared/posts");
const post = (name) => readFileSync(`${POSTS}/${name}`, "utf8");
const withPosts = { skip: !existsSync(POSTS) && "it needs ../shared" };
const maze = learner("maze/right.java");

test("Java is judged in the page", needs("chromium", "gridwave", "java"), async (context) => {
  const site = new Site();
  context.after(() => site.stop());
  await site.visit(async (page) => {
    const isFetched = () => site.requests.some((it) => /\.classes\.|^(java|eclipse)\.js/.test(it));
    const stepper = page.frameLocator("#report iframe").locator(".stepper");

    async function assertAsTheCommand(problem, source) {
      const theirs = JSON.parse(command(["judge", problem, "Main.java", "--json"], { "Main.java": source }));
      const ours = await judged(page, problem, source);
      assert.deepEqual(
        [ours.verdict, ours.input.trim(), ours.lines[0]],
        [theirs.verdict, theirs.counterexample.input.trim(), theirs.findings[0]?.line],
      );
      assert.equal(await stepper.count(), 1);
      return [ours, theirs];
    }

    await context.test("it is fetched when it is first judged, and an error has its line", async () => {
      await paste(page, "#program", maze);
      assert.ok(!isFetched());
      const { verdict, text } = await judged(page, "maze", edited(maze, "new String[rows];", "rows;"));
      assert.ok(isFetched());
      assert.equal(verdict, "CE");
      assert.match(text, /Main\.java:10: error: Type mismatch/);
      await page.waitForSelector("#program .cm-lintRange-error");
    });

    await context.test("a space that came from a blog, and a main that is not static, are named", async () => {
      const pasted = await judged(page, "maze", edited(maze, "new String[rows];", "\u00a0new String[rows];"));
      assert.match(pasted.text, /Main\.java:10: error: illegal character: '\\u00a0'/);
      const { text } = await judged(page, "maze", edited(maze, "static void main", "void main"));
      assert.match(text, /Main method is not static/);
    });

    await context.test("a hang can be stopped, and the next program is accepted", async () => {
      await paste(page, "#program", edited(maze, "new String[rows];", "null; while (maze == null);"));
      await page.click("#run");
      await page.waitForSelector("#status:has-text('testing')");
      await page.click("#run:has-text('Stop')");
      await page.waitForSelector("#status:has-text('Stopped')");
      assert.equal((await judged(page, "maze", maze)).verdict, "AC");
    });

    // The virus has the shortest time limit.
    await context.test("an endless loop gets its verdict and its line", async () => {
      const source = "class Main {\npublic static void main(String[] a) {\nfor (int turn = 0; ; ) turn ^= 1;\n}}";
      const { verdict, lines } = await judged(page, "virus", source);
      assert.deepEqual([verdict, lines], ["TLE", [3]]);
    });

    await context.test(
      "a wrong program gets the command's counter-example, diagnosis and steps",
      async () => {
        const [ours, theirs] = await assertAsTheCommand("lake", learner("lake/MeltsInPlace.java"));
        assert.equal(ours.diagnosis, theirs.diagnosis.id);
      },
    );

    await context.test("the posts' right programs are accepted", withPosts, async () => {
      assert.equal((await judged(page, "lake", post("lake_two_queue.java"))).verdict, "AC");
      assert.equal((await judged(page, "garden", post("BOJ18809.java"))).verdict, "AC");
    });

    await context.test(
      "the failed post gets the command's counter-example and finding",
      withPosts,
      async () => {
        const [ours, theirs] = await assertAsTheCommand("lake", post("lake_union_find_failed.java"));
        assert.ok(ours.text.includes(theirs.findings[0].message));
      },
    );
  });
});
