// As much of Node as programs for Baekjoon use: the ways to read standard input, and to print.

import { Buffer } from "buffer";
import type { Ending } from "../../core/types";
import type { Meter } from "../meter";
import { Emitter, type Listener } from "./emitter";
import { format } from "./format";

export interface Surroundings {
  meter: Meter;
  /** Takes what Node's event loop would do once the program's first turn is over. */
  later(task: () => void): void;
  /** Ends the run, whatever the program then catches. */
  end(ending: Ending): never;
}

export function likeNode(input: string, { meter, later, end }: Surroundings) {
  /** A program that asks for more of it than is here can't be judged. */
  const partOfNode = <T extends object>(part: T): T =>
    new Proxy(part, {
      get(_, key) {
        if (typeof key === "string" && key !== "then" && !(key in part)) end("Unchecked");
        const value: unknown = Reflect.get(part, key);
        // A method's private fields are the part's, and not the proxy's.
        return part instanceof Emitter && typeof value === "function" ? value.bind(part) : value;
      },
    });
  let unread = Buffer.from(input);
  const take = (most = Infinity): Buffer => {
    const taken = unread.subarray(0, most);
    unread = unread.subarray(taken.length);
    return taken;
  };
  const print = (output: unknown, ...rest: unknown[]): true => {
    const done = rest.at(-1);
    if (typeof done === "function") later(() => done());
    meter.print(output instanceof Uint8Array ? output : String(output));
    if (meter.stopped) end(meter.stopped);
    return true;
  };
  const complain = (output: unknown): true => (meter.complain(String(output)), true);
  const open = (path: unknown): 0 => {
    if (path === 0 || /^(\.?\/)?dev\/(stdin|fd\/0)$/.test(String(path))) return 0;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
  };
  const decoded = (bytes: Buffer, options: unknown): Buffer | string =>
    typeof options === "string" || (options as { encoding?: string } | undefined)?.encoding
      ? bytes.toString()
      : bytes;

  class Input extends Emitter {
    readonly fd = 0;
    #encoding?: string;
    #isFlowing = false;

    setEncoding(encoding: string): this {
      this.#encoding = encoding;
      return this;
    }

    override on(event: string, listener: Listener, isOnce = false): this {
      if (event === "data" || event === "readable") this.#flow();
      return super.on(event, listener, isOnce);
    }

    read = (): Buffer | string | null => (unread.length > 0 ? decoded(take(), this.#encoding) : null);
    resume = (): this => (this.#flow(), this);
    pause = (): this => this;
    destroy = this.pause;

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

    pause = (): this => this;
    resume = this.pause;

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

  const stdin = partOfNode(new Input());
  let isLeaving = false;
  const process = Object.assign(new Emitter(), {
    stdin,
    stdout: partOfNode({ fd: 1, isTTY: false, write: print, end: (output = "") => print(output) }),
    stderr: partOfNode({ fd: 2, write: complain }),
    platform: "linux",
    argv: ["node", "main.js"],
    env: meter.orders.budget ? { GRIDWAVE_TRACE: meter.orders.budget } : {},
    exitCode: 0,
    nextTick: (task: Listener, ...values: unknown[]) => queueMicrotask(() => task(...values)),
    exit(code?: number): never {
      if (!isLeaving && (isLeaving = true)) process.emit("exit");
      return end({ Exit: code ?? process.exitCode });
    },
  });
  const write = (file: unknown, output: unknown) =>
    file === 1 || file === "/dev/stdout" ? print(output) : file === 2 && complain(output);
  const modules: Record<string, object> = {
    process,
    buffer: { Buffer },
    events: {
      once: (from: Emitter, event: string) =>
        new Promise((done) => from.once(event, (...values) => done(values))),
    },
    os: { EOL: "\n" },
    path: { join: (...parts: string[]) => parts.join("/"), resolve: (...parts: string[]) => parts.at(-1) },
    readline: { createInterface: () => partOfNode(new Lines()) },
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
  const require = (name: string): object =>
    partOfNode(modules[name.replace(/^node:/, "")] ?? end("Unchecked"));
  const log = (...values: unknown[]) => void print(`${format(values)}\n`);
  const error = (...values: unknown[]) => void complain(`${format(values)}\n`);
  const console = {
    assert() {},
    log,
    info: log,
    debug: log,
    table: log,
    error,
    warn: error,
    time() {},
    timeEnd: log,
  };
  const module = { exports: {} };
  const soon = (task: Listener, ...values: unknown[]) => later(() => task(...values));
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process: partOfNode(process),
    console: partOfNode(console),
    Buffer,
    global: globalThis,
    __dirname: "/playground",
    __filename: "/playground/main.js",
    setImmediate: soon,
    setTimeout: (task: Listener, _delay: number, ...values: unknown[]) => soon(task, ...values),
  };
}
