// The worker that compiles C and C++ to WebAssembly, with Clang.

import { shelf } from "../shelf";
import { type Command, Exit, type Tree, commands } from "@yowasp/clang";
import { expose } from "comlink";
import library from "../../../generated/library.inline";
import type { Built, Language } from "../../core/types";
import type { Files } from "../download";
import { IMPORTS } from "./checks";
import { type Metered, withFuel } from "./fuel";
import options from "./options.json";
import prelude from "./prelude.h";
import { withWideLong } from "./widen";

export interface Compiled extends Metered {
  /** Whether it may mean to catch an exception, which it can't here. */
  catches: boolean;
}

/** As Clang made it, with the lines of its code. */
let linked: Uint8Array = new Uint8Array();

async function use(
  tool: Command,
  words: string[],
  files: Tree,
): Promise<{ said: string; made: Tree | null }> {
  const [decoder, parts] = [new TextDecoder(), [] as string[]];
  const hear = (bytes: Uint8Array | null) =>
    void (bytes && parts.push(decoder.decode(bytes, { stream: true })));
  try {
    // Without words, it only takes its files from the shelf.
    await tool(undefined, {}, { fetchProgress() {} });
    const made = await tool(words, files, { stdout: hear, stderr: hear, decodeASCII: false });
    return { said: parts.join(""), made: made ?? null };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return { said: parts.join(""), made: null };
  }
}

/** `flags` follow the usual ones. */
async function make(downloaded: Files, source: string, language: Language, flags: string[]) {
  Object.assign(shelf, downloaded);
  const isCpp = language.id === "cpp";
  const copyName = isCpp ? "main.cpp" : "main.c";
  const files: Tree = {
    [copyName]: source,
    "prelude.h": prelude,
    imports: IMPORTS.join("\n"),
  };
  if (isCpp) {
    const precompiled = new Uint8Array(await downloaded["library.pch"].arrayBuffer());
    Object.assign(files, {
      "library.h": library,
      "library.pch": precompiled,
      ours: { bits: { "stdc++.h": "" } },
    });
  }
  const build = (...first: string[]) => {
    const [tool, own] = isCpp ? [commands["clang++"], options.cpp] : [commands.clang, options.c];
    const warnings = ["-Wno-unknown-warning-option", ...language.warningFlags.split(/\s+/)];
    return use(
      tool,
      [...warnings, ...options.both, ...own, ...flags, ...first, copyName, ...options.link, "-o", "program"],
      files,
    );
  };
  const withLibrary = () => build("-include-pch", "library.pch", "-Iours");
  // The whole library's names would clash with those of a program that asks for less of it.
  const asksForAll = isCpp && /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h/m.test(source);
  let outcome = await (asksForAll ? withLibrary() : build("-include", "prelude.h"));
  if (isCpp && !asksForAll && !outcome.made) {
    // GCC's headers bring in others, which the program may count on without knowing it.
    const second = await withLibrary();
    if (second.made) outcome = second;
  }
  return { messages: outcome.said, copyName, made: outcome.made?.program as Uint8Array | undefined };
}

const metered = (made: Uint8Array, source: string): Compiled => ({
  ...withFuel(made),
  catches: /\bcatch\s*\(/.test(source),
});

const compiler = {
  async compile(
    downloaded: Files,
    source: string,
    language: Language,
  ): Promise<Built & { program: Compiled | null }> {
    const copy = withWideLong(source);
    const { made, ...built } = await make(downloaded, copy, language, []);
    linked = made ?? linked;
    return { ...built, copy, isBuilt: Boolean(made), program: made ? metered(made, source) : null };
  },

  async compileProbed(downloaded: Files, source: string, language: Language): Promise<Compiled> {
    // The library was precompiled at -O2, which Clang is told to overlook.
    const { made, messages } = await make(downloaded, source, language, options.probed);
    if (!made) throw new Error(messages);
    return metered(made, source);
  },

  /** The file and the line of each address in the code of the last program, a line each. */
  async places(addresses: string): Promise<string> {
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
    return [first, ...places.slice(nearby.length)].join("");
  },
};

export type Compiler = typeof compiler;
expose(compiler);
