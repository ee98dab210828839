// Builds the playground into `dist`, which is a folder of static files.

import { cpSync, mkdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { buildCore, writeCatalogue } from "./core.mjs";
import { javaLacks } from "./java.mjs";
import { writeLicences } from "./licences.mjs";
import { growFilesByDoubling, packRuntimes } from "./runtimes.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/runtimes", { recursive: true });
mkdirSync("generated", { recursive: true });

buildCore();
await writeCatalogue(javaLacks ? ["java"] : []);
await packRuntimes();
const { metafile } = await esbuild.build({
  entryPoints: {
    main: "src/main.ts",
    style: "src/style.css",
    core: "src/core/worker.ts",
    python: "src/runtimes/python/worker.ts",
    javascript: "src/runtimes/javascript/worker.ts",
    compiler: "src/runtimes/c/compiler.ts",
    compiled: "src/runtimes/c/worker.ts",
    eclipse: "src/runtimes/java/compiler.ts",
    java: "src/runtimes/java/worker.ts",
  },
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".py": "text", ".h": "text", ".inline": "text" },
  // The runtimes import these only when they run under Node.
  external: ["node:*", "ws"],
  plugins: [growFilesByDoubling],
  metafile: true,
  logLevel: "warning",
});
cpSync("src/index.html", "dist/index.html");
writeLicences(Object.keys(metafile.inputs));
if (javaLacks) console.warn(`Java is left out, and is sent to the command: it needs ${javaLacks}.`);
console.log("The playground is in web/dist. `npm run serve` serves it.");
