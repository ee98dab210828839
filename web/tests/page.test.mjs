// All of the playground but its verdicts.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync, inflateSync } from "node:zlib";
import { Site, command, inRepository, judged, learner, needs, outcome, paste, textOf } from "./site.mjs";
import { link, open, reload } from "./using.mjs";

const site = new Site();
after(() => site.stop());

const onPage = (name, body, options) =>
  test(name, needs("chromium", "gridwave"), () => site.visit(body, options));
const built = (name) => inRepository(`web/dist/${name}`);
const MARKUP = "</script><img src=x onerror=alert(1)>";

async function answer(page) {
  await page.waitForSelector("#replay:not(.stale) iframe");
  return page.frameLocator("#replay iframe").locator("h1").textContent();
}

/** The editor shows only the lines in sight, but a link has them all. */
async function sharedGrid(page) {
  const packed = new URLSearchParams(new URL(await link(page)).hash).get("grid");
  await page.click("#shared button");
  return inflateSync(Buffer.from(packed, "base64url")).toString();
}

onPage(
  "the first screen is small, and a runtime is fetched when it is needed, and again if that fails",
  async (page) => {
    const sizes = site.requests.map((name) => gzipSync(readFileSync(built(name))).length);
    assert.ok(sizes.length >= 3 && sizes.reduce((a, b) => a + b) < 1e6, String(site.requests));
    await page.click("#example");
    for (const file of ["gridwave_web", "python_stdlib"]) {
      site.fails = (name) => name.includes(file);
      await page.click("#run");
      await page.waitForSelector(`#status.failed:has-text('could not be fetched (${file}')`);
    }
    site.fails = () => false;
    await page.click("#run:has-text('Try again')");
    assert.equal((await outcome(page)).diagnosis, "stack-for-queue");
    assert.ok(!site.requests.some((name) => name.includes("llvm")));
  },
);

test("no file is too large for a static host, and the licences are there", () => {
  const files = readdirSync(built(""), { recursive: true });
  assert.ok(files.length > 10 && files.every((name) => statSync(built(name)).size < 25 << 20));
  // Every judgement waits for this one, and the fonts of a picture would double it.
  assert.ok(statSync(built(files.find((name) => name.includes("gridwave_web")))).size < 1.6e6);
  const licences = readFileSync(built("licences.txt"), "utf8");
  for (const words of [
    "Mozilla Public License",
    "PYTHON SOFTWARE FOUNDATION",
    "@codemirror/view",
    "wasm-bindgen",
  ]) {
    assert.ok(licences.includes(words), words);
  }
});

onPage(
  "every problem has its rules, and its sample and a generated input get the command's answers",
  async (page) => {
    await page.click("#explore-tab");
    const names = command(["problems", "--locale=en"]).match(/^\S+/gm);
    assert.deepEqual(
      await page.locator("#problem option").evaluateAll((all) => all.map((it) => it.value)),
      names,
    );
    for (const name of names) {
      await page.selectOption("#problem", name);
      assert.match(await page.textContent("#rules"), /Input: .*Output: .*Limits: /s);
      for (const button of ["#sample", "#recipe button"]) {
        const before = await textOf(page, "#grid");
        await page.click(button);
        while (button !== "#sample" && (await textOf(page, "#grid")) === before)
          await page.waitForTimeout(10);
        const told = await answer(page);
        const text = await sharedGrid(page);
        for (const token of command(["solve", name, "in"], { in: text }).split(/\s+/))
          assert.ok(told.includes(token), `${name}: ${told}`);
      }
    }
  },
);

onPage(
  "a drawn cell changes the answer, and a bad grid gets the command's message at its place",
  async (page) => {
    await page.selectOption("#problem", "lake");
    await page.click("#explore-tab");
    await paste(page, "#grid", "1 5\nL...L");
    assert.match(await answer(page), /day 0/);
    await page.check("#brushes [aria-label^='X']");
    await page.dragAndDrop("#sketch [data-col='1']", "#sketch [data-col='3']");
    assert.match(await answer(page), /day 2/);
    assert.equal(await textOf(page, "#grid"), "1 5\nLXXXL");

    await paste(page, "#grid", "2 3\nLXL\nX?X");
    const theirs = command(["lake", "input"], { input: "2 3\nLXL\nX?X" });
    assert.equal(`error: ${await page.textContent("#refusal pre")}\n`, theirs);
    assert.equal(await page.textContent("#grid .cm-lintRange"), "?");

    await page.click("#locale");
    const korean = command(["lake", "input", "--locale", "ko"], { input: "2 3\nLXL\nX?X" });
    assert.equal(`오류: ${await page.textContent("#refusal pre")}\n`, korean);
  },
);

