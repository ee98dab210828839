// A worker that runs the learner's program, under a watchdog.
//
// Each runtime stops a program that passes a limit by itself. The watchdog is for the rest, such as
// a loop inside a library. It must end the worker, which is slow.

import type { Orders, Run } from "../core/types";
import { Helper } from "../helper";
import type { Files } from "./download";
import { asWatched } from "./meter";

export interface EngineApi<Program, Loaded, Probed> {
  load(files: Files, program: Program): Promise<Loaded>;
  /** Takes the same program with probes, for the runs that have a budget. Throws if it is faulty. */
  addProbes(probed: Probed): Promise<void>;
  /** A worker that `isSpent` can't make another run. */
  run(input: string, orders: Orders): Promise<Run & { isSpent?: boolean }>;
}

// In milliseconds.
const TICK = 100;
const GRACE = 1500;
/** A worker that is ended spins on for about so long, and would slow the next run. */
const DYING = 2000;
/** In bytes. A heap never shrinks, so one of this size is not passed on to the next program. */
const SWOLLEN = 64 << 20;

export class Engine<Program, Loaded, Probed> {
  readonly #helper: Helper<EngineApi<unknown, Loaded, unknown>>;
  #load: (() => Promise<Loaded>) | null = null;
  #probed: Probed | null = null;
  #quietAt = 0;
  #isSwollen = false;

  constructor(script: string) {
    this.#helper = new Helper(script);
  }

  load(files: Files, program: Program): Promise<Loaded> {
    if (this.#isSwollen) this.#helper.end();
    [this.#isSwollen, this.#probed] = [false, null];
    this.#load = () => this.#helper.ask((api) => api.load(files, program) as Promise<Loaded>);
    return this.#load().catch((error: unknown) => {
      this.#helper.end();
      throw error;
    });
  }

  async addProbes(probed: Probed): Promise<void> {
    await this.#revive();
    await this.#helper.ask((api) => api.addProbes(probed));
    this.#probed = probed;
  }

  async #revive(): Promise<void> {
    if (this.#helper.isAlive) return;
    await this.#load?.();
    if (this.#probed) await this.addProbes(this.#probed);
  }

  async run(input: string, orders: Orders, signal: AbortSignal): Promise<Run> {
    const wait = this.#quietAt - performance.now();
    if (wait > 0) await new Promise((done) => setTimeout(done, wait));
    signal.throwIfAborted();
    await this.#revive();

    // Ticks are counted, and not the clock's time, which goes on while a tab is frozen.
    let waited = 0;
    const isOverdue = () => waited > 1.5 * orders.milliseconds + GRACE;
    const watchdog = setInterval(() => ((waited += TICK), isOverdue() && this.stop()), TICK);
    try {
      const run = await this.#helper.ask((api) => api.run(input, orders));
      if (run.isSpent) this.#helper.end();
      this.#isSwollen ||= run.memory > SWOLLEN;
      // The slack is for the messages.
      return asWatched(run, waited - 3 * TICK, orders);
    } catch (error) {
      if (!isOverdue()) throw error;
      return {
        ending: "OutOfTime",
        milliseconds: orders.milliseconds,
        memory: 0,
        stdout: "",
        stderr: "",
        isTooDeep: false,
      };
    } finally {
      clearInterval(watchdog);
    }
  }

  stop(): void {
    if (!this.#helper.isBusy) return;
    this.#helper.end();
    this.#quietAt = performance.now() + DYING;
  }
}
