// The words beside the map: the count of groups, the largest of them, and the gaps.

import { css } from "../../page/paint.js";
import { find } from "../../page/story.js";
import { listGaps } from "./atlas.js";
import { amount, counted, exactly, percent } from "./amounts.js";

/** @import { Gap, Groups, Network } from "./types.js" */

/**
 * @param {Network} network
 * @param {Groups} groups
 * @param {number} distance
 */
export function tellGroups({ style, axis, lengthMeasures, areaMeasures }, groups, distance) {
  const { holders, areas, sizes, leaders, links, otherArea, totalArea } = groups;
  const count = leaders.length - links;
  const at = axis ? ` at ${exactly(distance, lengthMeasures)}` : "";
  find("#summary").textContent = counted(count, "group", "groups") + at;

  const rows = holders.flatMap((leader, place) => {
    if (leader === null) return [];
    const detail = counted(sizes[leader], "patch", "patches");
    return [{ paint: css(style.bright[place]), area: areas[leader], detail }];
  });
  rows.sort((a, b) => b.area - a.area);
  if (count > rows.length) {
    const detail = counted(count - rows.length, "other group", "other groups");
    rows.push({ paint: `linear-gradient(90deg, ${style.muted.map(css)})`, area: otherArea, detail });
  }
  const items = rows.map(({ paint, area, detail }) => {
    const [item, swatch, small] = ["li", "i", "small"].map((tag) => document.createElement(tag));
    swatch.style.background = paint;
    small.textContent = detail;
    item.append(swatch, `${amount(area, areaMeasures)}, ${percent(area, totalArea)} `, small);
    return item;
  });
  find("#groups").replaceChildren(...items);
}

/**
 * @param {Network} network
 * @param {Gap[]} gaps
 * @param {number} distance
 * @param {(gap: Gap) => void} goTo
 */
export function tellGaps({ gapsTitles, lengthMeasures }, gaps, distance, goTo) {
  find("#gaps-title").textContent = gapsTitles[gaps.length > 0 ? 0 : 1].replace("{}", exactly(distance, lengthMeasures));
  listGaps(gaps, goTo);
}
