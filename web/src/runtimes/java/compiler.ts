// The worker that compiles Java. It outlives the one that runs it, since its first compilation is slow.

import { expose } from "comlink";
import type { Compiler } from "../compiler";
import type { Files } from "../download";
import { Eclipse } from "./compile";
import { type Archive, readArchive } from "./machine/archive";

let eclipse: Eclipse | null = null;

async function compile(files: Files, source: string) {
  const open = async (name: string) => readArchive(new Uint8Array(await files[name].arrayBuffer()));
  eclipse ??= new Eclipse(await open("jdk.classes"), await open("ecj.classes"));
  const { classes, ...built } = eclipse.compile(source);
  return { ...built, program: classes ?? null };
}

const compiler: Compiler<Archive> = {
  compile,
  async compileProbed(files, source) {
    const { program, messages } = await compile(files, source);
    if (!program) throw new Error(messages);
    return program;
  },
  // Java's stacks have their lines.
  withLines: async (stderr) => stderr,
};

expose(compiler);
