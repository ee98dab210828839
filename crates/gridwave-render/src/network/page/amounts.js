// Lengths, areas, shares and counts in words, as unit.rs writes them.

import { clamp } from "../../page/story.js";

/** @import { Measure, Network } from "./types.js" */

/** @type {(count: number, one: string, many: string) => string} */
export const counted = (count, one, many) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/**
 * Three digits, or all those before the point.
 * @param {number} value
 */
function rounded(value) {
  const scale = 10 ** clamp(2 - Math.floor(Math.log10(value)), 0, 9);
  return Math.round(value * scale) / scale;
}

/**
 * `value` in the largest of `measures` that it fills once it is rounded.
 * @param {number} value
 * @param {Measure[]} measures
 */
export function amount(value, measures) {
  const measure = measures.reduce((best, next) => (value >= 0.9995 * next.size ? next : best));
  return inMeasure(rounded(value / measure.size), measure);
}

/** @type {(number: number, measure: Measure) => string} */
const inMeasure = (number, { one, many }) =>
  `${number.toLocaleString("en", { maximumFractionDigits: 20 })} ${number === 1 ? one : many}`;

/** @type {(value: number) => number} */
const tidy = (value) => Number(value.toPrecision(12));

/**
 * With all its digits.
 * @param {number} value
 * @param {Measure[]} measures
 */
export function exactly(value, measures) {
  const measure = measures.reduce((best, next) => (tidy(value) >= next.size ? next : best));
  return inMeasure(tidy(value / measure.size), measure);
}

/**
 * A short number that a link of this length is within.
 * @param {number} length
 * @param {Network} network
 */
export function roundedUp(length, { lengthMeasures, noise }) {
  const coarsest = Math.round(Math.log10(lengthMeasures[lengthMeasures.length - 1].size));
  const step = 10 ** clamp(Math.floor(Math.log10(length)) + 1 - (length < 1000 ? 3 : 4), -9, coarsest);
  return tidy(Math.ceil(length / step / (1 + noise / 2)) * step);
}

/**
 * Never rounded to none or to all.
 * @param {number} part
 * @param {number} whole
 */
export function percent(part, whole) {
  const thousandths = Math.round(1000 * (part / whole));
  if (part >= whole) return "100%";
  return { 0: "<0.1%", 1000: ">99.9%" }[thousandths] ?? `${thousandths / 10}%`;
}
