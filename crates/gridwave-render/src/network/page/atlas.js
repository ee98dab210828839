// What every page of a map does: it reads its data, fills its key, and lets the map be explored.

import { followGestures } from "../../page/gestures.js";
import { freshPen, stampOf } from "../../page/paint.js";
import { find, unpack } from "../../page/story.js";

/** @import { PatchMap } from "./map.js" */
/** @import { Atlas, Gap, PackedAtlas } from "./types.js" */

const ICON = 24;

/** @param {Atlas} atlas */
export function fillKey({ key }) {
  for (const [symbol, label] of key) {
    const pen = freshPen(document.createElement("canvas"), ICON, ICON);
    stampOf(symbol, ICON)(pen, ICON / 2, ICON / 2);
    find("#legend").appendChild(document.createElement("li")).append(pen.canvas, label);
  }
}

/**
 * @template {Atlas} Data
 * @returns {Promise<Data>}
 */
export async function readAtlas() {
  /** @type {PackedAtlas} */
  const network = JSON.parse(find("#network").textContent ?? "");
  const lists = await Promise.all([
    ...Object.entries(network.integers).map(async ([name, text]) => [name, await unpack(text)]),
    ...Object.entries(network.floats).map(async ([name, halves]) => [name, await unpackFloats(halves)]),
  ]);
  return { ...network, ...Object.fromEntries(lists) };
}

/**
 * Undoes `pack_floats` in atlas.rs.
 * @param {string[]} halves
 */
async function unpackFloats(halves) {
  const [high, low] = await Promise.all(halves.map(unpack));
  const bits = new DataView(new ArrayBuffer(8));
  return new Float64Array(high.length).map((_, at) => {
    bits.setUint32(0, high[at]);
    bits.setUint32(4, low[at]);
    return bits.getFloat64(0);
  });
}

/**
 * @param {Gap[]} gaps
 * @param {(gap: Gap) => void} goTo
 */
export function listGaps(gaps, goTo) {
  /** @type {(tag: string, ...parts: (Node | string)[]) => HTMLElement} */
  const element = (tag, ...parts) => {
    const made = document.createElement(tag);
    made.append(...parts);
    return made;
  };
  const items = gaps.map((gap, rank) => {
    const [effect, patches, place] = gap.words;
    const words = element("span", effect, " ", element("small", patches));
    const button = element("button", element("b", String(rank + 1)), words);
    button.addEventListener("click", () => goTo(gap));
    return element("li", button, element("small", place));
  });
  find("#gaps").replaceChildren(...items);
}

/**
 * Gives a function that has `draw` called. However many calls come between two screen frames, the
 * work is done once.
 * @param {PatchMap} map
 * @param {{ draw(): void, point(at: number[] | null): void, click(at: number[]): void }} listener
 */
export function explore({ view, stage }, { draw, point, click }) {
  let request = 0;
  const redraw = () => {
    point(null);
    request ||= requestAnimationFrame(() => {
      request = 0;
      draw();
    });
  };
  view.onChange = redraw;

  // The map fills much of the window, so a plain wheel is left to scroll the page.
  const keepPlainWheel = (/** @type {WheelEvent} */ event) => {
    if (event.ctrlKey || event.metaKey) event.preventDefault();
    else event.stopImmediatePropagation();
  };
  stage.addEventListener("wheel", keepPlainWheel, { passive: false });
  followGestures(view, stage, { point, click });
  const viewKeys = view.listenToButtons();
  const tellMiddle = () => [click, point].forEach((tell) => tell(view.room.map((side) => side / 2)));
  stage.addEventListener("keydown", (event) => {
    const act = event.key === "Enter" ? tellMiddle : viewKeys(event);
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    point(null);
    act();
  });
  stage.addEventListener("blur", () => point(null));
  addEventListener("scroll", () => point(null));
  new ResizeObserver(([{ contentRect }]) => {
    view.room = [contentRect.width, contentRect.height];
    view.magnify(1);
  }).observe(stage);
  return redraw;
}
