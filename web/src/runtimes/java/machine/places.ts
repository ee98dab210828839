// The lines of the program that an error passed through.
//
// Keeping count of the line would slow every run. So each line of a translated method starts with a
// comment that has the Java line, and JavaScript's own stack is read when that is wanted.

import { dotted } from "./descriptors";
import type { Method } from "./model";

export interface Place {
  owner: string;
  method: string;
  line: number;
  /** What it can't do with null. */
  action: string;
}

/** What the compiler calls the source. */
export const FILE_NAME = "Main.java";

const scripts = new Map<number, { method: Method; source: string }>();
let scriptCount = 0;

// The library's calls lie between the program's, and V8 keeps only ten.
Error.stackTraceLimit = 64;

export const mark = (line: number, action = ""): string => `\n/*${line} ${action}*/`;

/** The source, under a name by which it is known in a stack. */
export function named(method: Method, source: string): string {
  scripts.set(++scriptCount, { method, source });
  return `${source}\n//# sourceURL=java-method-${scriptCount}`;
}

export const forgetPlaces = (): void => scripts.clear();

/** The innermost comes first. */
export function placesOf(error: Error): Place[] {
  return [...String(error.stack).matchAll(/java-method-(\d+):(\d+)/g)].flatMap(([, id, row]) => {
    const script = scripts.get(Number(id));
    const marked = script?.source.split("\n")[Number(row) - 1].match(/^\/\*(\d+) (.*?)\*\//);
    if (!script || !marked) return [];
    const { owner, name } = script.method;
    return { owner: dotted(owner.name), method: name, line: Number(marked[1]), action: marked[2] };
  });
}

/** Whether the program's own code threw it, and not the library's. */
export const isFromProgram = (error: Error): boolean =>
  /java-method-/.test(String(error.stack).match(/^.*:\d+:\d+\)?$/m)?.[0] ?? "");
