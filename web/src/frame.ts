// Shows a page that the command would write, in a frame that can reach nothing of ours.

import { make } from "./dom";
import { handOver } from "./handover";

/** The window that a page in a frame is to lay itself out for. */
interface Room {
  height: number;
  isLow: boolean;
}

/** Runs in the frame, which is made as tall as its page. So it has nothing to scroll by itself. */
function inFrame(plays: boolean, room: Room): void {
  if (plays) document.documentElement.dataset.plays = "";
  const fit = ({ height, isLow }: Room) => {
    document.documentElement.style.cssText = `overflow: hidden; --window: ${height}px`;
    document.documentElement.classList.toggle("low", isLow);
  };
  fit(room);
  addEventListener("message", ({ data }) => data.room && fit(data.room));
  document.body.style.padding = "3px";
  const tellHeight = () => parent.postMessage({ height: document.documentElement.offsetHeight }, "*");
  new ResizeObserver(tellHeight).observe(document.documentElement);
  // A frame that is out of sight observes nothing.
  addEventListener("load", tellHeight);
  addEventListener("click", ({ target }) => {
    const { dataset, parentElement } = target as HTMLElement;
    if (dataset.hand) parent.postMessage({ hand: dataset.hand, text: parentElement?.dataset.text }, "*");
  });
  addEventListener("message", ({ data }) => {
    const button = document.querySelector<HTMLElement>("[data-hand=copy]");
    if (button && data === "copied") button.textContent = button.dataset.done ?? "";
  });
  Object.assign(window, { scrollBy: (_: number, down: number) => parent.postMessage({ down }, "*") });
}

export class Frame {
  readonly #place: HTMLElement;
  #frame: HTMLIFrameElement | null = null;

  constructor(place: HTMLElement) {
    this.#place = place;
    // A phone has been turned. Its height alone also changes as it is scrolled, which must move nothing.
    let width = innerWidth;
    addEventListener("resize", () => {
      if (width !== innerWidth) this.#frame?.contentWindow?.postMessage({ room: this.#room }, "*");
      width = innerWidth;
    });
    addEventListener("message", ({ source, data }) => {
      if (!this.#frame || source !== this.#frame.contentWindow) return;
      if (data.height) this.#frame.style.height = `${Number(data.height)}px`;
      if (data.down) scrollBy(0, Number(data.down));
      if (data.hand) void handOver(data.hand, String(data.text), this.#frame);
    });
  }

  show(page: string, title: string, { plays = false, takesKeys = false } = {}): void {
    const room = this.#room;
    const script = `<script>(${inFrame})(${plays}, ${JSON.stringify(room)})</script>`;
    const frame = make("iframe", { title, srcdoc: page.replace("</body>", () => `${script}</body>`) });
    frame.sandbox.add("allow-scripts");
    frame.style.height = this.#frame?.style.height ?? `${room.height}px`;
    // A new frame, unlike a new page in the old one, adds nothing to the browser's history.
    this.#place.replaceChildren((this.#frame = frame));
    this.isStale = false;
    if (!takesKeys) return;
    frame.focus({ preventScroll: true });
    // The page that is loaded later does not inherit the focus.
    frame.addEventListener("load", () => document.activeElement === frame && frame.contentWindow?.focus());
  }

  get #room(): Room {
    if (innerHeight <= 640) return { height: innerHeight, isLow: true };
    // A page lays itself out otherwise in a low window, and the frame must not hover round that height.
    return { height: this.#place.parentElement!.clientWidth > 560 ? 700 : 600, isLow: false };
  }

  set isStale(isStale: boolean) {
    this.#place.classList.toggle("stale", isStale);
  }

  clear(): void {
    this.#frame = null;
    this.#place.replaceChildren();
  }
}
