// What the worker of a compiler offers.

import type { Built, Language } from "../core/types";
import type { Files } from "./download";

export interface Compiler<Program> {
  compile(files: Files, source: string, language: Language): Promise<Built & { program: Program | null }>;
  /** Throws if the source is refused. */
  compileProbed(files: Files, source: string, language: Language): Promise<Program>;
  /** The standard error of an inspected run of the last program, with its calls as lines of the source. */
  withLines(stderr: string): Promise<string>;
}
