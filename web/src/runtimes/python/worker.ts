// Runs Python in Pyodide. One interpreter serves every test, and harness.py cleans up between them.

import "../confine";
import { shelf } from "../shelf";
import { expose } from "comlink";
import { type PyodideInterface, loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Built, Probed } from "../../core/types";
import type { EngineApi } from "../engine";
import { Meter, isStackOverflow } from "../meter";
import harness from "./harness.py";

const PAGE = 1 << 16;
const SIGINT = 2;
/** Python asks whether it is interrupted so often that reading the clock each time would slow it. */
const ASKS_PER_LOOK = 32;
/** The milliseconds in which no second interrupt comes, which would interrupt the first one's handler. */
const HANDLER_TIME = 5;

let python: PyodideInterface | null = null;
let meter: Meter | null = null;
let heap = 0;
/** Of the last growth that was asked for. A smaller one is tried after a refusal. */
let wasRefused = false;

// A heap never shrinks, so a hog is refused its growth rather than caught after it.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  wasRefused = meter !== null && this.buffer.byteLength + pages * PAGE > meter.orders.memory;
  if (wasRefused) throw new RangeError("over the limit");
  const before = grow.call(this, pages);
  heap = this.buffer.byteLength;
  return before;
};

async function start(): Promise<PyodideInterface> {
  const python = await loadPyodide({ indexURL: new URL(".", location.href).href, createPyodideModule });
  python.setStdout({ write: (bytes: Uint8Array) => (meter?.print(bytes), bytes.length) });
  python.setStderr({ write: (bytes: Uint8Array) => (meter?.complain(bytes), bytes.length) });
  // Pyodide only reads and clears the first element, so it needn't be shared memory. That is not
  // documented, which is why the version is pinned.
  let [asks, quietUntil] = [0, 0];
  const get = () => {
    if (!meter || ++asks % ASKS_PER_LOOK > 0 || meter.look() || performance.now() < quietUntil) return 0;
    quietUntil = performance.now() + HANDLER_TIME;
    return SIGINT;
  };
  const interrupts = Object.defineProperty({}, 0, { get, set() {} });
  python.setInterruptBuffer(interrupts as Int32Array);
  python.runPython(harness);
  return python;
}

const api: EngineApi<string, Built, Probed> = {
  async load(files, source) {
    Object.assign(shelf, files);
    python ??= await start();
    python.FS.writeFile("/playground/main.py", source);
    return { ...JSON.parse(python.globals.get("load")()), copyName: "main.py" };
  },

  async addProbes({ support }) {
    for (const [name, contents] of support) {
      python?.FS.mkdirTree(`/support/${name}`.replace(/\/[^/]*$/, ""));
      python?.FS.writeFile(`/support/${name}`, contents);
    }
    python?.globals.get("load_probes")();
  },

  async run(input, orders) {
    if (!python) throw new Error("no program is loaded");
    python.FS.writeFile("/input", input);
    const run = python.globals.get("run");
    const now = (meter = new Meter(orders));
    wasRefused = false;
    try {
      const { code, isTooDeep, isLacking } = JSON.parse(run(orders.inspects, orders.budget ?? ""));
      // With no memory left, Python may fail even to make its MemoryError.
      if (wasRefused && code !== 0 && !orders.inspects) now.stopped ??= "OutOfMemory";
      return now.finish(isLacking ? "Unchecked" : { Exit: code }, { memory: heap, isTooDeep });
    } catch (error) {
      // Pyodide does not recover from an error outside Python.
      const isTooDeep = isStackOverflow(error) || isStackOverflow(error instanceof Error && error.cause);
      return { ...now.finish(isTooDeep ? { Signal: "SIGSEGV" } : "Unchecked", { isTooDeep }), isSpent: true };
    } finally {
      meter = null;
    }
  },
};

expose(api);
