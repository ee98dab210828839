// The names of marks, each beside its own mark and over no other.

import { css } from "./paint.js";
import { clamp } from "./story.js";

/** @import { Pair, Rgb } from "./types.js" */

/** In CSS pixels. */
const NAME_HEIGHT = 16;
/** Where a name may go, as steps across and down from its mark, the best first. */
const NAME_SIDES = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [1, 1], [-1, -1], [-1, 1], [0, -1.6], [0, 1.6]];

/**
 * A name that has no free place is left out; pointing at its mark still tells it.
 * @param {CanvasRenderingContext2D} pen
 * @param {{ name: string, point: Pair, size: number }[]} marks All that must stay in sight.
 * @param {number[]} room
 * @param {Rgb} ink
 */
export function drawNames(pen, marks, room, ink) {
  Object.assign(pen, { strokeStyle: "white", fillStyle: css(ink), lineWidth: 5, textAlign: "center" });
  pen.font = "600 14px system-ui, sans-serif";
  /** @type {{ middle: number[], reach: number[] }[]} */
  const taken = marks.map(({ point, size }) => ({ middle: point, reach: [0.55 * size, 0.55 * size] }));
  const isInSight = (/** @type {Pair} */ point) => point.every((at, axis) => at >= 0 && at <= room[axis]);
  for (const { name, point, size } of marks.filter((mark) => mark.name && isInSight(mark.point))) {
    const reach = [pen.measureText(name).width / 2 + 3, NAME_HEIGHT / 2 + 1];
    /** @type {(middle: number[]) => boolean} */
    const isFree = (middle) =>
      !taken.some((it) => middle.every((at, axis) => Math.abs(at - it.middle[axis]) < reach[axis] + it.reach[axis]));
    /** @type {(way: number, axis: number) => number} */
    const along = (way, axis) => clamp(point[axis] + way * (0.6 * size + reach[axis]), reach[axis], room[axis] - reach[axis]);
    const places = NAME_SIDES.map((side) => side.map(along));
    const middle = places.find(isFree);
    if (!middle) continue;
    taken.push({ middle, reach });
    pen.strokeText(name, middle[0], middle[1]);
    pen.fillText(name, middle[0], middle[1]);
  }
}
