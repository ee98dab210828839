// Runs JavaScript, with `node.ts` in Node's place.

import { expose } from "comlink";
import type { Built, Ending } from "../../core/types";
import type { EngineApi } from "../engine";
import { Meter, isStackOverflow } from "../meter";
import { FUEL, REFUEL, lineOfError, withFuel } from "./loops";
import { Lacking, Left, likeNode } from "./node";

const NAME = "main.js";
/** The turns of loops between two looks at the clock. */
const TANK = 5000;
/** On an input of fewer characters, no right program pushes so many things on one array. */
const HOARD = { input: 1 << 16, length: 1 << 23 };

const { push } = Array.prototype;
const names = Object.keys(likeNode("", new Meter({ milliseconds: 0, memory: 0, output: 0, traces: false }), () => {}));
const ownGlobals = new Set(Object.keys(globalThis));
let program: (...values: unknown[]) => void = () => {};
let onFailure: (error: unknown) => void = () => {};

// An async function fails after the call to it has returned.
addEventListener("unhandledrejection", (event) => (event.preventDefault(), onFailure(event.reason)));
addEventListener("error", (event) => (event.preventDefault(), onFailure(event.error)));

/** The source starts on the first line, and may declare any of Node's names anew. */
function evaluate(source: string): typeof program {
  const text = `(function(${REFUEL},${names}){let ${FUEL}=0;(function(){${source.replace(/^#!/, "//")}\n}).call(exports)})`;
  return (0, eval)(`${text}\n//# sourceURL=${NAME}`);
}

/** The calls in the learner's source, as Node writes them. */
const calls = (error: unknown): string =>
  (String(error instanceof Error && error.stack).match(/main\.js:\d+/g) ?? []).map((place) => `    at ${place}\n`).join("");

const channel = new MessageChannel();
/** After this, all promises that were ready have been followed. */
const nextTurn = (): Promise<unknown> =>
  new Promise((done) => {
    channel.port1.onmessage = done;
    channel.port2.postMessage(null);
  });

const api: EngineApi<string, Built> = {
  async load(_, source) {
    try {
      program = evaluate(source);
    } catch (error) {
      const line = lineOfError(source);
      const place = line ? `${NAME}:${line}\n${source.split("\n")[line - 1]}\n\n` : "";
      return { isBuilt: false, messages: `${place}${error}\n`, copyName: NAME };
    }
    try {
      program = evaluate(withFuel(source));
    } catch {
      // The watchdog is left to stop it.
    }
    return { isBuilt: true, messages: "", copyName: NAME };
  },

  async run(input, orders) {
    const [meter, tasks] = [new Meter(orders), [] as (() => void)[]];
    const node = likeNode(input, meter, (task) => push.call(tasks, task));
    let [ending, isTooDeep, isTraced] = [null as Ending | null, false, !orders.traces];
    const stop = (): never => {
      if (!isTraced) meter.complain(`KEYBOARD_INTERRUPT\n${calls(new Error())}`);
      isTraced = true;
      throw new Left(1);
    };
    onFailure = (error) => {
      if (ending) return;
      ending = error instanceof Lacking ? "Unchecked" : { Exit: error instanceof Left ? error.code : 1 };
      isTooDeep = isStackOverflow(error);
      // Firefox has other words for it than those that the judge knows.
      const words = isTooDeep ? "RangeError: Maximum call stack size exceeded" : String(error);
      if (!(error instanceof Left)) meter.complain(`${words}\n${calls(error)}`);
    };
    // Memory can't be measured, and a worker that runs out of it takes the page along.
    if (input.length < HOARD.input) {
      Array.prototype.push = function (...items) {
        if (this.length > HOARD.length) meter.stopped ??= "OutOfMemory";
        return push.apply(this, items);
      };
    }

    push.call(tasks, () => program(() => (meter.look() && !ending ? TANK : stop()), ...Object.values(node)));
    for (let hasExited = false; !hasExited && !ending && meter.look(); ) {
      hasExited = tasks.length === 0;
      try {
        if (hasExited) node.process.emit("exit");
        else tasks.shift()?.();
      } catch (error) {
        onFailure(error);
      }
      // A rejection is told of a turn after it happens.
      if (tasks.length === 0) await nextTurn().then(nextTurn);
    }
    Array.prototype.push = push;
    for (const name of Object.keys(globalThis)) if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    return meter.finish(ending ?? { Exit: node.process.exitCode }, { isTooDeep });
  },
};

expose(api);
