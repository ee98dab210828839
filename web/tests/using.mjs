// What the tests of saved work and of exploring do on the page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Site, needs, textOf } from "./site.mjs";

/** A site for one file's tests, and a way to declare one that starts with nothing saved. */
export function sharedSite() {
  const site = new Site();
  after(() => site.stop());
  return [site, (name, body, options) => test(name, needs("chromium"), () => site.visit(body, options))];
}

export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForSelector("main:not([hidden])");
}

export async function reload(page) {
  await page.reload();
  await page.waitForSelector("main:not([hidden])");
}

export const holds = async (page, editor, text) => assert.equal(await textOf(page, editor), text);

export async function explore(page, problem) {
  await page.selectOption("#problem", problem);
  await page.click("#explore-tab");
  await gist(page);
}

/** Waits for the answer or the error of the input in the editor. */
export const gist = (page) => page.textContent("#gist:not(.stale):not(:empty)");

export async function link(page) {
  // Just after a scroll, Chromium may still send a click to the frame that was in that place.
  await page.dispatchEvent("#share", "click");
  await page.waitForSelector("#shared input:visible");
  return page.inputValue("#shared input");
}

export const cell = (page, row, col) => page.locator(`#sketch [data-row="${row}"][data-col="${col}"]`);

/** Chooses the newest saved version whose label matches. */
export async function version(page, list, label) {
  const option = page.locator(`${list} option`, { hasText: label }).first();
  await page.selectOption(`${list} select`, await option.getAttribute("value"));
}

/** Whether all of an element can be seen, and nothing clips it. */
export const isInSight = (locator) =>
  locator.evaluate(
    (element) =>
      new Promise((done) =>
        new IntersectionObserver(([seen]) => done(seen.intersectionRatio > 0.95)).observe(element),
      ),
  );

export async function until(page, holds) {
  for (let left = 3000; !(await holds()); left--) {
    assert.ok(left > 0, `never true: ${holds}`);
    await page.waitForTimeout(20);
  }
}
