// Drawing on a grid. It edits the input's text, so what is drawn needn't be a valid input yet.

import type { Problem } from "../core/types";
import { find, make } from "../dom";
import { inLocale, words } from "../words";

const MOST_CELLS = 2500;
const MOST_COLS = 50;
/** In CSS pixels; less than the smallest cell. */
const STEP = 4;
const [PLAIN, WALL] = [
  ["#f3f1ea", "#8a8f98"],
  ["#4a4f5a", "#ffffff"],
];
/** No red or green, which mean something in the replays. */
const OTHERS = ["#9fd0f5", "#f7c98b", "#cdb4f0", "#f5e27a", "#b7c4d6"].map((ground) => [ground, "#1b2430"]);

export class Sketch {
  readonly #place = find("#sketch");
  readonly #onDraw: (text: string) => void;
  #problem: Problem;
  #brush = 0;
  /** The text's lines: a row as its cells, and any other as it is. */
  #lines: (string | string[])[] = [];

  constructor(problem: Problem, onDraw: (text: string) => void) {
    [this.#problem, this.#onDraw] = [problem, onDraw];
    let last = [0, 0];
    for (const type of ["pointerdown", "pointermove"] as const) {
      this.#place.addEventListener(type, ({ buttons, clientX, clientY }) => {
        const to = [clientX, clientY];
        if (buttons === 1) this.#stroke(type === "pointerdown" ? to : last, to);
        last = to;
      });
    }
    this.turnTo(problem);
  }

  turnTo(problem: Problem): void {
    this.#problem = problem;
    this.#brush = problem.wall ?? Number(problem.plain === 0);
  }

  showBrushes(): void {
    const { tokens, statement } = this.#problem;
    const { meanings } = inLocale(statement);
    const brushes = tokens.map((token, at) => {
      const choice = make("input", {
        type: "radio",
        name: "brush",
        checked: at === this.#brush,
        ariaLabel: `${token}: ${meanings[at]}`,
      });
      choice.addEventListener("change", () => (this.#brush = at));
      // Degrees of one thing, such as heights, share their words.
      return make(
        "label",
        {},
        choice,
        this.#dress(make("span"), token),
        meanings[at] === meanings[at + 1] ? "" : meanings[at],
      );
    });
    find("#brushes div").replaceChildren(...brushes);
  }

  show(text: string): void {
    if (text === this.#text && this.#place.hasChildNodes()) return;
    this.#read(text);
    const rows = this.#lines.filter((line) => typeof line !== "string");
    if (
      rows.some((row) => row.length > MOST_COLS) ||
      rows.reduce((sum, row) => sum + row.length, 0) > MOST_CELLS
    ) {
      return this.#place.replaceChildren(make("p", { className: "faint" }, words().tooLargeToDraw));
    }
    const sheets: HTMLElement[] = [];
    this.#lines.forEach((row, line) => {
      if (typeof row === "string") return;
      const above = this.#lines[line - 1];
      if (typeof above !== "object" || above.length !== row.length) {
        sheets.push(make("div", { className: "sheet" }));
        sheets.at(-1)?.style.setProperty("--cols", String(row.length));
      }
      row.forEach((token, col) => {
        const cell = this.#dress(make("span"), token);
        Object.assign(cell.dataset, { line, col });
        sheets.at(-1)?.append(cell);
      });
    });
    this.#place.replaceChildren(...sheets);
  }

  /** Makes it show the next text anew, whatever it showed before. */
  forget(): void {
    this.#place.replaceChildren();
  }

  /** `text`, with every cell plain. */
  cleared(text: string): string {
    const { tokens, plain } = this.#problem;
    this.#read(text);
    this.forget();
    this.#lines.forEach((row) => typeof row !== "string" && row.fill(tokens[plain]));
    return this.#text;
  }

  get #text(): string {
    return this.#lines
      .map((line) => (typeof line === "string" ? line : line.join(this.#problem.gap)))
      .join("\n");
  }

  #read(text: string): void {
    const { tokens, gap } = this.#problem;
    this.#lines = text.split("\n").map((line, at) => {
      const cells = gap ? line.trim().split(/\s+/) : [...line.trim()];
      // A header's numbers could pass for cells.
      const isHeader = at === 0 && /\d/.test(line);
      return !isHeader && cells.length > 0 && cells.every((cell) => tokens.includes(cell)) ? cells : line;
    });
  }

  /** A quick pointer passes many cells between two events. */
  #stroke(from: number[], to: number[]): void {
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / STEP) || 1;
    for (let step = 1; step <= steps; step++) {
      const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / steps);
      const cell = document.elementFromPoint(x, y);
      if (cell instanceof HTMLElement && cell.dataset.line) this.#paint(cell);
    }
  }

  #paint(cell: HTMLElement): void {
    const [row, token] = [this.#lines[Number(cell.dataset.line)], this.#problem.tokens[this.#brush]];
    if (typeof row === "string" || row[Number(cell.dataset.col)] === token) return;
    row[Number(cell.dataset.col)] = token;
    this.#dress(cell, token);
    this.#onDraw(this.#text);
  }

  #dress(cell: HTMLElement, token: string): HTMLElement {
    const { tokens, plain, wall } = this.#problem;
    const at = tokens.indexOf(token);
    const [ground, letter] = at === plain ? PLAIN : at === wall ? WALL : OTHERS[at % OTHERS.length];
    cell.style.cssText = `--ground: ${ground}; --letter: ${letter}`;
    return Object.assign(cell, { className: "cell", textContent: token });
  }
}
