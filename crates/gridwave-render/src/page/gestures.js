// Mice, wheels and fingers on a stage. They move the view, and leave the page free to scroll.

import { distance } from "./view.js";

/** @import { View } from "./view.js" */

/** A pointer that moves fewer CSS pixels has clicked. */
const CLICK_SLACK = 6;
/** Turns of a wheel that are fewer milliseconds apart are one gesture. */
const WHEEL_PAUSE = 400;

/**
 * @param {View} view
 * @param {HTMLElement} stage
 * @param {{ point(at: number[] | null): void, click(at: number[]): void }} listener
 */
export function followGestures(view, stage, listener) {
  /** @type {Map<number, PointerEvent>} The last event of each pointer that is down. */
  const pressed = new Map();
  let travelled = 0;
  const place = (/** @type {MouseEvent} */ event) => {
    const { left, top } = stage.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    stage.setPointerCapture(event.pointerId);
    travelled = pressed.size === 0 ? 0 : Infinity;
    pressed.set(event.pointerId, event);
  });
  stage.addEventListener("pointermove", (event) => {
    const before = pressed.get(event.pointerId);
    if (before) {
      pressed.set(event.pointerId, event);
      const [from, to] = [before, event].map(place);
      travelled += distance(from, to);
      const [other] = [...pressed.values()].filter((it) => it !== event).map(place);
      if (other) view.magnify(distance(to, other) / Math.max(distance(from, other), 1), other);
      else drag(view, before, event);
    }
    listener.point(before ? null : place(event));
  });
  stage.addEventListener("pointerup", (event) => {
    if (!pressed.delete(event.pointerId) || travelled >= CLICK_SLACK) return;
    listener.click(place(event));
    listener.point(place(event));
  });
  stage.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  stage.addEventListener("pointerleave", (event) => {
    // A finger leaves as it lifts, and its question has yet to be read.
    if (event.pointerType !== "touch") listener.point(null);
  });

  let lastScroll = -Infinity;
  const wheel = (/** @type {WheelEvent} */ event) => {
    // In a frame, there is no telling whether the page round it has been scrolled.
    const canScroll = event.deltaY < 0 ? scrollY > 0 || parent !== window : view.zoom === 1;
    if (!event.ctrlKey && !event.metaKey && (canScroll || event.timeStamp - lastScroll < WHEEL_PAUSE)) {
      // A gesture that scrolls to the top must not run on into a zoom.
      if (event.deltaY < 0) lastScroll = event.timeStamp;
      return;
    }
    event.preventDefault();
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    view.magnify(Math.exp(-pixels / (event.ctrlKey ? 100 : 300)), place(event));
    listener.point(place(event));
  };
  stage.addEventListener("wheel", wheel, { passive: false });
}

/**
 * What a finger can't pan any more scrolls the page, as between two nested lists.
 * @param {View} view
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function drag(view, from, to) {
  if (to.pointerType !== "touch") return view.pan([to.clientX - from.clientX, to.clientY - from.clientY]);
  // Only the screen stands still while the page scrolls.
  const [shift, top] = [[to.screenX - from.screenX, to.screenY - from.screenY], view.layout.corner[1]];
  view.pan(shift);
  if (view.zoom > 1) scrollBy(0, view.layout.corner[1] - top - shift[1]);
}
