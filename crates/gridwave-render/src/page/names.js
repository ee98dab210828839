// The names of marks, each beside its own mark and over no other.

import { css } from "./paint.js";
import { clamp } from "./story.js";

/** @import { Box, Pair, Rgb } from "./types.js" */

const NAME_FONT = "600 14px system-ui, sans-serif";
/** In CSS pixels. */
const NAME_HEIGHT = 16;
/** Where a name may go, as steps across and down from its mark, the best first. */
const NAME_SIDES = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [1, 1], [-1, -1], [-1, 1], [0, -1.6], [0, 1.6]];

/** @type {(a: Box, b: Box) => number} The area that they share. */
export const overlap = (a, b) =>
  a.middle.reduce((area, at, axis) => area * Math.max(0, a.reach[axis] + b.reach[axis] - Math.abs(at - b.middle[axis])), 1);

/**
 * A name that has no free place is left out; pointing at its mark still tells it.
 * @param {CanvasRenderingContext2D} pen
 * @param {{ name: string, point: Pair, size: number }[]} marks All that must stay in sight.
 * @param {number[]} room
 * @param {Box[]} spared What a name covers only if it has no other place.
 */
export function placeNames(pen, marks, room, spared = []) {
  pen.font = NAME_FONT;
  /** @type {Box[]} */
  const taken = marks.map(({ point, size }) => ({ middle: point, reach: [0.55 * size, 0.55 * size] }));
  const isInSight = (/** @type {Pair} */ point) => point.every((at, axis) => at >= 0 && at <= room[axis]);
  const isClearOf = (/** @type {Box[]} */ boxes) => (/** @type {Box} */ box) => !boxes.some((it) => overlap(it, box));
  return marks.filter((mark) => mark.name && isInSight(mark.point)).flatMap(({ name, point, size }) => {
    const reach = [pen.measureText(name).width / 2 + 3, NAME_HEIGHT / 2 + 1];
    /** @type {(way: number, axis: number) => number} */
    const along = (way, axis) => clamp(point[axis] + way * (0.6 * size + reach[axis]), reach[axis], room[axis] - reach[axis]);
    const free = NAME_SIDES.map((side) => ({ name, middle: side.map(along), reach })).filter(isClearOf(taken));
    const best = free.find(isClearOf(spared)) ?? free[0];
    if (!best) return [];
    taken.push(best);
    return [best];
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {{ name: string, middle: number[] }[]} names
 * @param {Rgb} ink
 */
export function drawNames(pen, names, ink) {
  Object.assign(pen, { strokeStyle: "white", fillStyle: css(ink), lineWidth: 5, textAlign: "center", font: NAME_FONT });
  for (const { name, middle: [x, y] } of names) {
    pen.strokeText(name, x, y);
    pen.fillText(name, x, y);
  }
}
