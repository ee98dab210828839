// One scene on the screen, in three layers: the cells, the route, and the numbers and marks. The
// route can be long, so it is drawn again only when the view moves.

import { CellImage, css, freshPen, isLight, stampOf } from "./paint.js";
import { clamp, counted, find, shade } from "./story.js";

/** @import { Scene, Story } from "./types.js" */
/** @import { View } from "./view.js" */

// In CSS pixels.
const LEAST_CELL_WITH_DETAIL = 9;
const LEAST_CELL_WITH_NUMBER = 20;

export class Board {
  /**
   * @param {Story} story
   * @param {View} view
   */
  constructor(story, view) {
    const template = /** @type {HTMLTemplateElement} */ (find("#board"));
    const figure = find("figure", document.importNode(template.content, true));
    find("#boards").append(figure);
    this.story = story;
    this.view = view;
    this.caption = find("figcaption", figure);
    this.stage = find(".stage", figure);
    this.stage.ariaLabel = story.answer;
    this.title = "";
    this.scene = story.scene;
    this.image = new CellImage(story, story.scene);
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
    find(".route", this.stage).hidden = time < scene.last;
    if (time >= scene.last) this.drawRoute();
    const pen = this.layer(".marks");
    if (this.view.layout.side >= LEAST_CELL_WITH_NUMBER) this.drawNumbers(pen, time);
    this.drawMarks(pen, time);
    if (story.counter) {
      const soFar = scene.countedTimes.filter((at) => at <= time).length;
      const total = counted(scene.countedTimes.length, story.counter.noun);
      const score = time >= scene.last ? total : `${soFar} of ${total}`;
      this.caption.textContent = this.title ? `${this.title}: ${score}` : score;
    }
  }

  /** @param {string} selector */
  layer(selector) {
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
    const [pen, { first, end }] = [this.layer(".cells"), this.window];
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
    const { times, looks } = this.scene;
    const stamps = this.story.looks.map((look) => stampOf(look.symbol, side));
    this.eachVisibleCell((at, x, y) => stamps[times[at] <= time ? looks[at] : 0](pen, x, y));
  }

  drawRoute() {
    const { story, view } = this;
    const drawnFor = JSON.stringify([view.layout, view.room]);
    if (drawnFor === this.routeDrawnFor) return;
    this.routeDrawnFor = drawnFor;

    const [pen, { rows, cols }, { side }] = [this.layer(".route"), story.route, view.layout];
    const [centre, [width, height]] = [view.centres, view.room];
    const isHairline = story.routeIsCrowded && side < LEAST_CELL_WITH_DETAIL;
    const holdingNumbers = Math.min(0.62 * side, 0.2 * side + 18);
    const thickness = side >= LEAST_CELL_WITH_NUMBER ? holdingNumbers : Math.max(0.4 * side, 4);
    // Short paths are far quicker to stroke than one long one, and what is off the stage is skipped.
    const paths = [];
    let [lastX, lastY] = centre(rows[0], cols[0]);
    for (let at = 1, length = 0; at < rows.length; at++) {
      const [x, y] = centre(rows[at], cols[at]);
      if (Math.abs(x - lastX) + Math.abs(y - lastY) < 2) continue;
      const isOff =
        Math.max(x, lastX) < -side || Math.min(x, lastX) > width + side ||
        Math.max(y, lastY) < -side || Math.min(y, lastY) > height + side;
      if (!isOff) {
        if (length++ % 64 === 0) paths.push(new Path2D());
        paths[paths.length - 1].moveTo(lastX, lastY);
        paths[paths.length - 1].lineTo(x, y);
      }
      [lastX, lastY] = [x, y];
    }
    const passes = isHairline
      ? [{ colour: story.routeColour, lineWidth: Math.max(side / 2, 0.6) }]
      : [
          { colour: story.ink, lineWidth: thickness + 2.5 },
          { colour: story.routeColour, lineWidth: thickness },
        ];
    for (const { colour, lineWidth } of passes) {
      Object.assign(pen, { strokeStyle: css(colour), lineWidth });
      paths.forEach((path) => pen.stroke(path));
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} time
   */
  drawNumbers(pen, time) {
    const [{ story, scene }, { side }] = [this, this.view.layout];
    const isLast = time >= scene.last;
    const onRoute = isLast ? this.routeCells() : new Set();
    pen.textAlign = "center";
    pen.font = `${clamp(0.42 * side, 10, 30)}px system-ui, sans-serif`;
    this.eachVisibleCell((at, x, y) => {
      const hasCome = scene.times[at] <= time;
      const look = story.looks[hasCome ? scene.looks[at] : 0];
      if (!look.numbered || !(hasCome || (isLast && scene.times[at] !== story.never))) return;
      const ground = onRoute.has(at) ? story.routeColour : shade(story, look, scene.times[at]);
      pen.fillStyle = isLight(ground) ? css(story.ink) : "white";
      pen.globalAlpha = hasCome ? 1 : 0.6;
      pen.fillText(String(scene.times[at]), x, y + 1, 0.86 * side);
    });
    pen.globalAlpha = 1;
  }

  /** The places of the visible cells that the route crosses. */
  routeCells() {
    const [{ route, block }, { first, end }] = [this.story, this.window];
    const places = new Set();
    for (let at = 1; at < route.rows.length; at++) {
      let [row, col] = [route.rows[at - 1], route.cols[at - 1]];
      const [down, across] = [route.rows[at] - row, route.cols[at] - col];
      for (let left = Math.max(Math.abs(down), Math.abs(across)); left > 0; left--) {
        row += Math.sign(down);
        col += Math.sign(across);
        const [x, y] = [Math.floor(col / block[1]), Math.floor(row / block[0])];
        if (x >= first[0] && x < end[0] && y >= first[1] && y < end[1]) {
          places.add(y * this.view.cells[0] + x);
        }
      }
    }
    return places;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} time
   */
  drawMarks(pen, time) {
    const [{ story, view }, { side }, centre] = [this, this.view.layout, this.view.centres];
    const sizes = story.pins.map((pin) => Math.max(pin.size, Math.min(0.9 * side, 0.6 * side + 12)));
    const stamps = story.pins.map((pin, place) => stampOf(pin.symbol, sizes[place]));
    const marks = this.scene.marks.filter((mark) => mark.from <= time);
    marks.forEach((mark) => stamps[mark.pin](pen, ...centre(mark.row, mark.col)));

    Object.assign(pen, { strokeStyle: "white", fillStyle: css(story.ink), lineWidth: 5 });
    pen.font = "600 14px system-ui, sans-serif";
    for (const { row, col, pin, name } of marks.filter((mark) => mark.name)) {
      const [[x, y], gap] = [centre(row, col), 0.7 * sizes[pin] + 4];
      const fitsRight = x + gap + pen.measureText(name).width < view.room[0];
      pen.textAlign = fitsRight ? "left" : "right";
      pen.strokeText(name, fitsRight ? x + gap : x - gap, y);
      pen.fillText(name, fitsRight ? x + gap : x - gap, y);
    }
    if (this.picked) {
      pen.beginPath();
      pen.arc(...centre(this.picked.row, this.picked.col), 0.72 * Math.max(side, 26), 0, 2 * Math.PI);
      pen.stroke();
      Object.assign(pen, { strokeStyle: css(story.ink), lineWidth: 2 });
      pen.stroke();
    }
  }
}
