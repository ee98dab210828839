// A ring round each listed gap, and a line to its number, which stands where it covers least.

import { overlap } from "../../page/names.js";
import { css, stampOf } from "../../page/paint.js";
import { clamp } from "../../page/story.js";

/** @import { Box } from "../../page/types.js" */
/** @import { Style } from "./types.js" */
/** @typedef {{ number: number, at: number[], badge: number[] }} Callout */

/** Up and to the right comes first. */
const CALLOUT_ANGLES = Array.from({ length: 12 }, (_, step) => (-Math.PI * (step + 2)) / 6);

/**
 * @param {{ number: number, at: number[] }[]} rings
 * @param {Box[]} taken The numbers are added to it.
 * @param {number[]} room
 * @param {Style} style
 * @returns {Callout[]}
 */
export function placeNumbers(rings, taken, room, { calloutSize, calloutReaches }) {
  const half = calloutSize / 2;
  const ways = calloutReaches.flatMap((far) => CALLOUT_ANGLES.map((it) => [far * Math.cos(it), far * Math.sin(it)]));
  return rings.map(({ number, at }) => {
    const choices = ways.map((way) => {
      const middle = way.map((along, axis) => clamp(at[axis] + along * calloutSize, half, room[axis] - half));
      const box = { middle, reach: [half, half] };
      return { box, covered: taken.reduce((sum, other) => sum + overlap(box, other), 0) };
    });
    const { box } = choices.reduce((best, next) => (next.covered < best.covered ? next : best));
    taken.push(box);
    return { number, at, badge: box.middle };
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Callout[]} callouts
 * @param {Style} style
 */
export function drawPointers(pen, callouts, { calloutSize, alert }) {
  pen.beginPath();
  for (const { at: [x, y], badge } of callouts) {
    const angle = Math.atan2(badge[1] - y, badge[0] - x);
    pen.moveTo(badge[0], badge[1]);
    pen.arc(x, y, 0.45 * calloutSize, angle, angle + 2 * Math.PI);
  }
  Object.assign(pen, { strokeStyle: "white", lineWidth: 0.2 * calloutSize }).stroke();
  Object.assign(pen, { strokeStyle: css(alert), lineWidth: 0.09 * calloutSize }).stroke();
}

/**
 * The best gap comes out on top.
 * @param {CanvasRenderingContext2D} pen
 * @param {Callout[]} callouts
 * @param {Style} style
 */
export function drawNumbers(pen, callouts, { badge, calloutSize }) {
  const stamp = stampOf(badge, calloutSize);
  Object.assign(pen, { fillStyle: "white", textAlign: "center", font: "600 15px system-ui, sans-serif" });
  for (const { number, badge: [x, y] } of [...callouts].reverse()) {
    stamp(pen, x, y);
    pen.fillText(String(number), x, y + 1);
  }
}
