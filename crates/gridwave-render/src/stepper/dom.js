// Making and finding elements. All text goes in as text.

/** @import { Words } from "./types.js" */

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);

/** @type {Words} */
const words = JSON.parse(all("#stepper-words")[0].textContent ?? "");

/** @type {(id: keyof Words, gaps?: Record<string, string | number>) => string} */
export const say = (id, gaps = {}) => words[id].replace(/\{(\w+)\}/g, (_, gap) => String(gaps[gap]));

/**
 * @param {string} kind A tag and its classes, as `div.card`.
 * @param {(Node | string)[]} children
 */
export function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children);
  return element;
}

/** @type {(element: HTMLElement, classes: Record<string, boolean>) => void} */
export const mark = (element, classes) =>
  Object.entries(classes).forEach(([name, isOn]) => element.classList.toggle(name, isOn));

/**
 * Scrolls `pane`, and never the page, if `part` is not in sight with `margin` round it.
 * @type {(part: HTMLElement, pane: HTMLElement, margin: number) => void}
 */
export function reveal(part, pane, margin) {
  const [inner, outer] = [part, pane].map((it) => it.getBoundingClientRect());
  const room = (outer.height - inner.height) / 2;
  const least = Math.min(margin, room) - 1;
  if (inner.top < outer.top + least || inner.bottom > outer.bottom - least) pane.scrollTop += inner.top - outer.top - room;
}
