// A program's surroundings: its properties, its environment, its threads and its end.

import { load } from "../machine/classes";
import { call, caught, construct, initialise } from "../machine/lifecycle";
import { type JavaObject, Unsupported } from "../machine/model";
import { allocate, callVirtual } from "../machine/objects";
import { fromJava, toJava } from "../machine/strings";
import { type Streams, openStreams } from "./streams";
import { type Natives, no, none, nothing, yes } from "./table";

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

/** The command's `-Xms` and `-Xmx`, in bytes. */
export const HEAP = { first: 1024 << 20, most: 1920 << 20 };

let thread: JavaObject;
let environment = new Map<string, string>();

const system = () => load("java/lang/System").statics;

/** What the JVM does before any program. */
export function startSystem(): void {
  initialise(load("java/lang/String"));
  call("java/lang/System", "setJavaLangAccess()V");
  system()._lineSeparator = toJava("\n");
  surround({ input: new Uint8Array(), write() {} }, new Map());
}

/** Makes ready for the next program. The last one may have left its objects in any of these. */
export function surround(streams: Streams, variables: Map<string, string>): void {
  const properties = (system()._props = construct("java/util/Properties"));
  const put = "put(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;";
  for (const pair of Object.entries(PROPERTIES)) callVirtual(properties, put, ...pair.map(toJava));
  thread = Object.assign(allocate("java/lang/Thread"), { _priority: 5, _name: toJava("main") });
  thread._group = construct("java/lang/ThreadGroup");
  openStreams(streams);
  environment = variables;
}

/** Says whether the work ended with no exception. One that did not is told of as the JVM does it. */
export function runAsThread(name: string, work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    const thrown = caught(error);
    callVirtual(
      system()._err as JavaObject,
      "print(Ljava/lang/String;)V",
      toJava(`Exception in thread "${name}" `),
    );
    callVirtual(thrown, "printStackTrace()V");
    return false;
  }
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
      const value = environment.get(fromJava(name));
      return value === undefined ? null : toJava(value);
    },
    setIn0: (stream: unknown) => void (system()._in = stream),
    setOut0: (stream: unknown) => void (system()._out = stream),
    setErr0: (stream: unknown) => void (system()._err = stream),
  },
  "java/lang/Runtime": {
    availableProcessors: yes,
    gc: nothing,
    totalMemory: () => BigInt(HEAP.first),
    freeMemory: () => BigInt(HEAP.first),
    maxMemory: () => BigInt(HEAP.most),
    exit,
    halt: exit,
    addShutdownHook: unsupported,
  },
  "java/lang/Thread": {
    currentThread: () => thread,
    // A program starts one to get a large stack, so it can as well run to its end at once.
    start: (it: JavaObject) => void runAsThread(fromJava(it._name), () => callVirtual(it, "run()V")),
    isAlive: no,
    setPriority0: nothing,
    getContextClassLoader: none,
  },
};
