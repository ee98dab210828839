// What follows from a run without drawing.

/** @import { Card, Entry, History, Moment, Run } from "./types.js" */

/**
 * How many items at the start of a sorted list pass the test.
 * @type {<T>(list: T[], passes: (item: T) => boolean) => number}
 */
export function leading(list, passes) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(list[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @type {(history: History | undefined, step: number) => History[number] | undefined} */
export const latest = (history = [], step) => history[leading(history, (it) => it[0] <= step) - 1];

/**
 * The variable that has a card's content after `step`.
 * @type {(run: Run, card: Card, step: number) => Run["variables"][number]}
 */
export function holderOf(run, { variable, standIns }, step) {
  const standIn = standIns.filter(([start, end]) => start <= step && step < end).pop();
  return run.variables[standIn?.[2] ?? variable];
}

/** @type {(run: Run, step: number) => Moment} */
export function momentOf(run, step) {
  const calls = run.calls.filter((it) => it.start <= step && step < it.end);
  const stack = ["", ...calls.map((it) => it.function)];
  const queues = run.variables.filter((it) => stack.includes(it.function));
  const taken = queues.flatMap((it) => lastTaken(entriesOf(run, it, step), step)).sort((a, b) => a[3] - b[3]);
  return { step, stack, inHand: taken.pop()?.[1] ?? null };
}

/**
 * Those that a queue has had by `step`, but for what it gave in earlier calls of its function.
 * @type {(run: Run, variable: Run["variables"][number], step: number) => Entry[]}
 */
export function entriesOf(run, { queue, function: owner }, step) {
  if (!queue) return [];
  const start = run.calls.filter((it) => it.function === owner && it.start <= step).pop()?.start ?? 0;
  return queue.entries.filter((it) => it[2] <= step && it[3] >= start);
}

/**
 * The entry that left last, in a list; or none if several left together, as when a queue is cleared.
 * @type {(entries: Entry[], step: number) => Entry[]}
 */
export function lastTaken(entries, step) {
  const when = entries.reduce((last, it) => (it[3] <= step ? Math.max(last, it[3]) : last), -1);
  const taken = entries.filter((it) => it[3] === when);
  return taken.length === 1 ? taken : [];
}

/**
 * For each line that runs, its steps.
 * @param {Run} run
 */
export function visitsOf(run) {
  /** @type {Map<number, number[]>} */
  const visits = new Map();
  run.steps.forEach(([line], step) => visits.get(line)?.push(step) ?? visits.set(line, [step]));
  return visits;
}
