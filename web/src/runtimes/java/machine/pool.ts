// A class file's pool of constants (JVM specification, 4.4). Most are never needed, so each is
// decoded only when it is asked for.

/** Reads big-endian numbers, one after another. */
export class Cursor {
  constructor(
    readonly view: DataView,
    public at: number,
  ) {}

  u1(): number {
    return this.view.getUint8(this.at++);
  }

  i1(): number {
    return this.view.getInt8(this.at++);
  }

  u2(): number {
    return this.view.getUint16((this.at += 2) - 2);
  }

  i2(): number {
    return this.view.getInt16((this.at += 2) - 2);
  }

  i4(): number {
    return this.view.getInt32((this.at += 4) - 4);
  }

  /** A count, and that many items. */
  list<T>(item: () => T): T[] {
    const items: T[] = [];
    for (let left = this.u2(); left > 0; left--) items.push(item());
    return items;
  }
}

export interface Reference {
  owner: string;
  name: string;
  descriptor: string;
}

const [TEXT, INT, FLOAT, LONG, DOUBLE, CLASS, STRING] = [1, 3, 4, 5, 6, 7, 8];
/** The bytes that follow each tag. */
const SIZES = [0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

export class Pool {
  readonly #view: DataView;
  readonly #starts = [0];
  readonly #texts: string[] = [];

  constructor(cursor: Cursor) {
    this.#view = cursor.view;
    for (const count = cursor.u2(); this.#starts.length < count;) {
      const tag = cursor.u1();
      this.#starts.push(cursor.at);
      if (tag === LONG || tag === DOUBLE) this.#starts.push(0);
      cursor.at += SIZES[tag] + (tag === TEXT ? this.#view.getUint16(cursor.at) : 0);
    }
  }

  #tag(index: number): number {
    return this.#view.getUint8(this.#starts[index] - 1);
  }

  /** The index that a constant holds at this offset. */
  link(index: number, offset = 0): number {
    return this.#view.getUint16(this.#starts[index] + offset);
  }

  /** Java's own UTF-8 has each half of a surrogate pair apart, so `TextDecoder` can't read it. */
  text(index: number): string {
    if (index in this.#texts) return this.#texts[index];
    const bytes = new Cursor(this.#view, this.#starts[index]);
    const units: number[] = [];
    for (const end = bytes.u2() + bytes.at; bytes.at < end;) {
      const first = bytes.u1();
      if (first < 0x80) units.push(first);
      else if (first < 0xe0) units.push(((first & 31) << 6) | (bytes.u1() & 63));
      else units.push(((first & 15) << 12) | ((bytes.u1() & 63) << 6) | (bytes.u1() & 63));
    }
    return (this.#texts[index] = String.fromCharCode(...units));
  }

  /** The text of a class, a string or a method's type. */
  name(index: number): string {
    return this.text(this.link(index));
  }

  nameAndType(index: number): { name: string; descriptor: string } {
    const pair = this.link(index, 2);
    return { name: this.name(pair), descriptor: this.text(this.link(pair, 2)) };
  }

  reference(index: number): Reference {
    return { owner: this.name(this.link(index)), ...this.nameAndType(index) };
  }

  handle(index: number): Reference & { kind: number } {
    return { kind: this.#view.getUint8(this.#starts[index]), ...this.reference(this.link(index, 1)) };
  }

  isClass(index: number): boolean {
    return this.#tag(index) === CLASS;
  }

  literal(index: number): number | bigint | string {
    const [tag, at] = [this.#tag(index), this.#starts[index]];
    if (tag === INT) return this.#view.getInt32(at);
    if (tag === FLOAT) return this.#view.getFloat32(at);
    if (tag === LONG) return this.#view.getBigInt64(at);
    if (tag === DOUBLE) return this.#view.getFloat64(at);
    if (tag === STRING) return this.name(index);
    throw new Error(`a constant of the kind ${tag} is no literal`);
  }
}
