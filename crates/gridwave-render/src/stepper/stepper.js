// One program's stepper: which run it shows, at which step, and the ways to move.

import { all, mark, reveal, say } from "./dom.js";
import { describeStep } from "./now.js";
import { QueueCard } from "./queue.js";
import { readsOf } from "./reads.js";
import { leading, momentOf, visitsOf } from "./run.js";
import { Source } from "./source.js";
import { TableCard } from "./table.js";
import { Values } from "./values.js";

/** @import { Program } from "./types.js" */

/** In milliseconds: a step's time as playing starts, and once it has sped up. */
const [SLOWEST, FASTEST] = [450, 60];
/** In pixels. */
const CELL_SIZES = [48, 42, 37, 33, 30, 27, 25, 22];

export class Stepper {
  /**
   * @param {HTMLElement} root
   * @param {Program} program
   */
  constructor(root, program) {
    this.root = root;
    this.program = program;
    this.part(".desk").append(/** @type {HTMLTemplateElement} */ (all("#desk")[0]).content.cloneNode(true));
    this.slider = /** @type {HTMLInputElement} */ (this.part("[type=range]"));
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
    for (const button of all("[data-action]", root)) button.onclick = () => this.act(button.dataset.action ?? "");
    for (const tab of all(".tab", root)) tab.onclick = () => this.open(Number(tab.dataset.run));
    this.step = this.timer = 0;
    this.view = this.viewOf(program.first);
    this.fit();
    this.seek(this.view.run.opening);
    new ResizeObserver(() => this.fit()).observe(this.part(".desk"));
  }

  /** Makes the cells as large as lets all the variables be seen at once, or else all the cards. */
  fit() {
    const [state, cards] = [this.part(".state"), this.part(".cards")];
    const fits = (/** @type {HTMLElement} */ part) => (/** @type {number} */ size) => {
      state.style.setProperty("--cell", `${size}px`);
      return part.scrollHeight <= state.clientHeight && all(".sheets", cards).every((it) => it.scrollWidth <= it.clientWidth);
    };
    if (!CELL_SIZES.slice(0, -2).some(fits(state))) CELL_SIZES.slice(3).some(fits(cards));
  }

  /** @param {string} selector */
  part(selector) {
    return all(selector, this.root)[0];
  }

  /** @param {number} tab */
  viewOf(tab) {
    const run = this.program.runs[tab];
    const [visits, seek] = [visitsOf(run), this.seek.bind(this)];
    const toLine = (/** @type {number} */ line) => {
      const steps = visits.get(line) ?? [];
      seek(steps.find((it) => it > this.step) ?? steps[0]);
    };
    const cards = run.cards.map((card) => new (run.variables[card.variable].places ? TableCard : QueueCard)(run, card, seek));
    this.part(".cards").replaceChildren(...cards.map((it) => it.element));
    for (const it of all("[data-of]", this.root)) it.hidden = it.dataset.of !== String(tab);
    for (const it of all(".tab", this.root)) it.ariaPressed = String(it.dataset.run === String(tab));
    this.slider.max = String(run.steps.length - 1);
    const source = new Source(this.part(".source"), this.program.lines, run, visits, toLine);
    return { tab, run, visits, cards, source, values: new Values(this.part(".values"), run, seek) };
  }

  /** @type {(tab: number, step?: number) => void} */
  open(tab, step) {
    if (tab !== this.view.tab) this.view = this.viewOf(tab);
    this.fit();
    this.seek(step ?? this.view.run.opening);
  }

  /** @param {string} action */
  act(action) {
    const { rounds, steps } = this.view.run;
    if (action === "play" && !this.timer) return this.play(this.step < steps.length - 1 ? this.step + 1 : 0, SLOWEST);
    const target = {
      "line-back": this.step - 1,
      "line-forward": this.step + 1,
      "round-back": rounds[leading(rounds, (it) => it < this.step) - 1] ?? 0,
      "round-forward": rounds.find((it) => it > this.step) ?? Infinity,
      start: 0,
      end: Infinity,
    }[action];
    this.seek(target ?? this.step);
  }

  /** @type {(step: number, pause: number) => void} */
  play(step, pause) {
    const next = () => this.play(step + 1, Math.max(FASTEST, pause * 0.97));
    this.timer = step < this.view.run.steps.length - 1 ? setTimeout(next, pause) : 0;
    this.show(step);
  }

  /**
   * Pauses at `step`.
   * @param {number} step
   */
  seek(step) {
    clearTimeout(this.timer);
    this.timer = 0;
    this.show(Math.max(0, Math.min(step, this.view.run.steps.length - 1)));
  }

  /** @param {number} step */
  show(step) {
    const { run, visits, cards, source, values } = this.view;
    const [moment, [line]] = [momentOf(run, (this.step = step)), run.steps[step]];
    const reads = readsOf(this.program.lines[line - 1] ?? "", run, moment);
    const onCards = cards.map((it) => it.show(moment, reads.cells));
    const written = [...onCards.flat(), ...values.show(moment)];
    const read = reads.counters;
    // A screen reader could not keep up with the playing.
    this.part(".now").ariaLive = this.timer ? "off" : "polite";
    this.part(".now").replaceChildren(...describeStep(run, moment, visits.get(line) ?? [], { written, read }));
    source.show(step);
    const changed = cards.find((_, at) => onCards[at].length)?.element;
    const busy = this.part("td.written") ?? changed ?? this.part("td.named");
    // The whole card with its name if there is room, and the cell in any case.
    for (const part of [busy?.closest("section"), busy]) if (part) reveal(part, this.part(".state"), 0);

    const round = leading(run.rounds, (it) => it <= step);
    const position = [say("step", { step: step + 1, last: run.steps.length })];
    if (round) position.push(say("round", { round, last: run.rounds.length }));
    this.part(".position").textContent = this.slider.ariaValueText = position.join(" · ");
    this.slider.value = String(step);
    this.part("[data-action=play]").textContent = say(this.timer ? "pause" : "play");
    mark(this.root, { ready: true });
  }
}
