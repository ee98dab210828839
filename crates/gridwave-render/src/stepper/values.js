// Counters and short lists, of the top level and of the step's function, and what has been printed.

import { make, mark, say } from "./dom.js";
import { latest } from "./run.js";

/** @import { Change, Moment, Run, Variable } from "./types.js" */

const PRINTED_LENGTH = 2000;

export class Values {
  /**
   * @param {HTMLElement} pane
   * @param {Run} run
   * @param {(step: number) => void} seek
   */
  constructor(pane, run, seek) {
    this.run = run;
    this.step = 0;
    /** @type {Map<string, HTMLElement>} */
    this.groups = new Map([["", make("dl")]]);
    this.rows = run.variables.flatMap((variable) => {
      if (!variable.values) return [];
      const value = make("dd");
      const row = make("div", make("dt", variable.name), value);
      // As wide as it will ever be, so that nothing moves.
      value.style.width = `${Math.min(60, variable.values.reduce((most, it) => Math.max(most, it[1].length), 1))}ch`;
      row.onclick = () => seek(latest(variable.values, this.step)?.[0] ?? this.step);
      const group = this.groups.get(variable.function) ?? make("dl");
      this.groups.set(variable.function, group);
      group.append(row);
      return [{ variable, row, value }];
    });
    this.prints = run.steps.flatMap((it, step) => (it[2] ? [step] : []));
    this.printed = make("pre");
    this.printed.onclick = () => seek(this.prints.filter((it) => it <= this.step).pop() ?? this.prints[0] ?? this.step);
    const sections = [...this.groups].map(([name, group]) => {
      const section = make("section", make("h3", name ? `${name}()` : say("globals")), group);
      return group.children.length ? section : "";
    });
    // The functions share one place, which is as large as the largest needs.
    const locals = make("div.locals", ...sections.slice(1));
    pane.replaceChildren(locals, sections[0], make("section.printed", make("h3", say("printed")), this.printed));
  }

  /** @type {(moment: Moment) => Change[]} */
  show({ step, stack }) {
    this.step = step;
    for (const [name, { parentElement }] of this.groups) {
      if (parentElement) mark(parentElement, { away: name !== "" && name !== stack.at(-1) });
    }
    const printed = this.prints.filter((it) => it <= step).map((it) => this.run.steps[it][2]);
    this.printed.textContent = printed.join("").slice(-PRINTED_LENGTH);
    this.printed.scrollTop = this.printed.scrollHeight;
    mark(this.printed, { written: this.prints.includes(step) });
    return this.rows.flatMap(({ variable, row, value }) => {
      const [old, now] = [step - 1, step].map((it) => latest(variable.values, it)?.[1]);
      value.textContent = row.title = this.globalBehind(variable) ?? now ?? "";
      mark(row, { written: old !== now, unset: now === undefined });
      const isOwn = stack.includes(variable.function);
      return old === now ? [] : [[variable.name, old && isOwn ? `${old} → ${now}` : `= ${now}`]];
    });
  }

  /**
   * A list that was passed is shown once, under its global name.
   * @param {Variable} variable
   */
  globalBehind({ isParameter, values }) {
    const text = latest(values, this.step)?.[1];
    if (!isParameter || !text?.startsWith("[")) return undefined;
    const global = this.run.variables.find((it) => !it.function && latest(it.values, this.step)?.[1] === text);
    return global && `= ${global.name}`;
  }
}
