// The story that the page holds, and what follows from it without drawing.

/** @import { Look, PackedStory, Rgb, Story } from "./types.js" */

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

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(story: Story, time: number) => string} */
export const timeLabel = ({ clock }, time) => (time === clock.last ? clock.end : String(time));

/** @returns {Promise<Story>} */
export async function readStory() {
  /** @type {PackedStory} */
  const story = JSON.parse(find("#story").textContent ?? "");
  const { packed, marks, counter, clock } = story;
  const lists = [packed.times, packed.looks, packed.routeRows, packed.routeCols];
  const [times, looks, rows, cols] = await Promise.all(lists.map(unpack));
  const scene = { times, looks, marks, countedTimes: counter?.times ?? [], last: clock.last };
  return { ...story, scene, route: { rows, cols } };
}

/**
 * Undoes `pack` in mod.rs.
 * @param {string} text
 */
async function unpack(text) {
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
 * The colour of a cell with this look and time, as `Look::shade` has it.
 * @param {Story} story
 * @param {Look} look
 * @param {number} time
 * @returns {Rgb}
 */
export function shade(story, { ramp, colour }, time) {
  if (!ramp || time === story.never) return colour;
  const times = ramp.last - ramp.first + 1;
  const shades = Math.min(times, story.shades);
  const step = Math.floor(((clamp(time, ramp.first, ramp.last) - ramp.first) * shades) / times);
  const share = step / Math.max(shades - 1, 1);
  const mix = (/** @type {number} */ at) =>
    Math.round(colour[at] + (ramp.colour[at] - colour[at]) * share);
  return [mix(0), mix(1), mix(2)];
}