onPage("code survives a reload, and a link carries it as text and runs nothing", async (page) => {
  const [mine, theirs] = ["print('내 것')", `console.log(${JSON.stringify(MARKUP)});`];
  await page.selectOption("#problem", "fire");
  await paste(page, "#program", theirs);
  const address = await link(page);
  await paste(page, "#program", mine);
  await reload(page);
  assert.deepEqual([await textOf(page, "#program"), await page.inputValue("#problem")], [mine, "fire"]);

  await page.goto("about:blank");
  site.requests = [];
  await page.goto(address);
  await page.waitForSelector(".notice:has-text('has not been run')");
  assert.deepEqual(
    [await textOf(page, "#program"), await page.inputValue("#language")],
    [theirs, "javascript"],
  );
  assert.deepEqual(site.requests.toSorted(), ["index.html", "main.js", "style.css"]);
  await page.selectOption("#language", "c");
  await page.selectOption("#language", "javascript");
  await page.click("#run");
  assert.equal((await outcome(page)).got, MARKUP);
  assert.equal(await page.frameLocator("#report iframe").locator("img").count(), 0);

  await page.goto(address.slice(0, -9));
  await page.waitForSelector("#shared:has-text('damaged')");
  await open(page, site.address);
  assert.deepEqual([await textOf(page, "#program"), await page.inputValue("#language")], [mine, "python"]);
});

onPage("a file is opened however it was saved, and Kotlin is sent to the command", async (page) => {
  const pick = async (name, bytes) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open-program")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
  };
  await pick("풀이.kt", [...Buffer.from("// "), 0xc8, 0xa3, 0xbc, 0xf6, 13, 10]);
  await page.waitForSelector(
    ".notice:has-text('needs the gridwave command'):has-text('gridwave judge 2178 풀이.kt')",
  );
  assert.equal(await textOf(page, "#program"), "// 호수\n");
});

const KOREAN_PHONE = {
  locale: "ko-KR",
  colorScheme: "dark",
  viewport: { width: 360, height: 700 },
  hasTouch: true,
};
onPage(
  "on a dark Korean phone nothing overflows, and the switch turns a report too",
  async (page) => {
    assert.equal(await page.textContent("#run"), "채점하기");
    const { headline } = await judged(page, "maze", learner("maze/right.js").replace("= 1;", "= 2;"));
    assert.match(headline, /틀렸습니다/);
    const paper = await page
      .frameLocator("#report iframe")
      .locator("body")
      .evaluate((it) => getComputedStyle(it).backgroundColor);
    assert.ok(
      paper.match(/\d+/g).every((channel) => channel < 60),
      paper,
    );
    for (const tab of ["#explore-tab", "#judge-tab"]) {
      await page.click(tab);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
    await page.click("#locale");
    assert.match((await outcome(page)).headline, /wrong answer/);
    await reload(page);
    assert.equal(await page.textContent("#run"), "Judge it");
  },
  KOREAN_PHONE,
);

onPage("the keyboard alone judges a program and plays its replay", async (page) => {
  const tabTo = async (selector) => {
    for (
      let left = 40;
      !(await page.evaluate((it) => document.activeElement.matches(it), selector));
      left--
    ) {
      assert.ok(left > 0, selector);
      await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("#language");
  await page.keyboard.type("JavaS");
  await tabTo(".cm-content");
  await page.keyboard.type("console.log(0)");
  await tabTo("#run");
  await page.keyboard.press("Enter");
  assert.equal((await outcome(page)).verdict, "WA");
  await tabTo("iframe");
  const report = page.frameLocator("#report iframe");
  while (!(await report.locator("#play:focus").count())) await page.keyboard.press("Tab");
  // The keys work once the page has seen that the replay is in sight.
  await report.locator("#player").evaluate(
    (player) =>
      new Promise((done) => {
        const look = (seen) => seen.at(-1).isIntersecting && setTimeout(done);
        new IntersectionObserver(look).observe(player);
      }),
  );
  await page.keyboard.press("Home");
  assert.match(await report.locator("#clock").textContent(), /^step 0 of/);
});
