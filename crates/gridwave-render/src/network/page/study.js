// Puts a study's page together.

import { clamp, find } from "../../page/story.js";
import { placeTip } from "../../page/view.js";
import { amount } from "./amounts.js";
import { explore, fillKey, listGaps, readAtlas } from "./atlas.js";
import { PatchMap, word } from "./map.js";

/** @import { Glow, Shown, Study } from "./types.js" */

/** In CSS pixels: a line this near is pointed at. */
const LINE_REACH = 7;

export async function showStudy() {
  /** @type {Study} */
  const study = await readAtlas();
  const [map, fills] = [new PatchMap(study), study.fills.map(word)];
  /** @type {Shown} */
  const shown = { links: study.routes, gaps: study.gaps };
  fillKey(study);

  /** @type {(facts: string, link?: number) => void} */
  const choose = (facts, link) => {
    const [title, ...lines] = facts.split("\n");
    [find("#summary").textContent, find("#facts").textContent, shown.chosen] = [title, lines.join("\n"), link];
    redraw();
  };
  /** @type {(point: number[]) => [facts: string, link?: number] | undefined} */
  const thingAt = (point) => {
    const [id, link] = [map.patchAt(point), map.overlay.linkAt(point, LINE_REACH)];
    // A route may cross a patch, and is then the smaller target.
    const isOnLine = link !== undefined && (!id || link === map.overlay.linkAt(point, LINE_REACH / 3));
    return isOnLine ? [study.linkFacts[link], link] : id ? [study.patchFacts[id - 1]] : undefined;
  };
  const point = (/** @type {number[] | null} */ at) => {
    const [tip, thing] = [find("#tip"), at && thingAt(at)];
    [tip.hidden, tip.textContent] = [!thing, thing ? thing[0].split("\n")[0] : ""];
    map.stage.classList.toggle("clickable", !!thing);
    if (at) placeTip(tip, map.stage, at);
  };

  let [level, colouredFor] = [0, NaN];
  const draw = () => {
    if (level !== colouredFor) map.colour(fills, study.glow ? glowing(study.glow, study.levels, level) : undefined);
    colouredFor = level;
    map.draw(shown);
  };
  const redraw = explore(map, { draw, point, click: (at) => choose(...(thingAt(at) ?? [study.hint])) });
  listGaps(study.gaps, (gap) => {
    choose(study.linkFacts[gap.link], gap.link);
    map.goTo(gap);
  });
  if (study.glow) {
    followWidth(study, study.glow, (chosen) => {
      level = chosen;
      redraw();
    });
  }
  choose(study.hint);
}

/**
 * @param {Study} study
 * @param {Glow} glow
 * @param {(level: number) => void} choose
 */
function followWidth({ lengthMeasures }, { width, widest, top }, choose) {
  const slider = /** @type {HTMLInputElement} */ (find("#slider"));
  const labels = [...find(".classes").querySelectorAll("i + span")];
  const shares = labels.map((label) => Number(label.textContent));
  const tell = () => {
    const chosen = widest * (slider.valueAsNumber / top) ** 2;
    slider.ariaValueText = find("#width").textContent = amount(chosen, lengthMeasures);
    labels.forEach((label, at) => (label.textContent = amount(shares[at] * chosen, lengthMeasures)));
    choose(slider.valueAsNumber);
  };
  slider.valueAsNumber = top * Math.sqrt(width / widest || 0);
  slider.addEventListener("input", tell);
  tell();
}

/**
 * What lights the ground of the pixels up to a level.
 * @param {Glow} glow
 * @param {Uint32Array} levels
 * @param {number} level
 * @returns {(pixel: number, ground: number) => number}
 */
function glowing({ steps }, levels, level) {
  const mixed = new Uint32Array(1);
  const bytes = new Uint8Array(mixed.buffer);
  return (pixel, ground) => {
    if (levels[pixel] > level) return ground;
    const [colour, cover] = steps[clamp(Math.floor(steps.length * (levels[pixel] / level) ** 2) || 0, 0, steps.length - 1)];
    mixed[0] = ground;
    for (let at = 0; at < 3; at++) bytes[at] += Math.round(((colour[at] - bytes[at]) * cover) / 255);
    return mixed[0];
  };
}
