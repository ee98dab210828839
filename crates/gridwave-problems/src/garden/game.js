// The garden's rules for the page, so that it can play out any placement that its reader makes.

import { filled, tally } from "../../../gridwave-render/src/page/story.js";

/** @import { Rules, Story } from "../../../gridwave-render/src/page/types.js" */

/**
 * Places among the story's looks and pins, from garden.rs.
 * @typedef {object} Setup
 * @property {Record<"dry" | "lake" | "green" | "red" | "flower", number>} looks
 * @property {Record<"site" | "green" | "red" | "bloom", number>} pins
 * @property {boolean} marksBlooms
 * @property {Record<"invitation" | "yours" | "best" | "answer" | "pouredOn" | "sites", string>} words
 * @property {number} mostListed
 */

/**
 * @param {Story} story
 * @returns {Rules}
 */
export function rules(story) {
  const { looks, pins, marksBlooms, words, mostListed } = /** @type {Setup} */ (story.setup);
  const cols = story.size[1];
  const spots = story.marks
    .filter((mark) => mark.pin !== pins.bloom)
    .sort((a, b) => a.row - b.row || a.col - b.col);
  const doses = (/** @type {number} */ pin) =>
    spots.flatMap((mark, spot) => (mark.pin === pin ? [{ pin, spot }] : []));

  /** @type {Rules["play"]} */
  function play(pieces) {
    const fills = story.scene.looks.map((look) => (look === looks.lake ? look : looks.dry));
    const times = fills.map((look) => (look === looks.lake ? 0 : story.never));
    const sites = spots.map((mark) => ({ ...mark, pin: pins.site }));
    const queue = pieces.map(({ pin, spot }) => {
      const cell = spots[spot].row * cols + spots[spot].col;
      sites[spot].pin = pin;
      fills[cell] = pin === pins.green ? looks.green : looks.red;
      times[cell] = 0;
      return cell;
    });
    const blooms = [];
    // The queue is in order of tick, so both colours have had their turn to get to its head.
    for (const here of queue) {
      const [row, col] = [Math.floor(here / cols), here % cols];
      if (fills[here] === looks.flower) {
        blooms.push({ row, col, pin: pins.bloom, from: times[here], name: "" });
        continue;
      }
      const [left, right] = [col > 0 ? here - 1 : -1, col + 1 < cols ? here + 1 : -1];
      for (const next of [here - cols, left, right, here + cols]) {
        if (next < 0 || next >= fills.length) continue;
        if (fills[next] === looks.dry) {
          fills[next] = fills[here];
          times[next] = times[here] + 1;
          queue.push(next);
        } else if (times[next] === times[here] + 1 && fills[next] !== fills[here]) {
          fills[next] = looks.flower;
        }
      }
    }
    const marks = marksBlooms ? [...blooms, ...sites] : sites;
    const last = times[queue[queue.length - 1]];
    return { times, looks: fills, marks, countedTimes: blooms.map((bloom) => bloom.from), last };
  }

  /** @type {Rules["tell"]} */
  function tell(pieces, { countedTimes }) {
    const [green, red] = [pins.green, pins.red].map((pin) => {
      const sites = pieces.filter((piece) => piece.pin === pin).map(({ spot }) => spots[spot]);
      if (sites.length > mostListed) return filled(words.sites, { count: sites.length });
      return sites.map(({ row, col }) => `[${row}, ${col}]`).join(", ");
    });
    const flowers = story.counter ? tally(story.counter, countedTimes.length) : "";
    return [filled(words.answer, { flowers }), filled(words.pouredOn, { green, red })];
  }

  return {
    invitation: words.invitation,
    titles: words,
    spots,
    pieces: [...doses(pins.green), ...doses(pins.red)],
    play,
    tell,
  };
}
