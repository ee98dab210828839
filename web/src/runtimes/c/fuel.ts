// Makes each loop of a WebAssembly program ask now and then whether it may go on, so that no worker
// has to be ended. A new global counts down the turns, and at zero an import fills it again.

import { REFUEL } from "./checks";
import { Reader, leb } from "./reader";

export interface Metered {
  bytes: Uint8Array<ArrayBuffer>;
  /** Where each stretch of the old code starts in the new file, and where it was in the code section. */
  moves: [now: number, before: number][];
}

const SECTION = { imports: 2, globals: 6, code: 10 };
const LOOP = 0x03;
/** A mutable i32 that starts at 0. */
const NEW_GLOBAL = [0x7f, 0x01, 0x41, 0x00, 0x0b];

export function withFuel(program: Uint8Array): Metered {
  const file = new Reader(program, 8);
  const parts: ArrayLike<number>[] = [program.subarray(0, 8)];
  const length = () => parts.reduce((sum, part) => sum + part.length, 0);
  let [refuel, fuel, moves] = [0, 0, [] as Metered["moves"]];
  while (file.at < program.length) {
    const [id, section] = [file.byte(), new Reader(file.take(file.number()))];
    let contents: ArrayLike<number> = section.bytes;
    if (id === SECTION.imports) {
      refuel = importsOf(section).indexOf(REFUEL);
    } else if (id === SECTION.globals) {
      fuel = section.number();
      contents = [...leb(fuel + 1), ...section.bytes.subarray(section.at), ...NEW_GLOBAL];
    } else if (id === SECTION.code) {
      ({ contents, moves } = meterCode(section, toll(fuel, refuel)));
    }
    parts.push([id, ...leb(contents.length)]);
    const start = length();
    if (id === SECTION.code) moves.forEach((move) => (move[0] += start));
    parts.push(contents);
  }
  const bytes = new Uint8Array(length());
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return { bytes, moves };
}

/** Where an address in the new file was in the old code section. One in a toll is its loop's start. */
export function addressBefore({ moves }: Metered, now: number): number {
  const at = moves.findLastIndex(([start]) => start <= now);
  return Math.min(moves[at][1] + now - moves[at][0], moves[at + 1]?.[1] ?? Infinity);
}

/** `if (fuel == 0) fuel = refuel(); fuel -= 1;` */
function toll(fuel: number, refuel: number): number[] {
  const [get, set] = [0x23, 0x24].map((code) => [code, ...leb(fuel)]);
  return [...get, 0x45, 0x04, 0x40, 0x10, ...leb(refuel), ...set, 0x0b, ...get, 0x41, 1, 0x6b, ...set];
}

/** A program that Clang links for WASI imports only functions. */
function importsOf(section: Reader): string[] {
  return Array.from({ length: section.number() }, () => {
    const [, name] = [
      section.take(section.number()),
      section.take(section.number()),
      section.byte(),
      section.number(),
    ];
    return new TextDecoder().decode(name);
  });
}

function meterCode(section: Reader, toll: number[]): { contents: number[]; moves: Metered["moves"] } {
  const count = section.number();
  const [contents, moves] = [leb(count), [] as Metered["moves"]];
  for (let left = count; left > 0; left--) {
    const size = section.number();
    const [start, end] = [section.at, section.at + size];
    const cuts = [start];
    for (let locals = section.number(); locals > 0; locals--) section.skipNumbers(2);
    while (section.at < end) if (section.skipInstruction() === LOOP) cuts.push(section.at);

    contents.push(...leb(size + toll.length * (cuts.length - 1)));
    cuts.forEach((cut, at) => {
      if (at > 0) contents.push(...toll);
      moves.push([contents.length, cut]);
      section.bytes.subarray(cut, cuts[at + 1] ?? end).forEach((byte) => contents.push(byte));
    });
  }
  return { contents, moves };
}
