// What translated code counts as it runs, so that a program can be stopped without ending its worker.

export const gauge = {
  /** Each turn of a loop takes one. When none is left, the program's own code calls `refuel`. */
  fuel: 0,
  /** The words of 8 bytes that the JVM would have allocated. */
  words: 0,
};

/** Whoever runs a program sets these. */
export const host = {
  /** Gives more fuel, or throws. */
  refuel(): void {},
  /** Hears of an array before it is made, if it is large. */
  reserve: (() => {}) as (bytes: number) => void,
  /** Hears of each collection that the program makes. */
  watch: (() => {}) as (collection: unknown) => void,
  /** The most calls that may be nested. */
  deepest: 0,
  /** Whether that, or the browser's own stack, was not enough. */
  hasOverflowed: false,
  /** Whether the library was cut off as it set itself up, and can't be trusted again. */
  isSpoilt: false,
};

/** The time that the machine has taken to set itself up, which is not the program's. */
export const overhead = { milliseconds: 0, isRunning: false };

export function asOverhead<T>(work: () => T): T {
  if (overhead.isRunning) return work();
  const start = performance.now();
  overhead.isRunning = true;
  try {
    return work();
  } finally {
    overhead.isRunning = false;
    overhead.milliseconds += performance.now() - start;
  }
}
