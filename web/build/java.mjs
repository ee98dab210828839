// Makes Java's two files, from a JDK and the Eclipse compiler that are on this machine.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {(path: string) => string} */
const inWeb = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const DRIVER = ["Compile", "Messages"].map((it) => inWeb(`src/runtimes/java/${it}.java`));
const PACKER = inWeb("build/Pack.java");
const DEBIAN = { jdks: "/usr/lib/jvm", compiler: "/usr/share/java/eclipse-jdt-core.jar" };

/** @type {(home: string) => string} */
const releaseOf = (home) => (existsSync(`${home}/release`) ? readFileSync(`${home}/release`, "utf8") : "");

/** The natives in src/runtimes/java are those of this version's library. */
export const jdk = [
  process.env.JAVA_HOME ?? [],
  (process.env.PATH ?? "").split(delimiter).map((it) => join(it, "..")),
  existsSync(DEBIAN.jdks) ? readdirSync(DEBIAN.jdks).map((it) => join(DEBIAN.jdks, it)) : [],
]
  .flat()
  .find((home) => /^JAVA_VERSION="17\b/m.test(releaseOf(home)) && existsSync(`${home}/jmods`));

const compiler = process.env.ECJ_JAR ?? DEBIAN.compiler;

/** What Java needs and this machine lacks, if anything. */
export const javaLacks = !jdk
  ? "JDK 17 (set JAVA_HOME, or install Debian's openjdk-17-jdk-headless)"
  : !existsSync(compiler) &&
    "the Eclipse compiler (set ECJ_JAR, or install Debian's libeclipse-jdt-core-java)";

/** @returns {[string, Uint8Array][]} */
export function javaFiles() {
  if (!jdk || javaLacks) return [];
  const hash = createHash("sha256").update(releaseOf(jdk));
  for (const path of [compiler, ...DRIVER, PACKER]) hash.update(readFileSync(path));
  const [folder, draft] = [hash.digest("hex").slice(0, 12), "draft"].map((it) =>
    inWeb(`generated/java.${it}`),
  );
  if (!existsSync(folder)) {
    /** @type {(tool: string, ...args: string[]) => unknown} */
    const run = (tool, ...args) => execFileSync(join(jdk, "bin", tool), args, { stdio: "inherit" });
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { recursive: true });
    run("javac", "-proc:none", "-cp", compiler, "-d", `${draft}/ours`, ...DRIVER);
    run("java", PACKER, compiler, `${draft}/ours`, draft);
    renameSync(draft, folder);
  }
  return ["jdk.classes", "ecj.classes"].map((name) => [name, readFileSync(`${folder}/${name}`)]);
}

/** The JDK's version, and the notices that come with its `java.base`. */
export function javaNotices() {
  if (!jdk || javaLacks) return [];
  const [version, legal] = [releaseOf(jdk).match(/^JAVA_VERSION="(.*)"/m)?.[1], `${jdk}/legal/java.base`];
  const notices = existsSync(legal) ? readdirSync(legal).filter((it) => existsSync(`${legal}/${it}`)) : [];
  return notices.map((it) => `== OpenJDK ${version}: ${it}\n\n${readFileSync(`${legal}/${it}`, "utf8")}\n\n`);
}
