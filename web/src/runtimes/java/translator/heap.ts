// The instructions on objects and arrays, other than calls.

import { arrayOf, classOf, isAbsent, load } from "../machine/classes";
import { PRIMITIVES, widthOf } from "../machine/descriptors";
import { type JavaClass, Unsupported } from "../machine/model";
import { instanceOf } from "../machine/objects";
import { type Family, type Frame, type Step, TYPES } from "./frame";
import { quoted } from "./script";

const [IALOAD, IASTORE, GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD] = [46, 79, 178, 179, 180, 181];
const [NEW, NEWARRAY, ANEWARRAY, ARRAYLENGTH] = [187, 188, 189, 190];
const [CHECKCAST, INSTANCEOF, MULTIANEWARRAY] = [192, 193, 197];
/** By the operand of `newarray`. */
const ELEMENTS = "....ZCFDBSIJ";

function element(type: string, isStore: boolean, frame: Frame): Step {
  const value = isStore ? frame.pop(widthOf(type)) : "";
  const [index, array] = [frame.pop(), frame.pop()];
  const kind = type === "L" ? "object" : type === "B" ? "byte/boolean" : PRIMITIVES[type][0];
  let code = `if(${index}>>>0>=${array}.length)vm.outside(${array},${index});`;
  if (isStore && type === "L" && frame.method.owner.isOwn)
    code += `if(${value}!==null&&${value}.$class!==${array}.$class.element)vm.store(${array},${value});`;
  code += isStore
    ? `${array}[${index}]=${value};`
    : frame.push(`${array}[${index}]${type === "I" ? "|0" : ""}`, widthOf(type));
  return { code, action: `Cannot ${isStore ? "store to" : "load from"} ${kind} array` };
}

function field(opcode: number, frame: Frame): Step {
  const { owner, name, descriptor } = frame.file.pool.reference(frame.operands.u2());
  const found = load(owner).field(name);
  if (!found) throw new Unsupported(`the field ${owner}.${name}`);
  const [isStatic, isRead] = [opcode <= PUTSTATIC, opcode === GETSTATIC || opcode === GETFIELD];
  const value = isRead ? "" : frame.pop(widthOf(descriptor));
  const place = `${isStatic ? frame.script.name(found.owner.statics) : frame.pop()}[${quoted(found.key)}]`;
  const access = isRead ? frame.push(place, widthOf(descriptor)) : `${place}=${value};`;
  return {
    code: (isStatic ? frame.initialise(found.owner) : "") + access,
    action: `Cannot ${isRead ? "read" : "assign"} field "${name}"`,
  };
}

/** Written out in place: the engine learns what each `new Array` will hold, and large numbers are slower. */
const newInts = (it: string): string =>
  `vm.countArray(${it},4);${it}=new Array(${it});for(let at=0;at<${it}.length;at++)${it}[at]=0;`;

function creation(opcode: number, frame: Frame): string | undefined {
  const { operands, script } = frame;
  const named = () => load(frame.file.pool.name(operands.u2()));
  const array = (of: JavaClass) =>
    of.descriptor === "I"
      ? newInts(`s${frame.height - 1}`)
      : frame.push(`vm.newArray(${script.name(arrayOf(of))},${frame.pop()})`);
  if (opcode === NEWARRAY) return array(classOf(ELEMENTS[operands.u1()]));
  if (opcode === ANEWARRAY) return array(named());
  if (opcode === MULTIANEWARRAY) {
    const [type, lengths] = [named(), Array.from({ length: operands.u1() }, () => frame.pop())];
    return frame.push(`vm.newArrays(${script.name(type)},[${lengths.reverse()}])`);
  }
  if (opcode !== NEW) return undefined;
  const type = named();
  const isWatched = frame.method.owner.isOwn && !type.isOwn && type.isA(load("java/util/Collection"));
  const watch = isWatched ? `vm.host.watch(s${frame.height});` : "";
  return frame.initialise(type) + frame.push(`new ${script.name(instanceOf(type))}`) + watch;
}

function typeTest(opcode: number, frame: Frame): string {
  const [name, it] = [frame.file.pool.name(frame.operands.u2()), `s${frame.height - 1}`];
  if (opcode === INSTANCEOF && isAbsent(name)) return `${it}=0;`;
  const type = frame.script.name(load(name));
  return opcode === CHECKCAST
    ? `if(${it}!==null&&${it}.$class!==${type})vm.cast(${it},${type});`
    : `${it}=${it}!==null&&(${it}.$class===${type}||${it}.$class.isA(${type}))?1:0;`;
}

export const heap: Family = (opcode, frame) => {
  for (const first of [IALOAD, IASTORE])
    if (opcode >= first && opcode < first + TYPES.length)
      return element(TYPES[opcode - first], first === IASTORE, frame);
  if (opcode >= GETSTATIC && opcode <= PUTFIELD) return field(opcode, frame);
  if (opcode === ARRAYLENGTH)
    return { code: frame.push(`${frame.pop()}.length`), action: "Cannot read the array length" };
  const code =
    opcode === CHECKCAST || opcode === INSTANCEOF ? typeTest(opcode, frame) : creation(opcode, frame);
  return code === undefined ? undefined : { code };
};
