// What lies over the map: the links, the chain, the points and the numbered gaps.

import { drawNames, placeNames } from "../../page/names.js";
import { css, stampOf } from "../../page/paint.js";
import { clamp } from "../../page/story.js";
import { drawNumbers, drawPointers, placeNumbers } from "./callouts.js";

/** @import { Box, Rgb } from "../../page/types.js" */
/** @import { View } from "../../page/view.js" */
/** @import { Atlas, Gap, Shown } from "./types.js" */

/** A canvas strokes many short paths much sooner than one long one. */
const LINES_IN_A_PATH = 64;

export class Overlay {
  /**
   * @param {Atlas} network
   * @param {View} view
   */
  constructor(network, view) {
    this.network = network;
    this.view = view;
    this.chain = new Set(network.chain);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Shown} shown
   */
  draw(pen, { links: within, gaps, chosen }) {
    const { ink, alert, chain, dash, chainEdge, gapLine } = this.network.style;
    const listed = new Set(gaps.map(({ link }) => link));
    const lines = this.linesInSight(listed);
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
    strokeLinks(lines.filter(({ link }) => listed.has(link)), gapLine, ink, alert);
    const inChain = lines.filter(({ link }) => this.chain.has(link) || link === chosen);
    const { chain: width, opacity } = this.weightOf(inChain.length);
    pen.globalAlpha = opacity;
    stroke(inChain, width * chainEdge, ink);
    strokeLinks(inChain, width, chain, chain);
    pen.restore();
    this.drawMarks(pen, gaps);
  }

  /** @param {number} count */
  weightOf(count) {
    const { weights } = this.network.style;
    return weights.find(({ most }) => count <= most) ?? weights[0];
  }

  /**
   * The lines that are on the stage and long enough to see, with x and y in turn.
   * @param {Set<number>} listed The links that are drawn however short they are.
   */
  linesInSight(listed) {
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
      const isSeen = length >= style.shortestLine || this.chain.has(link) || listed.has(link);
      if (sides === 0 && isSeen) lines.push({ link, points });
    }
    return lines;
  }

  /**
   * The link that is nearest to a point of the stage, if one is within so many CSS pixels.
   * @param {number[]} point
   * @param {number} reach
   */
  linkAt([x, y], reach) {
    let nearest;
    for (const { link, points } of this.linesInSight(new Set(this.network.gaps.map((it) => it.link)))) {
      for (let at = 2; at < points.length; at += 2) {
        const [fromX, fromY] = [x - points[at - 2], y - points[at - 1]];
        const [across, down] = [points[at] - points[at - 2], points[at + 1] - points[at - 1]];
        const share = clamp((fromX * across + fromY * down) / (across ** 2 + down ** 2 || 1), 0, 1);
        const away = Math.hypot(fromX - share * across, fromY - share * down);
        if (away < reach) [nearest, reach] = [link, away];
      }
    }
    return nearest;
  }

  /** The user's points that are on the stage. */
  pointsInSight() {
    const { centres } = this.view;
    const points = this.network.points.map(([row, col, name]) => ({ at: centres(row, col), name }));
    return points.filter(({ at }) => this.isInSight(at));
  }

  /** @param {number[]} point */
  isInSight(point) {
    return point.every((along, axis) => along >= 0 && along <= this.view.room[axis]);
  }

  /**
   * The points with their names, and the gaps with their numbers, which make way for the names.
   * @param {CanvasRenderingContext2D} pen
   * @param {Gap[]} gaps
   */
  drawMarks(pen, gaps) {
    const [{ style }, { centres, room }, points] = [this.network, this.view, this.pointsInSight()];
    const size = this.weightOf(points.length).point;
    const rings = gaps
      .flatMap(({ cell }, rank) => (cell ? [{ number: rank + 1, at: centres(cell[0] - 0.5, cell[1] - 0.5) }] : []))
      .filter(({ at }) => this.isInSight(at));
    /** @type {(middle: number[], side: number) => Box} */
    const box = (middle, side) => ({ middle, reach: [side / 2, side / 2] });
    const ringBoxes = rings.map(({ at }) => box(at, style.calloutSize));
    const marks = points.length > style.mostNames ? [] : points.map(({ at, name }) => ({ name, point: at, size }));
    const names = placeNames(pen, marks, room, ringBoxes);
    const taken = [...ringBoxes, ...marks.map(({ point }) => box(point, size)), ...names];
    const callouts = placeNumbers(rings, taken, room, style);

    drawPointers(pen, callouts, style);
    const stamp = stampOf(style.point, size);
    points.forEach(({ at }) => stamp(pen, ...at));
    drawNumbers(pen, callouts, style);
    drawNames(pen, names, style.ink);
  }
}
