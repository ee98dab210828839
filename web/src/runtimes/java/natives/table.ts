// The library's native methods, and those of its others that need more of a JVM than there is here.
// They are written for the library of JDK 17.

/** By class, and then by a method's name, with its descriptor if only one of that name is meant. */
export type Natives = Record<string, Record<string, (...values: never[]) => unknown>>;

export const nothing = (): void => {};
export const none = (): null => null;
export const no = (): number => 0;
export const yes = (): number => 1;
