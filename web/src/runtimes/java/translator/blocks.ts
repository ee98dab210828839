// Translates a method's instructions, and groups them into blocks that are entered only at the top.

import { isAbsent, load } from "../machine/classes";
import type { Bytecode } from "../machine/classfile";
import { Unsupported } from "../machine/model";
import { mark } from "../machine/places";
import { arithmetic } from "./arithmetic";
import { calls } from "./calls";
import type { Frame, Step } from "./frame";
import { heap } from "./heap";
import { jumps } from "./jumps";
import { moves } from "./moves";
import { quoted } from "./script";
import type { Block } from "./structure";

const FAMILIES = [moves, calls, heap, jumps, arithmetic];

/** Only the program's own code is stopped, so that the library is never left half-way through a change. */
export const SPEND_FUEL = "if(--gauge.fuel<0)vm.host.refuel();";

/** What is missing matters only if the program comes to it. */
function translateStep(frame: Frame): Step {
  const opcode = frame.operands.u1();
  try {
    for (const family of FAMILIES) {
      const step = family(opcode, frame);
      if (step) return step;
    }
    throw new Unsupported(`the instruction ${opcode}`);
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    return { code: `vm.lack(${quoted(error.message)});`, next: null };
  }
}

/** Follows each way through the code, which tells the stack's height at every instruction. */
function translateSteps(frame: Frame, { start, handlers }: Bytecode): [Map<number, Step>, Set<number>] {
  const steps = new Map<number, Step>();
  const heads = new Set(handlers.flatMap((it) => [it.from, it.to, it.target]));
  const waiting = [[0, 0], ...handlers.map((it) => [it.target, 1])];
  for (let next; (next = waiting.pop());) {
    const [place, height] = next;
    if (steps.has(place)) {
      heads.add(place);
      continue;
    }
    [frame.place, frame.height, frame.operands.at] = [place, height, start + place];
    const {
      code,
      action,
      selector,
      branches,
      next: after = frame.operands.at - start,
    } = translateStep(frame);
    steps.set(place, { code, action, selector, branches, next: after });
    for (const [, target] of branches ?? []) waiting.push([target, frame.height]);
    if (after !== null) waiting.push([after, frame.height]);
  }
  return [steps, heads];
}

export function blocksOf(frame: Frame, bytecode: Bytecode): (place: number) => Block {
  const [steps, heads] = translateSteps(frame, bytecode);
  const { isOwn } = frame.method.owner;
  const markOf = (place: number, action?: string) =>
    isOwn ? mark(bytecode.lines.findLast((it) => it.from <= place)?.line ?? 0, action) : "";

  return (head) => {
    let [body, place, last] = ["", head, steps.get(head) as Step];
    for (;;) {
      body += markOf(place, last.action) + last.code;
      if (last.branches || typeof last.next !== "number" || heads.has(last.next)) break;
      [place, last] = [last.next, steps.get(last.next) as Step];
    }
    const { branches = [], selector, next = null } = last;
    const handlers = bytecode.handlers.filter(
      (it) => it.from <= head && head < it.to && !(it.catches && isAbsent(it.catches)),
    );
    const catches = (name: string | null) =>
      name ? `s0.$class.isA(${frame.script.name(load(name))})` : "true";
    return {
      targets: [
        ...handlers.map((it) => it.target),
        ...branches.map((it) => it[1]),
        ...(next === null ? [] : [next]),
      ],
      turn: isOwn ? markOf(head) + SPEND_FUEL : "gauge.fuel--;",
      write(go) {
        const rescue = handlers.map((it) => `if(${catches(it.catches)}){${go(it.target)}}`).join("");
        const code = rescue ? `try{${body}}catch(error){s0=vm.caught(error);${rescue}throw s0}` : body;
        const ways = branches
          .map(([when, target]) => `${selector ? when : `if(${when})`}{${go(target)}}`)
          .join("");
        return code + (selector ? `switch(${selector}){${ways}}` : ways) + (next === null ? "" : go(next));
      },
    };
  };
}
