// Types as a class file spells them: `I` is int, `[I` an array of them, and `Ljava/lang/String;` a class.

/** Each primitive's name, its box, and its size in bytes. */
export const PRIMITIVES: Record<string, [name: string, box: string, bytes: number]> = {
  Z: ["boolean", "java/lang/Boolean", 1],
  B: ["byte", "java/lang/Byte", 1],
  C: ["char", "java/lang/Character", 2],
  S: ["short", "java/lang/Short", 2],
  I: ["int", "java/lang/Integer", 4],
  F: ["float", "java/lang/Float", 4],
  J: ["long", "java/lang/Long", 8],
  D: ["double", "java/lang/Double", 8],
  V: ["void", "java/lang/Void", 0],
};

export const isPrimitive = (type: string): boolean => type.length === 1;

/** The slots that it takes on the stack. */
export const widthOf = (type: string): number => (type === "V" ? 0 : type === "J" || type === "D" ? 2 : 1);

/** The bytes that it takes in the JVM's heap. */
export const sizeOf = (type: string): number => (isPrimitive(type) ? PRIMITIVES[type][2] : 4);

export const zeroOf = (type: string): 0 | 0n | null => (type === "J" ? 0n : isPrimitive(type) ? 0 : null);

export function signature(descriptor: string): { parameters: string[]; result: string } {
  const types = descriptor.match(/\[*(L[^;]+;|[A-Z])/g) as string[];
  return { parameters: types.slice(0, -1), result: types[types.length - 1] };
}

export const dotted = (name: string): string => name.replaceAll("/", ".");

/** As the JVM names a type in the message of a `NullPointerException`. */
export function spelt(type: string): string {
  if (type[0] === "[") return `${spelt(type.slice(1))}[]`;
  if (isPrimitive(type)) return PRIMITIVES[type][0];
  return dotted(type.slice(1, -1)).replace(/^java\.lang\.(?=(Object|String)$)/, "");
}

/** A value as JavaScript's source. */
export const literal = (value: number | bigint | null): string =>
  typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
