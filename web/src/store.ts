// What survives a reload. A browser may refuse to keep anything, and then nothing does.

// Pages of others may share the host.
const PREFIX = "gridwave:";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function keep(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // It is full, or forbidden.
  }
}
