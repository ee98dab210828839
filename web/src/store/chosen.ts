// The languages that the learner has picked from the list. A paste overrides none of them.

import { keep, recall } from "./settings";

/** The latest comes first. */
export const chosen = (): string[] => recall("chosen")?.match(/\S+/g) ?? [];

export const keepChosen = (languages: string[]): void => keep("chosen", [...new Set(languages)].join(" "));
