// The worker that compiles C and C++ to WebAssembly, with Clang.

import { make, use } from "./clang";
import { commands } from "@yowasp/clang";
import { expose } from "comlink";
import type { Compiler } from "../compiler";
import { type Metered, withFuel } from "./fuel";
import options from "./options.json";
import { withWideLong } from "./widen";

export interface Compiled extends Metered {
  /** Whether it may mean to catch an exception, which it can't here. */
  catches: boolean;
}

/** As Clang made it, with the lines of its code. */
let linked: Uint8Array = new Uint8Array();

const metered = (made: Uint8Array, source: string): Compiled => ({
  ...withFuel(made),
  catches: /\bcatch\s*\(/.test(source),
});

const compiler: Compiler<Compiled> = {
  async compile(downloaded, source, language) {
    const copy = withWideLong(source);
    const { made, ...built } = await make(downloaded, copy, language, []);
    linked = made ?? linked;
    return { ...built, copy, isBuilt: Boolean(made), program: made ? metered(made, source) : null };
  },

  async compileProbed(downloaded, source, language) {
    // The library was precompiled at -O2, which Clang is told to overlook.
    const { made, messages } = await make(downloaded, source, language, options.probed);
    if (!made) throw new Error(messages);
    return metered(made, source);
  },

  async withLines(stderr) {
    // A stack ends with the address of each call.
    const addresses = stderr.match(/(^0x[\da-f]+\n)+$(?![^])/m)?.[0];
    if (!addresses) return stderr;
    const [innermost, ...callers] = addresses.trim().split("\n");
    // The start of a loop often belongs to no line, and then the code just after it does.
    const nearby = Array.from(
      { length: 16 },
      (_, step) => `0x${(Number(innermost) + 6 * step).toString(16)}`,
    );
    const words = ["--addresses", "--inlines", "--basenames", "-e", "program", ...nearby, ...callers];
    const places = (await use(commands.addr2line, words, { program: linked })).said
      .split(/^0x.*\n/m)
      .slice(1);
    const first = places.slice(0, nearby.length).find((it) => !/^main\.c(pp)?:0/m.test(it));
    return [stderr, first, ...places.slice(nearby.length)].join("");
  },
};

expose(compiler);
