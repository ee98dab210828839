// The natives of objects, numbers, strings and exceptions.

import { copyArray, newArray } from "../machine/arrays";
import { classOf } from "../machine/classes";
import { construct } from "../machine/lifecycle";
import { mirrorOf } from "../machine/mirrors";
import type { JavaArray, JavaObject } from "../machine/model";
import { instanceOf } from "../machine/objects";
import { FILE_NAME, placesOf } from "../machine/places";
import { fromJava, intern, toJava } from "../machine/strings";
import { type Natives, no, none, nothing } from "./table";

const bits = new DataView(new ArrayBuffer(8));
const hashes = new WeakMap<object, number>();
let hashCount = 0;

function identityHash(object: JavaObject | null): number {
  if (!object) return 0;
  if (!hashes.has(object)) hashes.set(object, Math.imul(++hashCount, 0x9e3779b9) >>> 1);
  return hashes.get(object) as number;
}

function clone(object: JavaObject): JavaObject {
  if (!object.$class.element) return Object.assign(new (instanceOf(object.$class))(), object);
  const array = object as JavaArray;
  const copy = newArray(array.$class, array.length);
  copyArray(array, 0, copy, 0, array.length);
  return copy;
}

/** Only the program's own calls are in it. */
function stackTrace({ $origin }: { $origin?: Error }): JavaArray {
  const places = $origin ? placesOf($origin) : [];
  const trace = newArray(classOf("[Ljava/lang/StackTraceElement;"), places.length);
  const descriptor = "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;I)V";
  places.forEach(({ owner, method, line }, at) => {
    const names = [owner, method, FILE_NAME].map(toJava);
    trace[at] = construct("java/lang/StackTraceElement", descriptor, ...names, line);
  });
  return trace;
}

/** The library's own compare eight bytes at a time, through `Unsafe`. */
function mismatch(a: JavaArray, aStart: number, b: JavaArray, bStart: number, length: number): number {
  for (let at = 0; at < length; at++) if (!Object.is(a[aStart + at], b[bStart + at])) return at;
  return -1;
}

const MATHS = ["sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "log", "log10"] as const;
const ROUNDINGS = { floor: Math.floor, ceil: Math.ceil };

export const language: Natives = {
  "java/lang/Object": {
    getClass: (object: JavaObject) => mirrorOf(object.$class),
    hashCode: identityHash,
    clone,
    notify: nothing,
    notifyAll: nothing,
  },
  "java/lang/System": { arraycopy: copyArray, identityHashCode: identityHash },
  "java/lang/String": { intern: (string: JavaObject) => intern(fromJava(string), string) },
  "java/lang/StringUTF16": { isBigEndian: no },
  "java/lang/Float": {
    floatToRawIntBits: (value: number) => (bits.setFloat32(0, value), bits.getInt32(0)),
    intBitsToFloat: (value: number) => (bits.setInt32(0, value), bits.getFloat32(0)),
  },
  "java/lang/Double": {
    doubleToRawLongBits: (value: number) => (bits.setFloat64(0, value), bits.getBigInt64(0)),
    longBitsToDouble: (value: bigint) => (bits.setBigInt64(0, value), bits.getFloat64(0)),
  },
  "java/lang/StrictMath": { ...Object.fromEntries(MATHS.map((it) => [it, Math[it]])), ...ROUNDINGS },
  "java/lang/Throwable": {
    "fillInStackTrace(I)Ljava/lang/Throwable;": (it: JavaObject) =>
      Object.assign(it, { $origin: new Error() }),
    getOurStackTrace: stackTrace,
  },
  "java/lang/NullPointerException": { getExtendedNPEMessage: none },
  "java/lang/ref/Reference": {
    "<clinit>": nothing,
    refersTo0: (reference: JavaObject, object: unknown) => Number(reference._referent === object),
    clear0: (reference: JavaObject) => void (reference._referent = null),
  },
  "jdk/internal/util/ArraysSupport": {
    "<clinit>": nothing,
    mismatch: (...all: [JavaArray, JavaArray, number] | Parameters<typeof mismatch>) =>
      all.length === 3 ? mismatch(all[0], 0, all[1], 0, all[2]) : mismatch(...all),
  },
};
