// Drawing symbols, cells and text on a canvas.

import { lookAt, shade, shadeNumber } from "./story.js";

/** @import { Rgb, Scene, Story, Stroke } from "./types.js" */

/** @type {(colour: Rgb) => string} */
export const css = (colour) => `rgb(${colour.join(" ")})`;

/** @type {(colour: Rgb) => boolean} */
export const isLight = ([red, green, blue]) => 299 * red + 587 * green + 114 * blue > 135_000;

/**
 * Clears a canvas and makes it this many CSS pixels, at the screen's sharpness.
 * @param {HTMLElement} element
 * @param {number} width
 * @param {number} height
 */
export function freshPen(element, width, height, sharpness = devicePixelRatio) {
  const canvas = /** @type {HTMLCanvasElement} */ (element);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * sharpness)));
  if (canvas.width !== across || canvas.height !== down) {
    [canvas.width, canvas.height] = [across, down];
  }
  pen.resetTransform();
  pen.clearRect(0, 0, across, down);
  pen.scale(sharpness, sharpness);
  pen.lineCap = pen.lineJoin = "round";
  pen.textBaseline = "middle";
  return pen;
}

/**
 * A function that draws `symbol`, `size` pixels across, round a point. It is traced only once.
 * @param {Stroke[]} symbol
 * @param {number} size
 * @returns {(pen: CanvasRenderingContext2D, x: number, y: number) => void}
 */
export function stampOf(symbol, size) {
  if (symbol.length === 0) return () => {};
  const side = Math.ceil(size * 1.4);
  const sprite = freshPen(document.createElement("canvas"), side, side);
  for (const { points, width, colour, filled } of symbol) {
    sprite.beginPath();
    // Browsers skip a line of no length, which is how a disc is given.
    points.forEach(([x, y], at) => sprite.lineTo(side / 2 + x * size + at / 1e3, side / 2 + y * size));
    sprite.lineWidth = width * size;
    sprite.strokeStyle = sprite.fillStyle = css(colour);
    if (filled) sprite.fill();
    sprite.stroke();
  }
  return (pen, x, y) => pen.drawImage(sprite.canvas, x - side / 2, y - side / 2, side, side);
}

/** Outlines that take more of the cells than this are a texture, which would hide all else. */
const LARGEST_OUTLINE_SHARE = 1 / 32;

/**
 * The places of the cells with `look` that have another to their right or below.
 * @param {Uint32Array} looks
 * @param {number} cols
 * @param {number} look
 */
function outlineOf(looks, cols, look) {
  const places = [];
  for (let at = 0; at < looks.length; at++) {
    if (looks[at] === look && (looks[at + 1] !== look || looks[at + cols] !== look)) places.push(at);
  }
  return places.length <= LARGEST_OUTLINE_SHARE * looks.length ? places : [];
}

/**
 * A scene's cells as pixels. Both colours of every cell are worked out once, and no more cells are
 * painted than the screen has pixels, so that a frame of any grid is quick.
 */
export class CellImage {
  /**
   * @param {Story} story
   * @param {Scene} scene
   */
  constructor(story, scene) {
    const { times, looks, pasts } = scene;
    this.times = times;
    this.cols = story.size[1];
    this.outlines = story.landmarks.flatMap((look) => outlineOf(looks, this.cols, look));
    this.canvas = document.createElement("canvas");
    this.image = new ImageData(1, 1);
    this.before = new Uint32Array(times.length);
    this.after = new Uint32Array(times.length);

    /** @type {number[][]} */
    const known = story.looks.map(() => []);
    /** @type {(look: number, time: number) => number} */
    const pixel = (look, time) =>
      (known[look][shadeNumber(story, story.looks[look], time)] ??= new Uint32Array(
        Uint8Array.of(...shade(story, story.looks[look], time), 255).buffer,
      )[0]);
    for (let at = 0; at < times.length; at++) {
      this.before[at] = pixel(story.looks[looks[at]].before, times[at]);
      this.after[at] = pixel(looks[at], times[at]);
    }

    const changing = pasts && story.pasts.length > 1 ? [...pasts.keys()].filter((at) => pasts[at]) : [];
    /** Cells with a past wait in a colour that depends on the time. @type {(time: number) => void} */
    this.recolour = (time) => {
      for (const at of changing) this.before[at] = pixel(lookAt(story, scene, at, time), times[at]);
    };
  }

  /**
   * @param {number} time
   * @param {{ first: number[], end: number[] }} window The columns and rows to paint.
   * @param {number[]} room The most pixels across and down.
   */
  at(time, { first, end }, room) {
    const [cols, rows] = room.map((most, axis) => {
      const count = end[axis] - first[axis];
      const length = Math.max(1, Math.min(count, Math.ceil(most)));
      return Uint32Array.from({ length }, (_, at) => first[axis] + ((at + 0.5) * count) / length);
    });
    if (this.image.width !== cols.length || this.image.height !== rows.length) {
      this.image = new ImageData(cols.length, rows.length);
    }
    this.recolour(time);
    const { times, before, after } = this;
    const pixels = new Uint32Array(this.image.data.buffer);
    for (let y = 0, pixel = 0; y < rows.length; y++) {
      const start = rows[y] * this.cols;
      for (let x = 0; x < cols.length; x++) {
        const at = start + cols[x];
        pixels[pixel++] = times[at] <= time ? after[at] : before[at];
      }
    }
    // A thin wall would fall between the rows and columns that were painted.
    const [width, height] = end.map((at, axis) => at - first[axis]);
    for (const at of this.outlines) {
      const x = Math.floor((((at % this.cols) - first[0] + 0.5) * cols.length) / width);
      const y = Math.floor(((Math.floor(at / this.cols) - first[1] + 0.5) * rows.length) / height);
      if (x >= 0 && x < cols.length && y >= 0 && y < rows.length) {
        pixels[y * cols.length + x] = after[at];
      }
    }
    freshPen(this.canvas, cols.length, rows.length, 1).putImageData(this.image, 0, 0);
    return this.canvas;
  }
}
