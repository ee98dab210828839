// A queue, as a list and on the grid.

import { Frame } from "./card.js";
import { make, mark, say } from "./dom.js";
import { Grid } from "./grid.js";
import { entriesOf, holderOf, lastTaken } from "./run.js";

/** @import { Change, Entry, Moment } from "./types.js" */

const MOST_ENTRIES = 60;

export class QueueCard extends Frame {
  /** @param {ConstructorParameters<typeof Frame>} given */
  constructor(...given) {
    super(...given);
    const isPlaced = this.holders.some((it) => it.queue?.entries.some((entry) => entry[1] !== null));
    this.grid = isPlaced ? new Grid(this.run, this.own.name, 1, (cell) => this.goToEntry(cell)) : null;
    this.list = make("ol.entries");
    this.hand = make("p.hand");
    const fields = this.own.queue?.fields ?? [];
    const legend = make("p.fields", fields.length ? `(${fields.join(", ")})` : "");
    this.element.append(this.grid?.element ?? "", legend, this.list, this.hand);
    mark(this.element, { queue: true });
  }

  /** @param {number} cell */
  goToEntry(cell) {
    const entries = holderOf(this.run, this.card, this.step).queue?.entries ?? [];
    this.seek(entries.filter((it) => it[1] === cell && it[2] <= this.step).pop()?.[2] ?? this.step);
  }

  /** @type {(moment: Moment) => Change[]} */
  show(moment) {
    const { step } = moment;
    const holder = holderOf(this.run, this.card, step);
    const [past, born] = [entriesOf(this.run, holder, step), holder.queue?.born ?? 0];
    const waiting = past.filter((it) => it[3] > step);
    const count = waiting.length ? say("waiting", { count: waiting.length }) : say(this.changes.length ? "empty" : "neverFilled");
    const { name } = this.begin(moment, born <= step, count);
    const items = waiting.slice(0, MOST_ENTRIES).map(([text, , put]) => {
      const item = make(put === step ? "li.written" : "li", text);
      item.onclick = () => this.seek(put);
      return item;
    });
    this.list.replaceChildren(...items, waiting.length > MOST_ENTRIES ? make("li", "…") : "");
    const [last] = lastTaken(past, step);
    this.hand.replaceChildren(...(last ? [`${say("inHand")} `, make("b", last[0])] : []));
    this.grid?.cells.forEach((_, cell) => {
      const here = waiting.filter((it) => it[1] === cell);
      const shade = here.length ? 1 : past.some((it) => it[1] === cell) ? 0.2 : 0;
      this.grid?.fill(cell, here.length > 1 ? `×${here.length}` : "●".repeat(here.length), shade, {
        written: here.some((it) => it[2] === step),
        held: cell === last?.[1] && cell === moment.inHand,
      });
    });
    /** @type {(id: "taken" | "put", moved: Entry[]) => Change[]} */
    const told = (id, moved) => {
      const listed = moved.slice(0, 4).map((it) => it[0]).join(" ") + (moved.length > 4 ? " …" : "");
      return moved.length ? [[name, say(id, { entries: listed })]] : [];
    };
    return [...told("taken", past.filter((it) => it[3] === step)), ...told("put", past.filter((it) => it[2] === step))];
  }
}
