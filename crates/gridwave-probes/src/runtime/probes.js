/**
 * The runtime of JavaScript.
 * @param {{env: Record<string, string | undefined>, stdout: any, exit: (code: number) => void}} process
 * @param {typeof import("./values.js").values} values
 * @param {string[]} classes The names of the program's own classes and functions.
 */
export function probes(process, values, classes) {
  // The program may have its own of these names.
  const { Array, JSON, Map, Number, WeakMap } = globalThis;
  const [side, mostSteps, mostBytes] = (process.env.GRIDWAVE_TRACE ?? "0,0,0")
    .split(",")
    .map(Number);
  const { hidden, isSet, fieldsOf, copy, isSame, listIn } = values(side, classes);
  // What waits for a full pipe would be lost in a crash.
  if ("_handle" in process.stdout) process.stdout._handle?.setBlocking?.(true);

  /** A copy of what was last told of each variable. @type {Map<string, unknown>} */
  const told = new Map();
  /**
   * The label of each object that holds lists, so that `this` can go by it.
   * @type {WeakMap<object, string>}
   */
  const holders = new WeakMap();
  /** For each line, how often it has been among the quiet steps in a row. @type {number[]} */
  let visits = [];
  /** The sides of the comparisons under way. @type {unknown[]} */
  const sides = [];
  let [bytes, steps, probes, skipped, quietSteps, line] = [0, 0, 0, 0, 0, 0];
  let [records, hasChangedAList, prints] = ["", false, false];

  function send() {
    const text = records;
    records = "";
    bytes += text.length;
    if (text) process.stdout.write(text);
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

  /** @param {string} label @param {any} value */
  function see(label, value) {
    const fields = fieldsOf(value);
    const lists = fields?.map(([key, it]) => listIn(key, it));
    if (!fields || fields.length > 12 || !lists?.some(Boolean)) return compare(label, value);
    if (label.endsWith('"this')) label = holders.get(value) ?? '"","this';
    holders.set(value, label);
    fields.forEach(([key, it], at) =>
      compare(`${label}.${JSON.stringify(key).slice(1, -1)}`, lists[at] ?? it, lists[at]?.kind),
    );
  }

  const runtime = {
    /** Whether the present step is told. */
    on: false,
    hidden,

    /** @param {number} at @param {number} printing */
    step(at, printing) {
      if (!mostSteps) return false;
      probes++;
      runtime.on = quietSteps < 300 || (visits[at] ?? 0) < 20 || skipped >= 19999;
      if (!runtime.on) skipped++;
      line = at;
      prints = printing > 0;
      return runtime.on;
    },

    /**
     * `step` is empty if the probe only looks. Each variable is a label and a function that reads it.
     * @param {string} step
     * @param {any[]} seen
     */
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
        if (hasChangedAList || prints) [quietSteps, visits] = [0, []];
        else [quietSteps, visits[line]] = [quietSteps + 1, (visits[line] ?? 0) + 1];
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
