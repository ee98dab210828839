import { readFileSync } from "node:fs";
import { initSync } from "./tests.mjs";

// The tests run while the module starts, so a failure would leave us without its memory.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module, imports) {
    super(module, imports);
    memory = this.exports.memory;
  }
};

Error.stackTraceLimit = 50;
try {
  initSync({ module: readFileSync(new URL("tests_bg.wasm", import.meta.url)) });
} catch (error) {
  // The harness can't print here, but it has captured the panic's message.
  const heap = Buffer.from(memory.buffer).toString();
  console.error(heap.match(/panicked at \S+:\d+:\d+:\n[^\0]*?(?=\nnote: run with)/)?.[0] ?? "");
  throw error;
}
