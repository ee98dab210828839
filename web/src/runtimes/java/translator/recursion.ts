// Recursion that is deeper than a browser's stack.
//
// A flood fill may nest a call for each cell. So the program's methods pass their depth on, and past
// `SHALLOW` each runs as a generator that yields its calls, with the stack kept in the heap.

import { host } from "../machine/gauge";
import { stackOverflow } from "../machine/lifecycle";
import type { Method } from "../machine/model";
import { codeOf } from "../machine/objects";

export const SHALLOW = 600;

/** A method, and its arguments. */
export type Call = [Method, ...unknown[]];
export type Steps = Generator<Call, unknown, unknown>;

export function runDeep(first: Call, start: (call: Call) => Steps): unknown {
  const stack = [start(first)];
  let [value, isThrown] = [undefined as unknown, false];
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    let step: IteratorResult<Call, unknown>;
    try {
      step = isThrown ? top.throw(value) : top.next(value);
    } catch (error) {
      // To throw through a million frames takes seconds, and few of them can catch anything.
      do stack.pop();
      while (stack.length > 0 && !("catches" in stack[stack.length - 1]));
      [value, isThrown] = [error, true];
      continue;
    }
    isThrown = false;
    if (step.done) {
      value = step.value;
      stack.pop();
      continue;
    }
    try {
      const [method, ...values] = step.value;
      const code = codeOf(method);
      if (!method.callsOwn) value = code(...values);
      else if (stack.length < host.deepest) stack.push(start(step.value));
      else throw stackOverflow();
    } catch (error) {
      [value, isThrown] = [error, true];
    }
  }
  if (isThrown) throw value;
  return value;
}
