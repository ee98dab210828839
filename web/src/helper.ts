// A worker that can be ended at any moment, with every question to it answered.

import { type Remote, wrap } from "comlink";

/** The worker was ended, or its script could not be fetched. */
export class Ended extends Error {}

export class Helper<Api> {
  readonly #script: string;
  #worker: { itself: Worker; api: Remote<Api> } | null = null;
  readonly #waiting = new Set<(error: Error) => void>();

  constructor(script: string) {
    this.#script = script;
  }

  get isAlive(): boolean {
    return this.#worker !== null;
  }

  get isBusy(): boolean {
    return this.#waiting.size > 0;
  }

  /** Starts the worker, if need be. */
  ask<T>(question: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const { api } = (this.#worker ??= this.#start());
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      question(api)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  end(reason = "stopped"): void {
    this.#worker?.itself.terminate();
    this.#worker = null;
    this.#waiting.forEach((reject) => reject(new Ended(reason)));
    this.#waiting.clear();
  }

  #start(): { itself: Worker; api: Remote<Api> } {
    const itself = new Worker(this.#script, { type: "module" });
    itself.addEventListener("error", (event) =>
      this.end(event.message || `${this.#script} could not be fetched`),
    );
    return { itself, api: wrap<Api>(itself) };
  }
}
