// Puts the network's page together.

import { followGestures } from "../../page/gestures.js";
import { followDistance } from "./distance.js";
import { PatchMap } from "./map.js";
import { groupsOf, linksWithin, readNetwork } from "./network.js";
import { fillKey, tellGaps, tellGroups } from "./panel.js";
import { probe } from "./probe.js";

export async function showNetwork() {
  const network = await readNetwork();
  const map = new PatchMap(network);
  const { view, stage } = map;
  fillKey(network);

  let [distance, toldDistance] = [network.distance, NaN];
  let groups = groupsOf(network, linksWithin(network, distance));
  // However many events come between two screen frames, the work is done once.
  let request = 0;
  const redraw = () => {
    request ||= requestAnimationFrame(() => {
      request = 0;
      const links = linksWithin(network, distance);
      if (links !== groups.links) groups = groupsOf(network, links);
      if (distance !== toldDistance) {
        tellGroups(network, groups, distance);
        tellGaps(network, groups.gaps, distance, (gap) => map.goTo(gap));
      }
      toldDistance = distance;
      map.draw(groups);
    });
  };
  const pointAt = (/** @type {number[] | null} */ point) => probe(map, groups, point);
  view.onChange = () => {
    pointAt(null);
    redraw();
  };
  followDistance(network, (chosen) => {
    distance = chosen;
    pointAt(null);
    redraw();
  });

  // The map fills much of the window, so a plain wheel is left to scroll the page.
  const keepPlainWheel = (/** @type {WheelEvent} */ event) => {
    if (event.ctrlKey || event.metaKey) event.preventDefault();
    else event.stopImmediatePropagation();
  };
  stage.addEventListener("wheel", keepPlainWheel, { passive: false });
  followGestures(view, stage, { point: pointAt, click() {} });
  const viewKeys = view.listenToButtons();
  stage.addEventListener("keydown", (event) => {
    const act = event.key === "Enter" ? () => pointAt(view.room.map((side) => side / 2)) : viewKeys(event);
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    pointAt(null);
    act();
  });
  stage.addEventListener("blur", () => pointAt(null));
  addEventListener("scroll", () => pointAt(null));
  new ResizeObserver(([{ contentRect }]) => {
    view.room = [contentRect.width, contentRect.height];
    view.magnify(1);
  }).observe(stage);
}
