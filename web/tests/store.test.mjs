// Nothing that is typed or drawn is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inRepository, judged, paste, textOf } from "./site.mjs";
import { cell, explore, gist, holds, link, open, reload, sharedSite, until, version } from "./using.mjs";

const [site, onPage] = sharedSite();
const [MINE, OTHER] = ["print('mine')", "print('for the tomatoes')"];
const CPP = "#include <cstdio>\nint main() {}";

async function type(page, text) {
  await page.focus("#program .cm-content");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

async function shows(page, text, language) {
  await holds(page, "#program", text);
  assert.equal(await page.inputValue("#language"), language);
}

onPage("a paste goes along to the problem that is picked next, and overwrites nothing", async (page) => {
  await paste(page, "#program", MINE);
  await reload(page);
  await paste(page, "#program", OTHER);
  await page.selectOption("#problem", "tomatoes");
  await reload(page);
  await holds(page, "#program", OTHER);
  await page.selectOption("#problem", "maze");
  await holds(page, "#program", MINE);
  await page.selectOption("#problem", "fire");
  await reload(page);
  await holds(page, "#program", MINE);
  await page.selectOption("#problem", "tomatoes");
  await holds(page, "#program", OTHER);
});

onPage("a paste moves to a problem that has a program too, which stays in its list", async (page) => {
  await paste(page, "#program", CPP);
  await reload(page);
  await page.selectOption("#problem", "tomatoes");
  await paste(page, "#program", MINE);
  await reload(page);
  await page.selectOption("#problem", "maze");
  await reload(page);
  await paste(page, "#program", OTHER);
  await page.selectOption("#problem", "tomatoes");
  await shows(page, OTHER, "python");
  await page.selectOption("#programs select", { index: 1 });
  await shows(page, MINE, "python");
  await page.selectOption("#problem", "maze");
  await shows(page, CPP, "cpp");
});

onPage("a paste that follows the pick of its problem stays there", async (page) => {
  await paste(page, "#program", CPP);
  await reload(page);
  await page.selectOption("#problem", "tomatoes");
  await paste(page, "#program", OTHER);
  await page.selectOption("#problem", "maze");
  await shows(page, CPP, "cpp");
  await page.selectOption("#problem", "tomatoes");
  await shows(page, OTHER, "python");
});

onPage("a program opens in its own language after the example, and after a link", async (page) => {
  await paste(page, "#program", MINE);
  const address = await link(page);
  await paste(page, "#program", CPP);
  await page.click("#example");
  await reload(page);
  await shows(page, CPP, "cpp");
  await open(page, address);
  await page.waitForSelector(".notice:has-text('has not been run')");
  await shows(page, MINE, "python");
  await open(page, site.address);
  await shows(page, CPP, "cpp");
});

onPage("a program that is judged finds no way to the saved work", async (page) => {
  const names = JSON.stringify(["indexedDB", "caches", "BroadcastChannel", "Worker", "Array"]);
  for (const source of [
    `import js\nprint(*[it for it in ${names} if hasattr(js, it)])`,
    `console.log(...${names}.filter((it) => it in globalThis));`,
  ])
    assert.equal((await judged(page, "maze", source)).got, "Array");
});

onPage("each language keeps its program, and so does a text that was typed over", async (page) => {
  await page.selectOption("#problem", "tomatoes");
  await paste(page, "#program", MINE);
  await page.selectOption("#language", "cpp");
  await paste(page, "#program", CPP);
  await page.selectOption("#language", "python");
  await holds(page, "#program", MINE);
  await reload(page);
  await page.selectOption("#language", "cpp");
  await type(page, "\n// more");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("x");
  await reload(page);
  await holds(page, "#program", "x");
  await version(page, "#programs", /C\+\+17, 3 lines/);
  await holds(page, "#program", `${CPP}\n// more`);
});

onPage("an edited example is a version beside the learner's own, and can be deleted", async (page) => {
  await paste(page, "#program", MINE);
  await page.selectOption("#problem", "fire");
  await page.click("#example");
  await type(page, "#");
  await reload(page);
  assert.match(await page.textContent("#programs option:checked"), /^The example, edited/);
  await version(page, "#programs", /^Mine/);
  await holds(page, "#program", MINE);

  await version(page, "#programs", /edited/);
  await page.evaluate(() => (window.confirm = () => true));
  await page.click("#programs button");
  await holds(page, "#program", MINE);
  assert.equal(await page.locator("#programs option", { hasText: "edited" }).count(), 0);
});

onPage("a second tab overwrites nothing of the first", async (first) => {
  await paste(first, "#program", MINE);
  const [second] = await Promise.all([
    first.waitForEvent("popup"),
    first.evaluate(() => void open(location.href, "", "noopener")),
  ]);
  await second.waitForSelector("main:not([hidden])");
  await holds(second, "#program", MINE);
  await type(first, " # new");
  await second.selectOption("#language", "javascript");
  await reload(first);
  await shows(first, `${MINE} # new`, "python");
  await first.evaluate(() => sessionStorage.clear());
  await reload(first);
  await shows(first, `${MINE} # new`, "python");

  await type(second, " // too");
  await until(first, async () => {
    await version(first, "#programs", /JavaScript/);
    return (await textOf(first, "#program")) === `${MINE} // too`;
  });
  await version(first, "#programs", /Python/);
  await holds(first, "#program", `${MINE} # new`);
});

onPage("a large grid is kept, and so is the one before it", async (page) => {
  await explore(page, "tomatoes");
  await paste(page, "#grid", "2 1\n1 0");
  for (const side of ["#rows", "#cols"]) await page.fill(side, "300");
  await page.click("#recipe button");
  await page.waitForSelector("#grid .cm-line:text-is('300 300')");
  const large = await link(page);
  await page.selectOption("#problem", "fire");
  await reload(page);
  await page.selectOption("#problem", "tomatoes");
  assert.equal(await link(page), large);
  await version(page, "#grids", /^Mine/);
  await holds(page, "#grid", "2 1\n1 0");
});

onPage(
  "a link's grid and the reader's own both stay, and a shared link goes when it is untrue",
  async (page) => {
    const [theirs, mine] = ["1 7\nLXXXXXL", "1 3\nL.L"];
    await explore(page, "lake");
    await paste(page, "#grid", theirs);
    await gist(page);
    const address = await link(page);
    await page.check("#brushes [aria-label^='.']");
    await cell(page, 0, 1).click();
    assert.ok(await page.isHidden("#shared"));

    await site.visit(async (reader) => {
      await explore(reader, "lake");
      await paste(reader, "#grid", mine);
      await open(reader, address);
      await reader.waitForSelector("#gist:has-text('day 3')");
      await reader.selectOption("#problem", "fire");
      await reader.selectOption("#problem", "lake");
      await holds(reader, "#grid", theirs);
      await gist(reader);
      await reader.check("#brushes [aria-label^='.']");
      await cell(reader, 0, 3).click();
      await reload(reader);
      await holds(reader, "#grid", "1 7\nLXX.XXL");
      await version(reader, "#grids", /^From a link ·/);
      await holds(reader, "#grid", theirs);
      await version(reader, "#grids", /^Mine/);
      await holds(reader, "#grid", mine);
    });
  },
);

onPage("either kind of storage is enough, and the page says when it has neither", async (page) => {
  const refuse = (kind, method) =>
    page.addInitScript(`${kind}.prototype.${method} = () => { throw new DOMException("refused"); };`);
  await refuse("IDBDatabase", "transaction");
  await reload(page);
  await paste(page, "#program", MINE);
  await reload(page);
  await holds(page, "#program", MINE);
  await refuse("Storage", "setItem");
  await reload(page);
  await type(page, "#");
  await page.waitForSelector("#shared:has-text('not saving')");
  // A change that saves nothing brings no new refusal.
  await page.selectOption("#problem", "fire");
  assert.ok(await page.isVisible("#shared:has-text('not saving')"));
  await page.click("#shared button");
  assert.ok(await page.isHidden("#shared"));

  await site.visit(async (full) => {
    await full.addInitScript(`Storage.prototype.setItem = () => { throw new DOMException("full"); };`);
    await reload(full);
    await paste(full, "#program", OTHER);
    // A reading waits for the writes before it.
    await full.evaluate(async () => {
      const after = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      await after(
        (await after(indexedDB.open("gridwave"))).transaction("drafts").objectStore("drafts").count(),
      );
    });
    await reload(full);
    await holds(full, "#program", OTHER);
  });
});

// The page of commit d00a290 wrote this storage, and made these links.
const released = JSON.parse(readFileSync(inRepository("web/tests/first-release.json"), "utf8"));

onPage("what the first release saved still opens, and so do its links", async (page) => {
  const old = (key) => released.localStorage[`gridwave:${key}`];
  await page.evaluate((saved) => {
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, saved);
  }, released.localStorage);
  for (const visit of ["migrates", "reads the drafts"]) {
    await reload(page);
    assert.equal(await page.getAttribute("html", "lang"), "ko");
    await holds(page, "#grid", old("grid:lake"));
    await page.click("#judge-tab");
    for (const problem of ["maze", "tomatoes", "fire"]) {
      await page.selectOption("#problem", problem);
      await holds(page, "#program", old(`program:${problem}`));
      assert.equal(await page.inputValue("#language"), old(`language:${problem}`));
      assert.equal(await page.locator("#programs option").count(), 1, visit);
    }
    await explore(page, "lake");
    await page.waitForFunction(() => !localStorage.getItem("gridwave:program:maze"));
  }
  await page.click("#judge-tab");
  await page.selectOption("#problem", "tomatoes");
  await paste(page, "#program", "#include <stdio.h>");
  assert.equal(await page.inputValue("#language"), "cpp");

  await site.visit(async (reader) => {
    await open(reader, site.address + released.links.program);
    await reader.waitForSelector(".notice:has-text('has not been run')");
    await holds(reader, "#program", old("program:tomatoes"));
    assert.equal(await reader.inputValue("#language"), "cpp");
    await open(reader, site.address + released.links.grid);
    await reader.waitForSelector("#gist:has-text('day 3')");
  });
});
