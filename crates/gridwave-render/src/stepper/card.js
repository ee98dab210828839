// What the cards of tables and queues share. None changes its size or its place as one steps.

import { make, mark, say } from "./dom.js";
import { holderOf } from "./run.js";

/** @import { Card, Moment, Run } from "./types.js" */

export class Frame {
  /**
   * @param {Run} run
   * @param {Card} card
   * @param {(step: number) => void} seek
   */
  constructor(run, card, seek) {
    this.run = run;
    this.card = card;
    this.seek = seek;
    this.own = run.variables[card.variable];
    this.holders = [this.own, ...card.standIns.map((it) => run.variables[it[2]])];
    this.step = 0;
    this.remark = make("p.remark");
    const owner = this.own.function && make("small", ` ${this.own.function}()`);
    /** The steps that change it, under any of its names. */
    this.changes = [...new Set(this.holders)].flatMap(({ places = [], queue }) => [
      ...places.flat().map((it) => it[0]),
      ...(queue?.entries ?? []).flatMap((it) => [it[2], it[3]]).filter((it) => it < run.steps.length),
    ]).sort((a, b) => a - b);
    const next = Object.assign(make("button", "›"), { title: say("nextChange"), ariaLabel: `${this.own.name}: ${say("nextChange")}` });
    next.onclick = () => seek(this.changes.find((it) => it > this.step) ?? this.changes[0] ?? this.step);
    this.element = make("section.card", make("h3", make("code", this.own.name), owner, next), this.remark);
    this.element.dataset.name = this.own.name;
  }

  /**
   * Gives the variable that has its content now.
   * @param {Moment} moment
   * @param {boolean} isBorn
   * @param {string} remark
   */
  begin({ step, stack }, isBorn, remark) {
    const holder = holderOf(this.run, this.card, (this.step = step));
    mark(this.element, { idle: !isBorn || !stack.includes(this.own.function) });
    const alias = holder.name !== this.own.name && `= ${holder.name}`;
    this.remark.textContent = [alias, isBorn && remark].filter(Boolean).join(" · ");
    return holder;
  }
}
