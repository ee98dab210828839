// A program's surroundings: its three streams, its environment, its threads and its end.

import { load } from "../machine/classes";
import { call, caught, construct, exception, initialise } from "../machine/lifecycle";
import { type JavaObject, Unsupported } from "../machine/model";
import { allocate, callVirtual } from "../machine/objects";
import { fromJava, toJava } from "../machine/strings";
import { type Natives, no, none, nothing, yes } from "./table";

export interface Surroundings {
  input: Uint8Array;
  environment: Map<string, string>;
  /** `stream` is 1 for the output, and 2 for errors. */
  write(stream: number, bytes: Uint8Array): void;
}

/** `System.exit` was called. */
export class Exit {
  constructor(readonly code: number) {}
}

/** The command's, as far as the library or a program reads them. */
const PROPERTIES = {
  "file.encoding": "UTF-8",
  "file.separator": "/",
  "java.home": "/java",
  "java.io.tmpdir": ".",
  "java.specification.version": "17",
  "java.version": "17",
  "line.separator": "\n",
  "native.encoding": "UTF-8",
  "os.name": "Linux",
  "path.separator": ":",
  "user.country": "US",
  "user.dir": "/playground",
  "user.home": "/playground",
  "user.language": "en",
  "user.name": "playground",
  BOJ: "1",
  ONLINE_JUDGE: "1",
};

let now: Surroundings = { input: new Uint8Array(), environment: new Map(), write() {} };
let thread: JavaObject;

const system = () => load("java/lang/System").statics;
const numberOf = (stream: JavaObject) => (stream._fd as JavaObject)._fd as number;

/** What the JVM does before any program. */
export function startSystem(): void {
  initialise(load("java/lang/String"));
  call("java/lang/System", "setJavaLangAccess()V");
  const properties = (system()._props = construct("java/util/Properties"));
  const put = "put(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;";
  for (const pair of Object.entries(PROPERTIES)) callVirtual(properties, put, ...pair.map(toJava));
  system()._lineSeparator = toJava("\n");
  thread = Object.assign(allocate("java/lang/Thread"), { _priority: 5, _name: toJava("main") });
  thread._group = construct("java/lang/ThreadGroup");
  surround(now);
}

/** Gives the next program fresh streams. */
export function surround(surroundings: Surroundings): void {
  now = { ...surroundings };
  const open = (kind: string, number: number) => {
    const descriptor = construct("java/io/FileDescriptor", "(I)V", number);
    load("java/io/FileDescriptor").statics[["_in", "_out", "_err"][number]] = descriptor;
    return construct(kind, "(Ljava/io/FileDescriptor;)V", descriptor);
  };
  const printer = "newPrintStream(Ljava/io/FileOutputStream;Ljava/lang/String;)Ljava/io/PrintStream;";
  const input = open("java/io/FileInputStream", 0);
  system()._in = construct("java/io/BufferedInputStream", "(Ljava/io/InputStream;)V", input);
  system()._out = call("java/lang/System", printer, open("java/io/FileOutputStream", 1), null);
  system()._err = call("java/lang/System", printer, open("java/io/FileOutputStream", 2), null);
  thread._threadLocals = null;
}

/** Says whether the work ended with no exception. One that did not is told of as the JVM does it. */
export function runAsThread(name: string, work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    const thrown = caught(error);
    now.write(2, new TextEncoder().encode(`Exception in thread "${name}" `));
    callVirtual(thrown, "printStackTrace()V");
    return false;
  }
}

function take(most: number): Uint8Array {
  const bytes = now.input.subarray(0, most);
  now.input = now.input.subarray(bytes.length);
  return bytes;
}

function checkOpen(stream: JavaObject): void {
  if (numberOf(stream) < 0) throw exception("java/io/IOException", "Stream Closed");
}

function write(stream: JavaObject, bytes: Uint8Array): void {
  checkOpen(stream);
  now.write(numberOf(stream), bytes);
}

function exit(_: unknown, code: number): never {
  throw new Exit(code & 255);
}

function unsupported(): never {
  throw new Unsupported("the rest of the system");
}

export const process: Natives = {
  "java/lang/System": {
    currentTimeMillis: () => BigInt(Date.now()),
    nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
    "getenv(Ljava/lang/String;)Ljava/lang/String;"(name: JavaObject) {
      const value = now.environment.get(fromJava(name));
      return value === undefined ? null : toJava(value);
    },
    setIn0: (stream: unknown) => void (system()._in = stream),
    setOut0: (stream: unknown) => void (system()._out = stream),
    setErr0: (stream: unknown) => void (system()._err = stream),
  },
  "java/lang/Runtime": { availableProcessors: yes, gc: nothing, exit, halt: exit, addShutdownHook: unsupported },
  "java/lang/Thread": {
    currentThread: () => thread,
    // A program starts one to get a large stack, so it can as well run to its end at once.
    start: (it: JavaObject) => void runAsThread(fromJava(it._name), () => callVirtual(it, "run()V")),
    isAlive: no,
    setPriority0: nothing,
    getContextClassLoader: none,
  },
  "java/io/FileDescriptor": {
    getHandle: () => -1n,
    getAppend: no,
    close0: (descriptor: JavaObject) => void (descriptor._fd = -1),
  },
  "java/io/FileCleanable": { register: nothing, unregister: nothing },
  "java/io/UnixFileSystem": { getBooleanAttributes0: no },
  "java/io/FileInputStream": {
    open0(stream: JavaObject, path: JavaObject) {
      if (fromJava(path) !== "/dev/stdin")
        throw exception("java/io/FileNotFoundException", `${fromJava(path)} (No such file or directory)`);
      (stream._fd as JavaObject)._fd = 0;
    },
    available0: () => now.input.length,
    length0: () => BigInt(now.input.length),
    position0: () => 0n,
    skip0: (_: unknown, count: bigint) => BigInt(take(Number(count)).length),
    read0: (stream: JavaObject) => (checkOpen(stream), take(1)[0] ?? -1),
    readBytes(stream: JavaObject, into: Int8Array, at: number, most: number) {
      checkOpen(stream);
      const bytes = take(most);
      into.set(bytes, at);
      return most > 0 && bytes.length === 0 ? -1 : bytes.length;
    },
  },
  "java/io/FileOutputStream": {
    "write(IZ)V": (stream: JavaObject, byte: number) => write(stream, Uint8Array.of(byte)),
    writeBytes: (stream: JavaObject, from: Int8Array, at: number, length: number) =>
      write(stream, new Uint8Array(from.buffer, at, length)),
  },
};
