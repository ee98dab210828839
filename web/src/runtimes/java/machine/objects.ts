// Makes objects, and calls their methods. A method is translated when it is first called.

import { ABSTRACT, INTERFACE, PRIVATE, STATIC } from "./classfile";
import { findMethod, load } from "./classes";
import { literal, sizeOf, zeroOf } from "./descriptors";
import { asOverhead, gauge } from "./gauge";
import type { Code, Field, JavaClass, JavaObject, Method } from "./model";

/** The translator needs this module, so it is handed in. */
export const linker = {} as { translate(method: Method): Code };

export const codeOf = (method: Method): Code => (method.run ??= asOverhead(() => linker.translate(method)));

/** A getter stands in until the first call. A stub that was called would keep the JIT from inlining. */
export function defineMethod(prototype: object, key: string, method: () => Method): void {
  Object.defineProperty(prototype, key, {
    configurable: true,
    get() {
      const value = codeOf(method());
      Object.defineProperty(prototype, key, { value });
      return value;
    },
  });
}

export function prototypeOf(type: JavaClass): JavaObject {
  if (type.prototype) return type.prototype;
  const prototype: JavaObject = Object.create(type.parent && prototypeOf(type.parent));
  prototype.$class = type;
  for (const source of type.supertypes) {
    if (source !== type && (!(source.flags & INTERFACE) || type.parent?.isA(source))) continue;
    for (const [key, { flags }] of source.methods)
      if (!(flags & (PRIVATE | STATIC | ABSTRACT)) && key[0] !== "<")
        defineMethod(prototype, key, () => findMethod(type, key));
  }
  return (type.prototype = prototype);
}

const instanceFields = (type: JavaClass | null): Field[] =>
  type ? [...instanceFields(type.parent), ...type.fields.filter((it) => !(it.flags & STATIC))] : [];

/** Each class has a function of its own, so that its objects share one shape. */
export function instanceOf(type: JavaClass): new () => JavaObject {
  if (type.instance) return type.instance;
  const fields = instanceFields(type);
  const words = Math.ceil(fields.reduce((bytes, it) => bytes + sizeOf(it.descriptor), 12) / 8);
  const zeros = fields.map((it) => `this[${JSON.stringify(it.key)}]=${literal(zeroOf(it.descriptor))};`);
  // The name keeps the engine from taking two classes with like fields for one function.
  const source = `return function(){${JSON.stringify(type.name)};gauge.words+=${words};${zeros.join("")}}`;
  const instance = new Function("gauge", source)(gauge);
  instance.prototype = prototypeOf(type);
  return (type.instance = instance);
}

/** An object whose constructor has not run. */
export const allocate = (name: string): JavaObject => new (instanceOf(load(name)))();

export const callVirtual = (object: JavaObject, key: string, ...values: unknown[]): unknown =>
  (object[key] as Code)(object, ...values);
