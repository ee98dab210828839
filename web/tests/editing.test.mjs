// A program's language, and which code a verdict is about.

import assert from "node:assert/strict";
import { outcome, paste } from "./site.mjs";
import { holds, reload, sharedSite } from "./using.mjs";

const [, onPage] = sharedSite();
const C_STYLE = "#include <stdio.h>\nstruct P { int x; };\nP queue[9];\nint main() {}";

onPage("a paste picks its language, but never overrides one that the learner chose", async (page) => {
  const elsewhere = {
    go: 'package main\n\nimport "fmt"\n\nfunc main() {\n\tfmt.Println(1)\n}',
    kotlin: "import java.util.*\n\nfun main() = print(1)",
    rust: "use std::io;\nfn main() {}",
  };
  for (const [language, source] of Object.entries(elsewhere)) {
    await paste(page, "#program", source);
    assert.equal(await page.inputValue("#language"), language);
    await page.click("#run");
    assert.match(await page.textContent("#notices"), /needs the gridwave command/);
  }
  await paste(page, "#program", C_STYLE);
  assert.equal(await page.inputValue("#language"), "c");
  await page.selectOption("#language", "cpp");
  await holds(page, "#program", C_STYLE);
  await reload(page);
  for (const source of [`${C_STYLE}\n`, "print(input())"]) {
    await paste(page, "#program", source);
    assert.equal(await page.inputValue("#language"), "cpp");
  }
  await page.click(".notice:has-text('looks like Python') button");
  assert.equal(await page.inputValue("#language"), "python");
  await holds(page, "#program", "print(input())");
  await page.selectOption("#language", "cpp");
  await holds(page, "#program", `${C_STYLE}\n`);
});

onPage("a double click is one run, and its verdict leaves when the code changes", async (page) => {
  await paste(page, "#program", "let a = 1;\nfunction f() {\n  let b;\n  let b;\n}\nconsole.log(a);");
  await page.dblclick("#run");
  const { verdict, status } = await outcome(page);
  assert.equal(verdict, "CE");
  assert.match(await page.frameLocator("#report iframe").locator(".report").textContent(), /main\.js:4/);
  assert.equal(await page.locator("#program .cm-line:nth-child(4) .cm-lintRange").count(), 1);

  await page.focus("#program .cm-content");
  await page.keyboard.type(";");
  assert.equal(await page.textContent("#status"), "Edited, and not judged yet.");
  assert.ok(await page.isHidden("#report"));
  assert.equal(await page.locator("#program :is(.cm-lintRange, .cm-lint-marker)").count(), 0);
  await page.click(".notice:has-text('before your edit') button");
  assert.ok(await page.isVisible("#report.stale"));
  await page.focus("#program .cm-content");
  await page.keyboard.press("Backspace");
  assert.equal(await page.textContent("#status"), status);
  assert.ok(await page.isVisible("#report:not(.stale)"));
  assert.equal(await page.locator("#program .cm-line:nth-child(4) .cm-lintRange").count(), 1);

  await paste(page, "#program", "console.log(2);");
  assert.deepEqual(
    [await page.textContent("#status"), await page.locator("#report iframe").count()],
    ["", 0],
  );
});
