// The languages that a browser can run, behind one interface.

import type { Built, Language, Orders, Probed, Run } from "../core/types";
import { Helper } from "../helper";
import type { Compiler } from "./compiler";
import type { Files, FileSet } from "./download";
import { Engine } from "./engine";

export interface Runtime {
  readonly needs: FileSet[];
  build(files: Files, source: string, language: Language): Promise<Built>;
  /** Fails if the program that was built last can't be built with probes too. */
  addProbes(files: Files, probed: Probed, language: Language): Promise<void>;
  run(input: string, orders: Orders, signal: AbortSignal): Promise<Run>;
  /** Ends whatever is at work. */
  stop(): void;
}

function interpreted(script: string, needs: FileSet[]): Runtime {
  const engine = new Engine<string, Built, Probed>(script);
  return {
    needs,
    build: (files, source) => engine.load(files, source),
    addProbes: (_, probed) => engine.addProbes(probed),
    run: (...run) => engine.run(...run),
    stop: () => engine.stop(),
  };
}

/** What the compiler makes goes to the worker `script` as it is. */
function compiled(compiler: Helper<Compiler<unknown>>, script: string, needs: FileSet[]): Runtime {
  const engine = new Engine<unknown, void, unknown>(script);
  return {
    needs,
    async build(files, source, language) {
      const { program, ...built } = await compiler.ask((api) => api.compile(files, source, language));
      if (program) await engine.load(files, program);
      return built;
    },
    async addProbes(files, { source }, language) {
      await engine.addProbes(await compiler.ask((api) => api.compileProbed(files, source, language)));
    },
    async run(input, orders, signal) {
      const run = await engine.run(input, orders, signal);
      if (!orders.inspects) return run;
      return { ...run, stderr: await compiler.ask((api) => api.withLines(run.stderr)) };
    },
    stop() {
      engine.stop();
      if (compiler.isBusy) compiler.end();
    },
  };
}

const clang = new Helper<Compiler<unknown>>("compiler.js");

export const runtimes: Record<string, Runtime | undefined> = {
  python: interpreted("python.js", ["python"]),
  javascript: interpreted("javascript.js", []),
  java: compiled(new Helper("eclipse.js"), "java.js", ["java"]),
  c: compiled(clang, "compiled.js", ["clang"]),
  cpp: compiled(clang, "compiled.js", ["clang", "library"]),
};
