// The learner's source, with the current line, and how often each line runs.

import { make, mark, reveal } from "./dom.js";

/** @import { Run } from "./types.js" */

/** Rough, and the same for all five languages: a comment, a string, or a word that steers. */
const PIECES =
  /(\/\*.*\*\/|#(?: .*|$)|(?<=^\s*|[;{})]\s*)\/\/(?! ?\d+\s*$).*)|("(?:\\.|[^"])*"|'(?:\\.|[^'])*')|\b(if|elif|else|for|while|do|break|continue|return|def|function|class|struct|and|or|not|in)\b/;

/** @param {string} line */
const coloured = (line) =>
  line.split(PIECES).flatMap((text, at) => {
    const kind = ["", "span.comment", "span.string", "span.keyword"][at % 4];
    return text ? [kind ? make(kind, text) : text] : [];
  });

/**
 * Whether a line begins the body of a condition or a loop that has steps. A trace can't tell a
 * statement that never runs from a line that is no statement, but such a line surely is one.
 * @type {(lines: string[], at: number, visits: Map<number, number[]>) => boolean}
 */
function opensBody(lines, at, visits) {
  const isFiller = (/** @type {string} */ text) => /^\s*(\{?\s*$|\/\/|#)/.test(text);
  if (isFiller(lines[at]) || /^\s*(\}|\/\*|try\b|do\b)/.test(lines[at])) return false;
  let head = at - 1;
  while (head > 0 && isFiller(lines[head])) head--;
  const end = lines[head + 1].trim() === "{" ? "{" : "";
  return visits.has(head + 1) && /^[\s}]*(else )?(if|elif|for|while)\b.*[:{]$/.test(lines[head].trimEnd() + end);
}

export class Source {
  /**
   * @param {HTMLElement} pane
   * @param {string[]} lines
   * @param {Run} run
   * @param {Map<number, number[]>} visits
   * @param {(line: number) => void} onPick
   */
  constructor(pane, lines, run, visits, onPick) {
    this.pane = pane;
    this.run = run;
    const flagged = run.facts.map(([step]) => run.steps[step]?.[0]);
    const depths = lines.map((it) => it.length - it.trimStart().length);
    // Each level is shown two spaces deep, to save width.
    const level = Math.min(4, ...depths.filter((it, at) => it > 0 && visits.has(at + 1)));
    this.rows = lines.map((text, at) => {
      const count = visits.get(at + 1)?.length;
      const code = make("code", ...coloured(text.trimStart()));
      // What wraps stays as deep.
      code.style.setProperty("--depth", String(Math.min((2 * depths[at]) / level, 20)));
      const isShunned = !count && opensBody(lines, at, visits);
      const tally = make(isShunned ? "span.count.never" : "span.count", count || isShunned ? `×${count ?? 0}` : "");
      const row = make("li", make("span.number", String(at + 1)), code, tally);
      mark(row, { runs: Boolean(count), flagged: flagged.includes(at + 1) });
      row.onclick = () => count && getSelection()?.isCollapsed && onPick(at + 1);
      return row;
    });
    /** @type {HTMLElement | undefined} */
    this.current = undefined;
    pane.replaceChildren(...this.rows);
  }

  /** @param {number} step */
  show(step) {
    this.current?.removeAttribute("aria-current");
    this.current = this.rows[this.run.steps[step][0] - 1];
    this.current?.setAttribute("aria-current", "step");
    if (this.current) reveal(this.current, this.pane, 24);
  }
}
