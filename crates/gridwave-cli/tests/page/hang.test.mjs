// Run by ../judge/stepping.rs, on the page of a program for the lake LXL whose queue is never filled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { card, cells, stepping } from "./stepper.mjs";

test("the days go by, the queue stays empty, and the ice stays", () =>
  stepping({}, async (page) => {
    assert.match(await page.locator(".ending").textContent(), /cut off .* had not ended/);
    const row = (number) => page.locator(".source li").nth(number - 1);
    await row(78).click();
    assert.match(await page.locator(".now .test").textContent(), /^(false !|true )queue\.isEmpty\(\)/);
    assert.equal(await cells(page, "map"), "0 -1 1");
    assert.match(await card(page, "map").textContent(), /no more changes/);
    assert.match(await row(78).locator(".count").textContent(), /^×\d\d+$/);
    assert.equal(await row(79).locator(".count").textContent(), "×0");

    await page.keyboard.press("End");
    assert.equal(await cells(page, "map"), "0 -1 1");
    assert.match(await card(page, "queue").textContent(), /always empty/);
    const days = page.locator(".values dl div", { has: page.getByText("answer", { exact: true }) });
    assert.ok(Number(await days.locator("dd").textContent()) > 20);
  }));
