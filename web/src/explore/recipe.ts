// The form that asks for a generated grid.

import type { Problem } from "../core/types";
import { fillList, find } from "../dom";

const sides = (): HTMLInputElement[] => ["#rows", "#cols"].map((it) => find<HTMLInputElement>(it));

export function showRecipe(problem: Problem): void {
  fillList(
    find("#shape"),
    problem.shapes.map((it) => [it, it]),
  );
  [problem.mostRows, problem.mostCols].forEach((most, at) => {
    Object.assign(sides()[at], { max: most, value: Math.min(most, [10, 14][at]) });
  });
  sides()[1].parentElement!.hidden = problem.isSquare;
}

export function readRecipe({ isSquare }: Problem): [shape: string, rows: number, cols: number] {
  const [rows, cols] = sides().map((it) => it.valueAsNumber);
  return [find<HTMLSelectElement>("#shape").value, rows, isSquare ? rows : cols];
}
