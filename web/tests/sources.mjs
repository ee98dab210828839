// The page's TypeScript, under Node.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

/** All that these modules of `src` export. */
export async function importSources(...modules) {
  const folder = mkdtempSync(join(tmpdir(), "playground-"));
  const outfile = join(folder, "sources.mjs");
  const contents = modules.map((it) => `export * from "./${it}";`).join("");
  const resolveDir = fileURLToPath(new URL("../src", import.meta.url));
  buildSync({ stdin: { contents, resolveDir }, bundle: true, format: "esm", target: "es2022", outfile });
  return import(pathToFileURL(outfile).href).finally(() => rmSync(folder, { recursive: true }));
}
