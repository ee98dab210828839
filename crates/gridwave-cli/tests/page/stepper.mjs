// What a reader sees of a page that steps through a program.

import { visit } from "./browser.mjs";

export const facts = JSON.parse(process.env.FACTS);

export const stepping = (options, use) =>
  visit(facts, options, async (page) => {
    await page.waitForSelector(".stepper.ready");
    await use(page);
  });

export const card = (page, name) => page.locator(`.card[data-name="${name}"]`);
export const cells = async (page, name) => (await card(page, name).locator("td span").allTextContents()).join(" ");
export const line = (page) => page.locator(".source [aria-current] code").textContent();
export const step = async (page) => Number(await page.locator(".controls input").inputValue());
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
