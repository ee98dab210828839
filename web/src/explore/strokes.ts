// Tells a stroke from a swipe or a pinch, which are left to the browser.
//
// A mouse draws as it is dragged. A finger draws by a tap, or if it rests before it moves.

/** In milliseconds. */
const REST = 350;
/** In CSS pixels: how far a finger may slip in a tap. */
const SLIP = 10;
/** In CSS pixels; less than the smallest cell. */
const STEP = 4;

export interface Pen {
  /** At a point of the window. */
  touch(x: number, y: number): void;
  lift(): void;
  /** Takes back all since the last `lift`. */
  cancel(): void;
}

export function followStrokes(place: HTMLElement, pen: Pen): void {
  let stroke: { down: PointerEvent; last: PointerEvent; isDrawing: boolean } | null = null;
  const gap = (a: PointerEvent, b: PointerEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  const cancel = () => {
    if (stroke) pen.cancel();
    stroke = null;
  };

  // A second finger makes a pinch, wherever it lands.
  addEventListener("pointerdown", cancel, true);
  place.addEventListener("pointerdown", (down) => {
    if (!down.isPrimary || down.button !== 0) return;
    place.setPointerCapture(down.pointerId);
    stroke = { down, last: down, isDrawing: down.pointerType === "mouse" };
    if (stroke.isDrawing) pen.touch(down.clientX, down.clientY);
  });
  place.addEventListener("pointermove", (to) => {
    if (to.pointerId !== stroke?.down.pointerId) return;
    const { down, last: from } = stroke;
    if (!stroke.isDrawing) {
      if (gap(down, to) < SLIP) return;
      if (to.timeStamp - down.timeStamp < REST) return cancel();
      stroke.isDrawing = true;
    }
    // A quick pointer passes many cells between two events.
    const steps = Math.ceil(gap(from, to) / STEP) || 1;
    for (let step = 0; step <= steps; step++) {
      const along = (axis: "clientX" | "clientY") => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      pen.touch(along("clientX"), along("clientY"));
    }
    stroke.last = to;
  });
  place.addEventListener("pointerup", () => {
    if (!stroke) return;
    if (!stroke.isDrawing) pen.touch(stroke.down.clientX, stroke.down.clientY);
    stroke = null;
    pen.lift();
  });
  place.addEventListener("pointercancel", cancel);
  const holdStill = (event: TouchEvent) => {
    if (stroke && event.cancelable && event.timeStamp - stroke.down.timeStamp >= REST) event.preventDefault();
  };
  place.addEventListener("touchmove", holdStill, { passive: false });
  place.addEventListener("contextmenu", (event) => stroke && event.preventDefault());
}
