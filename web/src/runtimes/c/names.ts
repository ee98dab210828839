// Each of GCC's headers brings others with it, and Clang's bring different ones. So a program may
// call a variable `count` with one compiler only, or use `memset` without its header.
//
// A name that GCC would not know from the program's headers is spelt otherwise for Clang. Then what
// the program declares clashes with nothing, and what it only uses is undeclared, as it is for GCC.

import table from "./names.json";

const MARK = "__own";
/** Comments, literals, directives to the compiler, and then a word with what selects it. */
const PIECES = new RegExp(
  [
    /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\\n])+'|"(?:\\.|[^"\\\n])*"/,
    /#\s*(?:include\s*[<"](?<header>[^>"\n]*)|pragma.*)/,
    /\b(?:std\s*::|__attribute__\s*\(\(.*?\)\))/,
    /(?<selector>(?:\.|->|(?<=[\w>])::)\s*)?(?<word>\w+)/,
  ]
    .map((it) => it.source)
    .join("|"),
  "g",
);

const headersOf = (source: string): string[] =>
  Array.from(source.matchAll(PIECES)).flatMap((it) => it.groups?.header ?? []);

/** Whether GCC's library is known to have `name`, given the headers of `source`. */
export function isTaken(name: string, source: string): boolean {
  const headers = headersOf(source);
  const group = table.groups.find((it) => it.names.split(" ").includes(name));
  if (headers.includes("bits/stdc++.h")) return group !== undefined;
  return Boolean(group?.headers.split(" ").some((it) => headers.includes(it)));
}

/** Those of `source` that mean nothing to GCC's library. None, if it has a header that we don't know. */
export function ownNames(source: string): Set<string> {
  const headers = headersOf(source);
  if (headers.some((it) => !table.headers.split(" ").includes(it))) return new Set();
  const unknown = table.groups.filter((it) => !it.headers.split(" ").some((one) => headers.includes(one)));
  const names = new Set(unknown.flatMap((it) => it.names.split(" ")));
  // A member may be the library's, as in `queue.size()`.
  for (const { groups } of source.matchAll(PIECES)) if (groups?.selector) names.delete(groups.word);
  return names;
}

export const withNamesHidden = (source: string, names: Set<string>): string =>
  source.replace(PIECES, (piece) => (names.has(piece) ? piece + MARK : piece));

/** The compiler's messages, in the learner's spelling. The pointers under a line move with it. */
export function withNamesShown(messages: string): string {
  const lines = messages.split("\n");
  lines.forEach((line, at) => {
    const isPointedAt = /^ *\| [ ~^]*$/.test(lines[at + 1] ?? "");
    for (const { index } of [...line.matchAll(new RegExp(MARK, "g"))].reverse()) {
      const without = (text: string) => text.slice(0, index) + text.slice(index + MARK.length);
      lines[at] = without(lines[at]);
      if (isPointedAt) lines[at + 1] = without(lines[at + 1]);
    }
  });
  return lines
    .join("\n")
    .replace(/; did you mean '(?:std::)?(\w+)'\?/g, (advice, name, at, all) =>
      all.slice(0, at).endsWith(`'${name}'`) ? "; is its header included?" : advice,
    );
}
