// Headless Chromium, for the tests of the pages.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const programs = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: programs.find(existsSync),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(() => browser.close());

/** Opens a page for `use`, and fails on any console message, error, dialog or request. */
export async function visit({ page: path }, options, use) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 850 }, ...options });
  // Only a fault makes a wait run out, so it can be long enough for any machine.
  page.setDefaultTimeout(180_000);
  const [url, trouble] = [pathToFileURL(path).href, []];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => trouble.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  await page.goto(url);
  await page.waitForSelector(":is(#clock, #summary, #submissions):not(:empty)");
  await use(page);
  assert.deepEqual(trouble, []);
  await page.close();
}

export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
