// Puts the page together.

import { Board } from "./board.js";
import { listenToEvents } from "./events.js";
import { Game } from "./game.js";
import { fillLegend } from "./legend.js";
import { Player } from "./player.js";
import { find, readStory } from "./story.js";
import { pointAt } from "./tip.js";
import { View } from "./view.js";

/** @import { Rules, Story } from "./types.js" */

/** @param {(story: Story) => Rules} [rulesOf] Given if the story has a game. */
export async function start(rulesOf) {
  const story = await readStory();
  fillLegend(story);

  const rules = rulesOf?.(story);
  const view = new View(story);
  const boards = rules
    ? [rules.titles.yours, rules.titles.best].map((title) => new Board(story, view, 0, title))
    : story.layers.map((label, layer) => new Board(story, view, layer, label));
  find("#boards").classList.toggle("layers", story.layers.length > 1);

  // However many events come between two screen frames, the boards are drawn once.
  let request = 0;
  const redraw = () => {
    request ||= requestAnimationFrame(() => {
      request = 0;
      boards.forEach((board) => board.draw(player.time));
    });
  };
  let drawnTime = -1;
  const player = new Player(story, () => {
    if (player.time !== drawnTime) redraw();
    drawnTime = player.time;
  });
  const hideTips = () => boards.forEach((board) => pointAt(board, null));
  view.onChange = redraw;

  const replay = () => {
    player.last = Math.max(...boards.map((board) => board.scene.last));
    if (matchMedia("(prefers-reduced-motion)").matches) player.seek(player.last);
    else player.play(0);
  };
  const game = rules && new Game(rules, boards[0], replay);
  for (const board of boards) {
    view.follow(board.stage, {
      point(at) {
        hideTips();
        pointAt(board, at);
        board.stage.classList.toggle("clickable", Boolean(at && game && game.spotAt(at) >= 0));
      },
      click: (at) => game?.click(at),
    });
  }
  new ResizeObserver(([{ contentRect }]) => {
    view.room = [contentRect.width, contentRect.height];
    view.magnify(1);
  }).observe(boards[0].stage);
  addEventListener("scroll", hideTips);
  listenToControls(player, view, hideTips);
  listenToEvents(boards[0], player);
  player.seek(player.last);
}

/**
 * @param {Player} player
 * @param {View} view
 * @param {() => void} onKey
 */
function listenToControls(player, view, onKey) {
  /** @type {Record<string, () => void>} */
  const keys = {
    " ": () => player.toggle(),
    ArrowLeft: () => player.seek(player.time - 1),
    ArrowRight: () => player.seek(player.time + 1),
    Home: () => player.seek(0),
    End: () => player.seek(player.last),
  };
  const viewKeys = view.listenToButtons();
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const act = viewKeys(event) ?? keys[key];
    // Lists, focused buttons and the browser's shortcuts keep their own keys.
    const isTaken =
      target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && key === " ");
    // Below a long report, the keys scroll until the story comes into sight.
    const isBelow = find("#player").getBoundingClientRect().top > innerHeight / 2;
    if (!act || isTaken || isBelow || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onKey();
    act();
  });
}
