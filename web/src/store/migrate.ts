// The first release kept one text for each problem, as `program:NAME` and `grid:NAME`.

import { chosen, keepChosen } from "./chosen";
import { shownKey } from "./desk";
import type { Content, Drafts } from "./drafts";
import { keep, shared } from "./settings";

/** Makes a draft of each. An old key goes only once its draft is kept. */
export function migrate(drafts: Drafts): void {
  // It did not note whether a language was guessed or picked. The latest is under `language`.
  const used = ["language", ...shared.keys("language:")].flatMap((key) => shared.get(key) ?? []);
  if (used.length > 0) keepChosen([...chosen(), ...used]);
  for (const kind of ["program", "grid"] as const) {
    for (const key of shared.keys(`${kind}:`)) {
      const [problem, text] = [key.slice(kind.length + 1), shared.get(key)];
      if (!text) continue;
      const language = kind === "grid" ? "" : (shared.get(`language:${problem}`) ?? "python");
      const content: Content = { kind, problem, language, text, origin: "reader", isEdited: false };
      const { draft, isKept } = drafts.save(content, drafts.like(content)?.id);
      keep(shownKey(kind, problem), draft.id);
      // A tab of that release may still be open, and writing.
      void isKept.then((it) => it && shared.get(key) === text && shared.remove(key));
    }
  }
}
