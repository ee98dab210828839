/**
 * Which of JavaScript's values are shown, and how. It calls none of the program's getters or methods.
 * @param {number} side
 * @param {string[]} classes The names of the program's own classes and functions.
 */
export function values(side, classes) {
  // The program may have its own of these names.
  const { Array, ArrayBuffer, JSON, Map, Math, Number, Object, Set, String, Symbol } = globalThis;
  const longest = Math.max(200, side * side);
  /** Names the method that gives a class's private fields. */
  const hidden = Symbol();

  /** @param {unknown} value @returns {value is unknown[]} */
  const isArray = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
  /** @param {unknown} value */
  const isSet = (value) => value instanceof Set || value instanceof Map;

  /**
   * Of a plain object or one of the program's own.
   * @param {any} value
   * @returns {[string, any][] | null}
   */
  function fieldsOf(value) {
    if (typeof value !== "object" || value === null || isArray(value) || isSet(value)) return null;
    const parent = Object.getPrototypeOf(value);
    if (parent && parent !== Object.prototype && !classes.includes(parent.constructor?.name))
      return null;
    /** @type {[string, any][]} */
    const fields = parent?.[hidden]?.call(value) ?? [];
    for (const key of Object.keys(value)) {
      const field = Object.getOwnPropertyDescriptor(value, key);
      if (field && "value" in field && typeof field.value !== "function")
        fields.push([key, field.value]);
      if (fields.length >= longest) break;
    }
    return fields;
  }

  /**
   * What is shown of a value, in JSON's terms.
   * @param {any} value
   * @param {number} depth
   * @returns {unknown}
   */
  function copy(value, depth) {
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    if (typeof value === "boolean") return value;
    if (typeof value === "string") return value.slice(0, depth ? side : longest);
    if (typeof value === "bigint") return Number(value);
    if (typeof value !== "object" || depth >= 4) return null;
    if (isSet(value)) {
      const items = [];
      for (const item of value) if (items.push(item) >= longest) break;
      value = items;
    }
    if (!isArray(value)) {
      const fields = fieldsOf(value)?.filter(([key]) => key !== "next" && key !== "prev");
      return fields
        ? Object.fromEntries(fields.map(([key, it]) => [key, copy(it, depth + 1)]))
        : null;
    }
    const items = [];
    for (let at = 0, count = room(value, depth); at < count; at++)
      items.push(copy(value[at], depth + 1));
    return items;
  }

  /** @param {unknown[]} list @param {number} depth */
  function room(list, depth) {
    const first = list[0];
    const isCut = depth > 0 || ((isArray(first) || typeof first === "string") && first.length > 4);
    return Math.min(list.length, isCut ? side : longest);
  }

  /**
   * Whether `old` is what `copy` would give, which is quicker to ask.
   * @param {any} old
   * @param {unknown} value
   * @param {number} depth
   * @returns {boolean}
   */
  function isSame(old, value, depth) {
    if (!isArray(value) || depth >= 4) {
      const now = copy(value, depth);
      return (
        old === now || (typeof now === "object" && JSON.stringify(old) === JSON.stringify(now))
      );
    }
    if (!Array.isArray(old) || old.length !== room(value, depth)) return false;
    for (let at = 0; at < old.length; at++)
      if (old[at] !== value[at] && !isSame(old[at], value[at], depth + 1)) return false;
    return true;
  }

  /**
   * A field as a list, if it is one, or is a queue's chain of nodes or its numbered entries.
   * @param {string} key
   * @param {any} value
   * @returns {(Iterable<unknown> & {kind?: string}) | null}
   */
  function listIn(key, value) {
    if (isArray(value) || isSet(value)) return value;
    /** @type {unknown[]} */
    const items = [];
    let fields = fieldsOf(value);
    if (
      /^_?(head|front|first)$/.test(key) &&
      (value === null || fields?.some(([name]) => name === "next"))
    ) {
      for (
        ;
        fields && items.length < longest;
        fields = fieldsOf(fields.find(([name]) => name === "next")?.[1])
      ) {
        const own = fields.filter(([name]) => name !== "next" && name !== "prev");
        items.push(own.length === 1 ? own[0][1] : Object.fromEntries(own));
      }
      return Object.assign(items, { kind: "queue" });
    }
    if (!fields?.every(([name]) => /^\d+$/.test(name))) return null;
    for (const [name, item] of fields) if (Number(name) < longest) items[Number(name)] = item;
    return items;
  }

  return { hidden, isSet, fieldsOf, copy, isSame, listIn };
}
