// One scene on the screen, on three sheets: the cells; the route; and the trails, numbers and marks.
// The route can be long, so it is drawn again only when the view moves.

import { LEAST_CELL_WITH_DETAIL, LEAST_CELL_WITH_NUMBER } from "./line.js";
import { drawLine, eachCellOf, routeOf, trailsOf } from "./line.js";
import { drawNames, placeNames } from "./names.js";
import { CellImage, css, freshPen, isLight, stampOf } from "./paint.js";
import { clamp, filled, find, lookAt, shade, tally, whereabouts } from "./story.js";

/** @import { Line } from "./line.js" */
/** @import { Rgb, Scene, Story } from "./types.js" */
/** @import { View } from "./view.js" */

export class Board {
  /**
   * @param {Story} story
   * @param {View} view
   * @param {number} layer Its place among the story's layers.
   * @param {string} title
   */
  constructor(story, view, layer, title) {
    const template = /** @type {HTMLTemplateElement} */ (find("#board"));
    const figure = find("figure", document.importNode(template.content, true));
    find("#boards").append(figure);
    this.story = story;
    this.view = view;
    this.caption = find("figcaption", figure);
    this.stage = find(".stage", figure);
    this.layer = layer;
    // The caption takes its room before the stage is measured.
    this.title = this.caption.textContent = title;
    find("p", figure).textContent = story.layerStories[layer];
    this.scene = story.scenes[layer];
    this.image = new CellImage(story, this.scene);
    this.routeDrawnFor = "";
    /** @type {{ row: number, col: number } | null} A cell to ring. */
    this.picked = null;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    this.image = new CellImage(this.story, scene);
  }

  /** @param {number} time */
  draw(time) {
    const { story, scene } = this;
    this.stage.classList.toggle("zoomed", this.view.zoom > 1);
    this.drawCells(time);
    const showsRoute = this.layer === 0 && time >= scene.last;
    find(".route", this.stage).hidden = !showsRoute;
    if (showsRoute) this.drawRoute();
    const [pen, trails] = [this.sheet(".marks"), trailsOf(story, scene.marks, time)];
    trails.forEach((trail) => drawLine(pen, trail, this.view, story.ink));
    if (this.view.layout.side >= LEAST_CELL_WITH_NUMBER) {
      this.drawNumbers(pen, time, showsRoute ? [routeOf(story), ...trails] : trails);
    }
    this.drawMarks(pen, time);
    this.caption.textContent = [this.title, this.score(time)].filter(Boolean).join(": ");
    // In a game, the story's answer is true of one board only.
    this.stage.ariaLabel = story.setup ? this.caption.textContent : story.answer;
  }

  /**
   * How many of the counted things have appeared. The first layer counts for all.
   * @param {number} time
   */
  score(time) {
    const { story, scene } = this;
    if (!story.counter || this.layer > 0) return "";
    const soFar = scene.countedTimes.filter((at) => at <= time).length;
    const total = tally(story.counter, scene.countedTimes.length);
    const score = time >= scene.last ? total : filled(story.words.soFar, { part: soFar, total });
    return story.layers.length > 1 ? filled(story.words.inAllLayers, { score }) : score;
  }

  /** @param {string} selector */
  sheet(selector) {
    return freshPen(find(selector, this.stage), this.view.room[0], this.view.room[1]);
  }

  /** The columns and rows on the stage: the first, and those past the last. */
  get window() {
    const { view } = this;
    const first = view.cellAt([0, 0]).map((at) => Math.max(at, 0));
    const end = view.cellAt(view.room).map((at, axis) => Math.min(at + 1, view.cells[axis]));
    return { first, end };
  }

  /** @param {(place: number, x: number, y: number) => void} visit Gets each cell's middle. */
  eachVisibleCell(visit) {
    const [{ first, end }, { cell, corner }] = [this.window, this.view.layout];
    for (let row = first[1]; row < end[1]; row++) {
      for (let col = first[0]; col < end[0]; col++) {
        const [x, y] = [corner[0] + (col + 0.5) * cell[0], corner[1] + (row + 0.5) * cell[1]];
        visit(row * this.view.cells[0] + col, x, y);
      }
    }
  }

