// Runs a compiled program, afresh for each test, over WASI.

import "../confine";
import { WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { expose } from "comlink";
import type { Doubt, Ending, Orders, Run } from "../../core/types";
import type { EngineApi } from "../engine";
import { Meter, isStackOverflow } from "../meter";
import { type Witness, checks } from "./checks";
import type { Compiled } from "./compiler";
import { addressBefore } from "./fuel";
import { systemOf } from "./system";

/** The turns of loops between two looks at the clock. */
const TANK = 50_000;
/** What is counted is the heap's size, and a vector that doubles leaves as much again untouched. */
const HEAP_FACTOR = 2;
/** Where the stack starts, by `options.json`, and about how much of it Linux's loader leaves dirty. */
const STACK = { top: 128 << 20, dirty: 8 << 10 };

/** Ends a run. Its stack says where the program was. */
class Death extends Error {
  constructor(
    readonly ending: Ending,
    reason: string,
  ) {
    super(reason);
  }
}

Error.stackTraceLimit = 60;
type Loaded = Compiled & { module: WebAssembly.Module };
let loaded: Loaded | null = null;
let probed: Loaded | null = null;

/** In Chromium, a function that may be suspended gets a stack of twice the worker's size. */
const { promising: onOwnStack = (start) => start } = WebAssembly as {
  promising?(start: () => unknown): () => unknown;
};

function deathOf(error: unknown): Death {
  if (error instanceof Death) return error;
  if (error instanceof WASIProcExit) return new Death({ Exit: error.code & 0xff }, "exit");
  if (
    !(error instanceof WebAssembly.RuntimeError) &&
    !isStackOverflow(error) &&
    !(error instanceof RangeError)
  )
    throw error;
  const { message, stack } = error as Error;
  const [signal, reason] = isStackOverflow(error)
    ? ["SIGSEGV", "stack-overflow"]
    : /by zero/.test(message)
      ? ["SIGFPE", "division by zero"]
      : /unreachable/i.test(message)
        ? ["SIGABRT", "abort"]
        : ["SIGSEGV", "access violation"];
  return Object.assign(new Death({ Signal: signal }, reason), { stack });
}

async function run(program: Loaded, input: string, orders: Orders): Promise<Run> {
  let [hasStrayed, doubt] = [false, undefined as Doubt | undefined];
  const stop = (): never => {
    throw new Death({ Exit: 1 }, "interrupt");
  };
  const heap = () => memory.buffer.byteLength - startingMemory;
  const mayGoOn = () => {
    if (heap() > HEAP_FACTOR * orders.memory) meter.stopped ??= "OutOfMemory";
    return meter.look();
  };
  const failed: Witness["failed"] = (check, about) => {
    hasStrayed ||= about !== undefined;
    // Outside an array lies another variable. Outside a container, Linux may have nothing at all.
    if (about === "container") doubt = "undefined";
    if (orders.inspects) throw new Death({ Exit: 1 }, `check: ${check()}`);
  };
  const { system, read, write } = systemOf(input, orders.budget ? [`GRIDWAVE_TRACE=${orders.budget}`] : [], {
    print: (bytes) => (meter.print(bytes), meter.stopped && stop()),
    complain: (bytes) => meter.complain(bytes),
    failed,
  });
  const junk = orders.startsClean ? 0 : 0x7f;
  const env = checks({
    junk,
    failed,
    read,
    write,
    refuel: () => (mayGoOn() ? TANK : stop()),
    memory: () => memory.buffer,
    die(signal, reason) {
      doubt = "undefined";
      throw new Death({ Signal: signal }, reason);
    },
    threw(exception) {
      meter.complain(`terminate called after throwing an instance of '${exception}'\n`);
      throw new Death(program.catches ? "Unchecked" : { Signal: "SIGABRT" }, "abort");
    },
  });

  const instance = await WebAssembly.instantiate(program.module, {
    wasi_snapshot_preview1: system.wasiImport,
    env,
  });
  const exports = instance.exports as { memory: WebAssembly.Memory; _start(): unknown };
  const { memory } = exports;
  new Uint8Array(memory.buffer).fill(junk, STACK.top - STACK.dirty, STACK.top);
  const [startingMemory, meter] = [memory.buffer.byteLength, new Meter(orders)];
  system.inst = { exports };
  let [ending, isTooDeep] = [{ Exit: 0 } as Ending, false];
  try {
    await onOwnStack(exports._start)();
  } catch (error) {
    const death = deathOf(error);
    [ending, isTooDeep] = [death.ending, isStackOverflow(error)];
    const calls = [...String(death.stack).matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)];
    const addresses = calls.map(([, at]) => `0x${addressBefore(program, Number(at)).toString(16)}\n`);
    if (orders.inspects && !(error instanceof WASIProcExit))
      meter.complain(`\nstopped by gridwave: ${death.message}\n${addresses.join("")}`);
  }
  mayGoOn();
  return { ...meter.finish(ending, { memory: heap(), isTooDeep }), hasStrayed, doubt };
}

const api: EngineApi<Compiled, void, Compiled> = {
  async load(_, program) {
    loaded = { ...program, module: await WebAssembly.compile(program.bytes) };
  },
  async addProbes(program) {
    probed = { ...program, module: await WebAssembly.compile(program.bytes) };
  },
  async run(input, orders) {
    const program = orders.budget ? probed : loaded;
    if (!program) throw new Error("no program is loaded");
    return run(program, input, orders);
  },
};

expose(api);
