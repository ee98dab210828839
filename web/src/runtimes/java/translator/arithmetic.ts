// The instructions that compute. Each is a formula in its operands, `$a` and `$b`.

import { widthOf } from "../machine/descriptors";
import type { Family } from "./frame";

/** The types that it takes, and the type that it gives. */
type Operation = [takes: string, gives: string, formula: string];

const int = (formula: string) => `(${formula})|0`;
const long = (formula: string) => `BigInt.asIntN(64,${formula})`;
const float = (formula: string) => `Math.fround(${formula})`;

function forEachType(formula: string, ofInts = int(formula)): Operation[] {
  const count = formula.includes("$b") ? 2 : 1;
  const formulas = { I: ofInts, J: long(formula), F: float(formula), D: formula };
  return Object.entries(formulas).map(([type, it]) => [type.repeat(count), type, it]);
}

const division = (formula: string): Operation[] =>
  forEachType(formula).map(([takes, gives, it]) => [
    takes,
    gives,
    "IJ".includes(gives) ? `$b?${it}:vm.byZero()` : it,
  ]);

const shift = (ofInts: string, ofLongs: string): Operation[] => [
  ["II", "I", int(`$a${ofInts}$b`)],
  ["JI", "J", long(`${ofLongs}BigInt($b&63)`)],
];

const bitwise = (sign: string): Operation[] => [
  ["II", "I", `$a${sign}$b`],
  ["JJ", "J", `$a${sign}$b`],
];

const comparison = (type: string, ifNaN: number): Operation => [
  type + type,
  "I",
  `$a<$b?-1:$a>$b?1:$a===$b?0:${ifNaN}`,
];

const IADD = 96;
/** In the order of their opcodes. */
const OPERATIONS: (Operation | undefined)[] = [
  ...forEachType("$a+$b"),
  ...forEachType("$a-$b"),
  ...forEachType("$a*$b", "Math.imul($a,$b)"),
  ...division("$a/$b"),
  ...division("$a%$b"),
  ...forEachType("-$a"),
  ...shift("<<", "$a<<"),
  ...shift(">>", "$a>>"),
  ...shift(">>>", "BigInt.asUintN(64,$a)>>"),
  ...bitwise("&"),
  ...bitwise("|"),
  ...bitwise("^"),
  // `iinc` is among the moves.
  undefined,
  ["I", "J", "BigInt($a)"],
  ["I", "F", float("$a")],
  ["I", "D", "$a"],
  ["J", "I", int("Number(BigInt.asIntN(32,$a))")],
  ["J", "F", "vm.longToFloat($a)"],
  ["J", "D", "Number($a)"],
  ["F", "I", "vm.toInt($a)"],
  ["F", "J", "vm.toLong($a)"],
  ["F", "D", "$a"],
  ["D", "I", "vm.toInt($a)"],
  ["D", "J", "vm.toLong($a)"],
  ["D", "F", float("$a")],
  ["I", "B", "$a<<24>>24"],
  ["I", "C", "$a&65535"],
  ["I", "S", "$a<<16>>16"],
  comparison("J", 0),
  comparison("F", -1),
  comparison("F", 1),
  comparison("D", -1),
  comparison("D", 1),
];

export const arithmetic: Family = (opcode, frame) => {
  const operation = opcode >= IADD && OPERATIONS[opcode - IADD];
  if (!operation) return undefined;
  const [takes, gives, formula] = operation;
  const b = takes.length > 1 ? frame.pop(widthOf(takes[1])) : "";
  const a = frame.pop(widthOf(takes[0]));
  return { code: frame.push(formula.replaceAll("$a", a).replaceAll("$b", b), widthOf(gives)) };
};
