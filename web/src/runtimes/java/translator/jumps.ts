// The instructions that go elsewhere: branches, switches, returns and `throw`.

import { widthOf } from "../machine/descriptors";
import { type Family, type Frame, type Step, TYPES } from "./frame";

const [IFEQ, IF_ICMPEQ, GOTO, TABLESWITCH, LOOKUPSWITCH] = [153, 159, 167, 170, 171];
const [IRETURN, RETURN, ATHROW, IFNULL, IFNONNULL, GOTO_W] = [172, 177, 191, 198, 199, 200];
const SIGNS = ["===", "!==", "<", ">=", ">", "<="];

function choice(isTable: boolean, frame: Frame): Step {
  const { operands, place } = frame;
  // The operands are aligned to four bytes.
  operands.at += 3 - (place & 3);
  const next = place + operands.i4();
  const first = isTable ? operands.i4() : 0;
  const count = isTable ? operands.i4() - first + 1 : operands.i4();
  const labels = new Map<number, string>();
  for (let at = 0; at < count; at++) {
    const [value, target] = [isTable ? first + at : operands.i4(), place + operands.i4()];
    if (target !== next) labels.set(target, `${labels.get(target) ?? ""}case ${value}:`);
  }
  const branches = [...labels].map(([target, when]): [string, number] => [when, target]);
  return { code: "", selector: frame.pop(), branches, next };
}

export const jumps: Family = (opcode, frame) => {
  const { operands, place } = frame;
  const branch = (sign: string, right: string): Step => ({
    code: "",
    branches: [[frame.pop() + sign + right, place + operands.i2()]],
  });
  if (opcode >= IFEQ && opcode < GOTO)
    return branch(SIGNS[(opcode - IFEQ) % 6], opcode < IF_ICMPEQ ? "0" : frame.pop());
  if (opcode === IFNULL || opcode === IFNONNULL) return branch(SIGNS[opcode - IFNULL], "null");
  if (opcode === GOTO) return { code: "", next: place + operands.i2() };
  if (opcode === GOTO_W) return { code: "", next: place + operands.i4() };
  if (opcode === TABLESWITCH || opcode === LOOKUPSWITCH) return choice(opcode === TABLESWITCH, frame);
  if (opcode >= IRETURN && opcode < RETURN)
    return { code: `return ${frame.pop(widthOf(TYPES[opcode - IRETURN]))};`, next: null };
  if (opcode === RETURN) return { code: "return;", next: null };
  if (opcode !== ATHROW) return undefined;
  const thrown = frame.pop();
  return { code: `${thrown}.$class;throw ${thrown};`, action: "Cannot throw exception", next: null };
};
