// The tab in which an input is pasted, generated or drawn, and its answer is played.

import type { Remote } from "comlink";
import type { Explored, Problem, Sketched } from "../core/types";
import type { Core } from "../core/worker";
import { find, messageOf, onFile } from "../dom";
import { Editor } from "../editor";
import { Ended, Helper } from "../helper";
import type { Draft, Origin } from "../store/database";
import { Desk } from "../store/desk";
import type { Drafts } from "../store/drafts";
import { listVersions } from "../store/versions";
import { onWords, words } from "../words";
import { chosenBrush, showBrushes } from "./brushes";
import { type Entrance, Outcome } from "./outcome";
import { readRecipe, showRecipe } from "./recipe";
import { MOST_CELLS, Sketch } from "./sketch";

/** In milliseconds: the pause in typing or drawing after which the input is solved. */
const PAUSE = 250;
const LARGEST_INPUT = 8 << 20;

export class ExploreTab {
  /** Its own, so that ending a long search ends no judgement. */
  readonly #core = new Helper<Core>("core.js");
  readonly #editor: Editor;
  readonly #sketch: Sketch;
  readonly #outcome = new Outcome();
  readonly #desk: Desk;
  readonly #onChange: () => void;
  #problem: Problem;
  #explored: Explored | null = null;
  #timer = 0;
  /** Counts the requests, so that an answer to an old one is dropped. */
  #turn = 0;
  #seed = 0;

  /** `onChange` is called whenever the text changes. */
  constructor(problem: Problem, drafts: Drafts, onChange: () => void) {
    [this.#problem, this.#desk, this.#onChange] = [problem, new Desk(drafts, "grid"), onChange];
    this.#editor = new Editor(find("#grid"), ({ replacesMost, isPaste }) => {
      if (replacesMost) this.#desk.begin(this.#editor.text, "", "reader");
      else this.#desk.edit(this.#editor.text, "");
      this.#changed(replacesMost && isPaste ? "plays" : "still");
    });
    this.#sketch = new Sketch(problem, (text) => this.#draw(text));
    const header = ({ text }: Draft) => /\S.{0,15}/.exec(text)?.[0] ?? "";
    listVersions(find("#grids"), this.#desk, header, (draft) => this.#open(draft));
    find("#sample").addEventListener("click", () => this.put(this.#problem.sample, "sample"));
    find("#undo").addEventListener("click", () => this.#editor.undo());
    find("#redo").addEventListener("click", () => this.#editor.redo());
    find("#clear").addEventListener("click", () => {
      this.#desk.seal();
      this.#draw(this.#sketch.cleared ?? this.#editor.text);
    });
    find("#solving button").addEventListener("click", () => this.#core.end());
    find("#recipe").addEventListener("submit", (event) => {
      event.preventDefault();
      const recipe = [this.#problem.name, ...readRecipe(this.#problem), ++this.#seed] as const;
      void this.#ask(
        (api) => api.generate(...recipe),
        (text) => (text ? this.put(text, "generated") : this.#outcome.fail(words().noSuchGrid)),
      );
    });
    onFile(find("#open-grid"), find("#grid"), (file) => {
      if (file.size > LARGEST_INPUT) return this.#outcome.fail(words().tooLarge(file.name));
      void this.#ask(
        (api) => api.textOf(file),
        (text) => this.put(text, "reader"),
      );
    });
    this.turnTo(problem);
    onWords(() => {
      this.#editor.configure({ label: words().grid, prompt: words().gridPrompt });
      showBrushes(this.#problem, chosenBrush());
      this.#sketch.redraw();
      this.#show("still");
    });
  }

  get carried(): { grid: string } {
    return { grid: this.#editor.text };
  }

  turnTo(problem: Problem): void {
    this.#problem = problem;
    showRecipe(problem);
    showBrushes(problem);
    this.#sketch.show(problem, "", "waiting");
    this.#outcome.clear();
    this.#open(this.#desk.turnTo(problem.name));
  }

  /** Shows another grid, and keeps the one before as a version. */
  put(text: string, origin: Origin): void {
    this.#editor.text = text;
    this.#desk.begin(this.#editor.text, "", origin);
    this.#changed("shown");
  }

  /** Nothing is solved while the tab is hidden. */
  awaken(): void {
    if (!this.#explored) this.#solve("plays");
  }

  #open(draft: Draft | undefined): void {
    this.#editor.open(draft?.text ?? this.#problem.sample);
    this.#changed("plays");
  }

  #draw(text: string): void {
    this.#editor.text = text;
    this.#desk.edit(text, "");
    this.#changed("still");
  }

  #changed(entrance: Entrance): void {
    this.#onChange();
    this.#explored = null;
    this.#outcome.outdate({ keepsRoom: entrance === "still" });
    if (!this.#sketch.shows(this.#editor.text)) this.#sketch.outdate();
    this.#solve(entrance);
  }

  #solve(entrance: Entrance): void {
    const [{ text }, problem] = [this.#editor, this.#problem];
    this.#turn++;
    this.#enableButtons();
    clearTimeout(this.#timer);
    const explore = () =>
      this.#ask<Explored>(
        (api) => api.explore(problem.name, text),
        (explored) => ((this.#explored = explored), this.#show(entrance)),
      );
    const sketch = () =>
      this.#ask<Sketched>(
        (api) => api.sketch(problem.name, text, MOST_CELLS),
        (sketched) => (this.#sketch.show(problem, text, sketched), this.#enableButtons(), explore()),
      );
    const start = () => find("#explore").hidden || (this.#sketch.shows(text) ? explore() : sketch());
    this.#timer = window.setTimeout(start, entrance === "still" ? PAUSE : 0);
  }

  #enableButtons(): void {
    const can = { undo: this.#editor.canUndo, redo: this.#editor.canRedo, clear: this.#sketch.cleared };
    for (const [id, isPossible] of Object.entries(can))
      find<HTMLButtonElement>(`#${id}`).disabled = !isPossible;
  }

  async #ask<T>(question: (api: Remote<Core>) => Promise<T>, use: (answer: T) => void): Promise<void> {
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    if (this.#core.isBusy) this.#core.end();
    const slow = setTimeout(() => (find("#solving").hidden = false), 2 * PAUSE);
    try {
      const answer = await this.#core.ask(question);
      if (turn === this.#turn) use(answer);
    } catch (error) {
      const isStopped = error instanceof Ended && error.message === "stopped";
      if (turn === this.#turn)
        this.#outcome.fail(isStopped ? words().stopped : messageOf(error), () => this.#solve("plays"));
    } finally {
      clearTimeout(slow);
      find("#solving").hidden = true;
    }
  }

  #show(entrance: Entrance): void {
    if (!this.#explored) return;
    const fault = this.#outcome.show(this.#explored, entrance);
    // While the reader types or draws, nothing may scroll.
    const [offset] = this.#editor.mark(fault ? [fault] : [], entrance === "still" ? undefined : "page");
    this.#sketch.mark(offset ?? null);
  }
}
