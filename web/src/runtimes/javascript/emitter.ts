// Node's `EventEmitter`, of which its input and its process are made.

export type Listener = (...values: unknown[]) => void;

export class Emitter {
  #listeners: [event: string, listener: Listener, isOnce: boolean][] = [];

  on(event: string, listener: Listener, isOnce = false): this {
    this.#listeners.push([event, listener, isOnce]);
    return this;
  }

  addListener = (event: string, listener: Listener): this => this.on(event, listener);
  prependListener = (event: string, listener: Listener): this => {
    this.on(event, listener).#listeners.unshift(...this.#listeners.splice(-1));
    return this;
  };
  setMaxListeners = (): this => this;
  once = (event: string, listener: Listener): this => this.on(event, listener, true);
  off = (event: string, listener: Listener): this => this.removeAllListeners(event, listener);
  removeListener = this.off;

  removeAllListeners(event?: string, listener?: Listener): this {
    this.#listeners = this.#listeners.filter(
      (it) => it[0] !== (event ?? it[0]) || it[1] !== (listener ?? it[1]),
    );
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const entry of this.#listeners.filter(([name]) => name === event)) {
      if (entry[2]) this.off(event, entry[1]);
      entry[1].apply(this, values);
    }
  }
}
