// Java's arrays. Those of primitives are typed arrays, and those of objects plain ones with a `$class`.
//
// An `int[]` is a plain array too, with none: a search makes one for each cell, and a typed array takes
// several times as long to make.

import { classOf, load } from "./classes";
import { sizeOf } from "./descriptors";
import { gauge, host } from "./gauge";
import { exception } from "./lifecycle";
import type { Code, JavaArray, JavaClass } from "./model";
import { defineMethod } from "./objects";

const TYPED: Record<string, (new (length: number) => object) | undefined> = {
  Z: Uint8Array,
  B: Int8Array,
  C: Uint16Array,
  S: Int16Array,
  F: Float32Array,
  J: BigInt64Array,
  D: Float64Array,
};
/** In bytes. */
const [HEADER, LARGE] = [16, 1 << 20];

/** Gives JavaScript's arrays their classes, and the methods of `Object`. */
export function adoptArrays(): void {
  for (const [type, kind] of [...Object.entries(TYPED), ["I", Array] as const]) {
    const { prototype } = kind as { prototype: object };
    Object.defineProperty(prototype, "$class", { value: classOf(`[${type}`), writable: true });
    for (const [key, method] of load("java/lang/Object").methods) defineMethod(prototype, key, () => method);
  }
}

export function countArray(length: number, size: number): void {
  if (length < 0) throw exception("java/lang/NegativeArraySizeException", String(length));
  if (length * size > LARGE) host.reserve(length * size);
  gauge.words += Math.floor((HEADER + 7 + length * size) / 8);
  // Clearing it is as much work as a loop.
  gauge.fuel -= length >> 4;
}

function newInts(length: number): number[] {
  const array = new Array(length);
  for (let at = 0; at < length; at++) array[at] = 0;
  return array;
}

export function newArray(type: JavaClass, length: number): JavaArray {
  const { descriptor } = type.element as JavaClass;
  countArray(length, sizeOf(descriptor));
  if (descriptor === "I") return newInts(length) as JavaArray;
  const Typed = descriptor.length === 1 && TYPED[descriptor];
  if (Typed) return new Typed(length) as JavaArray;
  const array = new Array(length) as JavaArray;
  for (let at = 0; at < length; at++) array[at] = null;
  array.$class = type;
  return array;
}

export function newArrays(type: JavaClass, lengths: number[]): JavaArray {
  const negative = lengths.find((it) => it < 0);
  if (negative !== undefined) countArray(negative, 0);
  const innermost = sizeOf(type.name.slice(lengths.length));
  const bytes = lengths.reduceRight((inner, length) => HEADER + length * inner, innermost);
  if (bytes > LARGE) host.reserve(bytes);
  const nested = (type: JavaClass, depth: number): JavaArray => {
    const array = newArray(type, lengths[depth]);
    if (depth + 1 < lengths.length)
      for (let at = 0; at < array.length; at++) array[at] = nested(type.element as JavaClass, depth + 1);
    return array;
  };
  return nested(type, 0);
}

/** A loop that meets several kinds of array is ten times slower, so each kind gets one of its own. */
const copiers: Record<string, Code | undefined> = {};
const newCopier = (kind: string) =>
  new Function(
    "from,start,to,at,length",
    `"${kind}";
    if (start < at) for (let next = length - 1; next >= 0; next--) to[at + next] = from[start + next];
    else for (let next = 0; next < length; next++) to[at + next] = from[start + next];`,
  ) as Code;

export function copyArray(from: JavaArray, start: number, to: JavaArray, at: number, length: number): void {
  if ((start | at | length) < 0 || start + length > from.length || at + length > to.length) {
    const [side, end, { length: size }] =
      start + length > from.length ? ["source", start + length, from] : ["destination", at + length, to];
    const problem =
      (start | at | length) < 0
        ? `an index or the length is negative: ${start}, ${at}, ${length}`
        : `last ${side} index ${end} out of bounds for length ${size}`;
    throw exception("java/lang/ArrayIndexOutOfBoundsException", `arraycopy: ${problem}`);
  }
  gauge.fuel -= length >> 4;
  if (length > 64 && ArrayBuffer.isView(to)) {
    const [source, target] = [from, to] as unknown as Int8Array[];
    target.set(source.subarray(start, start + length), at);
  } else {
    (copiers[to.$class.name[1]] ??= newCopier(to.$class.name[1]))(from, start, to, at, length);
  }
}
