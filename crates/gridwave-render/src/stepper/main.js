// Brings each stepper to life as it comes near, and hands it its links and its keys.

import { all } from "./dom.js";
import { Stepper } from "./stepper.js";

/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "line-back",
  ArrowRight: "line-forward",
  "Shift+ArrowLeft": "round-back",
  "Shift+ArrowRight": "round-forward",
  Home: "start",
  End: "end",
  " ": "play",
};

/** @type {Map<Element, Promise<Stepper>>} */
const steppers = new Map();

/** @param {HTMLElement} root */
async function unpack(root) {
  const bytes = Uint8Array.from(atob(root.dataset.runs ?? ""), (letter) => letter.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Stepper(root, await new Response(text).json());
}

/** @param {HTMLElement} root */
function stepperOf(root) {
  const stepper = steppers.get(root) ?? unpack(root);
  steppers.set(root, stepper);
  return stepper;
}

const roots = all(".stepper");
// A page's only stepper need not wait.
if (roots.length === 1) stepperOf(roots[0]);
for (const root of roots) {
  const wake = (/** @type {IntersectionObserverEntry[]} */ seen) => seen.some((it) => it.isIntersecting) && stepperOf(root);
  new IntersectionObserver(wake, { rootMargin: "600px" }).observe(root);
  // After a click, the arrows step, whatever was clicked.
  all(".desk", root)[0].addEventListener("click", ({ detail }) => detail && root.focus({ preventScroll: true }));
}

for (const link of all(".to-step")) {
  link.onclick = async () => {
    const root = roots.find((it) => link.closest("article:has(.stepper), main")?.contains(it));
    if (!root) return;
    (await stepperOf(root)).open(Number(link.dataset.run), Number(link.dataset.step));
    root.focus({ preventScroll: true });
    all(".desk", root)[0].scrollIntoView({ block: "nearest" });
  };
}

/** @param {HTMLElement} root */
function fillsWindow(root) {
  const { top, bottom } = all(".desk", root)[0].getBoundingClientRect();
  return top < innerHeight * 0.75 && bottom > innerHeight * 0.25;
}

// The right answer's replay listens on the window, and so gets only the keys that no stepper takes.
document.addEventListener("keydown", (event) => {
  const { target, key, shiftKey } = event;
  if (!(target instanceof HTMLElement) || target.closest("aside, #player")) return;
  const root = roots.find((it) => it.contains(target)) ?? roots.find(fillsWindow);
  const action = KEYS[shiftKey ? `Shift+${key}` : key];
  if (!root || !action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.stopPropagation();
  if (key === " " && target.matches("button, summary")) return;
  event.preventDefault();
  stepperOf(root).then((it) => it.act(action));
});
