// Lengths, areas, shares and counts in words, as unit.rs writes them.

import { clamp } from "../../page/story.js";

/** @import { Measure } from "./types.js" */

/** @type {(count: number, one: string, many: string) => string} */
export const counted = (count, one, many) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/**
 * Three digits, or all those before the point.
 * @param {number} value
 */
export function rounded(value) {
  const scale = 10 ** clamp(2 - Math.floor(Math.log10(value)), 0, 9);
  return Math.round(value * scale) / scale;
}

/**
 * `value` in the largest of `measures` that it fills once it is rounded.
 * @param {number} value
 * @param {Measure[]} measures
 */
export function amount(value, measures) {
  const { size, one, many } = measures.reduce((best, next) => (value >= 0.9995 * next.size ? next : best));
  const number = rounded(value / size);
  return `${number.toLocaleString("en", { maximumFractionDigits: 9 })} ${number === 1 ? one : many}`;
}

/**
 * Never rounded to none or to all.
 * @param {number} part
 * @param {number} whole
 */
export function percent(part, whole) {
  const thousandths = Math.round((1000 * part) / whole);
  if (part >= whole) return "100%";
  return { 0: "<0.1%", 1000: ">99.9%" }[thousandths] ?? `${thousandths / 10}%`;
}
