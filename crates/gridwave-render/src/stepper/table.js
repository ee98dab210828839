// A table, drawn as the grid.

import { Frame } from "./card.js";
import { say } from "./dom.js";
import { Grid } from "./grid.js";
import { holderOf, latest } from "./run.js";

/** @import { Change, Moment, Read } from "./types.js" */

/** What programs fill a table with. */
const BLANK = /^(|0|-1|false|-?\d{6,}|-?[iI]nf(inity)?)$/;

export class TableCard extends Frame {
  /** @param {ConstructorParameters<typeof Frame>} given */
  constructor(...given) {
    super(...given);
    const [layers, rows, cols] = this.run.size;
    const places = this.own.places ?? [];
    const planes = places.length / (layers * rows * cols);
    this.grid = new Grid(this.run, this.own.name, planes, (place) => this.goToWrite(place));
    this.element.append(this.grid.element);
    const writes = [...new Set(this.holders)].flatMap((it) => it.places?.flat() ?? []);
    const texts = new Set(writes.map((it) => it[1]).filter((it) => !BLANK.test(it)));
    const numbers = [...texts].map(Number).filter(Number.isFinite).sort((a, b) => a - b);
    /** A greater number is darker. */
    this.shades = new Map(numbers.map((it, rank) => [String(it), 0.3 + (0.7 * rank) / numbers.length]));
  }

  /** @type {(step: number) => (place: number) => string} */
  after(step) {
    const { places = [] } = holderOf(this.run, this.card, step);
    return (place) => latest(places[place], step)?.[1] ?? "";
  }

  /** @param {number} place */
  goToWrite(place) {
    const text = this.after(this.step)(place);
    let step = this.step;
    while (text && step > 0 && this.after(step - 1)(place) === text) step--;
    this.seek(step);
  }

  /** @type {(moment: Moment, reads: Read[]) => Change[]} */
  show(moment, reads) {
    const { grid, run } = this;
    const [old, now] = [moment.step - 1, moment.step].map((step) => grid.cells.map((_, at) => at).map(this.after(step)));
    const holder = this.begin(moment, now.some(Boolean), moment.step > (this.changes.at(-1) ?? 0) ? say("settled") : "");
    const { name, paths = [] } = holder;
    const path = (/** @type {number} */ place) => `[${paths[place]?.join("][")}]`;
    const named = reads.filter((it) => it.variable === holder).map((it) => it.path);
    const written = now.flatMap((text, place) => (text === old[place] ? [] : [place]));
    now.forEach((text, place) => {
      const isPlain = BLANK.test(text) || (!this.shades.has(text) && text === run.tokens[place % grid.count]);
      grid.fill(place, text, isPlain ? 0 : (this.shades.get(text) ?? 0.5), {
        written: text !== old[place],
        named: named.includes(path(place)),
        blank: BLANK.test(text),
        held: place % grid.count === moment.inHand,
      });
      grid.cells[place].title = `${name}${path(place)} = ${text}`;
    });
    if (written.length > 2) return [[name, say("cells", { count: written.length })]];
    return written.map((at) => [name + path(at), old[at] ? `${old[at]} → ${now[at]}` : `= ${now[at]}`]);
  }
}
