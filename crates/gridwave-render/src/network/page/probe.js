// Pointing at the map tells the patch there, and the user's point if one is near.

import { find } from "../../page/story.js";
import { distance, placeTip } from "../../page/view.js";
import { amount, counted, exactly, percent, roundedUp } from "./amounts.js";

/** @import { PatchMap } from "./map.js" */
/** @import { Groups, Network } from "./types.js" */

/** In CSS pixels: a point this near is pointed at. */
const POINT_REACH = 8;
/** Where a patch is looked for, nearest first, so that one of a single pixel can be hit. */
const PROBES = [0, 1.5, 3].flatMap((radius) =>
  Array.from({ length: 8 }, (_, step) => [Math.cos, Math.sin].map((of) => radius * of((step * Math.PI) / 4))),
);

/**
 * @param {PatchMap} map
 * @param {Groups} groups
 * @param {number[] | null} point On the stage; `null` takes the tip away.
 */
export function probe(map, groups, point) {
  const [tip, { network }] = [find("#tip"), map];
  tip.hidden = true;
  if (!point) return;
  const ids = PROBES.map(([across, down]) => map.pixelAt([point[0] + across, point[1] + down]));
  const id = ids.find((it) => it !== null && it !== network.gap && it !== network.closed);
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
  const leader = groups.leaders[patch];
  const [size, area] = [counted(groups.sizes[leader], "patch", "patches"), groups.areas[leader]];
  // A patch's shortest link leads to its nearest.
  const end = ends.indexOf(patch);
  const length = () => exactly(roundedUp(lengths[end >> 1], network), lengthMeasures);
  return [
    `Patch ${patch + 1}: ${amount(areas[patch], areaMeasures)}`,
    `Group: ${size}, ${amount(area, areaMeasures)}, ${percent(area, groups.totalArea)}`,
    end < 0 ? "No link" : `Nearest: patch ${ends[end ^ 1] + 1}, at ${length()}`,
  ];
}
