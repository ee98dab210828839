// Programs on which a browser and the command would differ. Each gets the command's verdict, or none.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Site, command, edited, inRepository, learner, needs, outcome, paste } from "./site.mjs";

const site = new Site();
after(() => site.stop());

const inBrowser = (name, body, options) =>
  test(name, needs("chromium", "gridwave"), () => site.visit(body, options));
const report = (page) => page.frameLocator("#report iframe");

async function judgedAs(page, language, source, problem = "maze") {
  await page.selectOption("#problem", problem);
  await paste(page, "#program", source);
  await page.selectOption("#language", language);
  await page.click("#run");
  const got = await outcome(page);
  assert.doesNotMatch(got.text, /\s--[a-z]{2}|`(gridwave )?judge /);
  return got;
}

const NAMES = { c: "main.c", cpp: "main.cpp", python: "main.py", javascript: "main.js" };

/** Both the page and the command give `verdict`. */
async function assertVerdict(page, language, source, verdict) {
  const name = NAMES[language];
  const theirs = command(["judge", "maze", name, "--json", "--shrink-time=0.001"], { [name]: source });
  assert.equal(JSON.parse(theirs).verdict, verdict, `${source}\n${theirs}`);
  const got = await judgedAs(page, language, source);
  assert.equal(got.verdict, verdict, `${source}\n${got.notices}\n${got.text}`);
  return got;
}

async function assertUndecided(page, language, source, reason, problem) {
  const got = await judgedAs(page, language, source, problem);
  assert.equal(got.headline, "Not decided in this browser", `${source}\n${got.text}`);
  assert.match(got.notices, reason);
  assert.doesNotMatch(`${got.status} ${got.text}`, /\b(TLE|MLE|WA|RE|CE)\b/);
  assert.equal(await report(page).locator("h1 .wrong, .got.wrong, .verdict.wrong").count(), 0);
  return got;
}

const MAZE = `#include <iostream>
#include <queue>
using namespace std;
int rows, cols, cells[101][101];
int main() {
    cin >> rows >> cols;
    for (int at = 0; at < rows * cols; at++) scanf("%1d", &cells[at / cols][at % cols]);
    queue<pair<int, int>> waiting;
    for (waiting.push({0, 0}); !waiting.empty(); waiting.pop()) {
        auto [row, col] = waiting.front();
        for (int way : {1, 3, 5, 7}) {
            int y = row + way / 3 - 1, x = col + way % 3 - 1;
            if (y < 0 || x < 0 || y >= rows || x >= cols || y + x == 0 || cells[y][x] != 1) continue;
            cells[y][x] = cells[row][col] + 1;
            waiting.push({y, x});
        }
    }
    cout << cells[rows - 1][cols - 1];
}`;
/** Each edit is a pair: what stands in the right program, and what takes its place. */
const maze = (...edits) => edits.reduce((source, edit) => edited(source, ...edit), MAZE);
/** A search of 100 by 100 cells may go this deep, which a worker's own stack does not allow. */
const DIVE =
  "volatile int kept; void dive(int left) { int a = kept, b = kept, c = kept; if (left) dive(left - 1); kept = a + b + c; }";
const UNSYNCED = ["cin >>", "ios::sync_with_stdio(false); cin >>"];

inBrowser("C++ gets GCC's verdict", async (page) => {
  const habits = maze(
    ["cols, cells[101][101];", "cols, count, y1, index; char cell;"],
    UNSYNCED,
    [
      ">> cols;",
      `>> cols; int cells[rows][cols] = {}, spare[rows] = {0,}, wide[rows][9] = {0}, part[rows][cols] = {0,};
      count = y1 + index + spare[1] + wide[0][1] + part[0][0] + part[1][1];`,
    ],
    [
      'scanf("%1d", &cells[at / cols][at % cols]);',
      "cin >> cell, cells[at / cols][at % cols] += cell - '0';",
    ],
    ["cols - 1];", 'cols - 1] + count; system("pause");'],
  );
  await assertVerdict(
    page,
    "cpp",
    edited(habits, "int main() {", `${DIVE}\nint main() { dive(10000);`),
    "AC",
  );

  const mixed = await assertVerdict(
    page,
    "cpp",
    maze(UNSYNCED, ["int rows,", "int count, rows,"], ["cout <<", "cout << count +"]),
    "WA",
  );
  assert.deepEqual([mixed.diagnosis, mixed.got, mixed.lines], ["misreads-the-input", "0", [7]]);
  assert.match(await report(page).locator(".stepper").textContent(), /\bcount\b(?![^]*__own)/);
  const twoWriters =
    '#include <iostream>\nint main() { std::ios::sync_with_stdio(0); puts("7"); std::cout << 8; }';
  assert.equal((await assertVerdict(page, "cpp", twoWriters, "WA")).got, "87");

  const noHeader = await assertVerdict(page, "cpp", maze(["cin >>", "memset(cells, 0, 9); cin >>"]), "CE");
  assert.match(noHeader.text, /main\.cpp:6:5: error: use of undeclared identifier 'memset'(?![^]*__own)/);
  const clash = "#include <bits/stdc++.h>\nusing namespace std;\nint visit[9];\nint main() { visit[0] = 1; }";
  await assertVerdict(page, "cpp", clash, "CE");
});

inBrowser("what C leaves to the compiler or the machine is not decided", async (page) => {
  const early = "int main() { later(); }\nvoid later() {}";
  assert.match((await assertUndecided(page, "c", early, /compiler refused/)).text, /conflicting types/);
  const right = `#include <stdio.h>
int rows, cols, cells[101][101], waiting[10001], last = 1;
int main() {
    scanf("%d %d", &rows, &cols);
    for (int at = 0; at < rows * cols; at++) scanf("%1d", &cells[at / cols][at % cols]);
    for (int first = 0; first < last; first++) for (int way = 1; way < 8; way += 2) {
        int row = waiting[first] / cols, col = waiting[first] % cols, y = row + way / 3 - 1, x = col + way % 3 - 1;
        if (y < 0 || x < 0 || y >= rows || x >= cols || y + x == 0 || cells[y][x] != 1) continue;
        cells[y][x] = cells[row][col] + 1, waiting[last++] = y * cols + x;
    }
    printf("%d", cells[rows - 1][cols - 1]);
}`;
  const unset = edited(
    edited(right, "main() {", "main() { volatile char seen[101][101];"),
    "!= 1)",
    "!= 1 || seen[y][x])",
  );
  await assertUndecided(page, "c", unset, /leave undefined/);
  const strays = await assertUndecided(
    page,
    "c",
    edited(right, "[rows - 1]", "[rows + 200]"),
    /leave undefined/,
  );
  assert.ok(strays.lines.includes(11));
  // GCC leaves junk in the first row.
  const halfCleared = maze(
    [">> cols;", ">> cols; int seen[rows][cols] = {0};"],
    ["!= 1)", "!= 1 || seen[y][x])"],
  );
  await assertUndecided(page, "cpp", halfCleared, /leave undefined/);
  const emptied = maze(["cout <<", "vector<int> none(1); cout << none[rows] * 0 +"]);
  await assertUndecided(page, "cpp", emptied, /leave undefined/);
});

inBrowser("JavaScript has Node's names, and none of a browser's", async (page) => {
  const body = learner("maze/right.js").split("\n").slice(2).join("\n");
  const source = `location = [], origin = [], name = 7, self = [];
require("readline").createInterface(process.stdin, process.stdout)
  .addListener("line", (line) => location.push(line))
  .prependListener("close", () => origin.push(name + 1, ...self))
  .addListener("close", () => origin[0] === 8 && solve(location));
function solve([size, ...maze]) {\n${body}}`;
  await assertVerdict(page, "javascript", source, "AC");
  await assertUndecided(page, "javascript", 'import fs from "fs";', /compiler refused/);
});

inBrowser("Python gets the verdict of a fresh CPython, or none if a module is lacking", async (page) => {
  const right = learner("maze/right.py");
  const zen = await assertVerdict(page, "python", `from this import d\n${right}`, "WA");
  assert.equal(zen.diagnosis, "extra-output");
  await assertUndecided(page, "python", `from tkinter import W\n${right}`, /could not be run/);
  await assertVerdict(page, "python", `from collection import deque\n${right}`, "RE");
  // It ends as one does that has no room left for its MemoryError.
  const hoards =
    "try: hoard = [b'x' * (1 << 28) for _ in range(99)]\nexcept MemoryError: hoard = 0\nassert hoard";
  await assertVerdict(page, "python", hoards, "MLE");
});

inBrowser(
  "a program that only hoards is not decided, and its large input can be copied and saved",
  async (page) => {
    const right = learner("maze/right.js");
    const hoards = "if (maze.length > 60 && maze[0].length > 60) for (const kept = []; ; ) kept.push(0);";
    const source = edited(right, "const waiting", `${hoards}\nconst waiting`);
    await assertUndecided(page, "javascript", source, /too near the limit/);
    await report(page).getByRole("button", { name: "Copy it" }).click();
    await report(page).getByRole("button", { name: "Copied" }).waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      report(page).getByRole("button", { name: "Save it" }).click(),
    ]);
    assert.equal(readFileSync(await download.path(), "utf8"), copied);
    assert.ok(copied.length > 60 * 60);
    const answer = await report(page).locator(".expected pre").first().textContent();
    assert.equal(command(["solve", "maze", "input.txt"], { "input.txt": copied }).trim(), answer);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

// The virus has the shortest time limit.
inBrowser("a program that is only slow is not decided, with no TLE in sight", async (page) => {
  const path = "crates/gridwave-problems/src/virus/submissions/accepted/every_choice.cpp";
  const right = readFileSync(inRepository(path), "utf8");
  const source = edited(right, "choose(0);", "for (volatile int spins = side == 50; spins;);\nchoose(0);");
  await assertUndecided(page, "cpp", source, /too near the limit/, "virus");
});
