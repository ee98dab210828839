// How Java's classes and values look in JavaScript.
//
// A `long` is a BigInt, and every other primitive a number. An object has its field `x` as `_x`, and
// its prototype has each virtual method under its name and descriptor, such as `size()I`. A method
// takes its object as its first argument.

import type { ClassFile, Member } from "./classfile";

export interface JavaObject {
  $class: JavaClass;
  [member: string]: unknown;
}

export type Value = number | bigint | JavaObject | null;
export type JavaArray = JavaObject & Value[];
export type Code = (...values: unknown[]) => unknown;

export interface Field extends Member {
  owner: JavaClass;
  key: string;
}

export interface Method extends Member {
  owner: JavaClass;
  /** Null until it is first called. */
  run: Code | null;
  /** Whether it calls a method of the program's; known once it is translated. */
  callsOwn: boolean;
  /** Its form for deep recursion. */
  steps: Code | null;
}

export class JavaClass {
  /** Itself, and all that it extends or implements. */
  readonly supertypes = new Set<JavaClass>([this]);
  readonly fields: Field[] = [];
  /** By name and descriptor. */
  readonly methods = new Map<string, Method>();
  statics: Record<string, unknown> = {};
  /** Whether its initialiser has started, and has not failed. */
  isStarted = false;
  /** What its initialiser threw. */
  failure: unknown = null;
  /** Whether it is the program's, and not the library's. */
  isOwn = false;
  file: ClassFile | null = null;
  /** An array's. */
  element: JavaClass | null = null;
  // These are made when they are first needed.
  array: JavaClass | null = null;
  mirror: JavaObject | null = null;
  prototype: JavaObject | null = null;
  instance: (new () => JavaObject) | null = null;

  constructor(
    readonly name: string,
    readonly descriptor: string,
    readonly flags: number,
    readonly parent: JavaClass | null = null,
    readonly interfaces: JavaClass[] = [],
  ) {
    for (const above of parent ? [parent, ...interfaces] : interfaces)
      for (const type of above.supertypes) this.supertypes.add(type);
  }

  isA(other: JavaClass): boolean {
    if (this.supertypes.has(other)) return true;
    return this.element !== null && other.element !== null && this.element.isA(other.element);
  }

  field(name: string): Field | undefined {
    let found = this.fields.find((it) => it.name === name);
    for (const above of this.interfaces) found ??= above.field(name);
    return found ?? this.parent?.field(name);
  }
}

/** The program needs something that this machine lacks. No `catch` of Java's sees it. */
export class Unsupported extends Error {}

export const isJava = (thrown: unknown): thrown is JavaObject =>
  typeof thrown === "object" && thrown !== null && "$class" in thrown;
