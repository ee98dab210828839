// What one step did: how its tests came out, what it wrote, and the values that it read.

import { make, say } from "./dom.js";

/** @import { Change, Moment, Run, Test } from "./types.js" */

/**
 * A comparison's operator, if it has just one outside all brackets.
 * @param {string} text
 */
function operatorOf(text) {
  let bare = text.replace(/"[^"]*"|'[^']*'|->|<<|>>/g, "");
  for (let last = ""; last !== bare; ) [last, bare] = [bare, bare.replace(/\([^()]*\)|\[[^[\]]*\]/g, "")];
  const found = bare.match(/[=!]==?|[<>]=?|\b(not in|in|is not|is)\b/g);
  return found?.length === 1 ? ` ${found[0]} ` : ", ";
}

/** @param {Test} test */
function testRow([text, outcome, sides]) {
  const verdict = make(outcome ? "b.yes" : "b.no", say(outcome ? "true" : "false"));
  return make("span.test", verdict, " ", make("code", text), " ", sides ? make("code.sides", sides.join(operatorOf(text))) : "");
}

/** @type {(kind: string, changes: Change[]) => HTMLElement[]} */
const chips = (kind, changes) => changes.map(([name, what]) => make(kind, make("b", name), ` ${what}`));

/** @param {string} sentence */
const withCode = (sentence) => sentence.split("`").map((it, at) => (at % 2 ? make("code", it) : it));

/**
 * @param {Run} run
 * @param {Moment} moment
 * @param {number[]} visits The steps of its line.
 * @param {{ written: Change[], read: Change[] }} changes
 */
export function describeStep(run, { step, stack }, visits, { written, read }) {
  const [line, tests, printed, skipped] = run.steps[step];
  const visit = say("visit", { visit: visits.indexOf(step) + 1, last: visits.length });
  const place = [stack.slice(1).join(" › "), visits.length > 1 && visit].filter(Boolean).join(" · ");
  const output = /** @type {Change[]} */ (printed ? [[say("printed"), printed.replaceAll("\n", "↵")]] : []);
  const isGiven = step === 0 && run.beginsWithValues;
  const notes = [isGiven && say("given"), skipped > 0 && say("skipped", { count: skipped }), step === run.steps.length - 1 && run.ending];
  const parts = [...tests.map(testRow), ...chips("code.written", [...(isGiven ? [] : written), ...output])];
  return [
    make("p", make("b", say("line", { line })), " ", make("small", place)),
    ...run.facts.flatMap(([at, sentence]) => (at === step ? [make("p.fact", ...withCode(sentence))] : [])),
    make("p.effects", ...parts.flatMap((it) => [it, " "])),
    make("p.effects.read", ...chips("code", read)),
    ...notes.flatMap((it) => (it ? [make("p.note", it)] : [])),
  ];
}
