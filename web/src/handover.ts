// Gives the reader an input that a report is too small to show. Its frame may neither copy nor save.

import { make } from "./dom";

export async function handOver(how: "copy" | "save", text: string, frame: HTMLIFrameElement): Promise<void> {
  if (how === "copy") {
    try {
      await navigator.clipboard.writeText(text);
      return frame.contentWindow?.postMessage("copied", "*");
    } catch {
      // A page that is served without HTTPS has no clipboard, so the reader gets the file.
    }
  }
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  make("a", { href, download: "input.txt" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
