// Standard input, output and error. There are no other files.

import { load } from "../machine/classes";
import { call, construct, exception } from "../machine/lifecycle";
import type { JavaObject } from "../machine/model";
import { fromJava } from "../machine/strings";
import { type Natives, no, nothing } from "./table";

export interface Streams {
  input: Uint8Array;
  /** `stream` is 1 for the output, and 2 for errors. */
  write(stream: number, bytes: Uint8Array): void;
}

let now: Streams;

/** Gives the next program fresh streams. */
export function openStreams(streams: Streams): void {
  now = { ...streams };
  const system = load("java/lang/System").statics;
  const open = (kind: string, number: number) => {
    const descriptor = construct("java/io/FileDescriptor", "(I)V", number);
    load("java/io/FileDescriptor").statics[["_in", "_out", "_err"][number]] = descriptor;
    return construct(kind, "(Ljava/io/FileDescriptor;)V", descriptor);
  };
  const printer = "newPrintStream(Ljava/io/FileOutputStream;Ljava/lang/String;)Ljava/io/PrintStream;";
  const input = open("java/io/FileInputStream", 0);
  system._in = construct("java/io/BufferedInputStream", "(Ljava/io/InputStream;)V", input);
  system._out = call("java/lang/System", printer, open("java/io/FileOutputStream", 1), null);
  system._err = call("java/lang/System", printer, open("java/io/FileOutputStream", 2), null);
}

const numberOf = (stream: JavaObject) => (stream._fd as JavaObject)._fd as number;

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

export const streams: Natives = {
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
