// What translated code calls, as `vm`, for all that is too long to write out in place.

import { countArray, newArray, newArrays } from "../machine/arrays";
import { findMethod } from "../machine/classes";
import { dotted } from "../machine/descriptors";
import { host } from "../machine/gauge";
import { call, caught, exception, initialise } from "../machine/lifecycle";
import { type JavaArray, type JavaClass, type JavaObject, type Method, Unsupported } from "../machine/model";
import { callVirtual, codeOf } from "../machine/objects";
import { fromJava, toJava } from "../machine/strings";

const [LEAST_LONG, MOST_LONG] = [-(2n ** 63n), 2n ** 63n - 1n];

export const support = {
  host,
  caught,
  codeOf,
  countArray,
  initialise,
  newArray,
  newArrays,
  toJava,

  lack(what: string): never {
    throw new Unsupported(what);
  },

  outside({ length }: JavaArray, index: number): never {
    const message = `Index ${index} out of bounds for length ${length}`;
    throw exception("java/lang/ArrayIndexOutOfBoundsException", message);
  },

  byZero(): never {
    throw exception("java/lang/ArithmeticException", "/ by zero");
  },

  cast({ $class }: JavaObject, type: JavaClass): void {
    if ($class.isA(type)) return;
    const message = `class ${dotted($class.name)} cannot be cast to class ${dotted(type.name)}`;
    throw exception("java/lang/ClassCastException", message);
  },

  store(array: JavaArray, { $class }: JavaObject): void {
    if (!$class.isA(array.$class.element as JavaClass))
      throw exception("java/lang/ArrayStoreException", dotted($class.name));
  },

  /** The method that a virtual call reaches. A lambda has none but its code. */
  select: (object: JavaObject, key: string): Method | object =>
    object.$class.file ? findMethod(object.$class, key) : { run: object[key] },

  toInt: (value: number): number => Math.max(-(2 ** 31), Math.min(value, 2 ** 31 - 1)) | 0,

  toLong(value: number): bigint {
    if (Math.abs(value) < 2 ** 63) return BigInt(Math.trunc(value));
    return Number.isNaN(value) ? 0n : value < 0 ? LEAST_LONG : MOST_LONG;
  },

  /** By way of a double it would be rounded twice, unless that keeps a trace of the bits that it drops. */
  longToFloat(value: bigint): number {
    const isExact = BigInt.asIntN(53, value) === value || (value & 0x7ffn) === 0n;
    return Math.fround(Number(isExact ? value : (value & ~0x7ffn) | 0x800n));
  },

  /** As `String.valueOf` has it. */
  text(type: string, value: unknown): string {
    if (type === "Z") return String(value !== 0);
    if (type === "C") return String.fromCharCode(value as number);
    if (type === "F" || type === "D")
      return fromJava(call("java/lang/String", `valueOf(${type})Ljava/lang/String;`, value));
    if (type.length === 1 || value === null) return String(value);
    return fromJava(callVirtual(value as JavaObject, "toString()Ljava/lang/String;"));
  },
};
