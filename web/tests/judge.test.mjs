// The playground's judge, against the command's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Site, command, edited, inRepository, judged, learner, needs, outcome, paste } from "./site.mjs";

const site = new Site();
after(() => site.stop());

const example = (name) => readFileSync(inRepository(`examples/${name}`), "utf8");
const inLanguage = (name, body) => test(name, needs("chromium", "gridwave"), () => site.visit(body));

async function assertAccepted(page, problem, source) {
  const { headline, lines, text } = await judged(page, problem, source);
  assert.match(headline, /^AC: accepted on all 1\d\d tests$/, text);
  assert.deepEqual(lines, []);
}

/** The report in sight steps through the program's own run, forwards and back. */
async function assertTraced(page) {
  const stepper = page.frameLocator("#report iframe").locator(".stepper");
  assert.equal(await stepper.count(), 1);
  await stepper.scrollIntoViewIfNeeded();
  const position = () => stepper.locator(".position").textContent();
  await stepper.getByRole("slider", { name: "Step", exact: true }).fill("0");
  const first = await position();
  await stepper.locator("[data-action=line-forward]").click();
  assert.notEqual(await position(), first);
  await stepper.locator("[data-action=line-back]").click();
  assert.equal(await position(), first);
}

async function assertAsTheCommand(page, problem, name, source) {
  const theirs = JSON.parse(
    command(["judge", problem, name, "--json", "--shrink-time=60"], { [name]: source }),
  );
  const { verdict, input, got, diagnosis } = await judged(page, problem, source);
  assert.ok(theirs.diagnosis);
  assert.deepEqual(
    [verdict, `${input}\n`, got, diagnosis],
    [theirs.verdict, theirs.counterexample.input, theirs.counterexample.got, theirs.diagnosis.id],
  );
  await assertTraced(page);
}

/** Each is a verdict, the line that must be marked if any, and a program. */
async function assertVerdicts(page, problem, programs) {
  for (const [verdict, line, source] of programs) {
    const got = await judged(page, problem, source);
    assert.equal(got.verdict, verdict, `${source}\n${got.text}`);
    if (!line) continue;
    const marked = await page.locator("#program .cm-line:has(.cm-lintRange)").allTextContents();
    assert.ok(marked.includes(source.split("\n")[line - 1]), `${source}\n${got.text}`);
  }
}

async function assertUndecided(page, problem, source) {
  const { status, headline, notices } = await judged(page, problem, source);
  assert.equal(headline, "Not decided in this browser");
  assert.match(
    `${status} ${notices}`,
    /^Not decided in this browser Some tests could not be run .* last word:gridwave judge \d+ main\./,
  );
}

inLanguage("Python", async (page) => {
  await assertAccepted(page, "maze", learner("maze/right.py"));
  await assertAsTheCommand(page, "maze", "a.py", example("maze.py"));
  await assertVerdicts(page, "maze", [
    // Only its own run shows this line.
    ["WA", 12, edited(example("maze.py"), '== "1"', "== 1")],
    ["RE", 2, "input()\nprint([][0])"],
    ["CE", 2, "input()\nif True print(1)"],
    ["OLE", null, "input()\nwhile True: print('debugging' * 999)"],
    ["MLE", 2, "input()\nhoard = [bytes(1 << 28) for _ in range(99)]"],
  ]);
});

inLanguage("Python as learners write it, with nothing left over from one test to the next", async (page) => {
  const right = learner("maze/right.py");
  const before = `import builtins, io, os, resource, sys, threading
assert not hasattr(builtins, "left") and sys.getrecursionlimit() == 1000
builtins.left = sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
def dive(depth): return depth and dive(depth - 1)
text = [lambda: open(0).read(), lambda: open("/dev/stdin").read(), lambda: os.read(0, os.fstat(0).st_size).decode()][os.path.getsize("/dev/stdin") % 3]()
sys.stdin = io.StringIO(text)
class Buffered(list):
    write = list.append
    def flush(self): os.write(1, "".join(self).encode())
sys.stdout = Buffered()
thread = threading.Thread(target=lambda: (dive(20000), exec(${JSON.stringify(right)}, {})))
thread.start(), thread.join(), exit()`;
  await assertAccepted(page, "maze", before);
});

