// Times the playground in Chromium, from the click to the whole report, against the command.
//
//   node bench/playground.mjs target/release/gridwave

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Site, inRepository, outcome, paste } from "../web/tests/site.mjs";

const ROUNDS = 3;
const LEARNERS = "crates/gridwave-cli/tests/learners";
const PROGRAMS = [
  ["maze", "examples/maze.py"],
  ["lake", `${LEARNERS}/lake/melts_before_checking.py`],
  ["lake", `${LEARNERS}/lake/only_swan_ponds_melt.js`],
  ["lake", `${LEARNERS}/lake/MeltsInPlace.java`],
  ["lake", `${LEARNERS}/lake/swan_cell_not_water.cpp`],
  ["lake", "examples/swans.cpp"],
  ["maze", "crates/gridwave-problems/src/maze/submissions/wrong_answer/first_dfs_route.cpp"],
];

async function medianSeconds(work) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    times.push((performance.now() - start) / 1000);
  }
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

const gzipped = (name) => gzipSync(readFileSync(inRepository(`web/dist/${name}`))).length;

const site = new Site();
await site.visit(async (page) => {
  const bytes = site.requests.reduce((sum, name) => sum + gzipped(name), 0);
  console.log(`The first screen: ${Math.round(bytes / 1000)} KB gzipped`);
  const { java } = JSON.parse(readFileSync(inRepository("web/generated/downloads.json"), "utf8"));
  const javaBytes = java.reduce((sum, it) => sum + it.bytes, gzipped("java.js") + gzipped("eclipse.js"));
  console.log(`Java's download: ${(javaBytes / 1e6).toFixed(1)} MB\n`);
  console.log("| Program | Verdict | Playground | Command | Ratio |\n|---|---|---|---|---|");
  for (const [problem, path] of PROGRAMS) {
    await page.selectOption("#problem", problem);
    await paste(page, "#program", readFileSync(inRepository(path), "utf8"));
    const judge = () => page.click("#run").then(() => outcome(page));
    // This one loads the runtime.
    const { verdict } = await judge();
    const ours = await medianSeconds(judge);
    const theirs = await medianSeconds(() =>
      spawnSync(process.argv[2], ["judge", problem, inRepository(path)]),
    );
    const cells = [
      `\`${path.split("/").at(-1)}\``,
      verdict,
      `${ours.toFixed(1)} s`,
      `${theirs.toFixed(1)} s`,
      `${(ours / theirs).toFixed(1)}×`,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
});
await site.stop();
