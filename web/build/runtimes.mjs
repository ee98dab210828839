// Puts the large files of gridwave, Python, Clang and Java in `dist/runtimes`.
//
// They are gzipped here and unpacked by the page, since a plain server compresses nothing and some
// hosts refuse a file of Clang's size. No name ends in .gz, which some servers would act on.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { commands } from "@yowasp/clang";
import { javaFiles } from "./java.mjs";

/** @type {(path: string) => string} */
const text = (path) => readFileSync(path, "utf8");

export async function packRuntimes() {
  /** @type {(folder: string, names: string[]) => [string, Uint8Array][]} */
  const from = (folder, names) => names.map((name) => [name, readFileSync(`${folder}/${name}`)]);
  const cores = ["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`);
  const sets = {
    core: from("generated", ["gridwave_web_bg.wasm"]),
    python: from("node_modules/pyodide", ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]),
    java: javaFiles(),
    clang: from("node_modules/@yowasp/clang/gen", [...cores, "llvm-resources.tar"]),
    library: [/** @type {[string, Uint8Array]} */ (["library.pch", await precompileLibrary()])],
  };
  const lists = Object.entries(sets).map(async ([set, files]) => [set, await Promise.all(files.map(pack))]);
  writeFileSync("generated/downloads.json", JSON.stringify(Object.fromEntries(await Promise.all(lists))));
}

/** @param {[string, Uint8Array]} file */
async function pack([name, bytes]) {
  // With its hash in its name, a browser can't mix a file that it has kept with newer ones.
  const file = `${name}.${hash(bytes)}.bin`;
  const packed = await cached(file, () => promisify(gzip)(bytes));
  writeFileSync(`dist/runtimes/${file}`, packed);
  return { name, path: `runtimes/${file}`, bytes: packed.length };
}

/** Reading `bits/stdc++.h` would take most of each compilation. */
function precompileLibrary() {
  const options = JSON.parse(text("src/runtimes/c/options.json"));
  const library = text("../crates/gridwave-languages/src/support/usual/bits/stdc++.h");
  const files = {
    "library.h": text("src/runtimes/c/prelude.h") + library + text("src/runtimes/c/library.h"),
  };
  const precompile = ["-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates", "-x", "c++-header"];
  const words = [...options.both, ...options.cpp, ...precompile, "library.h", "-o", "library.pch"];
  writeFileSync("generated/library.inline", files["library.h"]);
  return cached(
    `library.${hash(JSON.stringify([words, files, text("package-lock.json")]))}.pch`,
    async () => {
      await commands["clang++"](undefined, {}, { fetchProgress() {} });
      const made = await commands["clang++"](words, files);
      return /** @type {Uint8Array} */ (made?.["library.pch"]);
    },
  );
}

/** @type {(data: Uint8Array | string) => string} */
const hash = (data) => createHash("sha256").update(data).digest("hex").slice(0, 12);

/** @type {(name: string, make: () => Promise<Uint8Array>) => Promise<Uint8Array>} */
async function cached(name, make) {
  if (!existsSync(`generated/${name}`)) writeFileSync(`generated/${name}`, await make());
  return readFileSync(`generated/${name}`);
}

/**
 * Clang's file system copies a whole file at each write, so large static arrays take half a minute.
 * @type {import("esbuild").Plugin}
 */
export const growFilesByDoubling = {
  name: "grow-files-by-doubling",
  setup(build) {
    build.onLoad({ filter: /yowasp.clang.gen.bundle\.js$/ }, ({ path }) => {
      const copying =
        /const newData = new Uint8Array\((Math\.max\(this\.file\.data\.length, offset.*)\);\s+newData\.set\(this\.file\.data\);/;
      if (!copying.test(text(path)))
        throw new Error("the compiler's file system has changed; look at this patch again");
      const doubling = `const length = $1;
        if (this.file.room?.buffer !== this.file.data.buffer || this.file.room.length < length) {
          this.file.room = new Uint8Array(2 * length);
          this.file.room.set(this.file.data);
        }
        const newData = this.file.room.subarray(0, length);`;
      return { contents: text(path).replace(copying, doubling) };
    });
  },
};
