// The slider, the number field and the curve's marker, which all show one distance.

import { clamp, find } from "../../page/story.js";
import { amount, rounded } from "./amounts.js";

/** @import { Network } from "./types.js" */

/**
 * Calls `choose` with the first distance, and with each that the reader picks.
 * @param {Network} network
 * @param {(distance: number) => void} choose
 */
export function followDistance({ axis, distance: first, maxLink, lengthMeasures }, choose) {
  if (!axis) return choose(first);
  const [slider, field] = ["#slider", "#distance"].map((it) => /** @type {HTMLInputElement} */ (find(it)));
  const [{ low, high, isLog }, steps] = [axis, Number(slider.max)];
  let chosen = first;
  const fillField = () => (field.value = String(Number(chosen.toPrecision(7))));

  /** @type {(distance: number, source?: HTMLInputElement) => void} */
  const show = (distance, source) => {
    chosen = clamp(distance, 0, maxLink ?? Infinity);
    const share = clamp(isLog ? Math.log(chosen / low) / Math.log(high / low) : chosen / high, 0, 1);
    if (source !== slider) slider.valueAsNumber = Math.round(share * steps);
    if (source !== field) fillField();
    slider.ariaValueText = amount(chosen, lengthMeasures);
    document.querySelectorAll("#curve .now").forEach((line) => line.setAttribute("d", `M${share} 0v1`));
    choose(chosen);
  };
  slider.addEventListener("input", () => {
    const share = slider.valueAsNumber / steps;
    const distance = rounded(isLog ? low * (high / low) ** share : high * share);
    // Rounding must not keep the end of the slider short of the longest link.
    show(share === 1 && maxLink !== null ? high : distance, slider);
  });
  field.addEventListener("input", () => Number.isFinite(field.valueAsNumber) && show(field.valueAsNumber, field));
  field.addEventListener("change", () => field.valueAsNumber === chosen || fillField());
  show(first);
}
