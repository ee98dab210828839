// What Node's `console.log` makes of its values.

export function format(values: unknown[]): string {
  const [first, ...rest] = values;
  const filled =
    typeof first === "string"
      ? first.replace(/%[sdif]/g, (gap) => (rest.length > 0 ? show(rest.shift()) : gap))
      : first;
  return values.length === 0 ? "" : [filled, ...rest].map((value) => show(value)).join(" ");
}

/** Exact for all that an answer can be; near enough for a line of debugging. */
function show(value: unknown, depth = 0): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error)
    return Object.is(value, -0) ? "-0" : String(value);
  if (depth > 2) return "[Object]";
  if (Symbol.iterator in value)
    return `[ ${Array.from(value as Iterable<unknown>, (it) => show(it, depth + 1)).join(", ")} ]`;
  return `{ ${Object.entries(value)
    .map(([key, it]) => `${key}: ${show(it, depth + 1)}`)
    .join(", ")} }`;
}
