// What can be drawn with, and how each cell looks.

import type { Problem } from "../core/types";
import { find, make } from "../dom";
import { inLocale } from "../words";

const [PLAIN, WALL] = [
  ["#f3f1ea", "#8a8f98"],
  ["#4a4f5a", "#ffffff"],
];
/** No red or green, which mean something in the replays. */
const OTHERS = ["#9fd0f5", "#f7c98b", "#cdb4f0", "#f5e27a", "#b7c4d6"].map((ground) => [ground, "#1b2430"]);

/** Makes `cell` look like one of the problem's tokens. */
export function dress(cell: HTMLElement, { tokens, plain, wall }: Problem, token: number): HTMLElement {
  const [ground, letter] = token === plain ? PLAIN : token === wall ? WALL : OTHERS[token % OTHERS.length];
  cell.style.cssText = `--ground: ${ground}; --letter: ${letter}`;
  return Object.assign(cell, { className: "cell", textContent: tokens[token] });
}

export const chosenBrush = (): number => Number(find<HTMLInputElement>("#brushes :checked").value);

export function showBrushes(problem: Problem, chosen = problem.wall ?? Number(problem.plain === 0)): void {
  const { meanings } = inLocale(problem.statement);
  const brushes = problem.tokens.map((token, at) => {
    const choice = make("input", {
      type: "radio",
      name: "brush",
      value: String(at),
      checked: at === chosen,
      ariaLabel: `${token}: ${meanings[at]}`,
    });
    // Degrees of one thing, such as heights, share their words.
    const meaning = meanings[at] === meanings[at + 1] ? "" : meanings[at];
    return make("label", {}, choice, dress(make("span"), problem, at), meaning);
  });
  find("#brushes").replaceChildren(...brushes);
}