  /** @param {number} time */
  drawCells(time) {
    const [pen, { first, end }] = [this.sheet(".cells"), this.window];
    const { side, cell, corner } = this.view.layout;
    const [cols, rows] = end.map((at, axis) => at - first[axis]);
    const [left, top] = first.map((at, axis) => corner[axis] + at * cell[axis]);
    const [width, height] = [cols * cell[0], rows * cell[1]];
    const room = [width, height].map((length) => length * devicePixelRatio);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.image.at(time, { first, end }, room), left, top, width, height);
    pen.strokeStyle = "#7d8796";
    pen.strokeRect(left - 0.5, top - 0.5, width + 1, height + 1);
    if (side < LEAST_CELL_WITH_DETAIL) return;

    pen.fillStyle = "#1b24301c";
    for (let col = 1; col < cols; col++) pen.fillRect(left + col * cell[0] - 0.5, top, 1, height);
    for (let row = 1; row < rows; row++) pen.fillRect(left, top + row * cell[1] - 0.5, width, 1);
    const { story, scene } = this;
    const stamps = story.looks.map((look) => stampOf(look.symbol, side));
    this.eachVisibleCell((at, x, y) => stamps[lookAt(story, scene, at, time)](pen, x, y));
  }

  drawRoute() {
    const { story, view } = this;
    const drawnFor = JSON.stringify([view.layout, view.room]);
    if (drawnFor === this.routeDrawnFor) return;
    this.routeDrawnFor = drawnFor;
    drawLine(this.sheet(".route"), routeOf(story), view, story.ink);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} time
   * @param {Line[]} lines Those that lie under the numbers.
   */
  drawNumbers(pen, time, lines) {
    const [{ story, scene }, { side }] = [this, this.view.layout];
    const isLast = time >= scene.last;
    const onLines = this.coloursOf(lines);
    pen.textAlign = "center";
    pen.font = `${clamp(0.42 * side, 10, 30)}px system-ui, sans-serif`;
    this.eachVisibleCell((at, x, y) => {
      const hasCome = scene.times[at] <= time;
      const look = story.looks[lookAt(story, scene, at, time)];
      const isKnown = hasCome || (isLast && scene.times[at] !== story.never);
      const number = look.numeral ?? (look.numbered && isKnown ? scene.times[at] : null);
      if (number === null) return;
      const ground = onLines.get(at) ?? shade(story, look, scene.times[at]);
      pen.fillStyle = isLight(ground) ? css(story.ink) : "white";
      pen.globalAlpha = hasCome || look.numeral !== null ? 1 : 0.6;
      pen.fillText(String(number), x, y + 1, 0.86 * side);
    });
    pen.globalAlpha = 1;
  }

  /**
   * The colour on each visible cell that one of `lines` crosses, by the cell's place.
   * @param {Line[]} lines
   */
  coloursOf(lines) {
    const [{ block }, { first, end }] = [this.story, this.window];
    /** @type {Map<number, Rgb>} */
    const colours = new Map();
    for (const line of lines) {
      eachCellOf(line, (row, col) => {
        const [x, y] = [Math.floor(col / block[1]), Math.floor(row / block[0])];
        if (x >= first[0] && x < end[0] && y >= first[1] && y < end[1]) {
          colours.set(y * this.view.cells[0] + x, line.colour);
        }
      });
    }
    return colours;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} time
   */
  drawMarks(pen, time) {
    const [{ story, view }, { side }, centre] = [this, this.view.layout, this.view.centres];
    const fitting = Math.min(0.9 * side, 0.6 * side + 12);
    const stamps = story.pins.map((pin) => stampOf(pin.symbol, Math.max(pin.size, fitting)));
    const marks = this.scene.marks.filter((mark) => mark.from <= time).map((mark) => {
      const [{ at, hasLeft }, pin] = [whereabouts(mark, time), story.pins[mark.pin]];
      // On the grid's edge there is room for no more than its least size.
      const size = hasLeft ? pin.size : Math.max(pin.size, fitting);
      const stamp = hasLeft ? stampOf(pin.symbol, size) : stamps[mark.pin];
      return { name: mark.name, point: centre(...at), size, stamp };
    });
    drawNames(pen, placeNames(pen, marks, view.room), story.ink);
    marks.forEach(({ stamp, point }) => stamp(pen, ...point));
    if (this.picked) {
      Object.assign(pen, { strokeStyle: "white", lineWidth: 5 });
      pen.beginPath();
      pen.arc(...centre(this.picked.row, this.picked.col), 0.72 * Math.max(side, 26), 0, 2 * Math.PI);
      pen.stroke();
      Object.assign(pen, { strokeStyle: css(story.ink), lineWidth: 2 });
      pen.stroke();
    }
  }
}
