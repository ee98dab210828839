// As much of Node as programs for Baekjoon use: the ways to read standard input, and to print.

import { Buffer } from "buffer";
import type { Meter } from "../meter";

type Listener = (...values: unknown[]) => void;

/** What `process.exit` and a limit throw. */
export class Left {
  constructor(readonly code: number) {}
}

/** The program asked for a part of Node that is not here. */
export class Lacking extends Error {}

class Emitter {
  readonly #listeners: [event: string, listener: Listener, isOnce: boolean][] = [];

  on(event: string, listener: Listener): this {
    this.#listeners.push([event, listener, false]);
    return this;
  }

  once(event: string, listener: Listener): this {
    this.#listeners.push([event, listener, true]);
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const entry of this.#listeners.filter(([name]) => name === event)) {
      if (entry[2]) this.#listeners.splice(this.#listeners.indexOf(entry), 1);
      entry[1].apply(this, values);
    }
  }
}

/** `later` is given what Node's event loop would do once the program's first turn is over. */
export function likeNode(input: string, meter: Meter, later: (task: () => void) => void) {
  let unread = Buffer.from(input);
  const take = (most = Infinity): Buffer => {
    const taken = unread.subarray(0, most);
    unread = unread.subarray(taken.length);
    return taken;
  };
  const print = (output: unknown): true => {
    meter.print(output instanceof Uint8Array ? output : String(output));
    if (meter.stopped) throw new Left(1);
    return true;
  };
  const complain = (output: unknown): true => (meter.complain(String(output)), true);
  const open = (path: unknown): 0 => {
    if ([0, "/dev/stdin", "/dev/fd/0"].includes(typeof path === "string" ? path.replace(/^(\.\.?\/)+dev/, "/dev") : (path as number))) return 0;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
  };
  const decoded = (bytes: Buffer, options: unknown): Buffer | string =>
    typeof options === "string" || (options as { encoding?: string } | undefined)?.encoding ? bytes.toString() : bytes;

  class Input extends Emitter {
    readonly fd = 0;
    #encoding?: string;
    #isFlowing = false;

    setEncoding(encoding: string): this {
      this.#encoding = encoding;
      return this;
    }

    override on(event: string, listener: Listener): this {
      if (event === "data" || event === "readable") this.#flow();
      return super.on(event, listener);
    }

    read = (): Buffer | string | null => (unread.length > 0 ? decoded(take(), this.#encoding) : null);
    resume = (): this => this;
    pause = (): this => this;

    #flow(): void {
      if (this.#isFlowing) return;
      this.#isFlowing = true;
      later(() => {
        this.emit("readable");
        if (unread.length > 0) this.emit("data", this.read());
        this.emit("end");
      });
    }

    async *[Symbol.asyncIterator]() {
      yield this.read() ?? "";
    }
  }

  class Lines extends Emitter {
    readonly #lines = take().toString().split("\n").slice(0, -1).reverse();
    #isClosed = false;
    #isPulled = false;
    #answer: Listener | null = null;

    constructor() {
      super();
      later(() => {
        if (this.#isPulled) return;
        while (this.#lines.length > 0) {
          const [answer, line] = [this.#answer, this.#lines.pop()];
          this.#answer = null;
          if (answer) answer(line);
          else this.emit("line", line);
        }
        this.close();
      });
    }

    question(prompt: string, answer: Listener): void {
      print(prompt);
      this.#answer = answer;
    }

    close(): void {
      if (this.#isClosed) return;
      this.#isClosed = true;
      this.emit("close");
    }

    async *[Symbol.asyncIterator]() {
      this.#isPulled = true;
      while (this.#lines.length > 0) yield this.#lines.pop();
      this.close();
    }
  }

  const stdin = new Input();
  const process = Object.assign(new Emitter(), {
    stdin,
    stdout: { fd: 1, write: print },
    stderr: { fd: 2, write: complain },
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    exitCode: 0,
    nextTick: (task: Listener, ...values: unknown[]) => queueMicrotask(() => task(...values)),
    exit(code?: number): never {
      throw new Left(code ?? process.exitCode);
    },
  });
  const write = (file: unknown, output: unknown) => (file === 2 ? complain : print)(output);
  const modules: Record<string, object> = {
    process,
    buffer: { Buffer },
    os: { EOL: "\n" },
    path: { join: (...parts: string[]) => parts.join("/"), resolve: (...parts: string[]) => parts.at(-1) },
    readline: { createInterface: () => new Lines() },
    fs: {
      openSync: open,
      closeSync() {},
      existsSync: (path: unknown) => path === "/dev/stdin",
      fstatSync: () => ({ size: input.length }),
      readFileSync: (path: unknown, options: unknown) => (open(path), decoded(take(), options)),
      readFile: (path: unknown, ...rest: unknown[]) =>
        later(() => (open(path), (rest.at(-1) as Listener)(null, decoded(take(), rest[0])))),
      readSync(_: unknown, into: Uint8Array, at = 0, most = into.length - at) {
        const bytes = take(most);
        into.set(bytes, at);
        return bytes.length;
      },
      createReadStream: (path: unknown) => (open(path), stdin),
      writeSync: write,
      writeFileSync: write,
    },
  };
  const require = (name: string): object => {
    const module = modules[name.replace(/^node:/, "")];
    if (!module) throw new Lacking(name);
    return new Proxy(module, {
      get(parts, key) {
        if (typeof key === "string" && !(key in parts)) throw new Lacking(`${name}.${key}`);
        return Reflect.get(parts, key);
      },
    });
  };
  const log = (...values: unknown[]) => void print(`${format(values)}\n`);
  const error = (...values: unknown[]) => void complain(`${format(values)}\n`);
  const console = { log, info: log, debug: log, table: log, error, warn: error, time() {}, timeEnd: log };
  const module = { exports: {} };
  const soon = (task: Listener, ...values: unknown[]) => later(() => task(...values));
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    console,
    Buffer,
    global: globalThis,
    __dirname: "/playground",
    __filename: "/playground/main.js",
    setImmediate: soon,
    setTimeout: (task: Listener, _delay: number, ...values: unknown[]) => soon(task, ...values),
  };
}

function format([first, ...rest]: unknown[]): string {
  const filled = typeof first === "string" ? first.replace(/%[sdif]/g, (gap) => (rest.length > 0 ? show(rest.shift()) : gap)) : first;
  return first === undefined && rest.length === 0 ? "" : [filled, ...rest].map((value) => show(value)).join(" ");
}

/** Exact for all that an answer can be; near enough for a line of debugging. */
function show(value: unknown, depth = 0): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error) return Object.is(value, -0) ? "-0" : String(value);
  if (depth > 2) return "[Object]";
  if (Symbol.iterator in value) return `[ ${Array.from(value as Iterable<unknown>, (it) => show(it, depth + 1)).join(", ")} ]`;
  return `{ ${Object.entries(value).map(([key, it]) => `${key}: ${show(it, depth + 1)}`).join(", ")} }`;
}
