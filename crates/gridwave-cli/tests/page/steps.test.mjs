// Run by ../judge/stepping.rs, on the page of a search through this maze, in each language:
//
//   1110
//   1011
//   1001

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { card, cells, facts, line, press, step, stepping } from "./stepper.mjs";

test("it steps forwards and back, by a round, by a line and by a cell", () =>
  stepping({}, async (page) => {
    const source = readFileSync(facts.source, "utf8").trimEnd().split("\n");
    assert.deepEqual(await page.locator(".source code").allTextContents(), source.map((it) => it.trimStart()));
    assert.deepEqual((await page.locator(".card h3 code").allTextContents()).sort(), ["dist", "maze", "queue"]);
    assert.equal(await cells(page, "maze"), "1 1 1 0 1 0 1 1 1 0 0 1");

    // It opens as the first entry is taken.
    const opening = await step(page);
    assert.equal(await cells(page, "dist"), "1 0 0 0 0 0 0 0 0 0 0 0");
    await press(page, "Forward a round");
    await press(page, "Forward a round");
    assert.equal(await cells(page, "dist"), "1 2 3 0 2 0 0 0 3 0 0 0");
    assert.equal(await card(page, "queue").locator("li").count(), 1);
    assert.deepEqual(await card(page, "queue").locator("td span").allTextContents(), Object.assign(Array(12).fill(""), { 2: "●" }));
    await press(page, "Back a round");
    await press(page, "Back a round");
    assert.equal(await step(page), opening);

    await page.keyboard.press("End");
    assert.equal(await cells(page, "dist"), "1 2 3 0 2 0 4 5 3 0 0 6");
    assert.equal(await page.locator(".printed pre").textContent(), "6\n");

    await card(page, "dist").locator("td").nth(6).click();
    assert.match(await line(page), /^(dist|far)\[y\]\[x\] = /);
    assert.equal(await card(page, "dist").locator("td.written span").textContent(), "4");
    assert.equal(await page.locator(".printed pre").textContent(), "");
    const atWrite = await page.locator(".desk").innerText();
    await press(page, "Back a line");
    assert.equal(await cells(page, "dist"), "1 2 3 0 2 0 0 0 3 0 0 0");
    assert.match(await page.locator(".now .test").last().textContent(), /^true \w+\[y\]\[x\] ===? 0 0 ===? 0$/);
    assert.match(await card(page, "dist").locator("td").nth(6).getAttribute("class"), /named/);
    assert.equal(await page.locator("td.named").count(), 2);
    await press(page, "Forward a line");
    assert.equal(await page.locator(".desk").innerText(), atWrite);
  }));
