// Pointing at the map tells the patch there, and the user's point if one is near.

import { find } from "../../page/story.js";
import { distance, placeTip } from "../../page/view.js";
import { amount, counted, exactly, percent, roundedUp } from "./amounts.js";

/** @import { PatchMap } from "./map.js" */
/** @import { Groups, Network } from "./types.js" */

/** In CSS pixels: a point this near is pointed at. */
const POINT_REACH = 8;

/**
 * @param {PatchMap} map
 * @param {Network} network
 * @param {Groups} groups
 * @param {number[] | null} point On the stage; `null` takes the tip away.
 */
export function probe(map, network, groups, point) {
  const tip = find("#tip");
  tip.hidden = true;
  if (!point) return;
  const id = map.patchAt(point);
  const near = map.overlay.pointsInSight().find(({ at }) => distance(at, point) <= POINT_REACH);
  tip.textContent = [near?.name, ...(id ? tellPatch(network, groups, id - 1) : [])].filter(Boolean).join("\n");
  tip.hidden = !tip.textContent;
  placeTip(tip, map.stage, point);
}

/**
 * @param {Network} network
 * @param {Groups} groups
 * @param {number} patch
 */
function tellPatch(network, groups, patch) {
  const { areas, ends, lengths, areaMeasures, lengthMeasures } = network;
  const idOf = (/** @type {number} */ place) => network.ids[place] ?? place + 1;
  const leader = groups.leaders[patch];
  const [size, area] = [counted(groups.sizes[leader], "patch", "patches"), groups.areas[leader]];
  // A patch's shortest link leads to its nearest.
  const end = ends.indexOf(patch);
  const length = () => exactly(roundedUp(lengths[end >> 1], network), lengthMeasures);
  return [
    `Patch ${idOf(patch)}: ${amount(areas[patch], areaMeasures)}`,
    `Group: ${size}, ${amount(area, areaMeasures)}, ${percent(area, groups.totalArea)}`,
    end < 0 ? "No link" : `Nearest: patch ${idOf(ends[end ^ 1])}, at ${length()}`,
  ];
}
