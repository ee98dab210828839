// Which draft is in an editor, and where an edit of it goes.
//
// Nothing is lost, by one rule: a tab writes only to the draft that it has just begun. Any other
// text is first copied, be it another tab's, another language's, a link's or yesterday's.

import type { Draft, Kind, Origin } from "./database";
import { type Content, type Drafts, isGuest } from "./drafts";
import { keep, recall } from "./settings";

/** Of a problem's generated grids that nobody has drawn on. */
const MOST_GENERATED = 5;

export const shownKey = (kind: Kind, problem: string): string => `shown:${kind}:${problem}`;

const isBlank = (draft: Draft): boolean => draft.text.trim() === "";

export class Desk {
  readonly drafts: Drafts;
  readonly #kind: Kind;
  readonly #guests = new Map<string, string>();
  readonly #listeners: (() => void)[] = [];
  #problem = "";
  #shown: Draft | undefined;
  #mayWrite = false;

  constructor(drafts: Drafts, kind: Kind) {
    [this.drafts, this.#kind] = [drafts, kind];
  }

  /** It may be on loan from another problem or language. */
  get shown(): Draft | undefined {
    return this.#shown;
  }

  /** The problem's drafts, the newest first. */
  get versions(): Draft[] {
    return this.drafts.of(this.#kind, this.#problem).filter((it) => !isBlank(it));
  }

  /** Calls `listener` when another draft is shown, or any is changed. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
    this.drafts.onChange(listener);
  }

  /** Shows what the problem showed last. If it has no draft of its own, it borrows `loan`. */
  turnTo(problem: string, loan?: Draft): Draft | undefined {
    this.#problem = problem;
    const last = this.drafts.get(this.#guests.get(problem) ?? recall(shownKey(this.#kind, problem)));
    const own = last?.problem === problem ? last : preferred(this.versions);
    if (!own && loan) keep(shownKey(this.#kind, problem), loan.id);
    return this.#put(own ?? loan ?? last, false);
  }

  /** The problem's draft in a language. */
  inLanguage(language: string): Draft | undefined {
    const its = this.versions.filter((it) => it.language === language);
    return its.find((it) => it.id === this.#guests.get(this.#problem)) ?? preferred(its);
  }

  show(draft: Draft, { mayWrite = false } = {}): Draft {
    this.#guests.delete(this.#problem);
    if (isGuest(draft)) this.#guests.set(this.#problem, draft.id);
    else keep(shownKey(this.#kind, this.#problem), draft.id);
    return this.#put(draft, mayWrite);
  }

  /** Shows a text that takes the place of the one before, which stays a version. */
  begin(text: string, language: string, origin: Origin, isEdited = false): Draft {
    const content = this.#content(text, language, origin, isEdited);
    const same = this.drafts.like(content);
    if (same) return this.show(same);
    const isSpare = this.#mayWrite && this.#shown && isBlank(this.#shown);
    const { draft } = this.drafts.save(content, isSpare ? this.#shown?.id : undefined);
    this.show(draft, { mayWrite: origin === "reader" || isEdited });
    const generated = this.versions.filter((it) => it.origin === "generated" && !it.isEdited);
    generated.slice(MOST_GENERATED).forEach((it) => this.drafts.remove(it));
    return draft;
  }

  /** Saves a change to what is shown. */
  edit(text: string, language: string): Draft {
    const origin = this.#shown?.origin ?? "reader";
    if (!this.#mayWrite) return this.begin(text, language, origin, true);
    const { draft } = this.drafts.save(this.#content(text, language, origin, true), this.#shown?.id);
    return this.show(draft, { mayWrite: true });
  }

  /** Makes the next edit begin a new version. */
  seal(): void {
    this.#mayWrite = false;
  }

  /** Deletes what is shown, and shows the next version. */
  remove(): Draft | undefined {
    if (this.#shown) this.drafts.remove(this.#shown);
    this.#guests.delete(this.#problem);
    return this.turnTo(this.#problem);
  }

  #content(text: string, language: string, origin: Origin, isEdited: boolean): Content {
    return { kind: this.#kind, problem: this.#problem, language, text, origin, isEdited };
  }

  #put<Shown extends Draft | undefined>(draft: Shown, mayWrite: boolean): Shown {
    [this.#shown, this.#mayWrite] = [draft, mayWrite];
    this.#listeners.forEach((listener) => listener());
    return draft;
  }
}

const preferred = (drafts: Draft[]): Draft | undefined => drafts.find((it) => !isGuest(it)) ?? drafts[0];
