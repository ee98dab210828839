// A network's groups at any distance.

/** @import { Groups, Network } from "./types.js" */

/**
 * How many links are no longer than `distance`.
 * @param {Network} network
 * @param {number} distance
 */
export function linksWithin({ lengths, noise }, distance) {
  let [low, high] = [0, lengths.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (lengths[middle] <= distance * (1 + noise)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Replays the merges of the first `links`.
 * @param {Network} network
 * @param {number} links
 * @returns {Groups}
 */
export function groupsOf(network, links) {
  const { merges, handovers } = network;
  const [areas, sizes] = [network.areas.slice(), new Uint32Array(network.areas.length).fill(1)];
  for (let at = 0; at < 2 * links; at += 2) {
    areas[merges[at]] += areas[merges[at + 1]];
    sizes[merges[at]] += sizes[merges[at + 1]];
  }
  const leaders = sizes.map((_, patch) => patch);
  for (let at = 2 * links - 2; at >= 0; at -= 2) leaders[merges[at + 1]] = leaders[merges[at]];
  const { holders } = handovers.reduce((latest, next) => (next.links <= links ? next : latest));
  let [otherArea, totalArea] = [0, 0];
  leaders.forEach((leader, patch) => {
    if (leader !== patch) return;
    totalArea += areas[leader];
    if (!holders.includes(leader)) otherArea += areas[leader];
  });
  const gaps = network.gaps.filter(({ link }) => link >= links).slice(0, network.gapsListed);
  return { links, gaps, leaders, areas, sizes, holders, otherArea, totalArea };
}
