// What an instruction is translated with. The stack's height is known at each one, so its slots are
// the variables s0, s1 and so on, as the locals are v0, v1. A `long` or a `double` is in the first of its two.

import type { ClassFile } from "../machine/classfile";
import type { JavaClass, Method } from "../machine/model";
import { Cursor } from "../machine/pool";
import { Script } from "./script";

/** One instruction in JavaScript. */
export interface Step {
  code: string;
  /** What it can't do with null, in the JVM's words. */
  action?: string;
  /** Where it goes if it takes no branch: null for nowhere, and by default to the next one. */
  next?: number | null;
  /** Each is a condition, or the labels of the `switch` on `selector`. */
  branches?: [when: string, target: number][];
  selector?: string;
}

/** Translates the instructions of one family, and no others. */
export type Family = (opcode: number, frame: Frame) => Step | undefined;

/** Instructions come in runs of these types: int, long, float, double, object, byte, char, short. */
export const TYPES = "IJFDLBCS";

export class Frame {
  readonly script = new Script();
  /** At the instruction's operands. */
  readonly operands: Cursor;
  /** The instruction's place in the code. */
  place = 0;
  height = 0;

  constructor(
    readonly method: Method,
    readonly file: ClassFile,
    /** Whether the method is to be a generator, which yields its calls. */
    readonly isDeep: boolean,
  ) {
    this.operands = new Cursor(file.view, 0);
  }

  pop(width = 1): string {
    return `s${(this.height -= width)}`;
  }

  push(value: string, width = 1): string {
    return width === 0 ? `${value};` : `s${(this.height += width) - width}=${value};`;
  }

  /** A class's own code runs only once it has been initialised. */
  initialise(type: JavaClass): string {
    return type === this.method.owner ? "" : this.script.initialise(type);
  }
}
