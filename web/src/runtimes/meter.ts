// The time and the output of one run, in the worker that makes it.

import type { Ending, Orders, Run } from "../core/types";

/** A longer gap between two looks is a laptop's sleep or a frozen tab, and not the program's. */
const LONGEST_GAP = 500;
/** The characters kept from each end of standard error. */
const STDERR_KEPT = 16 << 10;

export class Meter {
  /** Why the program must stop, once it must. */
  stopped: Ending | null = null;
  /** A program that has exited may catch that and go on, but is heard no more. */
  isMuted = false;
  readonly orders: Orders;
  #milliseconds = 0;
  readonly #clock: () => number;
  #lastLook: number;
  #stdout = "";
  #stderr = "";
  readonly #decoders = { out: new TextDecoder("utf-8", { ignoreBOM: true }), error: new TextDecoder() };

  constructor(orders: Orders, clock = () => performance.now()) {
    [this.orders, this.#clock, this.#lastLook] = [orders, clock, clock()];
  }

  /** Whether the program may go on. */
  look(): boolean {
    const now = this.#clock();
    this.#milliseconds += Math.min(now - this.#lastLook, LONGEST_GAP);
    this.#lastLook = now;
    if (this.#milliseconds > this.orders.milliseconds) this.stopped ??= "OutOfTime";
    return this.stopped === null;
  }

  print(output: string | Uint8Array): void {
    if (this.isMuted || this.#stdout.length > this.orders.output) return;
    this.#stdout += typeof output === "string" ? output : this.#decoders.out.decode(output, { stream: true });
    if (this.#stdout.length > this.orders.output) this.stopped ??= "Flooded";
  }

  complain(output: string | Uint8Array): void {
    if (this.isMuted) return;
    this.#stderr +=
      typeof output === "string" ? output : this.#decoders.error.decode(output, { stream: true });
    if (this.#stderr.length > 4 * STDERR_KEPT) {
      this.#stderr = this.#stderr.slice(0, STDERR_KEPT) + this.#stderr.slice(-STDERR_KEPT);
    }
  }

  /** `ending` is how the program ended by itself. */
  finish(ending: Ending, { memory = 0, isTooDeep = false } = {}): Run {
    this.look();
    // Half of a surrogate pair is no text to Rust.
    const [stdout, stderr] = [this.#stdout.slice(0, this.orders.output + 1), this.#stderr].map((text) =>
      text.replace(/\p{Surrogate}/gu, "\ufffd"),
    );
    const milliseconds = this.#milliseconds;
    return {
      ending: this.stopped ?? ending,
      milliseconds,
      memory,
      stdout,
      stderr,
      isTooDeep: isTooDeep && !this.stopped,
    };
  }
}

/** A program with no loop never looks at its own clock, so a run lasts as long as the page `waited`. */
export function asWatched(run: Run, waited: number, orders: Orders): Run {
  const milliseconds = Math.max(run.milliseconds, waited - (run.overhead ?? 0));
  const isLate = typeof run.ending !== "string" && milliseconds > orders.milliseconds;
  return { ...run, milliseconds, ending: isLate ? "OutOfTime" : run.ending };
}

/** Chromium and Safari throw a RangeError, and Firefox an error of its own. */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error && /Maximum call stack|too much recursion/.test(error.message);
