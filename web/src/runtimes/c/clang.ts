// Makes Clang build what GCC would, and refuse what GCC would.

import { shelf } from "../shelf";
import { type Command, Exit, type Tree, commands } from "@yowasp/clang";
import library from "../../../generated/library.inline";
import type { Doubt, Language } from "../../core/types";
import type { Files } from "../download";
import { IMPORTS } from "./checks";
import { ownNames, withNamesHidden, withNamesShown } from "./names";
import options from "./options.json";
import prelude from "./prelude.h";
import { errorsIn, isCertain, withArraysCleared } from "./refusals";
import streams from "./streams.h";

/** `bits/stdc++.h` has these too. They are slow to read, so only a program that has such a name gets one. */
const RARE_HEADERS = {
  any: /\bany\b/,
  complex: /\bcomplex\b/,
  forward_list: /\bforward_list\b/,
  regex: /\bregex/,
  valarray: /\b(valarray|slice)\b/,
  variant: /\b(variant|visit)\b/,
};

export async function use(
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
export async function make(downloaded: Files, source: string, language: Language, flags: string[]) {
  Object.assign(shelf, downloaded);
  const isCpp = language.id === "cpp";
  const copyName = isCpp ? "main.cpp" : "main.c";
  const files: Tree = { "prelude.h": prelude, "streams.h": streams, imports: IMPORTS.join("\n") };
  let copy = isCpp ? withNamesHidden(source, ownNames(source)) : source;

  const build = async (...first: string[]): Promise<{ said: string; made: Tree | null }> => {
    const [tool, own] = isCpp ? [commands["clang++"], options.cpp] : [commands.clang, options.c];
    const warnings = ["-Wno-unknown-warning-option", ...language.warningFlags.split(/\s+/)];
    const unsynced = isCpp && source.includes("sync_with_stdio") ? options.unsynced : [];
    const words = [...warnings, ...options.both, ...own, ...flags, ...first, ...unsynced, copyName];
    const outcome = await use(tool, [...words, ...options.link, "-o", "program"], {
      ...files,
      [copyName]: copy,
    });
    const cleared = isCpp ? withArraysCleared(copy, outcome.said) : copy;
    if (cleared === copy) return outcome;
    copy = cleared;
    return build(...first);
  };
  const tries = [];
  if (isCpp) {
    const rare = Object.entries(RARE_HEADERS).map(([name, sign]) =>
      sign.test(source) ? `#include <${name}>\n` : "",
    );
    Object.assign(files, {
      "library.h": library,
      "library.pch": new Uint8Array(await downloaded["library.pch"].arrayBuffer()),
      ours: { bits: { "stdc++.h": rare.join("") } },
    });
    // It is precompiled, and has whatever GCC's headers might bring with them.
    tries.push(await build("-include-pch", "library.pch", "-Iours"));
  }
  // The whole library's names may clash with those of a program that asks for less of it.
  const asksForAll = isCpp && /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h/m.test(source);
  if (!tries[0]?.made && !asksForAll) tries.push(await build("-include", "prelude.h"));

  const [{ said, made }] = tries.sort((a, b) => errorsIn(a.said).length - errorsIn(b.said).length);
  const doubt: Doubt | undefined = made || isCertain(said, source, isCpp) ? undefined : "otherCompiler";
  return { messages: withNamesShown(said), copyName, doubt, made: made?.program as Uint8Array | undefined };
}
