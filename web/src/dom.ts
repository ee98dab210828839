// Making and finding elements. Text goes in as text, never as markup.

export function find<Kind extends HTMLElement = HTMLElement>(selector: string): Kind {
  const element = document.querySelector<Kind>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Keeps what is chosen, if it is still there. */
export function fillList(list: HTMLSelectElement, choices: [value: string, label: string][]): void {
  const chosen = list.value;
  list.replaceChildren(...choices.map(([value, label]) => new Option(label, value, false, value === chosen)));
}

/** Calls `use` with a file that is chosen through `button`, or dropped on `place`. */
export function onFile(button: HTMLElement, place: HTMLElement, use: (file: File) => void): void {
  const chooser = make("input", { type: "file" });
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) use(chooser.files[0]);
    chooser.value = "";
  });
  button.addEventListener("click", () => chooser.click());
  // The editor would take any file for UTF-8.
  const drop = (event: DragEvent) => {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    event.stopPropagation();
    use(event.dataTransfer.files[0]);
  };
  place.addEventListener("drop", drop, true);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
