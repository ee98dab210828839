// Pointing at a cell outlines it, and tells its position and its time.

import { clamp, find, timeLabel } from "./story.js";

/** @import { Board } from "./board.js" */

/**
 * @param {Board} board
 * @param {number[] | null} point On the board's stage; `null` takes the tip away.
 */
export function pointAt({ story, scene, view, stage }, point) {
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
  const fate = story.looks[scene.looks[place]].tip.replace("{}", timeLabel(story, scene.times[place]));
  const [down, across] = story.block;
  const marks = scene.marks
    .filter((it) => Math.floor(it.row / down) === row && Math.floor(it.col / across) === col)
    .map((it) => it.name || story.pins[it.pin].label);
  tip.textContent = [`[${row * down}, ${col * across}] ${fate}`, ...marks].join(" · ");

  const { left, top } = stage.getBoundingClientRect();
  const most = document.documentElement.clientWidth - tip.offsetWidth - 4;
  tip.style.left = `${clamp(left + point[0] - tip.offsetWidth / 2, 4, most)}px`;
  tip.style.top = `${Math.max(4, top + point[1] - tip.offsetHeight - 22)}px`;
}
