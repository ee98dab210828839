// What the page itself says above and below a report.

import type { Doubt, Language } from "../core/types";
import { find, make } from "../dom";
import { words } from "../words";

export interface Situation {
  language: Language;
  /** The problem's number and the source's name, for the command. */
  number: number;
  fileName: string;
  /** Another language that the paste seems to be in. */
  lookalike?: { name: string; choose(): void };
  /** The report on the code before an edit. */
  earlier?: { isShown: boolean; toggle(): void };
  isUnreadLink: boolean;
  /** Those of the report on the code in sight, if there is one. */
  doubts?: Doubt[];
}

const notice = (text: string, command?: string) =>
  make("div", { className: "notice" }, text, ...(command ? [make("pre", {}, command)] : []));

const offer = (text: string, label: string, onclick: () => void) =>
  make("div", { className: "notice bar" }, text, make("button", { type: "button", onclick }, label));

export function showNotices(situation: Situation): void {
  const [say, { language, number, fileName, lookalike, earlier, isUnreadLink, doubts }] = [words(), situation];
  const needsNoQuotes = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(fileName);
  const command = `gridwave judge ${number} ${needsNoQuotes ? fileName : `main.${language.extensions[0]}`}`;
  const reasons = doubts?.map((it) => say.doubts[it]) ?? [];
  const notices = [
    lookalike &&
      offer(say.looksLike(lookalike.name, language.name), say.switchTo(lookalike.name), lookalike.choose),
    earlier && offer(say.earlierReport, earlier.isShown ? say.hide : say.show, earlier.toggle),
    isUnreadLink && notice(say.fromLink),
    language.slowness === null && notice(say.needsCommand(language.name), command),
    reasons.length > 0 && notice([...reasons, say.lastWord].join(" "), command),
  ].flatMap((it) => it || []);
  const isBare = notices.length === 0 && !doubts;
  find("#notices").replaceChildren(...(isBare ? [make("p", { className: "welcome" }, say.welcome)] : notices));
}

/** `runnable` has the languages that this build can judge. */
export function showLimits(runnable: Language[]): void {
  const factors = runnable.map(({ name, slowness }) => `${name} ×${slowness}`).join(", ");
  const hasJava = runnable.some((it) => it.id === "java");
  const limits = words().limits(factors, hasJava);
  find("#limits ul").replaceChildren(...limits.map((it) => make("li", {}, it)));
}
