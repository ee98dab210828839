// The languages that a browser can run, behind one interface.

import type { Built, Language, Orders, Probed, Run } from "../core/types";
import { Helper } from "../helper";
import type { Compiled, Compiler } from "./c/compiler";
import type { Files, FileSet } from "./download";
import { Engine } from "./engine";
import type { JavaCompiler } from "./java/compiler";
import type { Archive } from "./java/machine/archive";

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

const compiler = new Helper<Compiler>("compiler.js");

function compiled(needs: FileSet[]): Runtime {
  const engine = new Engine<Compiled, void, Compiled>("compiled.js");
  return {
    needs,
    async build(files, source, language) {
      const { program, ...built } = await compiler.ask((api) => api.compile(files, source, language));
      if (program) await engine.load({}, program);
      return built;
    },
    async addProbes(files, { source }, language) {
      await engine.addProbes(await compiler.ask((api) => api.compileProbed(files, source, language)));
    },
    async run(input, orders, signal) {
      const run = await engine.run(input, orders, signal);
      // A stack ends with the address of each call.
      const addresses = orders.inspects ? run.stderr.match(/(^0x[\da-f]+\n)+$(?![^])/m)?.[0] : null;
      return addresses
        ? { ...run, stderr: run.stderr + (await compiler.ask((api) => api.places(addresses))) }
        : run;
    },
    stop() {
      engine.stop();
      if (compiler.isBusy) compiler.end();
    },
  };
}

function java(): Runtime {
  const eclipse = new Helper<JavaCompiler>("eclipse.js");
  const engine = new Engine<Archive, void, Archive>("java.js");
  return {
    needs: ["java"],
    async build(files, source) {
      const { classes, ...built } = await eclipse.ask((api) => api.compile(files, source));
      if (classes) await engine.load(files, classes);
      return built;
    },
    async addProbes(files, { source }) {
      const { classes, messages } = await eclipse.ask((api) => api.compile(files, source));
      if (!classes) throw new Error(messages);
      await engine.addProbes(classes);
    },
    run: (...run) => engine.run(...run),
    stop() {
      engine.stop();
      if (eclipse.isBusy) eclipse.end();
    },
  };
}

export const runtimes: Record<string, Runtime | undefined> = {
  python: interpreted("python.js", ["python"]),
  javascript: interpreted("javascript.js", []),
  c: compiled(["clang"]),
  java: java(),
  cpp: compiled(["clang", "library"]),
};
