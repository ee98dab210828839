// The clock that all boards share, with its buttons and its slider.

import { clamp, filled, find, timeLabel } from "./story.js";

/** @import { Story } from "./types.js" */

// In milliseconds.
const RUN_TIME = 7000;
const SLOWEST_STEP = 550;

export class Player {
  /**
   * It starts on the last frame, which holds the answer.
   * @param {Story} story
   * @param {() => void} onChange
   */
  constructor(story, onChange) {
    this.story = story;
    this.onChange = onChange;
    this.time = this.last = story.clock.last;
    /** The animation frame that is asked for while playing; else 0. */
    this.request = 0;
    this.slider = /** @type {HTMLInputElement} */ (find("#slider"));
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    find("#play").addEventListener("click", () => this.toggle());
    find("#back").addEventListener("click", () => this.seek(this.time - 1));
    find("#forward").addEventListener("click", () => this.seek(this.time + 1));
  }

  /**
   * Pauses at `time`.
   * @param {number} time
   */
  seek(time) {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.set(time);
  }

  toggle() {
    if (this.request) this.seek(this.time);
    else this.play(this.time < this.last ? this.time : 0);
  }

  /** @param {number} from */
  play(from) {
    cancelAnimationFrame(this.request);
    const [began, step] = [performance.now(), Math.min(SLOWEST_STEP, RUN_TIME / this.last)];
    const advance = () => {
      const time = from + Math.floor((performance.now() - began) / step);
      this.request = time < this.last ? requestAnimationFrame(advance) : 0;
      this.set(time);
    };
    advance();
  }

  /** @param {number} time */
  set(time) {
    const { story, slider, last } = this;
    this.time = clamp(time, 0, last);
    /** @type {(at: number) => string} */
    const caption = (at) =>
      filled(story.words.momentOf, { time: timeLabel(story, at), last: timeLabel(story, last) });
    slider.max = String(last);
    slider.value = String(this.time);
    find("#clock").textContent = slider.ariaValueText = caption(this.time);
    // A clock of one width keeps the slider still under the pointer. Hangul is twice as wide.
    const width = [...caption(last)].reduce((sum, letter) => sum + (letter > "\u10ff" ? 2 : 1), 0);
    find("#clock").style.setProperty("--width", `${width}ch`);
    find("#play").textContent = this.request ? story.words.pause : story.words.play;
    this.onChange();
  }
}
