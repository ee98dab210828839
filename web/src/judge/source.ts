// The program in the editor, its language, and the versions that it leaves behind.
//
// A version opens in its own language. The list says what the next edit or judgement will be in.

import type { Language } from "../core/types";
import { fillList, find } from "../dom";
import { type Edit, Editor } from "../editor";
import { chosen, keepChosen } from "../store/chosen";
import type { Draft, Origin } from "../store/database";
import { Desk, shownKey } from "../store/desk";
import type { Drafts } from "../store/drafts";
import { keep } from "../store/settings";
import { listVersions } from "../store/versions";
import { onWords, words } from "../words";
import { guessLanguage, mayBe } from "./guess";

export class Source {
  readonly editor = new Editor(find("#program"), (edit) => this.#edited(edit));
  readonly #list = find<HTMLSelectElement>("#language");
  readonly #languages: Language[];
  readonly #desk: Desk;
  readonly #onChange: (isAnother: boolean) => void;
  #problem = "";
  /** What the last paste looked like. */
  #guess: string | undefined;
  /** Set while a paste has been neither edited nor judged, and so may be meant for another problem. */
  #fresh: { over: Draft | undefined; followsPick: boolean } | null = null;
  /** Whether nothing has been edited or judged since the learner picked the problem. */
  #isJustPicked = false;

  /** `isAnother` is false for an edit of the same program. */
  constructor(languages: Language[], drafts: Drafts, onChange: (isAnother: boolean) => void) {
    this.#languages = languages.filter((it) => it.extensions.length > 0).sort(byRuntime);
    [this.#desk, this.#onChange] = [new Desk(drafts, "program"), onChange];
    onWords(() => {
      const label = ({ name, slowness }: Language) => (slowness ? name : words().commandOnly(name));
      fillList(
        this.#list,
        this.#languages.map((it) => [it.id, label(it)]),
      );
    });
    this.#select(chosen()[0] ?? "python");
    this.#list.addEventListener("change", () => this.choose(this.#list.value));
    const summary = ({ language, text }: Draft) =>
      `${this.#named(language)?.name ?? language}, ${words().lines(text.trimEnd().split("\n").length)}`;
    listVersions(find("#programs"), this.#desk, summary, (draft) => this.#open(draft));
  }

  get language(): Language {
    return this.#named(this.#list.value) ?? this.#languages[0];
  }

  /** The language that the paste seems to be in, if the learner has chosen one that it can't be. */
  get lookalike(): Language | undefined {
    return mayBe(this.#guess, this.language.id) ? undefined : this.#named(this.#guess);
  }

  get isFromLink(): boolean {
    return this.#desk.shown?.origin === "link" && !this.#desk.shown.isEdited;
  }

  /**
   * A problem with no program takes over the editor's. With `movesPaste`, a fresh paste becomes its own,
   * but one that followed the pick of its problem takes no other program's place.
   */
  turnTo(problem: string, movesPaste: boolean): void {
    const [before, left, fresh] = [this.#desk.shown, this.#problem, movesPaste && this.#fresh];
    const draft = this.#desk.turnTo((this.#problem = problem), before);
    this.#isJustPicked = movesPaste;
    if (fresh && !(fresh.followsPick && draft?.problem === problem)) {
      this.#desk.begin(this.editor.text, this.language.id, "reader");
      const { over } = fresh;
      if (over?.problem === left && over.text.trim()) keep(shownKey("program", left), over.id);
    } else if (!draft || draft !== before || draft.problem === problem) {
      return this.#open(draft);
    }
    this.#fresh = null;
    this.#onChange(true);
  }

  /** The learner's own choice. It brings back their program in that language, if they have one. */
  choose(language: string): void {
    keepChosen([language, ...chosen()]);
    this.#select(language);
    const own = this.#desk.inLanguage(language);
    if (this.#guess === language) {
      this.#desk.edit(this.editor.text, language);
    } else if (this.#fresh && mayBe(this.#guess, language)) {
      this.#desk.begin(this.editor.text, language, "reader");
    } else if (own) {
      return this.#open(this.#desk.show(own));
    } else {
      this.#desk.seal();
      this.#guess = undefined;
    }
    this.#onChange(true);
  }

  /** Without a language, it is taken as a paste is. */
  put(text: string, language: string | undefined, origin: Origin): void {
    if (this.#named(language)) this.#select(language);
    else this.#guessFrom(text);
    this.#open(this.#desk.begin(text, this.language.id, origin));
  }

  /** To judge a program says which problem and language it is for. */
  settle(): void {
    const [shown, { id }] = [this.#desk.shown, this.language];
    [this.#fresh, this.#isJustPicked] = [null, false];
    if (shown && (shown.problem !== this.#problem || shown.language !== id))
      this.#desk.begin(shown.text, id, shown.origin, shown.isEdited);
  }

  #edited({ replacesMost, isPaste }: Edit): void {
    const [{ text }, over] = [this.editor, this.#fresh?.over ?? this.#desk.shown];
    this.#fresh = replacesMost && isPaste ? { over, followsPick: this.#isJustPicked } : null;
    // Emptying the editor only makes way for a paste.
    this.#isJustPicked &&= text === "";
    if (replacesMost) this.#guess = isPaste ? this.#guessFrom(text) : undefined;
    if (replacesMost) this.#desk.begin(text, this.language.id, "reader");
    else this.#desk.edit(text, this.language.id);
    this.#onChange(replacesMost);
  }

  #guessFrom(text: string): string | undefined {
    const [guess, own] = [guessLanguage(text), chosen()];
    if (!own.includes(this.language.id)) this.#select(own.find((it) => mayBe(guess, it)) ?? guess);
    return guess;
  }

  #open(draft: Draft | undefined): void {
    [this.#guess, this.#fresh] = [undefined, null];
    this.#select(draft?.language);
    this.editor.open(draft?.text ?? "");
    this.#onChange(true);
  }

  #named(id: string | undefined): Language | undefined {
    return this.#languages.find((it) => it.id === id);
  }

  #select(id: string | undefined): void {
    this.#list.value = (this.#named(id) ?? this.language).id;
  }
}

const byRuntime = (a: Language, b: Language): number =>
  Number(a.slowness === null) - Number(b.slowness === null);