inLanguage("JavaScript", async (page) => {
  const right = learner("maze/right.js");
  await assertAccepted(page, "maze", right);
  const body = right.split("\n").slice(2).join("\n");
  const solve = `function solve([size, ...maze]) {\n${body}}\n`;
  for (const reading of [
    "const all = []; require('readline').createInterface({ input: process.stdin }).on('line', (it) => all.push(it)).on('close', () => { solve(all); process.exit(); });",
    "(async () => { const all = []; for await (const it of require('node:readline').createInterface(process.stdin)) all.push(it); solve(all); })();",
    "process.stdin.once('data', (it) => { try { solve(String(it).trim().split('\\n')); process.exit(); } catch { console.log(-1); } });",
    "if ([].last) throw 1; Array.prototype.last = 1; const fs = require('fs'); fs.writeFileSync('log', 'a'); solve(fs.readFileSync(0, 'utf8').trim().split('\\n'));",
    "for (let turn = 0; turn < 2; turn++) turn = turn\n!0 && solve(require('fs').readFileSync(0, 'utf8').trim().split('\\n'))",
    "text = globalThis.text ?? ''; process.stdin.on('data', (it) => (text += it)).on('end', () => solve(text.trim().split('\\n')));",
  ]) {
    await assertAccepted(page, "maze", solve + reading);
  }
  await assertAsTheCommand(page, "lake", "a.js", learner("lake/only_swan_ponds_melt.js"));
  await assertVerdicts(page, "maze", [
    ["RE", 2, "require('fs');\n[][1][0];"],
    ["RE", 2, "require('fs');\nconst dive = () => dive() + 1; dive();"],
    ["CE", 2, "require('fs');\nlet a = ;"],
    ["OLE", null, "while (true) console.log('debugging'.repeat(999));"],
  ]);
  await assertUndecided(page, "maze", `try { process.report.x } catch { console.log(-1) }\n${right}`);
  const deep = "const dive = (left) => left && dive(left - 1) + 1; dive(maze.length > 50 ? 1e6 : 0);\n";
  await assertUndecided(page, "maze", edited(right, "const waiting", `${deep}const waiting`));
});

inLanguage("C and C++", async (page) => {
  const right = learner("lake/right.c");
  await assertAccepted(page, "lake", right);
  await assertAsTheCommand(page, "lake", "a.c", edited(right, "{1, -1}", "{1, 1}"));
  await assertAccepted(page, "garden", learner("garden/right.cpp"));
  await assertAsTheCommand(page, "lake", "a.cpp", learner("lake/swan_cell_not_water.cpp"));
  assert.deepEqual((await judged(page, "lake", example("swans.cpp"))).lines, [45]);
  await assertVerdicts(page, "maze", [
    ["CE", 2, "#include <stdio.h>\nint main() { return oops; }"],
    ["RE", 3, "#include <stdio.h>\nvolatile int zero;\nint main() { return 7 / zero; }"],
    ["OLE", null, '#include <stdio.h>\nint main() { for (;;) printf("%9999d", 1); }'],
    [
      "MLE",
      null,
      "#include <stdlib.h>\nchar *volatile kept;\nint main() { for (;;) kept = malloc(1 << 20); }",
    ],
    ["RE", 3, "#include <vector>\nint map[9], visit[9];\nint main() { return std::vector<int>(1).at(9); }"],
  ]);
  const echo = "#include <stdio.h>\nchar line[9];\nint main() { puts(gets(line)); }";
  assert.equal((await judged(page, "maze", echo)).got, "2 2");
  const habits = `#include <bits/stdc++.h>
int main() { long wide = 1L << 40, more = LONG_MAX; printf("%ld %%ld long", std::min(wide, more) + std::__gcd(4, 6)); }`;
  assert.equal((await judged(page, "maze", habits)).got, "1099511627778 %ld long");
  await assertTraced(page);
  const packaged = readFileSync(
    inRepository("crates/gridwave-problems/src/maze/submissions/accepted/one_queue.cpp"),
    "utf8",
  );
  const dive = "volatile int kept; void dive(int left) { if (left) dive(left - 1), kept = left; }\n";
  const dives = `${dive}struct Last { ~Last() { dive(ftell(stdin) > 5000 ? 1000000 : 0); } } last;\n`;
  await assertUndecided(page, "maze", `#include <cstdio>\n${dives}${packaged}`);
});

// The virus has the shortest time limits.
inLanguage("an endless loop gets its verdict and its line", (page) =>
  assertVerdicts(page, "virus", [
    ["TLE", 4, "input()\nwhile True:\n    try:\n        while True: pass\n    except: pass"],
    ["TLE", 2, "require('fs');\nfor (let turn = 0; ; ) turn ^= 1;"],
    ["TLE", 3, "#include <stdio.h>\nvolatile int turn;\nint main() { for (;;) turn ^= 1; }"],
  ]),
);

inLanguage(
  "Stop works at once, even where the program can't be asked, and the next judgement is sound",
  async (page) => {
    await paste(page, "#program", "require('fs'); /(a+)+$/.test('a'.repeat(99) + '!');");
    await page.click("#run");
    await page.waitForSelector("#status:has-text('testing')");
    await page.click("#run:has-text('Stop')");
    assert.equal(await page.textContent("#status"), "Stopped.");
    await paste(page, "#program", learner("maze/right.js"));
    await page.keyboard.press("ControlOrMeta+Enter");
    assert.equal((await outcome(page)).verdict, "AC");
  },
);
