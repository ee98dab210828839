// Zoom and pan: which part of the grid the boards show.

import { clamp, find } from "./story.js";

/** @import { Pair, Story } from "./types.js" */

// In CSS pixels.
const PADDING = 18;
const LARGEST_CELL = 140;
/** A thinner grid is stretched to this. */
const THINNEST = 48;
const PAN_STEP = 60;

const ZOOM_STEP = 1.6;

/** Pairs are across and down here, as on a canvas. */
export class View {
  /** @param {Pick<Story, "size" | "extent">} story */
  constructor({ size, extent }) {
    this.cells = [size[1], size[0]];
    this.extent = [extent[1], extent[0]];
    this.room = [300, 300];
    this.zoom = 1;
    /** The point in the middle of the stage, as shares of the grid's sides. */
    this.middle = [0.5, 0.5];
    this.onChange = () => {};
  }

  /** The size of a cell when the whole grid shows. */
  get fitted() {
    const sides = this.cells.map((count, axis) => (this.room[axis] - 2 * PADDING) / count);
    return Math.min(...sides, LARGEST_CELL);
  }

  /** Where the grid lies on the stage. */
  get layout() {
    const side = this.fitted * this.zoom;
    const cell = this.cells.map((count) => Math.max(side, THINNEST / count));
    const size = cell.map((length, axis) => length * this.cells[axis]);
    const corner = size.map((length, axis) => this.room[axis] / 2 - this.middle[axis] * length);
    return { side, cell, size, corner };
  }

  /** @returns {(row: number, col: number) => Pair} The middle of one of the input's cells. */
  get centres() {
    const { size, corner } = this.layout;
    const [across, down] = size.map((length, axis) => length / this.extent[axis]);
    return (row, col) => [corner[0] + (col + 0.5) * across, corner[1] + (row + 0.5) * down];
  }

  /**
   * The column and row under a point of the stage, which may be off the grid.
   * @param {number[]} point
   */
  cellAt(point) {
    const { cell, corner } = this.layout;
    return point.map((at, axis) => Math.floor((at - corner[axis]) / cell[axis]));
  }

  /**
   * The grid goes on covering the place that it has when it is fitted, as it does after any zoom.
   * @param {number[]} shift
   */
  pan(shift) {
    this.middle = this.layout.size.map((length, axis) => {
      const slack = Math.max(0, 0.5 - Math.max(this.fitted * this.cells[axis], THINNEST) / 2 / length);
      return clamp(this.middle[axis] - shift[axis] / length, 0.5 - slack, 0.5 + slack);
    });
    this.onChange();
  }

  /**
   * Keeps what is under `point` in place.
   * @param {number} factor
   */
  magnify(factor, point = this.room.map((length) => length / 2)) {
    const before = this.layout;
    this.zoom = clamp(this.zoom * factor, 1, Math.max(2, LARGEST_CELL / this.fitted));
    const { size, corner } = this.layout;
    const shares = point.map((at, axis) => (at - before.corner[axis]) / before.size[axis]);
    this.pan(point.map((at, axis) => at - corner[axis] - shares[axis] * size[axis]));
  }

  /**
   * Lets the page's zoom buttons move the view.
   * @returns {(event: KeyboardEvent) => (() => void) | undefined} What a key does to the view.
   */
  listenToButtons() {
    /** @type {Record<string, () => void>} */
    const keys = {
      "+": () => this.magnify(ZOOM_STEP),
      "=": () => this.magnify(ZOOM_STEP),
      "-": () => this.magnify(1 / ZOOM_STEP),
      0: () => this.magnify(0),
    };
    /** @type {Record<string, () => void>} */
    const shifted = {
      ArrowLeft: () => this.pan([PAN_STEP, 0]),
      ArrowRight: () => this.pan([-PAN_STEP, 0]),
      ArrowUp: () => this.pan([0, PAN_STEP]),
      ArrowDown: () => this.pan([0, -PAN_STEP]),
    };
    find("#zoom-in").addEventListener("click", keys["+"]);
    find("#zoom-out").addEventListener("click", keys["-"]);
    find("#fit").addEventListener("click", keys[0]);
    return ({ key, shiftKey }) => (shiftKey && shifted[key]) || keys[key];
  }
}

/** @type {(a: number[], b: number[]) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Puts `tip` over a point of `stage`, and keeps it in the window.
 * @param {HTMLElement} tip
 * @param {HTMLElement} stage
 * @param {number[]} point
 */
export function placeTip(tip, stage, point) {
  const { left, top } = stage.getBoundingClientRect();
  const most = document.documentElement.clientWidth - tip.offsetWidth - 4;
  tip.style.left = `${clamp(left + point[0] - tip.offsetWidth / 2, 4, most)}px`;
  tip.style.top = `${Math.max(4, top + point[1] - tip.offsetHeight - 22)}px`;
}
