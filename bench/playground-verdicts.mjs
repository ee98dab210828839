// Judges a list's programs in Chromium, and counts those that get the command's verdict.
//
//   node bench/playground-verdicts.mjs bench/faulty/public.tsv --programs FOLDER [--only REGEX] [--binary FILE]
//
// The list has the columns `file` and `problem`. If it has `verdict` too, the command is asked only
// where the page says otherwise.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { parseArgs } from "node:util";
import { Site, inRepository, outcome } from "../web/tests/site.mjs";

const LANGUAGES = { ".c": "C", ".cpp": "C++", ".java": "Java", ".js": "JavaScript", ".py": "Python" };
const KINDS = ["Same verdict", "Not decided", "Different"];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    programs: { type: "string", default: "." },
    only: { type: "string", default: "" },
    binary: { type: "string", default: inRepository("target/release/gridwave") },
  },
});
const [columns, ...rows] = readFileSync(positionals[0], "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => line.split("\t"));
const programs = rows
  .map((cells) => Object.fromEntries(columns.map((name, at) => [name, cells[at]])))
  .filter(({ file }) => new RegExp(options.only).test(file));

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const header = (...titles) => (row(...titles), console.log(`|${"---|".repeat(titles.length)}`));

function byTheCommand(problem, path) {
  const { stdout, stderr } = spawnSync(options.binary, ["judge", problem, path, "--json"], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (!stdout) throw new Error(`${path} could not be judged by ${options.binary}: ${stderr}`);
  return JSON.parse(stdout).verdict;
}

/** The file is opened, and not pasted, since it may be in any encoding. */
async function inThePage(page, problem, path) {
  const label = await page.locator("#problem option", { hasText: new RegExp(`^${problem} `) }).textContent();
  await page.selectOption("#problem", { label });
  await page.evaluate(() => (document.querySelector("#status").textContent = "opening"));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open-program")]);
  await chooser.setFiles(path);
  await page.waitForSelector("#status:empty", { state: "attached" });
  await page.click("#run");
  return outcome(page);
}

const [site, results] = [new Site(), []];
header("Program", "Playground", "Command", "Time", "Why it is not decided");
await site
  .visit(async (page) => {
    for (const { file, problem, verdict: listed } of programs) {
      const [path, start] = [join(options.programs, file), performance.now()];
      const { verdict: ours, notices } = await inThePage(page, problem, path);
      const seconds = (performance.now() - start) / 1000;
      const isUndecided = ours.startsWith("Not decided");
      const theirs = listed && (isUndecided || ours === listed) ? listed : byTheCommand(problem, path);
      row(file, ours, theirs, `${seconds.toFixed(0)} s`, notices.split(/[.:,]/)[0]);
      results.push({ language: LANGUAGES[extname(file)], kind: KINDS[isUndecided ? 1 : ours === theirs ? 0 : 2] });
    }
  })
  .finally(() => site.stop());

console.log();
header("Language", "Programs", ...KINDS);
for (const language of Object.values(LANGUAGES)) {
  const its = results.filter((it) => it.language === language);
  if (its.length > 0) row(language, its.length, ...KINDS.map((kind) => its.filter((it) => it.kind === kind).length));
}
