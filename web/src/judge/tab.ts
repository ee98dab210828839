// The tab in which a program is judged.

import example from "../../../examples/maze.py";
import type { Judged, Language, Problem } from "../core/types";
import type { Core } from "../core/worker";
import { find, messageOf, onFile } from "../dom";
import { Frame } from "../frame";
import { Helper } from "../helper";
import { NOT_FETCHED } from "../runtimes/download";
import type { Drafts } from "../store/drafts";
import { inLocale, onWords, words } from "../words";
import { type OnProgress, judge } from "./judging";
import { showLimits, showNotices } from "./notices";
import { remarks } from "./remarks";
import { Source } from "./source";

const LARGEST_SOURCE = 1 << 20;

export class JudgeTab {
  readonly #languages: Language[];
  readonly #core = new Helper<Core>("core.js");
  readonly #source: Source;
  readonly #frame = new Frame(find("#report"));
  #problem: Problem;
  /** That of the file that was opened. */
  #name: string | null = null;
  #running: AbortController | null = null;
  /** With the source that it is about. Once that is edited, the report is out of sight unless asked for. */
  #judged: (Judged & { source: string; isAskedFor?: boolean }) | null = null;
  #status: { text: () => string; hasFailed?: boolean } | null = null;

  /** `onChange` is called whenever the program or its language changes. */
  constructor(
    languages: Language[],
    problem: Problem,
    drafts: Drafts,
    { choose, onChange }: { choose: (problem: string) => void; onChange: () => void },
  ) {
    [this.#languages, this.#problem] = [languages, problem];
    this.#source = new Source(languages, drafts, (isAnother) => {
      onChange();
      if (isAnother) this.#forget();
      else if (this.#judged) this.#mark();
      else if (!this.#running) this.#status = null;
      this.#tell();
    });
    find("#run").addEventListener("click", ({ detail }) => {
      // The second click of two would undo the first.
      if (detail <= 1) void (this.#running ? this.#stop() : this.#judge());
    });
    find("#judge").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey) && !this.#running) void this.#judge();
    });
    find("#example").addEventListener("click", () => {
      choose("maze");
      this.#source.put(example, "python", "example");
    });
    onFile(find("#open-program"), find("#program"), (file) =>
      this.#open(file).catch((error: unknown) => this.#fail(error)),
    );
    this.turnTo(problem, false);
    onWords(() => (this.#tell(), this.#showReport()));
  }

  get carried(): { language: string; program: string } {
    return { language: this.#language.id, program: this.#source.editor.text };
  }

  /** With `movesPaste`, a program that has just been pasted may be meant for this problem. */
  turnTo(problem: Problem, movesPaste: boolean): void {
    this.#problem = problem;
    this.#source.turnTo(problem.name, movesPaste);
  }

  /** The program of a link. */
  take(source: string, language: string): void {
    this.#source.put(source, language, "link");
  }

  get #language(): Language {
    return this.#source.language;
  }

  get #isOutdated(): boolean {
    return this.#judged !== null && this.#judged.source !== this.#source.editor.text;
  }

  get #fileName(): string {
    const { id, extensions } = this.#language;
    const fits = extensions.some((it) => this.#name?.endsWith(`.${it}`));
    return fits && this.#name ? this.#name : `${id === "java" ? "Main" : "main"}.${extensions[0]}`;
  }

  #forget(): void {
    this.#running?.abort();
    [this.#running, this.#judged, this.#status, this.#name] = [null, null, null, null];
    this.#showReport();
  }

