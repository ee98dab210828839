// The map on the screen: the patches on one sheet, the overlay on another, and the scale bar.

import { freshPen } from "../../page/paint.js";
import { find } from "../../page/story.js";
import { View } from "../../page/view.js";
import { amount } from "./amounts.js";
import { Overlay } from "./overlay.js";

/** @import { Rgb } from "../../page/types.js" */
/** @import { Atlas, Gap, Shown } from "./types.js" */

/** A gap that is gone to spans this share of the stage, unless a block would then pass so many pixels. */
const [GAP_SHARE, LARGEST_BLOCK] = [0.25, 10];
/** Where a patch is looked for, nearest first, so that one of a single pixel can be hit. */
const PROBES = [0, 1.5, 3].flatMap((radius) =>
  Array.from({ length: 8 }, (_, step) => [Math.cos, Math.sin].map((of) => radius * of((step * Math.PI) / 4))),
);

/** @type {(colour: Rgb) => number} A colour as the four bytes of a pixel. */
export const word = (colour) => new Uint32Array(Uint8Array.of(...colour, 255).buffer)[0];

export class PatchMap {
  /** @param {Atlas} network */
  constructor(network) {
    const { ground, extent, block, size } = network;
    // A view has square cells, so it is given the ground in squares of a block's shorter side.
    this.square = Math.min((ground[0] / extent[1]) * block[1], (ground[1] / extent[0]) * block[0]);
    this.view = new View({ size: [ground[1] / this.square, ground[0] / this.square], extent });
    this.network = network;
    this.stage = find(".stage");
    this.overlay = new Overlay(network, this.view);
    this.image = new ImageData(size[1], size[0]);
    this.sheet = freshPen(document.createElement("canvas"), size[1], size[0], 1);
  }

  /** @param {Shown} shown */
  draw(shown) {
    const { network, view, stage } = this;
    stage.classList.toggle("zoomed", view.zoom > 1);
    const [pen, top] = [".cells", ".marks"].map((it) => freshPen(find(it, stage), view.room[0], view.room[1]));
    const { corner: [x, y], size: [width, height] } = view.layout;
    // The last block of a row or a column may be a part of one.
    const [rows, cols] = network.extent.map((cells, axis) => cells / network.block[axis]);
    pen.imageSmoothingEnabled = width * devicePixelRatio < cols || height * devicePixelRatio < rows;
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(this.sheet.canvas, 0, 0, cols, rows, x, y, width, height);
    pen.strokeStyle = "#7d8796";
    pen.strokeRect(x - 0.5, y - 0.5, width + 1, height + 1);
    this.overlay.draw(top, shown);
    this.drawScaleBar();
  }

  /**
   * @param {ArrayLike<number>} colours One word for each patch.
   * @param {(pixel: number, ground: number) => number} lit May change the word of the ground.
   */
  colour(colours, lit = (_, ground) => ground) {
    const { pixels, shades, shadeColours, gap, closed, style } = this.network;
    const [plain, closedGround, shaded] = [word(style.ground), word(style.closedGround), shadeColours.map(word)];
    const words = new Uint32Array(this.image.data.buffer);
    for (let at = 0; at < words.length; at++) {
      const id = pixels[at];
      if (id === gap) words[at] = lit(at, (shades.length > 0 && shaded[shades[at]]) || plain);
      else words[at] = id === closed ? closedGround : colours[id - 1];
    }
    this.sheet.putImageData(this.image, 0, 0);
  }

  drawScaleBar() {
    const { style, lengthMeasures, scaleRemark } = this.network;
    const { side, cell } = this.view.layout;
    const limit = (Math.min(style.longestScaleBar, this.view.room[0] / 3) * this.square) / side;
    const power = 10 ** Math.floor(Math.log10(limit));
    const length = [5 * power, 2 * power].find((it) => it <= limit) ?? power;
    const along = cell[0] > side ? " down the map" : cell[1] > side ? " across the map" : "";
    find("#scale-bar").style.width = `${(length / this.square) * side}px`;
    find("#scale-label").textContent = amount(length, lengthMeasures) + along + scaleRemark;
  }

  /**
   * What the pixel under a point of the stage holds; `null` off the map.
   * @param {number[]} point
   */
  pixelAt(point) {
    const [{ corner, size }, { extent, block, pixels }] = [this.view.layout, this.network];
    const [across, down] = point.map((at, axis) => (at - corner[axis]) / size[axis]);
    if (Math.min(across, down) < 0 || Math.max(across, down) >= 1) return null;
    const [row, col] = [down, across].map((share, axis) => Math.floor((share * extent[axis]) / block[axis]));
    return pixels[row * this.network.size[1] + col];
  }

  /**
   * The id of the patch at a point of the stage, or next to it.
   * @param {number[]} point
   */
  patchAt([x, y]) {
    const ids = PROBES.map(([across, down]) => this.pixelAt([x + across, y + down]));
    return ids.find((it) => it !== null && it !== this.network.gap && it !== this.network.closed);
  }

  /** @param {Gap} gap */
  goTo({ link, cell }) {
    if (!cell) return;
    const { view, network } = this;
    const span = network.lengths[link] / this.square;
    const side = Math.min((GAP_SHARE * Math.min(...view.room)) / span, LARGEST_BLOCK);
    view.magnify(side / view.layout.side);
    const at = view.centres(cell[0] - 0.5, cell[1] - 0.5);
    view.pan(at.map((along, axis) => view.room[axis] / 2 - along));
    this.stage.scrollIntoView({ block: "nearest" });
  }
}
