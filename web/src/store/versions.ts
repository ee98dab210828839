// The list of a problem's versions, under an editor. It is always there, so that nothing moves.

import { make } from "../dom";
import { onWords, words } from "../words";
import type { Draft } from "./database";
import type { Desk } from "./desk";

/** `summary` says what a draft holds, and `open` puts one into the editor. */
export function listVersions(
  place: HTMLElement,
  desk: Desk,
  summary: (draft: Draft) => string,
  open: (draft: Draft | undefined) => void,
): void {
  const [title, list, remove] = [make("span"), make("select"), make("button", { type: "button" })];
  place.append(make("label", {}, title, list), remove);
  const labels = new WeakMap<Draft, { locale: string; text: string }>();

  const label = (draft: Draft): string => {
    const [locale, say] = [document.documentElement.lang, words()];
    if (labels.get(draft)?.locale !== locale) {
      const origin = say.origins[draft.origin];
      const what = draft.isEdited && draft.origin !== "reader" ? say.edited(origin) : origin;
      const when = new Date(draft.saved).toLocaleString(locale, { dateStyle: "short", timeStyle: "short" });
      labels.set(draft, { locale, text: [what, summary(draft), when].join(" · ") });
    }
    return labels.get(draft)?.text ?? "";
  };
  const fill = () => {
    const [{ versions, shown }, say] = [desk, words()];
    const isListed = versions.some((it) => it.id === shown?.id);
    const options = versions.map((it) => new Option(label(it), it.id, false, it.id === shown?.id));
    const unlisted = shown?.text.trim() ? label(shown) : "—";
    list.replaceChildren(...(isListed ? [] : [new Option(unlisted, "")]), ...options);
    [title.textContent, remove.textContent] = [say.versions(versions.length), say.remove];
    [list.disabled, remove.disabled] = [versions.length === 0, !isListed];
  };

  list.addEventListener("change", () => {
    const draft = desk.drafts.get(list.value);
    if (draft) open(desk.show(draft));
  });
  remove.addEventListener("click", () => confirm(words().reallyRemove) && open(desk.remove()));
  desk.onChange(fill);
  onWords(fill);
}
