// The keyboard.

import { find } from "./story.js";

/** @import { Player } from "./player.js" */
/** @import { View } from "./view.js" */

/**
 * @param {Player} player
 * @param {View} view
 * @param {{ onKey(): void, onEscape(): void }} listener
 */
export function listenToKeys(player, view, { onKey, onEscape }) {
  /** @type {Record<string, () => void>} */
  const keys = {
    " ": () => player.toggle(),
    ArrowLeft: () => player.seek(player.time - 1),
    ArrowRight: () => player.seek(player.time + 1),
    Home: () => player.seek(0),
    End: () => player.seek(player.last),
    Escape: onEscape,
  };
  const viewKeys = view.listenToButtons();

  // Below a long report, the keys scroll until the story comes into sight.
  let isInSight = find("#player").getBoundingClientRect().top < innerHeight;
  new IntersectionObserver((seen) => (isInSight = seen[seen.length - 1].isIntersecting)).observe(find("#player"));
  // Space presses a control that was reached by Tab. One that was clicked has done its work.
  let cameByPointer = false;
  addEventListener("pointerdown", () => (cameByPointer = true), true);

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    cameByPointer &&= key !== "Tab";
    const act = viewKeys(event) ?? keys[key];
    const isControl = target instanceof HTMLElement && target.matches("button, select, summary");
    const isTaken = isControl && key === " " && !cameByPointer;
    if (!act || isTaken || !isInSight || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // Firefox lets no script keep a key from a list, or from a button when it is released.
    if (isControl && (cameByPointer || target instanceof HTMLSelectElement)) {
      target.blur();
      if (!cameByPointer) setTimeout(() => target.focus({ preventScroll: true }));
    }
    onKey();
    act();
  });
}
