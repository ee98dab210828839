// Loads classes, and finds their methods.

import type { Archive } from "./archive";
import { ABSTRACT, ClassFile, FINAL, INTERFACE, PRIVATE, PUBLIC, STATIC } from "./classfile";
import { PRIMITIVES, isPrimitive, literal, zeroOf } from "./descriptors";
import { JavaClass, type Method, Unsupported } from "./model";

/** Class files, and those of them that are loaded. */
export class Loader {
  readonly loaded = new Map<string, JavaClass>();

  constructor(readonly files: Archive = new Map()) {}
}

/** The library stays for good, with all that is translated of it. Programs take turns. */
export const loaders = { library: new Loader(), program: new Loader() };

const BUILT_IN = PUBLIC | FINAL | ABSTRACT;
const primitives = new Map(
  Object.entries(PRIMITIVES).map(([type, [name]]) => [type, new JavaClass(name, type, BUILT_IN)]),
);

export function classOf(type: string): JavaClass {
  if (isPrimitive(type)) return primitives.get(type) as JavaClass;
  return type[0] === "[" ? arrayOf(classOf(type.slice(1))) : load(type.slice(1, -1));
}

export function arrayOf(element: JavaClass): JavaClass {
  if (element.array) return element.array;
  const [name, interfaces] = [`[${element.descriptor}`, ["java/lang/Cloneable", "java/io/Serializable"]];
  element.array = new JavaClass(name, name, BUILT_IN, load("java/lang/Object"), interfaces.map(load));
  element.array.element = element;
  return element.array;
}

export function load(name: string): JavaClass {
  if (name[0] === "[") return classOf(name);
  const known = loaders.program.loaded.get(name) ?? loaders.library.loaded.get(name);
  if (known) return known;
  const loader = loaders.program.files.has(`${name}.class`) ? loaders.program : loaders.library;
  const bytes = loader.files.get(`${name}.class`);
  if (!bytes?.length) throw new Unsupported(`the class ${name}`);

  const file = new ClassFile(bytes);
  const parent = file.parent === null ? null : load(file.parent);
  const owner = new JavaClass(name, `L${name};`, file.flags, parent, file.interfaces.map(load));
  [owner.file, owner.isOwn] = [file, loader === loaders.program];
  for (const field of file.fields) {
    const hidden = parent?.field(field.name);
    owner.fields.push({ ...field, owner, key: `_${hidden?.key ?? field.name}${hidden ? "/" : ""}` });
  }
  for (const { flags, name, descriptor, attributes } of file.methods) {
    const method = { flags, name, descriptor, attributes, owner, run: null, callsOwn: false, steps: null };
    owner.methods.set(name + descriptor, method);
  }
  const statics = owner.fields.filter((it) => it.flags & STATIC);
  // An object that gets its fields one by one may become a hash table, which is slow.
  const zeros = statics.map((it) => `${JSON.stringify(it.key)}:${literal(zeroOf(it.descriptor))}`);
  if (zeros.length > 0) owner.statics = new Function(`return{${zeros}}`)();
  loader.loaded.set(name, owner);
  return owner;
}

/** No object can be of a class that is absent. */
export const isAbsent = (name: string): boolean =>
  name[0] !== "[" && !Object.values(loaders).some(({ files }) => files.get(`${name}.class`)?.length);

/** The method that a class has or inherits. A class's comes before an interface's. */
export function findMethod(type: JavaClass, key: string): Method {
  for (let above: JavaClass | null = type; above; above = above.parent) {
    const method = above.methods.get(key);
    if (method) return method;
  }
  let best: Method | undefined;
  for (const above of type.supertypes) {
    const method = above.flags & INTERFACE ? above.methods.get(key) : undefined;
    if (!method || method.flags & (PRIVATE | STATIC)) continue;
    const isBetter = (than: Method) =>
      above.isA(than.owner) || (than.flags & ABSTRACT && !than.owner.isA(above));
    if (!best || isBetter(best)) best = method;
  }
  if (!best) throw new Unsupported(`the method ${type.name}.${key}`);
  return best;
}
