// The table of the names that each header brings, against GCC itself.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepository, needs } from "./site.mjs";

const { headers, groups } = JSON.parse(readFileSync(inRepository("web/src/runtimes/c/names.json"), "utf8"));
const names = groups.flatMap((it) => it.names.split(" "));
const gcc = (words, input) => spawnSync("g++", words, { input, encoding: "utf8" });

/** Each name gets a file name of its own, which its error then starts with. */
function broughtBy(header) {
  const uses = names.map((it) => `#ifndef ${it}\n#line 1 "${it}"\nnamespace uses { using ::${it}; }\n#endif\n`);
  const source = `#include <${header}>\nnamespace std {}\nusing namespace std;\n${uses.join("")}`;
  const { stderr } = gcc(["-std=gnu++17", "-O2", "-fsyntax-only", "-xc++", "-"], source);
  const unknown = new Set(stderr.match(/^\w+(?=:1:\d+: error)/gm));
  return names.filter((it) => !unknown.has(it));
}

test("each header brings the names that it brings in GCC 12", needs("g++"), (context) => {
  if (parseInt(gcc(["-dumpversion"]).stdout) !== 12) return context.skip("it needs GCC 12");
  for (const header of headers.split(" ")) {
    const listed = groups.filter((it) => it.headers.split(" ").includes(header));
    assert.deepEqual(
      listed.flatMap((it) => it.names.split(" ")),
      broughtBy(header),
      header,
    );
  }
  assert.deepEqual(names, broughtBy("bits/stdc++.h"));
});
