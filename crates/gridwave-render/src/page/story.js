// The story that the page holds, and what follows from it without drawing.

/** @import { Look, Mark, PackedMark, PackedStory, Pair, Rgb, Scene, Story } from "./types.js" */

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * One of the story's words, with each `{gap}` filled.
 * @type {(words: string, gaps: Record<string, string | number>) => string}
 */
export const filled = (words, gaps) => words.replace(/\{(\w+)\}/g, (_, gap) => String(gaps[gap]));

/** @type {(counter: { one: string, many: string }, count: number) => string} */
export const tally = ({ one, many }, count) => (count === 1 ? one : many.replace("{}", String(count)));

/** @type {(story: Story, time: number) => string} */
export const timeLabel = ({ clock }, time) => (time === clock.last ? clock.end : String(time));

/** @returns {Promise<Story>} */
export async function readStory() {
  /** @type {PackedStory} */
  const story = JSON.parse(find("#story").textContent ?? "");
  const { packed, size, clock } = story;
  const lists = [packed.times, packed.looks, packed.countedTimes, packed.routeRows, packed.routeCols];
  const [times, looks, countedTimes, rows, cols] = await Promise.all(lists.map(unpack));
  const pasts = await unpack(packed.pasts);
  const marks = await Promise.all(story.marks.map(unpackMark));
  const scenes = story.layers.map((_, layer) => {
    const [start, end] = [layer, layer + 1].map((at) => at * size[0] * size[1]);
    return {
      times: times.subarray(start, end),
      looks: looks.subarray(start, end),
      pasts: pasts.subarray(start, end),
      marks: marks.filter((mark) => mark.layer === layer),
      countedTimes,
      last: clock.last,
    };
  });
  return { ...story, scenes, scene: scenes[0], route: { rows, cols } };
}

/** @param {PackedMark} mark */
async function unpackMark({ packedWalk, ...mark }) {
  if (!packedWalk) return mark;
  const [rows, cols] = await Promise.all([packedWalk.rows, packedWalk.cols].map(unpack));
  return { ...mark, walk: { ...packedWalk, rows, cols } };
}

/**
 * Undoes `pack` in mod.rs.
 * @param {string} text
 */
export async function unpack(text) {
  const deflated = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
  const stream = deflated.stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const numbers = new Uint32Array(bytes.length);
  let count = 0;
  for (let at = 0, previous = 0, bits = 0, shift = 0; at < bytes.length; at++) {
    bits |= (bytes[at] & 0x7f) << shift;
    shift += 7;
    if (bytes[at] < 0x80) {
      previous = (previous + ((bits >>> 1) ^ -(bits & 1))) | 0;
      numbers[count++] = previous;
      bits = shift = 0;
    }
  }
  return numbers.subarray(0, count);
}

/**
 * The place among the story's looks of the one that the cell at `place` has at `time`.
 * @type {(story: Story, scene: Scene, place: number, time: number) => number}
 */
export const lookAt = (story, { times, looks, pasts }, place, time) => {
  if (times[place] <= time) return looks[place];
  let look = story.looks[looks[place]].before;
  for (const [from, next] of story.pasts[pasts?.[place] ?? 0]) if (from <= time) look = next;
  return look;
};

/**
 * Where a mark is at `time`, as a row and a column. One that has left stands on the grid's edge.
 * @param {Mark} mark
 * @param {number} time
 * @returns {{ at: Pair, hasLeft: boolean }}
 */
export function whereabouts({ row, col, from, walk }, time) {
  if (!walk) return { at: [row, col], hasLeft: false };
  const step = Math.min(time - from, walk.rows.length - 1);
  const exit = time - from > step ? walk.exit : null;
  const [down, across] = exit ?? [0, 0];
  return { at: [walk.rows[step] + down, walk.cols[step] + across], hasLeft: exit !== null };
}

/**
 * Which of its look's shades a cell with this time has.
 * @param {Story} story
 * @param {Look} look
 * @param {number} time
 */
export function shadeNumber(story, { ramp }, time) {
  if (!ramp || time === story.never) return 0;
  const times = ramp.last - ramp.first + 1;
  const shades = Math.min(times, story.shades);
  return Math.floor(((clamp(time, ramp.first, ramp.last) - ramp.first) * shades) / times);
}

/**
 * The colour of a cell with this look and time, as `Look::shade` has it.
 * @param {Story} story
 * @param {Look} look
 * @param {number} time
 * @returns {Rgb}
 */
export function shade(story, look, time) {
  const { ramp, colour } = look;
  if (!ramp) return colour;
  const shades = Math.min(ramp.last - ramp.first + 1, story.shades);
  const share = shadeNumber(story, look, time) / Math.max(shades - 1, 1);
  const mix = (/** @type {number} */ at) =>
    Math.round(colour[at] + (ramp.colour[at] - colour[at]) * share);
  return [mix(0), mix(1), mix(2)];
}

/**
 * Makes the ramps that end at the time `from` end at `to`, for a game whose length has changed.
 * @param {Story} story
 * @param {number} from
 * @param {number} to
 */
export function stretchRamps({ looks }, from, to) {
  for (const { ramp } of looks) if (ramp?.last === from) ramp.last = to;
}
