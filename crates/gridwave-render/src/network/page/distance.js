// The slider, the number field and the curve's marker, which all show one distance.

import { clamp, find } from "../../page/story.js";
import { exactly, roundedUp } from "./amounts.js";

/** @import { Network } from "./types.js" */

/** The slider gives the roundest distance within so many of its steps. */
const SNAP_STEPS = 3;

/**
 * Calls `choose` with the first distance, and with each that the reader picks.
 * @param {Network} network
 * @param {(distance: number) => void} choose
 */
export function followDistance(network, choose) {
  const { axis, distance: first, maxLink, lengthMeasures } = network;
  if (!axis) return choose(first);
  const [slider, field] = ["#slider", "#distance"].map((it) => /** @type {HTMLInputElement} */ (find(it)));
  const [{ low, high, isLog }, steps] = [axis, Number(slider.max)];
  const shareOf = (/** @type {number} */ it) => (isLog ? Math.log(it / low) / Math.log(high / low) : it / high);
  let chosen = first;
  const fillField = () => (field.value = String(chosen));

  /** @type {(distance: number, source?: HTMLInputElement) => void} */
  const show = (distance, source) => {
    chosen = clamp(distance, 0, maxLink ?? Infinity);
    const share = clamp(shareOf(chosen), 0, 1);
    if (source !== slider) slider.valueAsNumber = Math.round(share * steps);
    if (source !== field) fillField();
    slider.ariaValueText = exactly(chosen, lengthMeasures);
    document.querySelectorAll("#curve .now").forEach((line) => line.setAttribute("d", `M${share} 0v1`));
    choose(chosen);
  };
  const onSlider = () => {
    const share = slider.valueAsNumber / steps;
    const exact = isLog ? low * (high / low) ** share : high * share;
    const roundings = [1, 2, 3].map((digits) => Number(exact.toPrecision(digits)));
    const roundest = roundings.find((it) => Math.abs(shareOf(it) - share) <= SNAP_STEPS / steps);
    // Rounding must not keep the end of the slider short of the longest link.
    return share === 1 ? roundedUp(high, network) : (roundest ?? roundings[2]);
  };
  slider.addEventListener("input", () => show(onSlider(), slider));
  // Several steps give one distance, so an arrow key first goes to the last of them.
  slider.addEventListener("keydown", ({ key }) => {
    const way = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[key];
    if (!way) return;
    const last = way > 0 ? steps : 0;
    while (slider.valueAsNumber !== last && way * (onSlider() - chosen) <= 0) slider.valueAsNumber += way;
    slider.valueAsNumber -= way;
  });
  field.addEventListener("input", () => Number.isFinite(field.valueAsNumber) && show(field.valueAsNumber, field));
  field.addEventListener("change", () => field.valueAsNumber === chosen || fillField());
  show(first);
}
