// Initialises classes, and makes the exceptions that the machine itself throws.

import { isStackOverflow } from "../../meter";
import { STATIC } from "./classfile";
import { findMethod, load, loaders } from "./classes";
import { dotted, zeroOf } from "./descriptors";
import { asOverhead, host } from "./gauge";
import { type JavaClass, type JavaObject, Unsupported, isJava } from "./model";
import { allocate, codeOf } from "./objects";
import { isFromProgram, placesOf } from "./places";
import { intern, toJava } from "./strings";

export function initialise(type: JavaClass): void {
  if (type.isStarted) return;
  if (isJava(type.failure))
    throw exception("java/lang/NoClassDefFoundError", `Could not initialize class ${dotted(type.name)}`);
  if (type.failure) throw type.failure;
  type.isStarted = true;
  try {
    if (type.parent) initialise(type.parent);
    for (const field of type.fields) {
      const value = field.flags & STATIC ? type.file?.constant(field) : undefined;
      if (value !== undefined) type.statics[field.key] = typeof value === "string" ? intern(value) : value;
    }
    const initialiser = type.methods.get("<clinit>()V");
    if (initialiser && type.isOwn) codeOf(initialiser)();
    else if (initialiser) asOverhead(codeOf(initialiser));
  } catch (error) {
    [type.isStarted, type.failure] = [false, error];
    if (!type.isOwn) {
      // The JVM's library does not fail so. It is this machine that does.
      host.isSpoilt ||= isStackOverflow(error);
      throw (type.failure = isJava(error) ? new Unsupported(`the class ${type.name}`) : error);
    }
    const cause = (type.failure = caught(error));
    if (cause.$class.isA(load("java/lang/Error"))) throw cause;
    throw construct("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", cause);
  }
}

/** Puts the program's classes back as they were loaded. What is translated of them stays. */
export function resetProgram(): void {
  for (const type of loaders.program.loaded.values()) {
    [type.isStarted, type.failure] = [false, null];
    for (const { flags, key, descriptor } of type.fields)
      if (flags & STATIC) type.statics[key] = zeroOf(descriptor);
    // Translated code holds on to the mirror, and the library keeps an enum's constants in it.
    if (type.mirror) Object.assign(type.mirror, allocate("java/lang/Class"));
  }
}

/** Calls a static method, or a constructor. */
export function call(owner: string, key: string, ...values: unknown[]): unknown {
  const type = load(owner);
  initialise(type);
  return codeOf(findMethod(type, key))(...values);
}

export function construct(name: string, descriptor = "()V", ...values: unknown[]): JavaObject {
  const object = allocate(name);
  call(name, `<init>${descriptor}`, object, ...values);
  return object;
}

export const exception = (name: string, message?: string): JavaObject =>
  construct(name, "(Ljava/lang/String;)V", message ? toJava(message) : null);

export function stackOverflow(): JavaObject {
  host.hasOverflowed = true;
  return exception("java/lang/StackOverflowError");
}

/**
 * What Java's `catch` gets; anything that it must not catch is thrown on. No code checks for null:
 * JavaScript does that by itself.
 */
export function caught(error: unknown): JavaObject {
  if (isJava(error)) return error;
  if (isStackOverflow(error)) return Object.assign(stackOverflow(), { $origin: error });
  if (!(error instanceof TypeError && /\bnull\b/.test(error.message))) throw error;
  const action = isFromProgram(error) ? placesOf(error)[0]?.action : undefined;
  return Object.assign(exception("java/lang/NullPointerException", action), { $origin: error });
}
