/**
 * The runtime of JavaScript. It calls none of the program's getters or methods.
 * @param {{env: Record<string, string | undefined>, stdout: any, exit: (code: number) => void}} process
 * @param {string[]} classes The names of the program's own classes and functions.
 */
export function probes(process, classes) {
  // The program may have its own of these names.
  const { Array, ArrayBuffer, JSON, Map, Math, Number, Object, Set, String, Symbol, WeakMap } = globalThis;
  const [side, mostSteps, mostBytes] = (process.env.GRIDWAVE_TRACE ?? "0,0,0").split(",").map(Number);
  const longest = Math.max(200, side * side);
  const hidden = Symbol();
  // What waits for a full pipe would be lost in a crash.
  if ("_handle" in process.stdout) process.stdout._handle?.setBlocking?.(true);

  /** A copy of what was last told of each variable. @type {Map<string, unknown>} */
  const told = new Map();
  /** The label of each object that holds lists, so that `this` can go by it. @type {WeakMap<object, string>} */
  const holders = new WeakMap();
  /** For each line, the last stretch of quiet steps that it was among. @type {number[]} */
  const stretchOf = [];
  /** The sides of the comparisons under way. @type {unknown[]} */
  const sides = [];
  let [bytes, steps, probes, skipped, quietSteps, stretch, line] = [0, 0, 0, 0, 0, 1, 0];
  let [records, hasChangedAList, prints] = ["", false, false];

  function send() {
    const text = records;
    records = "";
    bytes += text.length;
    if (text) process.stdout.write(text);
  }

  /** @param {unknown} value @returns {value is unknown[]} */
  const isArray = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
  /** @param {unknown} value */
  const isSet = (value) => value instanceof Set || value instanceof Map;

  /** Of a plain object or one of the program's own. @param {any} value @returns {[string, any][] | null} */
  function fieldsOf(value) {
    if (typeof value !== "object" || value === null || isArray(value) || isSet(value)) return null;
    const parent = Object.getPrototypeOf(value);
    if (parent && parent !== Object.prototype && !classes.includes(parent.constructor?.name)) return null;
    /** @type {[string, any][]} */
    const fields = parent?.[hidden]?.call(value) ?? [];
    for (const key of Object.keys(value)) {
      const field = Object.getOwnPropertyDescriptor(value, key);
      if (field && "value" in field && typeof field.value !== "function") fields.push([key, field.value]);
      if (fields.length >= longest) break;
    }
    return fields;
  }

  /** What is shown of a value, in JSON's terms. @param {any} value @param {number} depth @returns {unknown} */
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
      return fields ? Object.fromEntries(fields.map(([key, it]) => [key, copy(it, depth + 1)])) : null;
    }
    const items = [];
    for (let at = 0, count = room(value, depth); at < count; at++) items.push(copy(value[at], depth + 1));
    return items;
  }

  /** @param {unknown[]} list @param {number} depth */
  function room(list, depth) {
    const first = list[0];
    const isCut = depth > 0 || ((isArray(first) || typeof first === "string") && first.length > 4);
    return Math.min(list.length, isCut ? side : longest);
  }

  /** Whether `old` is what `copy` would give, which is quicker to ask. @param {any} old @param {unknown} value @param {number} depth @returns {boolean} */
  function isSame(old, value, depth) {
    if (!isArray(value) || depth >= 4) {
      const now = copy(value, depth);
      return old === now || (typeof now === "object" && JSON.stringify(old) === JSON.stringify(now));
    }
    if (!Array.isArray(old) || old.length !== room(value, depth)) return false;
    for (let at = 0; at < old.length; at++) if (old[at] !== value[at] && !isSame(old[at], value[at], depth + 1)) return false;
    return true;
  }

  /** @param {string} label @param {unknown} value @param {string} [kind] */
  function compare(label, value, kind = isSet(value) ? "set" : "other") {
    if (told.has(label) ? isSame(told.get(label), value, 0) : value === undefined) return;
    const now = copy(value, 0);
    if (now === null && value) return;
    told.set(label, now);
    hasChangedAList ||= Array.isArray(now);
    records += `\x1e["set",${label}","${kind}",${JSON.stringify(now)}]\n`;
  }

  /** A field as a list, if it is one, or is a queue's chain of nodes or its numbered entries. @param {string} key @param {any} value */
  function listIn(key, value) {
    if (isArray(value) || isSet(value)) return value;
    /** @type {unknown[]} */
    const items = [];
    let fields = fieldsOf(value);
    if (/^_?(head|front|first)$/.test(key) && (value === null || fields?.some(([name]) => name === "next"))) {
      for (; fields && items.length < longest; fields = fieldsOf(fields.find(([name]) => name === "next")?.[1])) {
        const own = fields.filter(([name]) => name !== "next" && name !== "prev");
        items.push(own.length === 1 ? own[0][1] : Object.fromEntries(own));
      }
      return Object.assign(items, { kind: "queue" });
    }
    if (!fields?.every(([name]) => /^\d+$/.test(name))) return null;
    for (const [name, item] of fields) if (Number(name) < longest) items[Number(name)] = item;
    return items;
  }

  /** @param {string} label @param {any} value */
  function see(label, value) {
    const fields = fieldsOf(value);
    const lists = fields?.map(([key, it]) => listIn(key, it));
    if (!fields || fields.length > 12 || !lists?.some(Boolean)) return compare(label, value);
    if (label.endsWith('"this')) label = holders.get(value) ?? '"","this';
    holders.set(value, label);
    fields.forEach(([key, it], at) => compare(`${label}.${JSON.stringify(key).slice(1, -1)}`, lists[at] ?? it, lists[at]?.kind));
  }

  const runtime = {
    /** Whether the present step is told. */
    on: false,
    hidden,

    /** @param {number} at @param {number} printing */
    step(at, printing) {
      if (!mostSteps) return false;
      probes++;
      runtime.on = quietSteps < 300 || stretchOf[at] !== stretch || skipped >= 19999;
      if (!runtime.on) skipped++;
      line = at;
      prints = printing > 0;
      return runtime.on;
    },

    /** `step` is empty if the probe only looks. Each variable is a label and a function that reads it. @param {string} step @param {any[]} seen */
    tell(step, ...seen) {
      if (skipped) records += `\x1e["skip",${skipped}]\n`;
      skipped = 0;
      for (let at = 0; at < seen.length; at += 2) {
        try {
          see(seen[at], seen[at + 1]());
        } catch {
          // It has not been declared yet.
        }
      }
      if (step && (steps++ >= mostSteps || bytes >= mostBytes || probes > 1e7)) {
        records += '\x1e["stop"]\n';
        send();
        process.exit(0);
      } else if (step) {
        if (hasChangedAList || prints) [quietSteps, stretch] = [0, stretch + 1];
        else [quietSteps, stretchOf[line]] = [quietSteps + 1, stretch];
        hasChangedAList = false;
        records += `\x1e["line",${step}]\n`;
      }
      send();
      return true;
    },

    /** @param {number} at */
    turn(at) {
      if (runtime.on) records += `\x1e["turn",${at}]\n`;
    },

    /** @param {unknown} value */
    side(value) {
      sides.push(value);
      return value;
    },

    /** @param {string} test @param {number} hasSides @param {unknown} outcome */
    test(test, hasSides, outcome) {
      const right = hasSides && sides.pop();
      const left = hasSides && sides.pop();
      if (!runtime.on) return outcome;
      /** @param {unknown} it */
      const json = (it) => JSON.stringify(it === undefined ? "undefined" : copy(it, 0));
      records += `\x1e["test",${test},${!!outcome}${hasSides ? `,${json(left)},${json(right)}` : ""}]\n`;
      send();
      return outcome;
    },
  };
  return runtime;
}
