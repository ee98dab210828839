// Makes a program's loops ask now and then whether they may go on, so that no worker has to be ended.

import { parser } from "@lezer/javascript";

type SyntaxNode = ReturnType<typeof parser.parse>["topNode"];

const LOOPS = ["ForStatement", "WhileStatement", "DoStatement"];

export const FUEL = "__gridwaveFuel";
export const REFUEL = "__gridwaveRefuel";

/** The parser knows TypeScript too, and may take a line that follows for a part of a type. */
function isDoubtful(body: SyntaxNode): boolean {
  const cursor = body.cursor();
  do {
    const isNonNull = cursor.name === "LogicOp" && cursor.node.parent?.name === "PostfixExpression";
    if (cursor.type.isError || isNonNull || /^Type|^as$|^satisfies$/.test(cursor.name)) return true;
  } while (cursor.next() && cursor.from < body.to);
  return false;
}

/** No line moves. Where this parser is at a loss, a loop is left as it is. */
export function withFuel(source: string): string {
  const insertions: [number, string][] = [];
  parser.parse(source).iterate({
    enter({ name, node }) {
      const body = LOOPS.includes(name) ? node.getChild("Statement") : null;
      if (!body || (body.name !== "Block" && isDoubtful(body))) return;
      insertions.push([body.from, `{if(--${FUEL}<0)${FUEL}=${REFUEL}();`], [body.to, "}"]);
    },
  });
  const pieces = insertions.sort(([a], [b]) => a - b);
  return (
    pieces.map(([at, text], next) => source.slice(pieces[next - 1]?.[0] ?? 0, at) + text).join("") +
    source.slice(pieces.at(-1)?.[0] ?? 0)
  );
}

/** The line of the first syntax error, which browsers don't tell of a text that is evaluated. */
export function lineOfError(source: string): number | null {
  const cursor = parser.parse(source).cursor();
  while (!cursor.type.isError) if (!cursor.next()) return lineOfBrokenRule(source);
  return source.slice(0, cursor.from).split("\n").length;
}

/** A name that is declared twice breaks no grammar. The shortest start that gets the same error ends on its line. */
function lineOfBrokenRule(source: string): number | null {
  const lines = source.replace(/^#!/, "//").split("\n");
  const errorOf = (count: number): string => {
    try {
      new Function(lines.slice(0, count).join("\n"));
      return "";
    } catch (error) {
      return String(error);
    }
  };
  const whole = errorOf(lines.length);
  let [tooFew, enough] = [0, lines.length];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (errorOf(middle) === whole) enough = middle;
    else tooFew = middle;
  }
  return whole ? enough : null;
}
