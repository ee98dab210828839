// The instructions that call a method.

import { findMethod, load } from "../machine/classes";
import { PRIVATE } from "../machine/classfile";
import { signature, spelt, widthOf } from "../machine/descriptors";
import { dynamic } from "./dynamic";
import type { Family, Frame } from "./frame";
import { quoted } from "./script";

const [INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC] = [
  182, 183, 184, 185, 186,
];

const popAll = (types: string[], frame: Frame): string[] =>
  types.reduceRight((later: string[], type) => [frame.pop(widthOf(type)), ...later], []);

const outermost = (name: string): string => name.split("$")[0];

export const calls: Family = (opcode, frame) => {
  if (opcode < INVOKEVIRTUAL || opcode > INVOKEDYNAMIC) return undefined;
  const { operands, script, method: caller } = frame;
  const index = operands.u2();
  if (opcode >= INVOKEINTERFACE) operands.at += 2;
  const { name, descriptor } = frame.file.pool.nameAndType(index);
  const [key, { parameters, result }] = [name + descriptor, signature(descriptor)];
  const values = popAll(
    opcode === INVOKESTATIC || opcode === INVOKEDYNAMIC ? parameters : ["L", ...parameters],
    frame,
  );
  if (opcode === INVOKEDYNAMIC) return { code: frame.push(dynamic(index, values, frame), widthOf(result)) };

  const { owner } = frame.file.pool.reference(index);
  const isBound = opcode === INVOKESPECIAL || opcode === INVOKESTATIC;
  // Only a class of the same nest has private methods to call, and loading any other can wait.
  const isKnown = isBound || caller.owner.isOwn || outermost(owner) === outermost(caller.owner.name);
  const callee = isKnown ? findMethod(load(owner), key) : null;
  const target = callee && (isBound || callee.flags & PRIVATE) ? callee : null;

  let before = "";
  if (target && opcode === INVOKESTATIC) before = frame.initialise(target.owner);
  else if (target && !isBound) before = `${values[0]}.$class;`;
  const code = target ? script.code(target) : `${values[0]}[${quoted(key)}]`;
  let call = `${code}(${values})`;
  if (callee?.owner.isOwn) {
    caller.callsOwn = true;
    const method = target ? script.name(target) : `vm.select(${values[0]},${quoted(key)})`;
    call = frame.isDeep ? `yield[${[method, ...values]}]` : `${code}(${[...values, "(depth|0)+1"]})`;
  }
  const action = caller.owner.isOwn
    ? `Cannot invoke "${spelt(load(owner).descriptor)}.${name}(${parameters.map(spelt).join(", ")})"`
    : "";
  return { code: before + frame.push(call, widthOf(result)), action };
};
