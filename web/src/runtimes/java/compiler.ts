// The worker that compiles Java. It outlives the one that runs it, since its first compilation is slow.

import { expose } from "comlink";
import type { Files } from "../download";
import { type Compiled, Eclipse } from "./compile";
import { readArchive } from "./machine/archive";

let eclipse: Eclipse | null = null;

const compiler = {
  async compile(files: Files, source: string): Promise<Compiled> {
    const open = async (name: string) => readArchive(new Uint8Array(await files[name].arrayBuffer()));
    eclipse ??= new Eclipse(await open("jdk.classes"), await open("ecj.classes"));
    return eclipse.compile(source);
  },
};

export type JavaCompiler = typeof compiler;
expose(compiler);
