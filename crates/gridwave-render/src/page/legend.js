// The key under the boards, drawn with the boards' own colours and symbols.

import { css, freshPen, stampOf } from "./paint.js";
import { find, shade, timeLabel } from "./story.js";

/** @import { Look, Mark, Rgb, Scene, Story, Stroke } from "./types.js" */

const SWATCH = 24;

export class Legend {
  /** @param {Story} story */
  constructor(story) {
    this.story = story;
    /** @type {{ item: HTMLElement, from: number }[]} Each with the time when it first shows. */
    this.entries = [];
  }

  /** @param {Scene[]} scenes Those on the boards. */
  fill(scenes) {
    const [{ story }, list] = [this, find("#legend")];
    list.replaceChildren();
    this.entries = [];
    /** @type {(from: number, ...pieces: (string | Node)[]) => void} */
    const add = (from, ...pieces) => {
      const item = list.appendChild(document.createElement("li"));
      item.append(...pieces);
      this.entries.push({ item, from });
    };
    // A game can bring any look about. What still waits at the end comes last.
    const places = story.setup ? [...story.looks.keys()] : [...story.looksInUse];
    for (const place of places.sort((a, b) => Number(a === 0) - Number(b === 0))) {
      const look = story.looks[place];
      const { label, first, last } = look.ramp ?? { label: "", first: 0, last: 0 };
      const bar = swatch(story, look, first, last);
      if (!look.ramp) add(0, bar, look.label);
      else if (first === last) add(0, bar, `${label} ${timeLabel(story, first)}`);
      else add(0, `${label} `, scale(timeLabel(story, first), bar, timeLabel(story, last)));
    }
    const marks = scenes.flatMap((scene) => scene.marks);
    const firstOf = (/** @type {Mark[]} */ some) => some.reduce((first, mark) => Math.min(first, mark.from), Infinity);
    story.pins.forEach((pin, place) => {
      const from = firstOf(marks.filter((mark) => mark.pin === place));
      if (from < Infinity) add(from, icon(pin.symbol), pin.label);
    });
    const firstStep = firstOf(marks.filter((mark) => mark.walk)) + 1;
    for (const [colour, label] of story.trails) add(firstStep, lineIcon(colour, story.ink), label);
    if (story.route.rows.length > 0) add(story.clock.last, lineIcon(story.routeColour, story.ink), story.words.route);
  }

  /**
   * What has not come yet keeps its room, so that the boards keep theirs.
   * @param {number} time
   */
  show(time) {
    for (const { item, from } of this.entries) item.classList.toggle("to-come", time < from);
  }
}

/**
 * A ramp between its two ends, in one box, so that neither is read as a part of the label.
 * @param {(string | Node)[]} pieces
 */
function scale(...pieces) {
  const box = Object.assign(document.createElement("span"), { className: "scale" });
  box.append(...pieces);
  return box;
}

/**
 * @param {Rgb} colour
 * @param {Rgb} ink
 */
function lineIcon(colour, ink) {
  /** @type {Omit<Stroke, "width" | "colour">} */
  const line = { points: [[-0.35, 0], [0.35, 0]], filled: false };
  return icon([{ ...line, width: 0.38, colour: ink }, { ...line, width: 0.26, colour }]);
}

/** @param {Stroke[]} symbol */
export function icon(symbol) {
  const pen = freshPen(document.createElement("canvas"), SWATCH, SWATCH);
  stampOf(symbol, 0.78 * SWATCH)(pen, SWATCH / 2, SWATCH / 2);
  return pen.canvas;
}

/**
 * @param {Story} story
 * @param {Look} look
 * @param {number} first
 * @param {number} last
 */
function swatch(story, look, first, last) {
  const width = first === last ? SWATCH : 3 * SWATCH;
  const pen = freshPen(document.createElement("canvas"), width, SWATCH);
  for (let x = 0; x < width; x++) {
    pen.fillStyle = css(shade(story, look, first + Math.floor(((last - first + 1) * x) / width)));
    pen.fillRect(x, 0, width, SWATCH);
  }
  stampOf(look.symbol, SWATCH)(pen, width / 2, SWATCH / 2);
  pen.strokeStyle = "#7d8796";
  pen.strokeRect(0, 0, width, SWATCH);
  return pen.canvas;
}
