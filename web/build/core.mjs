// Compiles the crate `gridwave-web`, and gives it its JavaScript glue.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

export const TARGET = "wasm32-unknown-unknown";

/** @type {(program: string, ...args: string[]) => string} */
export const inRepository = (program, ...args) =>
  execFileSync(program, args, {
    cwd: "..",
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 26,
  });

export function buildCore() {
  const build = [
    ...[
      "build",
      "--locked",
      "--package=gridwave-web",
      "--profile=web",
      `--target=${TARGET}`,
      "--target-dir=target/oldest",
    ],
    `--config=target.${TARGET}.rustflags=["-Ctarget-feature=+simd128"]`,
  ];
  if (existsSync(inRepository("rustc", "--print=target-libdir", `--target=${TARGET}`).trim())) {
    inRepository("cargo", ...build);
  } else {
    // This installs a Rust that has the target.
    inRepository("bash", "-ec", 'source .ci/oldest-rust; cargo "$@"', "-", ...build);
  }
  const glue = [
    "--manifest-path=.ci/wasm-runner/Cargo.toml",
    "--target-dir=target/wasm-runner",
    "--bin=glue",
  ];
  inRepository(
    "cargo",
    "run",
    "--quiet",
    "--locked",
    ...glue,
    `target/oldest/${TARGET}/web/gridwave_web.wasm`,
    "web/generated",
  );
}

/**
 * With this list in its script, the first screen needs no WebAssembly.
 * @param {string[]} leftOut The languages that this build has no runtime for.
 */
export async function writeCatalogue(leftOut) {
  const core = await import(pathToFileURL("generated/gridwave_web.js").href);
  core.initSync({ module: readFileSync("generated/gridwave_web_bg.wasm") });
  const catalogue = JSON.parse(core.catalogue());
  for (const language of catalogue.languages) if (leftOut.includes(language.id)) language.slowness = null;
  writeFileSync("generated/catalogue.json", JSON.stringify(catalogue));
}
