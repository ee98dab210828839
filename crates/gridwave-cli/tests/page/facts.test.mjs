// Run by ../judge/class.rs, on a class of three programs that print a stray word, and one that is refused.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.mjs";

test("each student's fact leads to a step of their own program", () =>
  visit(JSON.parse(process.env.FACTS), { viewport: { width: 390, height: 700 } }, async (page) => {
    assert.deepEqual(await page.locator("#facts li").allTextContents(), ["ann: a.py b.py", "bo.py"]);
    assert.equal(await page.locator("#submissions tr:last-child [data-title=Line]").textContent(), "2");
    const report = page.locator("#submission-3");
    assert.equal(await report.locator(".source").count(), 0, "it is unpacked before it is near");
    await report.getByRole("button", { name: "Go to the last step" }).click();
    await report.locator(".now", { hasText: "Line 3" }).waitFor();
    await report.getByRole("button", { name: "See this step" }).click();
    assert.match(await report.locator(".now .fact").textContent(), /three/);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await report.locator("[aria-current] code").textContent(), "input()");
    assert.ok(await report.locator(".still img").evaluate((it) => it.naturalWidth > 0));
    assert.ok((await page.locator("html").evaluate((it) => it.scrollWidth)) <= 390);
  }));
