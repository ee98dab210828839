// The parts of a class file (JVM specification, chapter 4).

import { Cursor, Pool } from "./pool";

export const [PUBLIC, PRIVATE, STATIC, FINAL] = [0x1, 0x2, 0x8, 0x10];
export const [INTERFACE, ABSTRACT, SYNTHETIC] = [0x200, 0x400, 0x1000];

/** Where each attribute's contents start. */
type Attributes = Record<string, number | undefined>;

export interface Member {
  flags: number;
  name: string;
  descriptor: string;
  attributes: Attributes;
}

/** Its places count from the start of the code. */
export interface Handler {
  from: number;
  to: number;
  target: number;
  /** The class that it catches; null for `finally`. */
  catches: string | null;
}

export interface Bytecode {
  stackSize: number;
  localCount: number;
  /** Where in the file the code starts. */
  start: number;
  handlers: Handler[];
  lines: { from: number; line: number }[];
}

export class ClassFile {
  readonly view: DataView;
  readonly pool: Pool;
  readonly flags: number;
  readonly name: string;
  readonly parent: string | null;
  readonly interfaces: string[];
  readonly fields: Member[];
  readonly methods: Member[];
  readonly #attributes: Attributes;

  constructor(bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const cursor = new Cursor(this.view, 8);
    const pool = (this.pool = new Pool(cursor));
    const member = (): Member => ({
      flags: cursor.u2(),
      name: pool.text(cursor.u2()),
      descriptor: pool.text(cursor.u2()),
      attributes: this.#readAttributes(cursor),
    });
    this.flags = cursor.u2();
    this.name = pool.name(cursor.u2());
    this.parent = this.#optionalName(cursor.u2());
    this.interfaces = cursor.list(() => pool.name(cursor.u2()));
    this.fields = cursor.list(member);
    this.methods = cursor.list(member);
    this.#attributes = this.#readAttributes(cursor);
  }

  #optionalName(index: number): string | null {
    return index ? this.pool.name(index) : null;
  }

  #readAttributes(cursor: Cursor): Attributes {
    const attributes: Attributes = {};
    for (let left = cursor.u2(); left > 0; left--) {
      const [name, length] = [this.pool.text(cursor.u2()), cursor.i4()];
      attributes[name] = cursor.at;
      cursor.at += length;
    }
    return attributes;
  }

  #table<T>(at: number | undefined, row: (cursor: Cursor) => T): T[] {
    const cursor = new Cursor(this.view, at ?? 0);
    return at ? cursor.list(() => row(cursor)) : [];
  }

  bytecode({ attributes }: Member): Bytecode | null {
    if (!attributes.Code) return null;
    const cursor = new Cursor(this.view, attributes.Code);
    const [stackSize, localCount, length, start] = [cursor.u2(), cursor.u2(), cursor.i4(), cursor.at];
    cursor.at += length;
    const handlers = cursor.list(() => ({
      from: cursor.u2(),
      to: cursor.u2(),
      target: cursor.u2(),
      catches: this.#optionalName(cursor.u2()),
    }));
    const { LineNumberTable } = this.#readAttributes(cursor);
    const lines = this.#table(LineNumberTable, (it) => ({ from: it.u2(), line: it.u2() }));
    return { stackSize, localCount, start, handlers, lines: lines.sort((a, b) => a.from - b.from) };
  }

  /** A field's value, if the compiler has worked it out. */
  constant({ attributes: { ConstantValue } }: Member): number | bigint | string | undefined {
    return ConstantValue ? this.pool.literal(this.view.getUint16(ConstantValue)) : undefined;
  }

  /** The constants of an `invokedynamic`: a method's handle, and its arguments. */
  bootstrap(index: number): number[] {
    return this.#table(this.#attributes.BootstrapMethods, (it) => [it.u2(), ...it.list(() => it.u2())])[
      index
    ];
  }
}
