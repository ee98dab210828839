// Small things that survive a reload. A browser may refuse to keep anything, and then nothing does.

// Pages of others may share the host.
const PREFIX = "gridwave:";

function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    // It is full, or forbidden.
    return null;
  }
}

/** What all tabs share. */
export const shared = {
  get: (key: string): string | null => attempt(() => localStorage.getItem(PREFIX + key)),
  /** False if it was refused. */
  set: (key: string, value: string): boolean =>
    attempt(() => localStorage.setItem(PREFIX + key, value)) !== null,
  remove: (key: string): void => void attempt(() => localStorage.removeItem(PREFIX + key)),
  keys: (start: string): string[] =>
    (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length)),
};

const ofThisVisit = new Map<string, string>();

/** This tab's own choice, or else the latest of any tab. */
export const recall = (key: string): string | null =>
  ofThisVisit.get(key) ?? attempt(() => sessionStorage.getItem(PREFIX + key)) ?? shared.get(key);

export function keep(key: string, value: string): void {
  ofThisVisit.set(key, value);
  attempt(() => sessionStorage.setItem(PREFIX + key, value));
  shared.set(key, value);
}
