// The tab in which an input is pasted, generated or drawn, and its answer is played.

import type { Remote } from "comlink";
import type { Explored, Problem } from "../core/types";
import type { Core } from "../core/worker";
import { fillList, find, make, messageOf, onFile } from "../dom";
import { Editor } from "../editor";
import { Frame } from "../frame";
import { Ended, Helper } from "../helper";
import { forgetLink } from "../link";
import { keep, recall } from "../store";
import { inLocale, onWords, words } from "../words";
import { Sketch } from "./sketch";

/** In milliseconds: the pause in typing or drawing after which the input is solved. */
const PAUSE = 250;
const LARGEST_INPUT = 8 << 20;
/** A longer input would fill the room that programs are kept in. */
const LONGEST_KEPT = 50_000;

export class ExploreTab {
  /** Its own, so that ending a long search ends no judgement. */
  readonly #core = new Helper<Core>("core.js");
  readonly #editor: Editor;
  readonly #sketch: Sketch;
  readonly #frame = new Frame(find("#replay"));
  readonly #sides = ["#rows", "#cols"].map((it) => find<HTMLInputElement>(it));
  #problem: Problem;
  #explored: Explored | null = null;
  #timer = 0;
  /** Counts the requests, so that an answer to an old one is dropped. */
  #turn = 0;
  #seed = 0;

  constructor(problem: Problem) {
    this.#problem = problem;
    this.#editor = new Editor(
      find("#grid"),
      ({ byUser, isWholePaste }) => byUser && this.#edited(isWholePaste),
    );
    this.#sketch = new Sketch(problem, (text) => this.#put(text, false));
    find("#sample").addEventListener("click", () => this.#put(this.#problem.sample, true));
    find("#clear").addEventListener("click", () => this.#put(this.#sketch.cleared(this.#editor.text), false));
    find("#solving button").addEventListener("click", () => this.#core.end());
    find("#recipe").addEventListener("submit", (event) => {
      event.preventDefault();
      const [rows, cols] = this.#sides.map((it) => it.valueAsNumber);
      const [{ name, isSquare }, shape] = [this.#problem, find<HTMLSelectElement>("#shape").value];
      void this.#ask(
        (api) => api.generate(name, shape, rows, isSquare ? rows : cols, ++this.#seed),
        (text) => this.#put(text, true),
      );
    });
    onFile(find("#open-grid"), find("#grid"), (file) => {
      if (file.size > LARGEST_INPUT) return this.#refuse(words().tooLarge(file.name));
      void this.#ask(
        (api) => api.textOf(file),
        (text) => this.#put(text, true),
      );
    });
    this.turnTo(problem);
    onWords(() => {
      this.#editor.configure({ label: words().grid, prompt: words().gridPrompt });
      this.#sketch.showBrushes();
      this.#sketch.forget();
      this.#sketch.show(this.#editor.text);
      this.#show(false);
    });
  }

  get carried(): { grid: string } {
    return { grid: this.#editor.text };
  }

  turnTo(problem: Problem): void {
    this.#problem = problem;
    fillList(
      find("#shape"),
      problem.shapes.map((it) => [it, it]),
    );
    [problem.mostRows, problem.mostCols].forEach((most, at) => {
      Object.assign(this.#sides[at], { max: most, value: Math.min(most, [10, 14][at]) });
    });
    this.#sides[1].parentElement!.hidden = problem.isSquare;
    this.#editor.open(recall(`grid:${problem.name}`) || problem.sample);
    this.#sketch.turnTo(problem);
    this.#sketch.showBrushes();
    this.#sketch.forget();
    this.#frame.clear();
    this.#changed(true);
  }

  /** The grid of a link. It replaces the reader's own only once they have edited it. */
  take(grid: string): void {
    this.#editor.text = grid;
    this.#changed(true);
  }

  /** Nothing is solved while the tab is hidden. */
  awaken(): void {
    if (!this.#explored) this.#changed(true);
  }

  #put(text: string, plays: boolean): void {
    this.#editor.text = text;
    this.#edited(plays);
  }

  #edited(plays: boolean): void {
    const { text } = this.#editor;
    keep(`grid:${this.#problem.name}`, text.length <= LONGEST_KEPT ? text : "");
    forgetLink();
    this.#changed(plays);
  }

  #changed(plays: boolean): void {
    const [{ text }, { name }] = [this.#editor, this.#problem];
    [this.#explored, this.#frame.isStale] = [null, true];
    this.#turn++;
    this.#sketch.show(text);
    clearTimeout(this.#timer);
    const solve = () => {
      if (find("#explore").hidden) return;
      void this.#ask<Explored>(
        (api) => api.explore(name, text),
        (explored) => ((this.#explored = explored), this.#show(plays)),
      );
    };
    this.#timer = window.setTimeout(solve, plays ? 0 : PAUSE);
  }

  async #ask<T>(question: (api: Remote<Core>) => Promise<T>, use: (answer: T) => void): Promise<void> {
    const turn = ++this.#turn;
    if (this.#core.isBusy) this.#core.end();
    const slow = setTimeout(() => (find("#solving").hidden = false), 2 * PAUSE);
    try {
      const answer = await this.#core.ask(question);
      if (turn === this.#turn) use(answer);
    } catch (error) {
      if (turn === this.#turn)
        this.#refuse(
          error instanceof Ended && error.message === "stopped" ? words().stopped : messageOf(error),
          true,
        );
    } finally {
      clearTimeout(slow);
      find("#solving").hidden = true;
    }
  }

  #refuse(text: string, mayRetry = false): void {
    const retry = make("button", { type: "button", onclick: () => this.#changed(true) }, words().retry);
    find("#refusal").replaceChildren(
      make("pre", { className: "failed" }, text),
      ...(mayRetry ? [retry] : []),
    );
  }

  #show(plays: boolean): void {
    const explored = this.#explored;
    if (!explored) return;
    if ("refusal" in explored) {
      const { text, message, place } = inLocale(explored.refusal);
      this.#refuse(text);
      this.#editor.mark(place ? [{ line: place[0], column: place[1], message, severity: "error" }] : []);
      this.#frame.clear();
    } else {
      find("#refusal").replaceChildren(
        ...inLocale(explored.warnings).map((it) => make("p", { className: "notice" }, it)),
      );
      this.#editor.mark([]);
      this.#frame.show(inLocale(explored.page), words().replay, { plays });
      // On a phone, the replay is far below the button that asked for it.
      if (plays && document.activeElement?.matches("#explore button"))
        find("#replay").scrollIntoView({ block: "nearest" });
    }
  }
}
