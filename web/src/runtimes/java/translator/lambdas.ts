// A lambda or a method reference: a class of one method, whose objects hold what it captures.

import { classOf, findMethod, load } from "../machine/classes";
import { FINAL, PRIVATE, SYNTHETIC } from "../machine/classfile";
import { PRIMITIVES, isPrimitive, signature } from "../machine/descriptors";
import { type Code, JavaClass } from "../machine/model";
import { instanceOf, prototypeOf } from "../machine/objects";
import type { Reference } from "../machine/pool";
import { Script, quoted } from "./script";

/** The kinds of a method's handle. */
const [STATIC_CALL, SPECIAL_CALL, CONSTRUCTION] = [6, 7, 8];

interface Site {
  /** Of the interface's method. */
  key: string;
  /** From what is captured to the interface. */
  descriptor: string;
  /** The method that does the work. */
  body: Reference & { kind: number };
  /** The descriptor of the interface's method, with its type parameters filled in. */
  actual: string;
  isSerializable: boolean;
}

/** Boxes, unboxes or widens a value. */
function converted(value: string, from: string, to: string, script: Script): string {
  if (from === to || to === "V" || (!isPrimitive(from) && !isPrimitive(to))) return value;
  if (isPrimitive(to)) {
    const plain = isPrimitive(from) ? value : `${value}._value`;
    return to === "J"
      ? `BigInt(${plain})`
      : to === "F"
        ? `Math.fround(Number(${plain}))`
        : `Number(${plain})`;
  }
  const box = PRIMITIVES[from][1];
  return `${script.code(findMethod(load(box), `valueOf(${from})L${box};`))}(${value})`;
}

function methodOf({ descriptor, body, actual }: Site): Code {
  const script = new Script();
  const [captured, outer, inner] = [descriptor, actual, body.descriptor].map(signature);
  const names = outer.parameters.map((_, at) => `v${at}`);
  const given = [...captured.parameters, ...outer.parameters];
  const hasReceiver = body.kind !== STATIC_CALL && body.kind !== CONSTRUCTION;
  const taken = hasReceiver ? ["L;", ...inner.parameters] : inner.parameters;
  const values = [...captured.parameters.map((_, at) => `self._${at}`), ...names].map((value, at) =>
    converted(value, given[at], taken[at], script),
  );
  const [key, owner] = [body.name + body.descriptor, load(body.owner)];
  const target = findMethod(owner, key);
  const isBound = !hasReceiver || body.kind === SPECIAL_CALL || target.flags & PRIVATE;
  const code = isBound ? script.code(target) : `${values[0]}[${quoted(key)}]`;
  const work =
    body.kind === CONSTRUCTION
      ? `const made=new ${script.name(instanceOf(owner))};${code}(made,${values});return made`
      : `return ${converted(`${code}(${values})`, inner.result, outer.result, script)}`;
  return script.evaluate(
    `function(self,${names}){${hasReceiver ? "" : script.initialise(target.owner)}${work}}`,
  );
}

/** Gives the function that makes the lambda from what it captures. */
export function lambda(within: JavaClass, site: Site): Code {
  const { parameters, result } = signature(site.descriptor);
  const name = `${within.name}$$Lambda`;
  const interfaces = [classOf(result), ...(site.isSerializable ? [load("java/io/Serializable")] : [])];
  const type = new JavaClass(name, `L${name};`, FINAL | SYNTHETIC, load("java/lang/Object"), interfaces);
  Object.defineProperty(prototypeOf(type), site.key, { value: methodOf(site) });
  const script = new Script();
  const [names, instance] = [parameters.map((_, at) => `_${at}`), script.name(instanceOf(type))];
  const fields = names.map((it) => `made.${it}=${it};`).join("");
  return script.evaluate(`function(${names}){const made=new ${instance};${fields}return made}`);
}
