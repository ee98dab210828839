// The route and the trails, as lines through the middles of cells.

import { css } from "./paint.js";
import { whereabouts } from "./story.js";

/** @import { Mark, Rgb, Story } from "./types.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Line
 * @property {ArrayLike<number>} rows Of its ends, and of each cell where it turns.
 * @property {ArrayLike<number>} cols
 * @property {Rgb} colour
 * @property {boolean} isCrowded Whether it would hide the grid if it were thick.
 */

// In CSS pixels.
export const LEAST_CELL_WITH_DETAIL = 9;
export const LEAST_CELL_WITH_NUMBER = 20;

/** @type {(story: Story) => Line} */
export const routeOf = ({ route, routeColour, routeIsCrowded }) => ({
  ...route,
  colour: routeColour,
  isCrowded: routeIsCrowded,
});

/**
 * The trails that `marks` have left by `time`.
 * @param {Story} story
 * @param {Mark[]} marks
 * @param {number} time
 * @returns {Line[]}
 */
export function trailsOf(story, marks, time) {
  return marks.flatMap((mark) => {
    if (!mark.walk || time <= mark.from) return [];
    const { rows, cols, isCrowded } = mark.walk;
    const isStraight = (/** @type {number} */ at) =>
      rows[at - 1] + rows[at + 1] === 2 * rows[at] && cols[at - 1] + cols[at + 1] === 2 * cols[at];
    const turns = [];
    for (let at = 0; at < Math.min(time - mark.from, rows.length); at++) {
      if (!isStraight(at)) turns.push(at);
    }
    const [row, col] = whereabouts(mark, time).at;
    return {
      rows: turns.map((at) => rows[at]).concat(row),
      cols: turns.map((at) => cols[at]).concat(col),
      colour: story.pins[mark.pin].colour,
      isCrowded,
    };
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Line} line
 * @param {View} view
 * @param {Rgb} ink The colour of its edges.
 */
export function drawLine(pen, { rows, cols, colour, isCrowded }, view, ink) {
  const [centre, [width, height], { side }] = [view.centres, view.room, view.layout];
  const isHairline = isCrowded && side < LEAST_CELL_WITH_DETAIL;
  const holdingNumbers = Math.min(0.62 * side, 0.2 * side + 18);
  const thickness = side >= LEAST_CELL_WITH_NUMBER ? holdingNumbers : Math.max(0.4 * side, 4);
  // Short paths are far quicker to stroke than one long one, and what is off the stage is skipped.
  const paths = [];
  let [lastX, lastY] = centre(rows[0], cols[0]);
  for (let at = 1, length = 0; at < rows.length; at++) {
    const [x, y] = centre(rows[at], cols[at]);
    if (Math.abs(x - lastX) + Math.abs(y - lastY) < 2) continue;
    const isOff =
      Math.max(x, lastX) < -side || Math.min(x, lastX) > width + side ||
      Math.max(y, lastY) < -side || Math.min(y, lastY) > height + side;
    if (!isOff) {
      if (length++ % 64 === 0) paths.push(new Path2D());
      paths[paths.length - 1].moveTo(lastX, lastY);
      paths[paths.length - 1].lineTo(x, y);
    }
    [lastX, lastY] = [x, y];
  }
  const passes = isHairline
    ? [{ colour, lineWidth: Math.max(side / 2, 0.6) }]
    : [
        { colour: ink, lineWidth: thickness + 2.5 },
        { colour, lineWidth: thickness },
      ];
  for (const pass of passes) {
    Object.assign(pen, { strokeStyle: css(pass.colour), lineWidth: pass.lineWidth });
    paths.forEach((path) => pen.stroke(path));
  }
}

/**
 * Calls `visit` with the row and the column of each cell that `line` crosses.
 * @param {Line} line
 * @param {(row: number, col: number) => void} visit
 */
export function eachCellOf({ rows, cols }, visit) {
  if (rows.length > 1) visit(rows[0], cols[0]);
  for (let at = 1; at < rows.length; at++) {
    let [row, col] = [rows[at - 1], cols[at - 1]];
    const [down, across] = [rows[at] - row, cols[at] - col];
    for (let left = Math.max(Math.abs(down), Math.abs(across)); left >= 1; left--) {
      row += Math.sign(down);
      col += Math.sign(across);
      visit(row, col);
    }
  }
}
