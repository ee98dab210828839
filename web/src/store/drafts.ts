// Every version of every program and grid, as all tabs know them.

import { type Draft, type Kind, erase, readAll, write } from "./database";

type News = { saved: Draft } | { removed: string };
export type Content = Omit<Draft, "id" | "saved">;

/** It is in sight until a reload, and then gives way to the reader's own. */
export const isGuest = ({ origin, isEdited }: Content): boolean =>
  !isEdited && ["link", "example"].includes(origin);

export class Drafts {
  readonly #all = new Map<string, Draft>();
  readonly #otherTabs = new BroadcastChannel("gridwave:drafts");
  readonly #listeners: (() => void)[] = [];
  readonly #onRefusal: () => void;
  #latest = 0;

  private constructor(onRefusal: () => void) {
    this.#onRefusal = onRefusal;
    this.#otherTabs.onmessage = ({ data }: MessageEvent<News>) => this.#learn(data);
  }

  /** `onRefusal` is called when the browser does not keep a draft. */
  static async open(onRefusal: () => void): Promise<Drafts> {
    const drafts = new Drafts(onRefusal);
    for (const saved of await readAll()) drafts.#learn({ saved });
    return drafts;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  get(id: string | null): Draft | undefined {
    return this.#all.get(id ?? "");
  }

  /** The newest comes first. */
  of(kind: Kind, problem: string): Draft[] {
    const its = [...this.#all.values()].filter((it) => it.kind === kind && it.problem === problem);
    return its.sort((a, b) => b.saved - a.saved);
  }

  /** The draft that has this content already. */
  like(content: Content): Draft | undefined {
    return this.of(content.kind, content.problem).find(
      (it) =>
        it.language === content.language && it.text === content.text && isGuest(it) === isGuest(content),
    );
  }

  /** Without an `id`, it is a new draft. */
  save(content: Content, id = newId()): { draft: Draft; isKept: Promise<boolean> } {
    const draft = { ...content, id, saved: Math.max(Date.now(), this.#latest + 1) };
    const isKept = write(draft);
    void isKept.then((it) => it || this.#onRefusal());
    this.#tell({ saved: draft });
    return { draft, isKept };
  }

  remove({ id }: Draft): void {
    erase(id);
    this.#tell({ removed: id });
  }

  #tell(news: News): void {
    this.#otherTabs.postMessage(news);
    this.#learn(news);
  }

  #learn(news: News): void {
    if ("removed" in news) {
      this.#all.delete(news.removed);
    } else if (news.saved.saved >= (this.get(news.saved.id)?.saved ?? 0)) {
      this.#all.set(news.saved.id, news.saved);
      this.#latest = Math.max(this.#latest, news.saved.saved);
    }
    this.#listeners.forEach((listener) => listener());
  }
}

// `randomUUID` is missing on a classroom's plain HTTP server.
const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
