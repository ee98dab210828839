// What the solver made of an input. Above the drawing, that takes one box of a fixed size.

import type { Explored } from "../core/types";
import { find, make } from "../dom";
import type { Remark } from "../editor";
import { Frame } from "../frame";
import { inLocale, words } from "../words";

/** How a new replay appears. One that is `shown` also plays, comes into sight and takes the keys. */
export type Entrance = "still" | "plays" | "shown";

export class Outcome {
  readonly #frame = new Frame(find("#replay"));
  readonly #pane = find("#replay").parentElement!;

  /** With `keepsRoom`, the page will get no shorter, which would scroll it. */
  outdate({ keepsRoom }: { keepsRoom: boolean }): void {
    this.#pane.style.minHeight = keepsRoom ? `${this.#pane.offsetHeight}px` : "";
    this.#frame.isStale = true;
    for (const part of ["#gist", "#refusal"]) find(part).classList.add("stale");
  }

  clear(): void {
    this.#frame.clear();
    this.#say("", false);
  }

  /** For what is no fault of the input. */
  fail(text: string, retry?: () => void): void {
    const button = make("button", { type: "button", onclick: retry }, words().retry);
    if (retry) this.#frame.clear();
    this.#say(text, true, ...(retry ? [make("p", { className: "failed" }, text), button] : []));
  }

  /** It gives the place in the text that is at fault. */
  show(explored: Explored, entrance: Entrance): Remark | null {
    if (explored === "tooHard") {
      this.#frame.clear();
      this.#say(words().tooHard, true);
      return null;
    }
    if ("told" in explored) {
      const { answer, page } = inLocale(explored.told);
      this.#say(
        answer,
        false,
        ...inLocale(explored.warnings).map((it) => make("p", { className: "notice" }, it)),
      );
      this.#frame.show(page, words().replay, {
        plays: entrance !== "still",
        takesKeys: entrance === "shown",
      });
      if (entrance === "shown") this.#bringIntoSight();
      return null;
    }
    const { text, message, place, advice } = inLocale(explored.refusal);
    this.#frame.clear();
    const details = [make("pre", { className: "failed" }, text)];
    this.#say(message, true, ...details, ...(advice ? [make("p", {}, words().advice[advice])] : []));
    return place && { line: place[0], column: place[1], message, severity: "error" };
  }

  #bringIntoSight(): void {
    const isBeside = this.#pane.offsetTop < find("#grid").offsetTop;
    if (isBeside && this.#pane.getBoundingClientRect().top < innerHeight / 2) return;
    // The frame has yet to find its height, and a short page can't be scrolled so far.
    this.#pane.style.minHeight = "100dvh";
    find("#replay").scrollIntoView({ block: "start" });
  }

  #say(gist: string, hasFailed: boolean, ...details: HTMLElement[]): void {
    Object.assign(find("#gist"), { textContent: gist, className: hasFailed ? "failed" : "" });
    find("#refusal").replaceChildren(...details);
    find("#refusal").classList.remove("stale");
  }
}
