// Drawing on the cells that the solver reads. It changes their letters in the text, and nothing else.

import type { Problem, Sketched } from "../core/types";
import { find, make } from "../dom";
import { words } from "../words";
import { chosenBrush, dress } from "./brushes";
import { followStrokes } from "./strokes";

export const MOST_CELLS = 2500;
const MOST_COLS = 50;

export class Sketch {
  readonly #place = find("#sketch");
  #problem: Problem;
  #sketched: Sketched = "unread";
  /** What the drawing is of; `null` once the editor holds something else. */
  #text: string | null = null;
  /** The cells with the stroke so far, and an element for each. */
  #cells: number[] = [];
  #elements: HTMLElement[] = [];
  /** The cell whose runner or swan the stroke carries. */
  #carried = -1;

  constructor(problem: Problem, onDraw: (text: string) => void) {
    this.#problem = problem;
    followStrokes(this.#place, {
      touch: (x, y) => this.#touch(this.#elements.indexOf(document.elementFromPoint(x, y) as HTMLElement)),
      cancel: () => this.#restore(),
      lift: () => {
        const [drawing, text] = [this.#drawing, this.#spell(this.#cells)];
        this.#carried = -1;
        if (!drawing || text === null || text === this.#text) return;
        [drawing.cells, this.#text] = [[...this.#cells], text];
        onDraw(text);
      },
    });
  }

  shows(text: string): boolean {
    return text === this.#text;
  }

  /** Until the next `show`, it can't be drawn on. */
  outdate(): void {
    this.#text = null;
    this.#place.classList.add("stale");
  }

  show(problem: Problem, text: string, sketched: Sketched): void {
    const isWide = typeof sketched === "object" && sketched.grids.some((it) => it.cols > MOST_COLS);
    [this.#problem, this.#text, this.#sketched] = [problem, text, isWide ? "tooLarge" : sketched];
    this.#place.classList.remove("stale");
    this.redraw();
  }

  redraw(): void {
    const [sketched, say] = [this.#sketched, words()];
    [this.#elements, this.#carried] = [[], -1];
    if (typeof sketched === "string")
      return this.#place.replaceChildren(make("p", { className: "faint" }, say.noDrawing[sketched]));
    this.#cells = [...sketched.cells];
    const sheets = sketched.grids.flatMap(({ layers, rows, cols }, grid) =>
      Array.from({ length: layers }, (_, layer) => {
        const sheet = make("div", { className: "sheet" });
        sheet.style.setProperty("--cols", String(cols));
        for (let at = 0; at < rows * cols; at++) {
          const cell = dress(make("span"), this.#problem, this.#cells[this.#elements.length]);
          Object.assign(cell.dataset, { row: Math.floor(at / cols), col: at % cols });
          this.#elements.push(sheet.appendChild(cell));
        }
        const title = layers > 1 ? say.layer(layer + 1) : sketched.grids.length > 1 ? say.map(grid + 1) : "";
        return make("div", {}, title, sheet);
      }),
    );
    this.#place.replaceChildren(...sheets);
  }

  /** Rings the cell that is written at an offset of the text, and no other. */
  mark(offset: number | null): void {
    const drawing = this.#drawing;
    let start = 0;
    drawing?.cells.forEach((token, at) => {
      start += drawing.between[at].length;
      this.#elements[at].classList.toggle("wrong", start === offset);
      start += this.#problem.tokens[token].length;
    });
  }

  /** The text with every cell plain; `null` if there is no drawing. */
  get cleared(): string | null {
    return this.#spell(this.#cells.map(() => this.#problem.plain));
  }

  get #drawing(): Exclude<Sketched, string> | null {
    return this.#text === null || typeof this.#sketched === "string" ? null : this.#sketched;
  }

  #spell(cells: number[]): string | null {
    const { tokens } = this.#problem;
    return this.#drawing?.between.map((gap, at) => gap + (tokens[cells[at]] ?? "")).join("") ?? null;
  }

  #touch(cell: number): void {
    if (cell < 0 || !this.#drawing) return;
    const brush = chosenBrush();
    const count = this.#problem.counts[brush];
    if (count !== null) {
      // A grid has only so many of these, so the stroke carries one, and leaves no trail.
      const carried = this.#carried;
      this.#restore();
      const rivals = this.#rivals(cell, brush);
      if (rivals.length >= count || rivals.includes(cell)) {
        this.#carried = rivals.includes(carried) ? carried : rivals[0];
        this.#paint(this.#carried, this.#problem.plain);
      }
    }
    this.#paint(cell, brush);
  }

  /** The cells of `cell`'s grid that hold `token`, the nearest first. */
  #rivals(cell: number, token: number): number[] {
    const { parentElement, dataset: from } = this.#elements[cell];
    const far = (at: number) =>
      Math.hypot(...["row", "col"].map((it) => Number(this.#elements[at].dataset[it]) - Number(from[it])));
    const holds = (at: number) =>
      this.#cells[at] === token && this.#elements[at].parentElement === parentElement;
    return [...this.#cells.keys()].filter(holds).sort((a, b) => far(a) - far(b));
  }

  #restore(): void {
    this.#carried = -1;
    this.#drawing?.cells.forEach((token, at) => this.#paint(at, token));
  }

  #paint(cell: number, token: number): void {
    if (this.#cells[cell] !== token) dress(this.#elements[cell], this.#problem, (this.#cells[cell] = token));
  }
}
