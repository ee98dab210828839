// The tab in which a program is judged.

import example from "../../../examples/maze.py";
import type { Judged, Language, Problem } from "../core/types";
import type { Core } from "../core/worker";
import { fillList, find, make, messageOf, onFile } from "../dom";
import { Editor, type Remark } from "../editor";
import { Frame } from "../frame";
import { Helper } from "../helper";
import { forgetLink } from "../link";
import { NOT_FETCHED } from "../runtimes/download";
import { keep, recall } from "../store";
import { inLocale, onWords, words } from "../words";
import { guessLanguage } from "./guess";
import { type OnProgress, judge } from "./judging";

const LARGEST_SOURCE = 1 << 20;

type Origin = "reader" | "example" | "link";

export class JudgeTab {
  readonly #languages: Language[];
  readonly #core = new Helper<Core>("core.js");
  readonly #list = find<HTMLSelectElement>("#language");
  readonly #editor: Editor;
  readonly #frame = new Frame(find("#report"));
  #problem: Problem;
  /** That of the file that was opened. */
  #name: string | null = null;
  /** Only the reader's own program is saved. Any other becomes theirs when they edit it. */
  #origin: Origin = "reader";
  #running: AbortController | null = null;
  /** With the source that it is about. */
  #judged: (Judged & { source: string }) | null = null;
  #status: { text: () => string; hasFailed?: boolean } | null = null;

