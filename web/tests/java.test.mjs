// The playground's Java machine against the real JVM, under Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { before, describe, test } from "node:test";
import { ORDERS, asOutcome, onTheJvm, startMachine } from "./java/machine.mjs";
import { command, inRepository, needs } from "./site.mjs";
import { importSources } from "./sources.mjs";

const MIB = 1 << 20;
/** These are parts of gridwave, and no programs. */
const PARTS = /^web\/(build|src)\/|Oracle\.java$|^crates\/[^/]+\/src\/(runtime|support)\//;
const read = (path) => readFileSync(inRepository(path), "utf8");
const inMain = (body, members = "") =>
  `import java.util.*;\npublic class Main {${members}\npublic static void main(String[] a) throws Exception {\n${body}\n}}`;

let compile;

function inputsFor(path) {
  const problem = path.match(/lake|garden|maze/)?.[0];
  const doses = problem === "garden" ? ["--sites=6", "--green=2", "--red=2"] : [];
  const grid = (seed) =>
    command(["gen", problem, `--rows=${4 + seed}`, "--cols=9", `--seed=${seed}`, ...doses]);
  if (problem) return ["", ...[1, 2, 3].map(grid)];
  // The second run of a program shows whether the first has left anything behind.
  return path.endsWith("faults.java") ? ["index", "library", "initialiser", "caught"] : ["5\n", "5\n"];
}

describe("Java", { skip: needs("java").skip }, () => {
  before(async () => void (compile = await startMachine()));

  test("every program of the repository does as on the JVM", needs("gridwave"), async (context) => {
    const listed = execFileSync("git", ["ls-files", "*.java"], { cwd: inRepository(""), encoding: "utf8" });
    const paths = listed.split("\n").filter((it) => it && !PARTS.test(it));
    const programs = paths.map((path) => ({ source: read(path), inputs: inputsFor(path) }));
    const theirs = onTheJvm(programs);
    assert.ok(paths.some((it) => it.includes("corners")));
    for (const [at, { source, inputs }] of programs.entries())
      await context.test(paths[at], () => {
        const { isBuilt, messages, run } = compile(source);
        assert.ok(isBuilt, messages);
        assert.deepEqual(
          inputs.map((input) => asOutcome(run(input))),
          theirs[at],
        );
      });
  });

  test("what javac refuses is refused at its line, and what it takes is taken", () => {
    const rows = [
      [inMain('int x = "a";'), 4],
      [inMain("int x;\nx++;"), 5],
      [inMain("int x = 1\n"), 4],
      [inMain("return;\nint x;"), 5],
      [`${inMain("")}\npublic class Other {}`, 6],
      [`import java.util.Nothing;\n${inMain("")}`, 1],
      [`import java.awt.*;\n${inMain("List<Integer> both;")}`, 5],
      [`import java.awt.*;\n${inMain("Queue<Point> one;")}`, null],
      [`import java.io.*;;\nimport javax.swing.JFrame;\n${inMain("")}`, null],
    ];
    const theirs = onTheJvm(rows.map(([source]) => ({ source, inputs: [""] })));
    for (const [at, [source, line]] of rows.entries()) {
      const { isBuilt, messages } = compile(source);
      const found = Number(messages.match(/^Main\.java:(\d+): error: /m)?.[1]) || null;
      assert.deepEqual([isBuilt, found], [theirs[at] !== null, line], messages);
    }
  });

  test("the warnings are those that the command asks of javac", () => {
    const { messages } = compile(read("crates/gridwave-run/tests/programs/warnings.java"));
    assert.deepEqual(messages.match(/\d+: warning: \[\w+\]/g).sort(), [
      "6: warning: [empty]",
      "7: warning: [divzero]",
    ]);
  });

  test("what the machine lacks is never the program's fault", () => {
    assert.equal(compile(inMain("java.time.LocalDate.now();")).doubt, "otherCompiler");
    assert.equal(compile(inMain("Nothing.now();")).doubt, undefined);
    const { run } = compile(inMain('try { new ProcessBuilder("x").start(); } catch (Throwable any) {}'));
    assert.deepEqual([run().ending, run().ending], ["Unchecked", "Unchecked"]);
  });

  test("a run finds nothing that the one before it left with the library", () => {
    const { run } = compile(
      inMain(`System.out.print(System.getProperties().put("left", new Main()));
Thread thread = Thread.currentThread();
System.out.print(" " + thread.getName());
thread.setName("renamed");`),
    );
    assert.deepEqual([run().stdout, run().stdout], ["null main", "null main"]);
  });

  test("the time that translation takes is not the program's, though the page waits for it", async () => {
    const { asWatched } = await importSources("runtimes/meter");
    const ran = compile(inMain("new Scanner(System.in).hasNext();")).run();
    assert.ok(ran.overhead > 0);
    const ending = (overhead) => asWatched({ ...ran, overhead }, ORDERS.milliseconds + 900, ORDERS).ending;
    assert.deepEqual([ending(1000), ending(0)], [{ Exit: 0 }, "OutOfTime"]);
  });

  test("a hang, a flood and a hoard are stopped at their lines, whatever they catch", () => {
    const { run } = compile(read("crates/gridwave-run/tests/programs/faults.java"));
    for (const [fault, orders, ending, line] of [
      ["spin", { milliseconds: 50 }, "OutOfTime", 19],
      ["flood", { output: 9999 }, "Flooded", 20],
      ["hoard", { memory: 200 * MIB }, "OutOfMemory", 21],
    ]) {
      const ran = run(fault, { ...orders, inspects: true });
      assert.equal(ran.ending, ending);
      assert.match(ran.stderr, new RegExp(`RUNNABLE\n\tat Main.main\\(Main.java:${line}\\)`));
    }
    const stubborn = compile(inMain("for (;;) try { for (;;); } catch (Throwable any) {}"));
    assert.equal(stubborn.run("", { milliseconds: 50 }).ending, "OutOfTime");
  });

  test("a queue that grows for ever runs out of memory, and mere garbage does not", () => {
    const search = (step) =>
      `Queue<int[]> q = new LinkedList<>(); for (int i = 0; i < 3e6; i++) { q.add(new int[2]); ${step} }`;
    const ending = (step) => compile(inMain(search(step))).run("", { memory: 64 * MIB, isTiny: false }).ending;
    assert.deepEqual([ending(""), ending("q.poll();")], ["OutOfMemory", { Exit: 0 }]);
  });

  test("recursion may reach every cell of a large grid, and endless recursion is told at its line", () => {
    const dive = "static int dive(int n) { return n == 0 ? 0 : dive(n - 1) + 1; }";
    const { run } = compile(inMain("System.out.print(dive(new Scanner(System.in).nextInt()));", dive));
    assert.equal(run("1000000", { isTiny: false }).stdout, "1000000");
    const { isTooDeep, stderr } = run("-1");
    assert.ok(isTooDeep);
    assert.match(stderr, /StackOverflowError\n\tat Main.dive\(Main.java:2\)/);
  });
});
