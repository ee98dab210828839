// What to make of Clang's errors, when the contest's compiler is GCC.

import { isTaken } from "./names";

/** The errors that GCC gives too. Any other may be Clang's alone. */
const SHARED = [
  /^(expected|extraneous|missing terminating|unterminated|invalid (preprocessing|digit|suffix))/,
  /^(unexpected character|character <U|source file is not valid|empty character|function definition is not)/,
  // GCC's own extensions start with an underscore.
  /^(use of undeclared identifier|unknown type name|no (member|template|type) named) '(?!_)/,
  /^'[^/]*' file not found/,
  /^redefinition of/,
  /^(too (few|many) arguments|invalid operands|subscripted value|array subscript is not|member reference)/,
  /^(no matching (member function|constructor)|no viable|cannot initialize|assigning to|called object type)/,
  /^(expression is not assignable|array type .* is not assignable|cannot assign to|'\w+' statement not in)/,
  /^(variable length array declaration not allowed|'main' must return|reference to non-static member)/,
  // `size_t` is another type here, which shows in a call of these two.
  /^no matching function for call to '(?!min'|max')/,
];

export const errorsIn = (messages: string): string[] => messages.match(/^.*\berror: .*/gm) ?? [];

/** Whether GCC is sure to refuse the program too. Later errors may only follow from the first. */
export function isCertain(messages: string, source: string, isCpp: boolean): boolean {
  const error = errorsIn(messages)[0]?.replace(/^.*?\berror: /, "") ?? "";
  const clash = error.match(/'(\w+)' (?:is ambiguous|as different kind)/)?.[1];
  if (clash) return isTaken(clash, source) || !/\/include\/.*: note: /.test(messages);
  const missing = error.match(/undefined symbol: (.*)/)?.[1];
  // What a header of C declares may be in the contest's library, though it is not in ours.
  if (missing) return /\(|main/.test(missing) || messages.includes(`function '${missing}'`);
  return SHARED.some((it) => it.test(error)) || (!isCpp && error.startsWith("variable-sized object"));
}

const ZEROED = /\b(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{((?:[\s,0]|false|\{[\s,0]*\})*)\}/g;

/**
 * A declaration that clears its array as GCC does. If the length of the rows is a variable, GCC leaves
 * the rest of each row that has a value in the braces as it was: `int a[n][m] = {0}` has junk in `a[0][1]`.
 */
function clearing(_: string, name: string, sizes: string, values: string): string {
  const fill = (byte: string, part: string) => `__builtin_memset(${name}, ${byte}, sizeof ${part})`;
  const [listed, first] = [/\}\s*,\s*\{/.test(values) ? name : `*${name}`, name + sizes.replace(/\[.*?\]/g, "[0]")];
  const spoil = `(${fill("__gridwave_junk()", listed)}, ${fill("0", first)})`;
  const steps = [fill("0", name)];
  if (/\w/.test(values)) steps.push(`__builtin_choose_expr(__builtin_constant_p(sizeof *${name}), (void *)0, ${spoil})`);
  // The size of what a second variable points to is worked out at once, whatever the type.
  return `${name}${sizes}, (*__cleared_${name})[(${steps.map((it) => `(void)${it}`)}, 1)]`;
}

/** GCC's C++ takes `int a[n] = {0}`. This clears each such array that Clang refused, on its own line. */
export function withArraysCleared(source: string, messages: string): string {
  const refused = Array.from(messages.matchAll(/:(\d+):\d+: error: variable-sized object/g), (it) => it[1]);
  return source
    .split("\n")
    .map((line, at) =>
      refused.includes(`${at + 1}`) && !/\b(multi)?(set|map|list)\s*</.test(line)
        ? line.replace(ZEROED, clearing)
        : line,
    )
    .join("\n");
}
