// The worker that holds gridwave itself.

import { expose } from "comlink";
import init, * as gridwave from "../../generated/gridwave_web.js";
import { download } from "../runtimes/download";
import type { Built, Explored, Judged, Orders, Probed, Progress, Run, Sketched, Submission } from "./types";

export interface Program {
  run(input: string, orders: Orders): Promise<Run>;
  addProbes(probed: Probed): Promise<void>;
  progress(now: Progress): void;
}

let started: Promise<unknown> | null = null;

async function ready(): Promise<typeof gridwave> {
  started ??= download(["core"], () => {}).then(async (files) =>
    init({ module_or_path: await Object.values(files)[0].arrayBuffer() }),
  );
  await started.catch((error: unknown) => {
    started = null;
    throw error;
  });
  return gridwave;
}

const core = {
  wake: async (): Promise<void> => void (await ready()),

  textOf: async (file: Blob): Promise<string> =>
    (await ready()).text_of(new Uint8Array(await file.arrayBuffer())),

  generate: async (...recipe: Parameters<typeof gridwave.generate>): Promise<string | undefined> =>
    (await ready()).generate(...recipe),

  sketch: async (problem: string, text: string, mostCells: number): Promise<Sketched> =>
    JSON.parse((await ready()).sketch(problem, text, mostCells)),

  explore: async (problem: string, text: string): Promise<Explored> =>
    JSON.parse((await ready()).explore(problem, text, "input")),

  async judge(request: Submission & Built, program: Program): Promise<Judged> {
    const inJson = {
      run: async (input: string, orders: string) =>
        JSON.stringify(await program.run(input, JSON.parse(orders))),
      addProbes: async (probed: string) => await program.addProbes(JSON.parse(probed)),
      progress: (now: string) => program.progress(JSON.parse(now)),
    };
    return JSON.parse(await (await ready()).judge(JSON.stringify(request), inJson));
  },
};

export type Core = typeof core;
expose(core);
