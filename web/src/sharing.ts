// The strip that tells of a link or of trouble. It lies over the page, so it moves nothing.

import { find } from "./dom";
import { type Carried, linkTo } from "./link";
import { words } from "./words";

/** Counts the times that it was withdrawn, since a link takes a moment to make. */
let turn = 0;
/** It is in the strip whenever nothing else is, until the reader closes it. */
let warning: (() => string) | null = null;

export function announce(text: string, link = ""): void {
  find("#shared").hidden = false;
  find("#shared span").textContent = text;
  Object.assign(find("#shared input"), { value: link, hidden: !link });
}

export function withdraw(): void {
  turn++;
  if (warning) announce(warning());
  else find("#shared").hidden = true;
}

export function warn(text: () => string): void {
  warning = text;
  announce(text());
}

export function close(): void {
  warning = null;
  withdraw();
}

export async function share(carried: Carried): Promise<void> {
  const asked = turn;
  const link = await linkTo(carried);
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  if (asked === turn) announce(isCopied ? words().linkCopied : words().linkMade, link);
}