  async #open(file: File): Promise<void> {
    if (file.size > LARGEST_SOURCE) return this.#say(() => words().tooLarge(file.name), true);
    const problem = this.#problem;
    // A worker of its own, which Stop does not end.
    const reader = new Helper<Core>("core.js");
    const source = await reader.ask((api) => api.textOf(file)).finally(() => reader.end());
    if (problem !== this.#problem) return;
    const byName = this.#languages.find(({ extensions }) =>
      extensions.some((it) => file.name.endsWith(`.${it}`)),
    );
    this.#source.put(source, byName?.id, "reader");
    this.#name = file.name;
    this.#tell();
  }

  #stop(): void {
    this.#running?.abort();
    this.#running = null;
    this.#say(() => words().stopped);
  }

  async #judge(): Promise<void> {
    const [source, language] = [this.#source.editor.text, this.#language];
    if (language.slowness === null) return find("#notices").scrollIntoView({ block: "nearest" });
    if (!source.trim()) return this.#say(() => words().noProgram, true);
    const running = (this.#running = new AbortController());
    this.#judged = null;
    this.#source.settle();
    this.#showReport();
    const onProgress: OnProgress = (activity, share) => {
      if (share === null) find("#progress").removeAttribute("value");
      else find<HTMLProgressElement>("#progress").value = share;
      find("#status").textContent = activity();
      this.#status = { text: activity };
    };
    this.#say(() => "");
    const submission = { problem: this.#problem.name, language: language.id, name: this.#fileName, source };
    try {
      const judged = await judge(this.#core, submission, language, onProgress, running.signal);
      if (running.signal.aborted) return;
      [this.#running, this.#judged] = [null, { ...judged, source }];
      this.#say(() => inLocale(judged.headline));
      this.#showReport();
      // On a phone, the report is below the editor.
      const pane = find("#notices").parentElement!;
      if (!this.#isOutdated && pane.getBoundingClientRect().top > innerHeight / 2)
        pane.scrollIntoView({ block: "start" });
    } catch (error) {
      if (running.signal.aborted) return;
      running.abort();
      this.#running = null;
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.#say(
      () =>
        words()[error instanceof Error && error.name === NOT_FETCHED ? "notFetched" : "broke"](
          messageOf(error),
        ),
      true,
    );
    find("#run").textContent = words().retry;
  }

  #say(text: () => string, hasFailed = false): void {
    this.#status = { text, hasFailed };
    this.#tell();
  }

  /** Brings all but the report up to date. */
  #tell(): void {
    const [say, language, judged] = [words(), this.#language, this.#judged];
    const [isOutdated, { editor, lookalike, isFromLink }] = [this.#isOutdated, this.#source];
    const runnable = this.#languages.filter((it) => it.slowness !== null);
    const prompt = say.programPrompt(runnable.map((it) => it.name));
    editor.configure({ label: say.program, prompt, language: language.id });
    find("#report").hidden = isOutdated && !judged?.isAskedFor;
    this.#frame.isStale = isOutdated;
    find("#run").textContent = this.#running ? say.stop : say.run;
    find("#progress").hidden = !this.#running;
    find("#status").textContent = isOutdated ? say.outdated : (this.#status?.text() ?? "");
    find("#status").classList.toggle("failed", Boolean(this.#status?.hasFailed));
    const toggle = () => {
      if (judged) judged.isAskedFor = !judged.isAskedFor;
      this.#tell();
    };
    showNotices({
      language,
      number: this.#problem.number,
      fileName: this.#fileName,
      lookalike: lookalike && { name: lookalike.name, choose: () => this.#source.choose(lookalike.id) },
      earlier: isOutdated ? { isShown: Boolean(judged?.isAskedFor), toggle } : undefined,
      isUnreadLink: isFromLink && !this.#running && !judged,
      doubts: isOutdated ? undefined : judged?.doubts,
    });
    showLimits(runnable);
  }

  #showReport(): void {
    const judged = this.#judged;
    if (judged) this.#frame.show(inLocale(judged.page), words().report);
    else this.#frame.clear();
    this.#frame.isStale = this.#isOutdated;
    this.#mark("editor");
  }

  /** Only the code that was judged has marks. */
  #mark(scrolls?: "editor"): void {
    const judged = this.#isOutdated ? null : this.#judged;
    this.#source.editor.mark(judged ? remarks(judged, this.#fileName) : [], scrolls);
  }
}
