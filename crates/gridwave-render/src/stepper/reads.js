// What a line names: counters, and the cells of tables. A trace tells only of writes, so this is read
// from the line's text, and gives up on any index that is more than a sum of counters and numbers.

import { latest } from "./run.js";

/** @import { Change, Moment, Run } from "./types.js" */

const NAME = /(?<![.\p{L}\d_])[\p{L}_][\p{L}\d_]*/gu;
const CELL = /(?<![.\p{L}\d_])([\p{L}_][\p{L}\d_]*)((?:\[[^[\]]+\]){1,3})/gu;
const SHORT = 32;

/**
 * @param {string} code
 * @param {Run} run
 * @param {Moment} moment
 */
export function readsOf(code, run, { step, stack }) {
  /** @type {(name: string) => Run["variables"][number] | undefined} */
  const named = (name) =>
    [stack.at(-1), ""].map((owner) => run.variables.find((it) => it.name === name && it.function === owner)).find(Boolean);

  /**
   * Its value, unless the step changes that: the line may have read it before or after.
   * @param {string} name
   */
  function steady(name) {
    const [since, text] = latest(named(name)?.values, step) ?? [];
    return since === step ? undefined : text;
  }

  /** @param {string} term */
  function numberOf(term) {
    const [, minus, digits, name, field] = /^(-?)(?:(\d+)|(\w+)(?:\.(\w+))?)$/.exec(term) ?? [];
    const text = field ? new RegExp(`^{(?:[^{]*, )?${field}: (-?\\d+)[,}]`).exec(steady(name) ?? "")?.[1] : steady(name);
    return Number(digits ?? text) * (minus ? -1 : 1);
  }

  /** @param {string} index */
  const sumOf = (index) =>
    index.replaceAll(" ", "").split(/\+|(?=-)/).reduce((sum, it) => sum + (it ? numberOf(it) : NaN), 0);

  const cells = [...code.matchAll(CELL)].map(([, name, indexes]) => {
    return { variable: named(name), path: `[${indexes.slice(1, -1).split("][").map(sumOf).join("][")}]` };
  });
  /** @type {Change[]} */
  const counters = [...new Set(code.match(NAME))].flatMap((name) => {
    const text = steady(name);
    return text && text.length <= SHORT ? [[name, `= ${text}`]] : [];
  });
  return { cells, counters };
}
