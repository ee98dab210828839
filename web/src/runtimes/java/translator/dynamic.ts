// `invokedynamic`. The JVM links it through method handles, which spin classes of their own. Java's
// compilers use it for three things only, and each is simpler to write out.

import { findMethod, load } from "../machine/classes";
import { STATIC } from "../machine/classfile";
import { PRIMITIVES, isPrimitive, signature } from "../machine/descriptors";
import { Unsupported } from "../machine/model";
import type { Frame } from "./frame";
import { lambda } from "./lambdas";
import { quoted } from "./script";

const [ARGUMENT, CONSTANT] = ["\u0001", "\u0002"];

function concatenation(constants: number[], types: string[], values: string[], { file }: Frame): string {
  const [recipe, ...texts] = constants.map((it) => String(file.pool.literal(it)));
  const parts = values.map((value, at) => `"+vm.text(${quoted(types[at])},${value})+"`);
  const escaped = (text = "") => quoted(text).slice(1, -1);
  const part = (sign: string) =>
    sign === ARGUMENT ? parts.shift() : escaped(sign === CONSTANT ? texts.shift() : sign);
  return `vm.toJava("${recipe.split("").map(part).join("")}")`;
}

function methodOfRecord(name: string, [self, other]: string[], { method, script }: Frame): string {
  const fields = method.owner.fields.filter((it) => !(it.flags & STATIC));
  const parts = fields.map(({ name, key, descriptor }) => {
    const [owner, type] = isPrimitive(descriptor)
      ? [PRIMITIVES[descriptor][1], descriptor]
      : ["java/util/Objects", "Ljava/lang/Object;"];
    const call = (key: string, ...values: string[]) =>
      `${script.code(findMethod(load(owner), key))}(${values})`;
    const [ours, theirs] = [self, other].map((it) => `${it}[${quoted(key)}]`);
    return {
      text: `${quoted(`${name}=`)}+vm.text(${quoted(descriptor)},${ours})`,
      hash: call(`hashCode(${type})I`, ours),
      isEqual: isPrimitive(type)
        ? `!${call(`compare(${type}${type})I`, ours, theirs)}`
        : call(`equals(${type}${type})Z`, ours, theirs),
    };
  });
  if (name === "hashCode") return parts.reduce((sum, it) => `(Math.imul(${sum},31)+${it.hash}|0)`, "0");
  if (name === "equals")
    return `${[`${other}?.$class===${script.name(method.owner)}`, ...parts.map((it) => it.isEqual)].join("&&")}?1:0`;
  const start = quoted(`${method.owner.name.replace(/^.*[/$]\d*/, "")}[`);
  return `vm.toJava(${start}+${parts.map((it) => it.text).join('+", "+') || '""'}+"]")`;
}

/** An expression for what the call site gives. */
export function dynamic(index: number, values: string[], frame: Frame): string {
  const { pool } = frame.file;
  const { name, descriptor } = pool.nameAndType(index);
  const [handle, ...constants] = frame.file.bootstrap(pool.link(index));
  const { owner, name: factory } = pool.handle(handle);
  if (owner === "java/lang/invoke/StringConcatFactory")
    return concatenation(constants, signature(descriptor).parameters, values, frame);
  if (owner === "java/lang/runtime/ObjectMethods") return methodOfRecord(name, values, frame);
  if (owner !== "java/lang/invoke/LambdaMetafactory") throw new Unsupported(owner);
  const [erased, body, actual] = [
    pool.name(constants[0]),
    pool.handle(constants[1]),
    pool.name(constants[2]),
  ];
  const isSerializable = factory === "altMetafactory";
  const make = lambda(frame.method.owner, { key: name + erased, descriptor, body, actual, isSerializable });
  return `${frame.script.name(make)}(${values})`;
}
