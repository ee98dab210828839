// A story's events: the tip of one that is pointed at, and the way to one from the list.

import { distance } from "./view.js";

/** @import { Board } from "./board.js" */
/** @import { Player } from "./player.js" */

/** In CSS pixels. A ring is larger than a small cell, and all of it can be pointed at. */
const EVENT_REACH = 10;
const MOST_IN_A_TIP = 3;

/**
 * What happens at a point of a board's stage, the nearest first.
 * @param {Pick<Board, "story" | "view" | "layer">} board
 * @param {number[]} point
 * @param {(row: number, col: number) => boolean} isHere Whether a cell is the one under the point.
 */
export function eventsAt({ story, view, layer }, point, isHere) {
  const centre = view.centres;
  const near = story.events.flatMap(({ cell, tip }) => {
    if (!cell || layer > 0) return [];
    const away = isHere(...cell) ? 0 : distance(centre(...cell), point);
    return away <= EVENT_REACH ? [{ away, tip }] : [];
  });
  const tips = near.reverse().sort((a, b) => a.away - b.away).map(({ tip }) => tip);
  return tips.length > MOST_IN_A_TIP ? [...tips.slice(0, MOST_IN_A_TIP), "…"] : tips;
}

/**
 * Makes each button of the list show its event's time, and ring its cell.
 * @param {Board} board
 * @param {Player} player
 */
export function listenToEvents(board, player) {
  for (const button of document.querySelectorAll("#events button")) {
    const { time, cell } = board.story.events[Number(button.getAttribute("value"))];
    button.addEventListener("click", () => {
      board.picked = cell && { row: cell[0], col: cell[1] };
      player.seek(time);
      // The whole grid has the cell in sight.
      board.view.magnify(0);
      board.stage.scrollIntoView({ block: "center" });
    });
  }
}