  constructor(languages: Language[], problem: Problem, choose: (problem: string) => void) {
    [this.#languages, this.#problem] = [languages, problem];
    this.#editor = new Editor(find("#program"), ({ byUser, isWholePaste }) => {
      if (isWholePaste) this.#setLanguage(guessLanguage(this.#editor.text));
      this.#frame.isStale = this.#judged?.source !== this.#editor.text;
      if (!byUser) return;
      this.#origin = "reader";
      this.#save();
    });
    const listed = languages.filter((it) => it.extensions.length > 0).sort(byRuntime);
    onWords(() =>
      fillList(
        this.#list,
        listed.map(({ id, name, slowness }) => [id, slowness ? name : words().commandOnly(name)]),
      ),
    );
    this.#list.addEventListener("change", () => (this.#setLanguage(this.#list.value), this.#save()));
    find("#run").addEventListener("click", () => (this.#running ? this.#stop() : this.#judge()));
    find("#judge").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey) && !this.#running) void this.#judge();
    });
    find("#example").addEventListener(
      "click",
      () => (choose("maze"), this.#put(example, "python", "example")),
    );
    onFile(find("#open-program"), find("#program"), (file) =>
      this.#open(file).catch((error: unknown) => this.#fail(error)),
    );
    this.#setLanguage(recall("language") ?? "python");
    this.turnTo(problem);
    onWords(() => (this.#tell(), this.#showReport()));
  }

  get carried(): { language: string; program: string } {
    return { language: this.#language.id, program: this.#editor.text };
  }

  /** Each problem keeps a program of its own. One that has none takes over what is in the editor. */
  turnTo(problem: Problem): void {
    this.#problem = problem;
    this.#forget();
    const source = recall(`program:${problem.name}`);
    if (source) {
      this.#editor.open(source);
      this.#origin = "reader";
    }
    this.#setLanguage(source ? recall(`language:${problem.name}`) : null);
  }

  /** The program of a link. */
  take(source: string, language: string): void {
    this.#put(source, language, "link");
  }

  get #language(): Language {
    return this.#languages.find((it) => it.id === this.#list.value) ?? this.#languages[0];
  }

  get #fileName(): string {
    const { id, extensions } = this.#language;
    const fits = extensions.some((it) => this.#name?.endsWith(`.${it}`));
    return fits && this.#name ? this.#name : `${id === "java" ? "Main" : "main"}.${extensions[0]}`;
  }

  #setLanguage(id: string | null | undefined): void {
    if ([...this.#list.options].some((it) => it.value === id)) this.#list.value = id as string;
    this.#tell();
  }

  #put(source: string, language: string | undefined, origin: Origin): void {
    this.#forget();
    this.#origin = origin;
    this.#editor.text = source;
    this.#setLanguage(language);
  }

  #forget(): void {
    this.#running?.abort();
    [this.#running, this.#judged, this.#status, this.#name] = [null, null, null, null];
    this.#showReport();
  }

  #save(): void {
    if (this.#origin !== "reader") return;
    keep(`program:${this.#problem.name}`, this.#editor.text);
    for (const key of ["language", `language:${this.#problem.name}`]) keep(key, this.#language.id);
    forgetLink();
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
    this.#put(source, byName?.id ?? guessLanguage(source), "reader");
    this.#name = file.name;
    this.#save();
    this.#tell();
  }

  #stop(): void {
    this.#running?.abort();
    this.#running = null;
    this.#say(() => words().stopped);
  }

  async #judge(): Promise<void> {
    const [source, language] = [this.#editor.text, this.#language];
    if (language.slowness === null) return find("#notices").scrollIntoView({ block: "nearest" });
    if (!source.trim()) return this.#say(() => words().noProgram, true);
    const running = (this.#running = new AbortController());
    this.#judged = null;
    this.#save();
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
      const isUndecided = judged.doubts.some((it) => it === "slow" || it === "unchecked");
      this.#say(() => (isUndecided ? words().undecided : inLocale(judged.headline)));
      this.#showReport();
      // On a phone, the report is below the editor.
      const pane = find("#notices").parentElement!;
      if (pane.getBoundingClientRect().top > innerHeight / 2) pane.scrollIntoView({ block: "start" });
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
    const [say, language] = [words(), this.#language];
    this.#editor.configure({ label: say.program, prompt: say.programPrompt, language: language.id });
    find("#run").textContent = this.#running ? say.stop : say.run;
    find("#progress").hidden = !this.#running;
    find("#status").textContent = this.#status?.text() ?? "";
    find("#status").classList.toggle("failed", Boolean(this.#status?.hasFailed));

    const name = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(this.#fileName)
      ? this.#fileName
      : `main.${language.extensions[0]}`;
    const command = `gridwave judge ${this.#problem.number} ${name}`;
    const notice = (text: string, commands?: string) =>
      make("div", { className: "notice" }, text, ...(commands ? [make("pre", {}, commands)] : []));
    const doubts = this.#judged?.doubts.map((it) => say.doubts[it]) ?? [];
    const notices = [
      this.#origin === "link" && !this.#running && !this.#judged && notice(say.fromLink),
      language.slowness === null && notice(say.needsCommand(language.name), command),
      doubts.length > 0 && notice([...doubts, say.lastWord].join(" "), command),
    ].filter((it) => it !== false);
    const isBare = notices.length === 0 && !this.#judged;
    find("#notices").replaceChildren(
      ...(isBare ? [make("p", { className: "welcome" }, say.welcome)] : notices),
    );
    const factors = this.#languages.flatMap(({ name, slowness }) => (slowness ? `${name} ×${slowness}` : []));
    find("#limits ul").replaceChildren(...say.limits(factors.join(", ")).map((it) => make("li", {}, it)));
  }

  #showReport(): void {
    const judged = this.#judged;
    if (judged) this.#frame.show(inLocale(judged.page), words().report);
    else this.#frame.clear();
    const isCurrent = judged?.source === this.#editor.text;
    this.#frame.isStale = !isCurrent;
    this.#editor.mark(judged && isCurrent ? remarks(judged, this.#fileName) : [], { scrolls: true });
  }
}

const byRuntime = (a: Language, b: Language): number =>
  Number(a.slowness === null) - Number(b.slowness === null);

/** The findings, or else each line that the compiler refused. */
function remarks({ json, notes }: Judged, name: string): Remark[] {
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
