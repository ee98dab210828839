// What lies over the map: the links, the chain, the points and the numbered gaps.

import { drawNames } from "../../page/names.js";
import { css, stampOf } from "../../page/paint.js";

/** @import { Rgb } from "../../page/types.js" */
/** @import { View } from "../../page/view.js" */
/** @import { Network } from "./types.js" */

/** A canvas strokes many short paths much sooner than one long one. */
const LINES_IN_A_PATH = 64;

export class Overlay {
  /**
   * @param {Network} network
   * @param {View} view
   */
  constructor(network, view) {
    this.network = network;
    this.view = view;
    this.chain = new Set(network.chain);
    this.gaps = new Set(network.gaps.map((gap) => gap?.link));
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} within How many links are within the distance.
   */
  draw(pen, within) {
    const { ink, alert, chain, dash, chainEdge, gapLine } = this.network.style;
    const lines = this.linesInSight();
    /** @type {(some: typeof lines, width: number, colour: Rgb, dashes?: number[]) => void} */
    const stroke = (some, width, colour, dashes = []) => {
      Object.assign(pen, { lineWidth: width, strokeStyle: css(colour) });
      pen.setLineDash(dashes);
      for (let first = 0; first < some.length; first += LINES_IN_A_PATH) {
        pen.beginPath();
        for (const { points } of some.slice(first, first + LINES_IN_A_PATH)) {
          pen.moveTo(points[0], points[1]);
          for (let at = 2; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
        }
        pen.stroke();
      }
    };
    /** @type {(some: typeof lines, width: number, near: Rgb, far: Rgb) => void} */
    const strokeLinks = (some, width, near, far) => {
      stroke(some.filter(({ link }) => link >= within), width, far, [dash, dash]);
      stroke(some.filter(({ link }) => link < within), width, near);
    };
    const weight = this.weightOf(lines.length);
    pen.save();
    pen.globalAlpha = weight.opacity;
    strokeLinks(lines, weight.line, ink, alert);
    pen.globalAlpha = 1;
    strokeLinks(lines.filter(({ link }) => this.gaps.has(link)), gapLine, ink, alert);
    const inChain = lines.filter(({ link }) => this.chain.has(link));
    const { chain: width, opacity } = this.weightOf(inChain.length);
    pen.globalAlpha = opacity;
    stroke(inChain, width * chainEdge, ink);
    strokeLinks(inChain, width, chain, chain);
    pen.restore();
    this.drawPoints(pen);
    this.drawGaps(pen);
  }

  /** @param {number} count */
  weightOf(count) {
    const { weights } = this.network.style;
    return weights.find(({ most }) => count <= most) ?? weights[0];
  }

  /** The lines that are on the stage and long enough to see, with x and y in turn. */
  linesInSight() {
    const { lineLinks, lineSizes, lineRows, lineCols, stepsInACell, style } = this.network;
    const [{ size, corner }, { extent, room }] = [this.view.layout, this.view];
    const [across, down] = size.map((length, axis) => length / extent[axis] / stepsInACell);
    const lines = [];
    for (let line = 0, start = 0; line < lineLinks.length; start += lineSizes[line++]) {
      const points = [];
      let [length, sides] = [0, 0b1111];
      for (let at = start; at < start + lineSizes[line]; at++) {
        const x = corner[0] + lineCols[at] * across;
        const y = corner[1] + lineRows[at] * down;
        if (at > start) length += Math.hypot(x - points[points.length - 2], y - points[points.length - 1]);
        // A bit stays set while every point is past that side of the stage.
        sides &= (x < 0 ? 1 : 0) | (x > room[0] ? 2 : 0) | (y < 0 ? 4 : 0) | (y > room[1] ? 8 : 0);
        points.push(x, y);
      }
      const link = lineLinks[line];
      const isSeen = length >= style.shortestLine || this.chain.has(link) || this.gaps.has(link);
      if (sides === 0 && isSeen) lines.push({ link, points });
    }
    return lines;
  }

  /** The user's points that are on the stage. */
  pointsInSight() {
    const { centres, room } = this.view;
    const points = this.network.points.map(([row, col, name]) => ({ at: centres(row, col), name }));
    return points.filter(({ at }) => at.every((along, axis) => along >= 0 && along <= room[axis]));
  }

  /** @param {CanvasRenderingContext2D} pen */
  drawPoints(pen) {
    const [{ style }, points] = [this.network, this.pointsInSight()];
    const size = this.weightOf(points.length).point;
    const stamp = stampOf(style.point, size);
    points.forEach(({ at }) => stamp(pen, ...at));
    if (points.length > style.mostNames) return;
    const marks = points.map(({ at, name }) => ({ name, point: at, size }));
    drawNames(pen, marks, this.view.room, style.ink);
  }

  /** @param {CanvasRenderingContext2D} pen */
  drawGaps(pen) {
    const { gaps, style: { badge, calloutSize } } = this.network;
    // A stamp holds a symbol of one unit, and a pointer reaches further.
    const reach = 3;
    const shown = gaps.flatMap((gap, place) => {
      if (!gap) return [];
      return [{ ...gap, number: place + 1, at: this.view.centres(gap.cell[0] - 0.5, gap.cell[1] - 0.5) }];
    });
    for (const { pointer, at } of shown) {
      const shrunk = pointer.map((stroke) => ({
        ...stroke,
        width: stroke.width / reach,
        points: stroke.points.map(([x, y]) => /** @type {[number, number]} */ ([x / reach, y / reach])),
      }));
      stampOf(shrunk, reach * calloutSize)(pen, ...at);
    }
    Object.assign(pen, { fillStyle: "white", textAlign: "center", font: "600 15px system-ui, sans-serif" });
    for (const { number, at, offset } of shown.reverse()) {
      const [x, y] = at.map((along, axis) => along + offset[axis] * calloutSize);
      stampOf(badge, calloutSize)(pen, x, y);
      pen.fillText(String(number), x, y + 1);
    }
  }
}
