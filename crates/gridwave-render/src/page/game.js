// Moving pieces between spots, by pointer or from lists, on a board of the reader's own.

import { icon } from "./legend.js";
import { find } from "./story.js";
import { distance } from "./view.js";

/** @import { Board } from "./board.js" */
/** @import { Rules } from "./types.js" */

/** In CSS pixels: how far a spot's mark reaches from its middle, however small the cells are. */
const REACH = 9;
/** The most entries that the lists may have together. */
const MOST_CHOICES = 5000;

export class Game {
  /**
   * @param {Rules} rules
   * @param {Board} board
   * @param {() => void} onMove
   */
  constructor(rules, board, onMove) {
    this.rules = rules;
    this.board = board;
    this.onMove = onMove;
    this.pieces = rules.pieces;
    /** The piece that the next click moves; -1 for whichever is nearest. */
    this.picked = -1;
    const hasLists = rules.pieces.length * rules.spots.length <= MOST_CHOICES;
    this.lists = hasLists ? rules.pieces.map((_, piece) => this.addList(piece)) : [];
    this.headings = [find("#answer"), find("#detail")].map((element) => ({ element, own: element.textContent }));
    this.restore = /** @type {HTMLButtonElement} */ (find("#restore"));
    this.restore.addEventListener("click", () => this.arrange(rules.pieces));
    find("#invitation").textContent = rules.invitation;
    find("#game").hidden = false;
    this.makeRoom();
    addEventListener("resize", () => this.makeRoom());
  }

  /** Gives each heading the room of its longest text, so that no move shifts the board. */
  makeRoom() {
    const { spots, pieces } = this.rules;
    const lengths = spots.map(({ row, col }) => `${row}${col}`.length);
    const spot = lengths.indexOf(lengths.reduce((a, b) => Math.max(a, b)));
    const longest = this.rules.tell(pieces.map(({ pin }) => ({ pin, spot })), this.board.story.scene);
    this.headings.forEach(({ element, own }, at) => {
      const shown = element.textContent;
      element.style.minHeight = "";
      const heights = [own, longest[at], shown].map((text) => {
        element.textContent = text;
        return element.getBoundingClientRect().height;
      });
      element.style.minHeight = `${Math.max(...heights)}px`;
    });
  }

  /** @param {number} piece */
  addList(piece) {
    const { pin, spot } = this.pieces[piece];
    const { label, symbol } = this.board.story.pins[pin];
    const list = document.createElement("select");
    list.append(...this.rules.spots.map(({ row, col }) => new Option(`[${row}, ${col}]`)));
    list.selectedIndex = spot;
    list.ariaLabel = label;
    list.addEventListener("change", () => this.move(piece, list.selectedIndex));
    find("#pieces").appendChild(document.createElement("label")).append(icon(symbol), list);
    return list;
  }

  /**
   * The place of the nearest of `spots` to a point of the stage, and how far off it is.
   * @param {number[]} point
   * @param {Rules["spots"]} spots
   */
  nearest(point, spots) {
    const centre = this.board.view.centres;
    const gaps = spots.map(({ row, col }) => distance(point, centre(row, col)));
    const gap = Math.min(...gaps);
    return { place: gaps.indexOf(gap), gap };
  }

  /**
   * The spot at a point of the stage, or -1.
   * @param {number[]} point
   */
  spotAt(point) {
    const { place, gap } = this.nearest(point, this.rules.spots);
    const [{ row, col }, cell] = [this.rules.spots[place], this.board.view.cellAt(point)];
    // A tap beside a spot may only ask about that cell, so it moves nothing that was not picked.
    const movesUnasked = this.picked < 0 && this.pieces.every((piece) => piece.spot !== place);
    return (cell[0] === col && cell[1] === row) || (gap <= REACH && !movesUnasked) ? place : -1;
  }

  /** @param {number[]} point */
  click(point) {
    const spot = this.spotAt(point);
    const there = this.pieces.findIndex((piece) => piece.spot === spot);
    const held = this.pieces[this.picked];
    if (spot < 0 || (held && there === this.picked)) {
      this.pick(-1);
    } else if (there >= 0 && (!held || held.pin === this.pieces[there].pin)) {
      this.pick(there);
    } else {
      const standing = this.pieces.map((piece) => this.rules.spots[piece.spot]);
      this.move(held ? this.picked : this.nearest(point, standing).place, spot);
    }
  }

  /** @param {number} piece */
  pick(piece) {
    this.picked = piece;
    this.board.picked = piece < 0 ? null : this.rules.spots[this.pieces[piece].spot];
    this.board.view.onChange();
  }

  /**
   * If the spot is taken, the two pieces change places.
   * @param {number} piece
   * @param {number} to
   */
  move(piece, to) {
    const from = this.pieces[piece].spot;
    const moved = (/** @type {number} */ spot) => (spot === from ? to : spot === to ? from : spot);
    this.arrange(this.pieces.map(({ pin, spot }) => ({ pin, spot: moved(spot) })));
  }

  /** @param {Rules["pieces"]} pieces */
  arrange(pieces) {
    this.pieces = pieces;
    this.lists.forEach((list, piece) => (list.selectedIndex = pieces[piece].spot));
    this.restore.disabled = pieces === this.rules.pieces;
    const scene = this.rules.play(pieces);
    const told = pieces === this.rules.pieces ? [] : this.rules.tell(pieces, scene);
    this.headings.forEach(({ element, own }, at) => (element.textContent = told[at] ?? own));
    this.board.show(scene);
    this.pick(-1);
    this.onMove();
  }
}
