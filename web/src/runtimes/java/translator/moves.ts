// The instructions that move values: constants, locals, and the stack's own.

import { load } from "../machine/classes";
import { literal, widthOf } from "../machine/descriptors";
import { mirrorOf } from "../machine/mirrors";
import { intern } from "../machine/strings";
import { type Family, type Frame, TYPES } from "./frame";

const [NOP, ACONST_NULL, BIPUSH, SIPUSH, LDC, LDC2_W] = [0, 1, 16, 17, 18, 20];
const [LOAD, LOAD_0, STORE, STORE_0] = [21, 26, 54, 59];
const [POP, POP2, DUP, SWAP, IINC, MONITORENTER, MONITOREXIT, WIDE] = [87, 88, 89, 95, 132, 194, 195, 196];

/** From `aconst_null` to `dconst_1`, with their widths. */
const CONSTANTS: [string, number][] = [
  ...["null", "-1", "0", "1", "2", "3", "4", "5"].map((it): [string, number] => [it, 1]),
  ["0n", 2],
  ["1n", 2],
  ["0", 1],
  ["1", 1],
  ["2", 1],
  ["0", 2],
  ["1", 2],
];

function constant(opcode: number, frame: Frame): string | undefined {
  const { operands, script, file } = frame;
  if (opcode === NOP) return "";
  if (opcode < BIPUSH) return frame.push(...CONSTANTS[opcode - ACONST_NULL]);
  if (opcode <= SIPUSH) return frame.push(String(opcode === BIPUSH ? operands.i1() : operands.i2()));
  if (opcode > LDC2_W) return undefined;
  const index = opcode === LDC ? operands.u1() : operands.u2();
  if (file.pool.isClass(index)) return frame.push(script.name(mirrorOf(load(file.pool.name(index)))));
  const value = file.pool.literal(index);
  const code = typeof value === "string" ? script.name(intern(value)) : literal(value);
  return frame.push(code, opcode === LDC2_W ? 2 : 1);
}

function local(opcode: number, frame: Frame, isWide = false): string | undefined {
  const { operands } = frame;
  const index = () => (isWide ? operands.u2() : operands.u1());
  const read = (type: number, slot: number) => frame.push(`v${slot}`, widthOf(TYPES[type]));
  const write = (type: number, slot: number) => `v${slot}=${frame.pop(widthOf(TYPES[type]))};`;
  const isAmong = (first: number, count: number) => opcode >= first && opcode < first + count;
  if (isAmong(LOAD, 5)) return read(opcode - LOAD, index());
  if (isAmong(LOAD_0, 20)) return read((opcode - LOAD_0) >> 2, (opcode - LOAD_0) & 3);
  if (isAmong(STORE, 5)) return write(opcode - STORE, index());
  if (isAmong(STORE_0, 20)) return write((opcode - STORE_0) >> 2, (opcode - STORE_0) & 3);
  if (opcode === WIDE) return local(operands.u1(), frame, true);
  if (opcode !== IINC) return undefined;
  const slot = index();
  return `v${slot}=v${slot}+${isWide ? operands.i2() : operands.i1()}|0;`;
}

function shuffle(opcode: number, frame: Frame): string | undefined {
  const top = frame.height;
  // There is one thread, so a lock only has to be there.
  if (opcode === MONITORENTER || opcode === MONITOREXIT) return `${frame.pop()}.$class;`;
  if (opcode < POP || opcode > SWAP) return undefined;
  if (opcode === SWAP) return `[s${top - 1},s${top - 2}]=[s${top - 2},s${top - 1}];`;
  if (opcode <= POP2) return frame.pop(opcode - POP + 1) && "";
  // The six kinds of `dup` copy one slot or two, to beneath none, one or two more.
  const [copied, passed] = [opcode - DUP < 3 ? 1 : 2, (opcode - DUP) % 3];
  const bottom = top - copied - passed;
  let code = "";
  for (let slot = top - 1; slot >= bottom; slot--) code += `s${slot + copied}=s${slot};`;
  for (let slot = 0; passed > 0 && slot < copied; slot++) code += `s${bottom + slot}=s${top + slot};`;
  frame.height += copied;
  return code;
}

export const moves: Family = (opcode, frame) => {
  const code = constant(opcode, frame) ?? local(opcode, frame) ?? shuffle(opcode, frame);
  return code === undefined ? undefined : { code };
};
