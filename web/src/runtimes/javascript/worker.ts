// Runs JavaScript, with `node.ts` in Node's place.

import "../confine";
import { expose } from "comlink";
import type { Built, Ending, Probed } from "../../core/types";
import type { EngineApi } from "../engine";
import { Meter, isStackOverflow } from "../meter";
import { restoreBuiltIns } from "./builtins";
import { FUEL, REFUEL, lineOfError, withFuel } from "./loops";
import { likeNode } from "./node";

const NAME = "main.js";
/** The turns of loops between two looks at the clock. */
const TANK = 5000;
/** On an input of fewer characters, no right program pushes so many things on one array. */
const HOARD = { input: 1 << 16, length: 1 << 23 };

const { push } = Array.prototype;
const idle = new Meter({
  milliseconds: 0,
  memory: 0,
  output: 0,
  isTiny: false,
  inspects: false,
  budget: null,
});
const names = Object.keys(likeNode("", { meter: idle, later() {}, end: () => undefined as never }));
let program: (...values: unknown[]) => void = () => {};
let probed = program;
let lineCount = 0;
let onFailure: (error: unknown) => void = () => {};

// An async function fails after the call to it has returned.
addEventListener("unhandledrejection", (event) => (event.preventDefault(), onFailure(event.reason)));
addEventListener("error", (event) => (event.preventDefault(), onFailure(event.error)));

/** The source starts on the first line, and may declare any of Node's names anew. */
function evaluate(source: string): typeof program {
  const text = `(function(${REFUEL},${names}){let ${FUEL}=0;(function(){${source.replace(/^#!/, "//")}\n}).call(exports)})`;
  return (0, eval)(`${text}\n//# sourceURL=${NAME}`);
}

function evaluateWithFuel(source: string): typeof program {
  try {
    return evaluate(withFuel(source));
  } catch {
    // The watchdog is left to stop it.
    return evaluate(source);
  }
}

/** The calls in the learner's source, as Node writes them. */
const calls = (error: unknown): string =>
  (String(error instanceof Error && error.stack).match(/main\.js:\d+/g) ?? [])
    .filter((place) => Number(place.split(":")[1]) <= lineCount)
    .map((place) => `    at ${place}\n`)
    .join("");

const channel = new MessageChannel();
/** After this, all promises that were ready have been followed. */
const nextTurn = (): Promise<unknown> =>
  new Promise((done) => {
    channel.port1.onmessage = done;
    channel.port2.postMessage(null);
  });

const api: EngineApi<string, Built, Probed> = {
  async load(_, source) {
    lineCount = source.split("\n").length;
    try {
      evaluate(source);
    } catch (error) {
      const line = lineOfError(source);
      const place = line ? `${NAME}:${line}\n${source.split("\n")[line - 1]}\n\n` : "";
      // Newer versions of Node run a module too.
      const doubt = /^(import\s|.*\bawait\s)/m.test(source) && /import|await|reserved/.test(`${error}`);
      const messages = `${place}${error}\n`;
      return { isBuilt: false, messages, copyName: NAME, doubt: doubt ? "otherCompiler" : undefined };
    }
    program = evaluateWithFuel(source);
    return { isBuilt: true, messages: "", copyName: NAME };
  },

  async addProbes({ source }) {
    probed = evaluateWithFuel(source);
  },

  async run(input, orders) {
    const [meter, tasks] = [new Meter(orders), [] as (() => void)[]];
    let [ending, isTooDeep] = [null as Ending | null, false];
    const end = (how: Ending): never => {
      if (!ending && meter.stopped && orders.inspects)
        meter.complain(`KEYBOARD_INTERRUPT\n${calls(new Error())}`);
      ending ??= how;
      meter.isMuted = true;
      throw new Error("the program has ended");
    };
    const node = likeNode(input, { meter, end, later: (task) => push.call(tasks, task) });
    onFailure = (error) => {
      if (ending) return;
      [ending, isTooDeep] = [{ Exit: 1 }, isStackOverflow(error)];
      // Firefox has other words for it than those that the judge knows.
      meter.complain(
        `${isTooDeep ? "RangeError: Maximum call stack size exceeded" : String(error)}\n${calls(error)}`,
      );
    };
    // Memory can't be measured, and a worker that runs out of it takes the page along.
    if (input.length < HOARD.input) {
      Array.prototype.push = function (...items) {
        if (this.length > HOARD.length) meter.stopped ??= "OutOfMemory";
        return push.apply(this, items);
      };
    }

    const refuel = () => (meter.look() && !ending ? TANK : end("OutOfTime"));
    push.call(tasks, () => (orders.budget ? probed : program)(refuel, ...Object.values(node)));
    while (!ending && meter.look()) {
      try {
        (tasks.shift() ?? node.process.exit)();
      } catch (error) {
        onFailure(error);
      }
      // A rejection is told of a turn after it happens.
      if (tasks.length === 0) await nextTurn().then(nextTurn);
    }
    // What can't be taken back, as after `defineProperty`, needs a new worker.
    return { ...meter.finish(ending ?? "OutOfTime", { isTooDeep }), isSpent: !restoreBuiltIns() };
  },
};

expose(api);
