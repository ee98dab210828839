// The playground's Java under Node, beside the real JVM.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { javaFiles, jdk } from "../../build/java.mjs";
import { importSources } from "../sources.mjs";

export const ORDERS = {
  milliseconds: 120_000,
  memory: 1 << 30,
  output: 1 << 24,
  isTiny: true,
  inspects: false,
  budget: null,
};

/** A process has one machine, so this one both compiles and runs. */
export async function startMachine() {
  const modules = ["compile", "run", "machine/archive", "machine/classes"].map((it) => `runtimes/java/${it}`);
  const { Eclipse, Loader, loaders, readArchive, run } = await importSources(...modules);
  const eclipse = new Eclipse(...javaFiles().map(([, bytes]) => readArchive(bytes)));
  return function compile(source) {
    loaders.program = new Loader();
    const { classes, ...built } = eclipse.compile(source);
    const program = new Loader(classes);
    return { ...built, run: (input = "", orders = {}) => run(program, input, { ...ORDERS, ...orders }) };
  };
}

/** For each source, what the JVM makes of each of its inputs; null if javac refuses it. */
export function onTheJvm(programs) {
  const encoded = (text) => Buffer.from(text).toString("base64");
  const input = programs
    .map(({ source, inputs }) => `${[source, ...inputs].map(encoded).join(",")}\n`)
    .join("");
  const oracle = fileURLToPath(new URL("Oracle.java", import.meta.url));
  const flags = [
    "-Dfile.encoding=UTF-8",
    "-Djava.security.manager=allow",
    "-Xss256m",
    "-XX:TieredStopAtLevel=1",
  ];
  const options = { input, encoding: "utf8", maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(
    join(jdk, "bin/java"),
    [...flags, "-XX:+UseSerialGC", oracle],
    options,
  );
  if (status !== 0) throw new Error(stderr);
  const outcome = (run) => {
    const [stdout, failure] = run.split(":").map((it) => Buffer.from(it, "base64").toString());
    return { stdout, failure };
  };
  return stdout
    .split("\n", programs.length)
    .map((line) => (line === "refused" ? null : line.split(",").map(outcome)));
}

/** A run of ours in the oracle's terms: its output, and its exception's class and line or its exit code. */
export function asOutcome({ ending, stdout, stderr }) {
  const [, name, trace] = stderr.match(/^Exception in thread "main" ([\w.$]+)([^]*)/m) ?? [];
  const line = trace?.split("Caused by")[0].match(/Main\.java:(\d+)/)?.[1] ?? 0;
  if (typeof ending === "string") return { stdout, failure: `${ending} ${stderr}` };
  return {
    stdout,
    failure: name ? `${name} at ${/StackOverflow/.test(name) ? 0 : line}` : `exit ${ending.Exit}`,
  };
}
