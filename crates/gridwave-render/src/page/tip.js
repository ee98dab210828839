// Pointing at a cell outlines it, and tells its position, its time and its marks.

import { eventsAt } from "./events.js";
import { filled, find, lookAt, timeLabel } from "./story.js";
import { placeTip } from "./view.js";

/** @import { Board } from "./board.js" */
/** @import { Mark, Story } from "./types.js" */

/**
 * @param {Board} board
 * @param {number[] | null} point On the board's stage; `null` takes the tip away.
 */
export function pointAt({ story, scene, layer, view, stage }, point) {
  const [tip, cursor] = [find("#tip"), find(".cursor", stage)];
  const [col, row] = point ? view.cellAt(point) : [-1, -1];
  const isOnGrid = [col, row].every((at, axis) => at >= 0 && at < view.cells[axis]);
  tip.hidden = cursor.hidden = !isOnGrid;
  if (!point || !isOnGrid) return;

  const { cell, corner } = view.layout;
  Object.assign(cursor.style, {
    left: `${corner[0] + col * cell[0]}px`,
    top: `${corner[1] + row * cell[1]}px`,
    width: `${cell[0]}px`,
    height: `${cell[1]}px`,
  });

  const place = row * view.cells[0] + col;
  const time = scene.times[place];
  // A cell that waits for ever is told by the look in which it waits.
  const { tip: fate } = story.looks[time === story.never ? lookAt(story, scene, place, 0) : scene.looks[place]];
  const [down, across] = story.block;
  /** @type {(atRow: number, atCol: number) => boolean} */
  const isHere = (atRow, atCol) => Math.floor(atRow / down) === row && Math.floor(atCol / across) === col;
  const cellText = `[${row * down}, ${col * across}] ${fate.replace("{}", timeLabel(story, time))}`;
  const marks = scene.marks.flatMap((mark) => tell(story, mark, isHere));
  const firstLine = [story.layers[layer], cellText, ...marks].filter(Boolean).join(" · ");
  tip.textContent = [firstLine, ...eventsAt({ story, view, layer }, point, isHere)].join("\n");
  placeTip(tip, stage, point);
}

/**
 * What a cell's tip says of `mark`. Of one that moves, it tells when it first comes there.
 * @param {Story} story
 * @param {Mark} mark
 * @param {(row: number, col: number) => boolean} isHere
 * @returns {string[]}
 */
function tell(story, { row, col, pin, from, name, walk }, isHere) {
  const who = name || story.pins[pin].label;
  if (!walk) return isHere(row, col) ? [who] : [];
  const { rows, cols, exit } = walk;
  const when = (/** @type {number} */ step) =>
    filled(story.words.moment, { time: timeLabel(story, from + step) });
  const [first, last] = [rows.findIndex((atRow, step) => isHere(atRow, cols[step])), rows.length - 1];
  if (first < 0) return [];
  const leaves = exit && isHere(rows[last], cols[last]);
  const words = leaves ? story.words.isHereAndLeaves : story.words.isHere;
  return [filled(words, { who, when: when(first), then: when(last + 1) })];
}
