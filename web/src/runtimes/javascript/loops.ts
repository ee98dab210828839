// Makes a program's loops ask now and then whether they may go on, so that no worker has to be ended.

import { parser } from "@lezer/javascript";

const LOOPS = ["ForStatement", "WhileStatement", "DoStatement"];

export const FUEL = "__gridwaveFuel";
export const REFUEL = "__gridwaveRefuel";

/** No line moves. Where this parser is at a loss, a loop is left as it is. */
export function withFuel(source: string): string {
  const insertions: [number, string][] = [];
  parser.parse(source).iterate({
    enter({ name, node }) {
      const body = LOOPS.includes(name) ? node.getChild("Statement") : null;
      if (!body) return;
      insertions.push([body.from, `{if(--${FUEL}<0)${FUEL}=${REFUEL}();`], [body.to, "}"]);
    },
  });
  const pieces = insertions.sort(([a], [b]) => a - b);
  return pieces.map(([at, text], next) => source.slice(pieces[next - 1]?.[0] ?? 0, at) + text).join("") +
    source.slice(pieces.at(-1)?.[0] ?? 0);
}

/** The line of the first syntax error, which browsers don't tell of a text that is evaluated. */
export function lineOfError(source: string): number | null {
  const cursor = parser.parse(source).cursor();
  while (!cursor.type.isError) if (!cursor.next()) return null;
  return source.slice(0, cursor.from).split("\n").length;
}
