// A problem's rules, format, limits and sample.

import type { Problem } from "./core/types";
import { find, make } from "./dom";
import { inLocale, words } from "./words";

const paragraph = (text: string): HTMLElement =>
  make("p", {}, ...text.split("`").map((part, at) => (at % 2 ? make("code", {}, part) : part)));

export function showRules(problem: Problem): void {
  const [{ question, rules, input, output }, say] = [inLocale(problem.statement), words()];
  find("#rules summary").textContent = say.rules(question);
  const sample = (title: string, text: string) =>
    make("div", {}, make("b", {}, title), make("pre", {}, text));
  find("#rules div").replaceChildren(
    ...[...rules, say.input(input), say.output(output), say.contestLimits(problem)].map(paragraph),
    make(
      "div",
      { className: "bar" },
      sample(say.sampleInput, problem.sample),
      sample(say.sampleOutput, problem.sampleAnswer),
    ),
  );
}
