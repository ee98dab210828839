// The lines of a program that its judgement marks in the editor.

import type { Judged } from "../core/types";
import type { Remark } from "../editor";
import { inLocale } from "../words";

/** The findings, or else each line that the compiler refused. `name` is the source's. */
export function remarks({ json, notes }: Judged, name: string): Remark[] {
  const errors = (json.compile_errors ?? "")
    .split(name)
    .slice(1)
    .flatMap((rest): Remark[] => {
      const [, line, kind] = rest.match(/^(?::|", line )(\d+)(?::\d+: (\w+))?/) ?? [];
      return line && kind !== "warning" && kind !== "note"
        ? [{ line: Number(line), message: rest.replace(/^\D+[\d:]+/, "").trim(), severity: "error" }]
        : [];
    });
  const findings = json.findings.map(({ line, kind }, at): Remark => {
    return { line, message: inLocale(notes)[at], severity: kind === "warning" ? "warning" : "error" };
  });
  return [...findings, ...errors];
}
