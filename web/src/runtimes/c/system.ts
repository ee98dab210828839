// What a compiled program has around it: its input, its output and an empty folder.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";

export interface Listener {
  print(bytes: Uint8Array): void;
  complain(bytes: Uint8Array): void;
  failed(check: () => string): void;
}

const MIXED = "cin and scanf are both used after sync_with_stdio(false), and one takes the other's input";

export function systemOf(input: string, environment: string[], { print, complain, failed }: Listener) {
  const stdout = new ConsoleStdout(print);
  // It is no terminal, so C's library keeps more than a line.
  stdout.fd_fdstat_get = () => ({ ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) });
  const folder = new PreopenDirectory("/", new Map());
  const open = folder.path_open.bind(folder);
  folder.path_open = (...request) => {
    const opened = open(...request);
    if (!opened.fd_obj) failed(() => `freopen("${request[1]}") or fopen found no such file`);
    return opened;
  };
  const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
  const take = stdin.fd_read.bind(stdin);
  const readers = new Set<"stdio" | "cin">();
  const readAs = (reader: "stdio" | "cin", most: number) => {
    if (readers.add(reader).size > 1) failed(() => MIXED);
    return take(most);
  };
  stdin.fd_read = (most) => readAs("stdio", most);
  const files = [stdin, stdout, new ConsoleStdout(complain), folder];
  const system = new WASI(["main"], environment, files, { debug: false });
  return {
    system,
    // A `freopen` closes the stream, or puts a file in its place.
    read: (most: number) => (system.fds[0] === stdin ? readAs("cin", most).data : new Uint8Array()),
    write: (bytes: Uint8Array) => void system.fds[1]?.fd_write(bytes),
  };
}
