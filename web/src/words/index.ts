// The page's own words, in the browser's language or in the one that was chosen.

import type { Locale, Told } from "../core/types";
import { find } from "../dom";
import { keep, recall } from "../store/settings";
import { type Words, en } from "./en";
import { ko } from "./ko";

const ALL: Told<Words> = { en, ko };
const wanted = [recall("locale"), ...navigator.languages].map((tag) => tag?.split("-")[0]);
let locale: Locale = wanted.find((tag) => tag === "en" || tag === "ko") ?? "en";
const listeners: (() => void)[] = [];

export const words = (): Words => ALL[locale];
export const inLocale = <T>(told: Told<T>): T => told[locale];
const other = (): Locale => (locale === "en" ? "ko" : "en");

/** Calls `tell` now, and after each switch. */
export function onWords(tell: () => void): void {
  listeners.push(tell);
  tell();
}

export function switchLocale(): void {
  keep("locale", (locale = other()));
  listeners.forEach((tell) => tell());
}

onWords(() => {
  document.documentElement.lang = locale;
  Object.assign(find("#locale"), { lang: other(), textContent: ALL[other()].ownName });
  for (const element of document.querySelectorAll<HTMLElement>("[data-say], [data-label]")) {
    const { say, label } = element.dataset;
    const text = String(words()[(say ?? label) as keyof Words]);
    if (say) element.textContent = text;
    else element.setAttribute("aria-label", text);
  }
});
