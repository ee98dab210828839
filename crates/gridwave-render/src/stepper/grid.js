// The input's grid, once for each plane and layer of a table, with its walls and tokens beneath.

import { make, mark, say } from "./dom.js";

/** @import { Run } from "./types.js" */

const TRUTHS = new Map([["true", "✓"], ["false", "·"]]);

export class Grid {
  /**
   * @param {Run} run
   * @param {string} name
   * @param {number} planes
   * @param {(place: number) => void} onPick
   */
  constructor(run, name, planes, onPick) {
    const [layers, rows, cols] = (this.size = run.size);
    this.tokens = run.tokens;
    this.plain = run.plain;
    this.count = layers * rows * cols;
    this.cells = Array.from({ length: planes * this.count }, (_, place) => {
      const cell = make("td", make("i"), make("span"));
      mark(cell, { wall: Boolean(run.walls[place % this.count]) });
      cell.children[0].ariaHidden = "true";
      cell.tabIndex = place ? -1 : 0;
      cell.onclick = () => onPick(place);
      cell.onkeydown = (event) => this.move(place, event, onPick);
      return cell;
    });
    /** @type {(count: number, each: (at: number) => HTMLElement) => HTMLElement[]} */
    const times = (count, each) => Array.from({ length: count }, (_, at) => each(at));
    const heading = (/** @type {number} */ at) => make("th", String(at));
    const sheets = times(planes * layers, (sheet) => {
      const parts = [planes > 1 && `[${Math.floor(sheet / layers)}]`, layers > 1 && say("layer", { layer: sheet % layers })];
      const title = parts.filter(Boolean).join(" ");
      const start = (/** @type {number} */ row) => (sheet * rows + row) * cols;
      const body = times(rows, (row) => make("tr", heading(row), ...this.cells.slice(start(row), start(row + 1))));
      const table = make("table", make("caption", title), make("tr", make("th"), ...times(cols, heading)), ...body);
      return Object.assign(table, { role: "grid", ariaLabel: `${name} ${title}` });
    });
    this.element = make("div.sheets", ...sheets);
  }

  /**
   * @param {number} place
   * @param {string} text
   * @param {number} shade From 0 to 1.
   * @param {Record<string, boolean>} classes
   */
  fill(place, text, shade, classes) {
    const [cell, token] = [this.cells[place], this.tokens[place % this.count] ?? ""];
    const isHuge = text.length > 6 && Number.isFinite(Number(text));
    const short = isHuge ? Number(text).toExponential(0).replace("+", "") : (TRUTHS.get(text) ?? text);
    cell.ariaLabel = text;
    const texts = [token === text || token === this.plain ? "" : token, short];
    texts.forEach((it, at) => cell.children[at].textContent !== it && (cell.children[at].textContent = it));
    cell.style.setProperty("--shade", String(shade));
    mark(cell, { ...classes, long: short.length > 3 });
  }

  /**
   * Within a grid, the arrows go from cell to cell.
   * @type {(place: number, event: KeyboardEvent, onPick: (place: number) => void) => void}
   */
  move(place, event, onPick) {
    const cols = this.size[2];
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols, Enter: 0 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (by === 0) return onPick(place);
    const next = this.cells[place + by];
    if (!next) return;
    [this.cells[place].tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
  }
}
