// Puts the page together.

import { Board } from "./board.js";
import { listenToEvents } from "./events.js";
import { Game } from "./game.js";
import { followGestures } from "./gestures.js";
import { listenToKeys } from "./keys.js";
import { Legend } from "./legend.js";
import { Player } from "./player.js";
import { find, readStory, stretchRamps } from "./story.js";
import { pointAt } from "./tip.js";
import { View } from "./view.js";

/** @import { Rules, Story } from "./types.js" */

/** @param {(story: Story) => Rules} [rulesOf] Given if the story has a game. */
export async function start(rulesOf) {
  const story = await readStory();
  const rules = rulesOf?.(story);
  const view = new View(story);
  const boards = rules
    ? [rules.titles.yours, rules.titles.best].map((title) => new Board(story, view, 0, title))
    : story.layers.map((label, layer) => new Board(story, view, layer, label));
  find("#boards").classList.toggle("layers", story.layers.length > 1);
  const legend = new Legend(story);
  legend.fill(boards.map((board) => board.scene));

  // However many events come between two screen frames, the boards are drawn once.
  let request = 0;
  const redraw = () => {
    request ||= requestAnimationFrame(() => {
      request = 0;
      boards.forEach((board) => board.draw(player.time));
      legend.show(player.time);
    });
  };
  let drawnTime = -1;
  const player = new Player(story, () => {
    if (player.time !== drawnTime) redraw();
    drawnTime = player.time;
  });
  const hideTips = () => boards.forEach((board) => pointAt(board, null));
  // Whatever moves or changes a cell makes its tip untrue.
  view.onChange = () => {
    hideTips();
    redraw();
  };

  const replay = () => {
    if (matchMedia("(prefers-reduced-motion)").matches) player.seek(player.last);
    else player.play(0);
  };
  const onMove = () => {
    const last = Math.max(...boards.map((board) => board.scene.last));
    stretchRamps(story, player.last, last);
    player.last = last;
    boards.forEach((board) => board.show(board.scene));
    legend.fill(boards.map((board) => board.scene));
    replay();
  };
  const game = rules && new Game(rules, boards[0], onMove);
  for (const board of boards) {
    const ownGame = board === boards[0] ? game : undefined;
    followGestures(view, board.stage, {
      point(at) {
        hideTips();
        pointAt(board, at);
        board.stage.classList.toggle("clickable", Boolean(at && ownGame && ownGame.spotAt(at) >= 0));
      },
      click: (at) => ownGame?.click(at),
    });
  }
  new ResizeObserver(([{ contentRect }]) => {
    view.room = [contentRect.width, contentRect.height];
    view.magnify(1);
  }).observe(boards[0].stage);
  for (const change of ["scroll", "resize"]) addEventListener(change, hideTips);
  listenToKeys(player, view, { onKey: hideTips, onEscape: () => game?.pick(-1) });
  listenToEvents(boards[0], player);
  // A page round this one may ask for that.
  if ("plays" in document.documentElement.dataset) replay();
  else player.seek(player.last);
}
