// One judgement: fetch the runtime, build the program, and let the core put its tests to it.

import { proxy } from "comlink";
import type { Judged, Language, Submission } from "../core/types";
import type { Core, Program } from "../core/worker";
import type { Helper } from "../helper";
import { runtimes } from "../runtimes";
import { download } from "../runtimes/download";
import { inLocale, words } from "../words";

/** The words are asked for again when the page's language changes. */
export type OnProgress = (activity: () => string, share: number | null) => void;

export async function judge(
  core: Helper<Core>,
  submission: Submission,
  language: Language,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Judged> {
  const runtime = runtimes[language.id];
  if (!runtime) throw new Error(`no runtime for ${language.name}`);
  signal.addEventListener("abort", () => {
    runtime.stop();
    if (core.isBusy) core.end();
  });
  const tell: OnProgress = (...progress) => void (signal.aborted || onProgress(...progress));
  const megabytes = (bytes: number) => Math.round(bytes / 1e6);
  const onDownload = (done: number, all: number) =>
    tell(() => words().downloading(language.name, megabytes(done), megabytes(all)), done / all);

  tell(() => words().building(language.name), null);
  const [files] = await Promise.all([
    download(runtime.needs, onDownload, signal),
    core.ask((api) => api.wake()),
  ]);
  signal.throwIfAborted();
  tell(() => words().building(language.name), null);
  const built = await runtime.build(files, submission.source, language);
  signal.throwIfAborted();
  tell(() => words().preparing, null);
  const program: Program = {
    run: (input, orders) => runtime.run(input, orders, signal),
    addProbes: (probed) => runtime.addProbes(files, probed, language),
    progress: ({ activity, share }) => tell(() => inLocale(activity), share),
  };
  return core.ask((api) => api.judge({ ...submission, ...built }, proxy(program)));
}
