// Stepping through WebAssembly's binary format, as far as Clang uses it without special options.

/** A whole number, seven bits a byte. */
export function leb(number: number): number[] {
  return number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...leb(number >>> 7)];
}

/** The first and the last code of some instructions, and how many numbers follow each. */
const OPERANDS: [number, number, number][] = [
  [0x02, 0x04, 1], // block, loop, if
  [0x0c, 0x0d, 1], // branches
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x12, 0x12, 1], // return_call
  [0x13, 0x13, 2], // return_call_indirect
  [0x20, 0x26, 1], // variables and tables
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // the memory's size, and whole constants
  [0xd0, 0xd0, 1], // ref.null
  [0xd2, 0xd2, 1], // ref.func
];
const OPERANDS_BY_CODE = Uint8Array.from({ length: 256 }, (_, code) => {
  return OPERANDS.find(([first, last]) => first <= code && code <= last)?.[2] ?? 0;
});
/** Of the instructions that follow the prefix 0xfc: conversions, and then memories and tables. */
const BULK_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

export class Reader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  byte(): number {
    return this.bytes[this.at++];
  }

  number(): number {
    const byte = this.byte();
    return byte < 0x80 || byte === undefined ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  take(count: number): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += count));
  }

  skipNumbers(count: number): void {
    for (let left = count; left > 0; left--) this.number();
  }

  /** Gives the instruction's first byte. */
  skipInstruction(): number {
    const code = this.byte();
    if (code === 0x0e)
      this.skipNumbers(this.number() + 1); // br_table
    else if (code === 0x1c)
      this.skipNumbers(this.number()); // select, with types
    else if (code === 0x43 || code === 0x44)
      this.take(code === 0x43 ? 4 : 8); // floats
    else if (code === 0xfc) this.skipNumbers(BULK_OPERANDS[this.number()]);
    else if (code === 0xfe)
      this.skipNumbers(this.number() === 0x03 ? 1 : 2); // atomics
    else if (code === 0xfd) throw new Error("the playground runs no vector instructions");
    else this.skipNumbers(OPERANDS_BY_CODE[code]);
    return code;
  }
}
