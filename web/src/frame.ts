// Shows a page that the command would write, in a frame that can reach nothing of ours.

import { make } from "./dom";
import { handOver } from "./handover";

/** Runs in the frame, which is made as tall as its page. So it has nothing to scroll by itself. */
function inFrame(plays: boolean, height: number): void {
  if (plays) document.documentElement.dataset.plays = "";
  document.documentElement.style.cssText = `overflow: hidden; --window: ${height}px`;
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
    addEventListener("message", ({ source, data }) => {
      if (!this.#frame || source !== this.#frame.contentWindow) return;
      if (data.height) this.#frame.style.height = `${Number(data.height)}px`;
      if (data.down) scrollBy(0, Number(data.down));
      if (data.hand) void handOver(data.hand, String(data.text), this.#frame);
    });
  }

  show(page: string, title: string, { plays = false } = {}): void {
    // A page lays itself out otherwise in a low window, and the frame must not hover round that height.
    const height = this.#place.parentElement!.clientWidth > 560 ? 700 : Math.min(innerHeight, 600);
    const frame = make("iframe", {
      title,
      srcdoc: page.replace("</body>", () => `<script>(${inFrame})(${plays}, ${height})</script></body>`),
    });
    frame.sandbox.add("allow-scripts");
    frame.style.height = this.#frame?.style.height ?? `${height}px`;
    // A new frame, unlike a new page in the old one, adds nothing to the browser's history.
    this.#place.replaceChildren((this.#frame = frame));
    this.isStale = false;
  }

  set isStale(isStale: boolean) {
    this.#place.classList.toggle("stale", isStale);
  }

  clear(): void {
    this.#frame = null;
    this.#place.replaceChildren();
  }
}
