// Puts the network's page together.

import { explore, fillKey, readAtlas } from "./atlas.js";
import { followDistance } from "./distance.js";
import { PatchMap, word } from "./map.js";
import { groupsOf, linksWithin } from "./network.js";
import { tellGaps, tellGroups } from "./panel.js";
import { probe } from "./probe.js";

/** @import { Groups, Network } from "./types.js" */

export async function showNetwork() {
  /** @type {Network} */
  const network = await readAtlas();
  const map = new PatchMap(network);
  fillKey(network);

  let [distance, toldDistance] = [network.distance, NaN];
  let groups = groupsOf(network, linksWithin(network, distance));
  map.colour(groupColours(network, groups));
  const draw = () => {
    const links = linksWithin(network, distance);
    if (links !== groups.links) {
      groups = groupsOf(network, links);
      map.colour(groupColours(network, groups));
    }
    if (distance !== toldDistance) {
      tellGroups(network, groups, distance);
      tellGaps(network, groups.gaps, distance, (gap) => map.goTo(gap));
    }
    toldDistance = distance;
    map.draw(groups);
  };
  const redraw = explore(map, { draw, point: (at) => probe(map, network, groups, at), click() {} });
  followDistance(network, (chosen) => {
    distance = chosen;
    redraw();
  });
}

/**
 * @param {Network} network
 * @param {Groups} groups
 */
function groupColours({ tones, style }, { leaders, holders }) {
  const [bright, muted] = [style.bright.map(word), style.muted.map(word)];
  const ofLeaders = tones.map((tone) => muted[tone]);
  holders.forEach((leader, place) => leader !== null && (ofLeaders[leader] = bright[place]));
  return leaders.map((leader) => ofLeaders[leader]);
}
