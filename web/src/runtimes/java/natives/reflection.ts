// As much reflection as the collections and the probes use: classes, their fields, and arrays.

import { newArray } from "../machine/arrays";
import { arrayOf, classOf, load } from "../machine/classes";
import { INTERFACE, STATIC } from "../machine/classfile";
import { PRIMITIVES, dotted, isPrimitive } from "../machine/descriptors";
import { call, exception, initialise } from "../machine/lifecycle";
import { type Mirror, mirrorOf } from "../machine/mirrors";
import type { Field, JavaArray, JavaClass, JavaObject } from "../machine/model";
import { allocate } from "../machine/objects";
import { fromJava, intern, toJava } from "../machine/strings";
import { type Natives, no, none, nothing } from "./table";

/** In a class file's flags, this bit is not a modifier. */
const SUPER = 0x20;

let programLoader: JavaObject | undefined;

function boxed(value: unknown, type: string): unknown {
  if (!isPrimitive(type)) return value;
  const box = PRIMITIVES[type][1];
  return call(box, `valueOf(${type})L${box};`, value);
}

const reflected = (field: Field): JavaObject =>
  Object.assign(allocate("java/lang/reflect/Field"), {
    $field: field,
    _clazz: mirrorOf(field.owner),
    _name: intern(field.name),
    _type: mirrorOf(classOf(field.descriptor)),
    _modifiers: field.flags,
  });

function declaredFields({ $mirrored: { fields } }: Mirror): JavaArray {
  const array = newArray(classOf("[Ljava/lang/reflect/Field;"), fields.length);
  fields.forEach((field, at) => (array[at] = reflected(field)));
  return array;
}

function declaredField({ $mirrored: { fields } }: Mirror, name: JavaObject): JavaObject {
  const field = fields.find((it) => it.name === fromJava(name));
  if (!field) throw exception("java/lang/NoSuchFieldException", fromJava(name));
  return reflected(field);
}

const simpleName = ({ name, element }: JavaClass): string =>
  element ? `${simpleName(element)}[]` : name.replace(/^.*\//, "").replace(/^.+\$(?=.)\d*/, "");

export const reflection: Natives = {
  "java/lang/Class": {
    "<clinit>": nothing,
    getPrimitiveClass(name: JavaObject) {
      const type = Object.keys(PRIMITIVES).find((it) => PRIMITIVES[it][0] === fromJava(name));
      return mirrorOf(classOf(type as string));
    },
    forName0(name: JavaObject, initialises: number) {
      const type = load(fromJava(name).replaceAll(".", "/"));
      if (initialises) initialise(type);
      return mirrorOf(type);
    },
    desiredAssertionStatus: no,
    getClassLoader: (it: Mirror) =>
      it.$mirrored.isOwn ? (programLoader ??= allocate("java/lang/ClassLoader")) : null,
    initClassName: (it: Mirror) => (it._name = toJava(dotted(it.$mirrored.name))),
    getSimpleName: (it: Mirror) => toJava(simpleName(it.$mirrored)),
    getModifiers: (it: Mirror) => it.$mirrored.flags & ~SUPER,
    getSuperclass: ({ $mirrored }: Mirror) =>
      $mirrored.flags & INTERFACE ? null : mirrorOf($mirrored.parent),
    isArray: (it: Mirror) => Number(it.$mirrored.element !== null),
    isHidden: no,
    isPrimitive: (it: Mirror) => Number(isPrimitive(it.$mirrored.descriptor)),
    isInterface: (it: Mirror) => Number((it.$mirrored.flags & INTERFACE) !== 0),
    isInstance: (it: Mirror, object: JavaObject | null) => Number(object?.$class.isA(it.$mirrored) ?? 0),
    isAssignableFrom: (it: Mirror, other: Mirror) => Number(other.$mirrored.isA(it.$mirrored)),
    getDeclaredField: declaredField,
    getDeclaredFields: declaredFields,
    getEnumConstantsShared: ({ $mirrored: { name } }: Mirror) => call(name, `values()[L${name};`),
  },
  // It reads generic signatures, only to search a crowded bucket faster.
  "java/util/HashMap": { comparableClassFor: none },
  "java/util/concurrent/ConcurrentHashMap": { comparableClassFor: none },
  "java/lang/reflect/AccessibleObject": { "<clinit>": nothing },
  "java/lang/reflect/Field": {
    setAccessible: nothing,
    get: ({ $field: { flags, owner, key, descriptor } }: { $field: Field }, object: JavaObject) =>
      boxed((flags & STATIC ? owner.statics : object)[key], descriptor),
  },
  "java/lang/reflect/Array": {
    newArray: (element: Mirror, length: number) => newArray(arrayOf(element.$mirrored), length),
    getLength: (array: JavaArray) => array.length,
    get: (array: JavaArray, at: number) => boxed(array[at], array.$class.name.slice(1)),
  },
  "jdk/internal/reflect/Reflection": {
    "<clinit>": nothing,
    getCallerClass: () => mirrorOf(load("java/lang/Object")),
  },
};
