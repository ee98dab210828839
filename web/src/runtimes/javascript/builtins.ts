// Undoes what a program did to the global object and to the built-in classes, which all tests share.

/** The getters of a worker that Node has too. Any other, such as `location`, is a name for the program. */
const OF_NODE = ["performance", "crypto"];
for (let owner: object = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
  for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    if (get && !OF_NODE.includes(name)) Reflect.deleteProperty(owner, name);
  }
}

const CLASSES = [Object, Array, String, Number, Function, Map, Set];
const SHARED: object[] = [globalThis, Math, ...CLASSES, ...CLASSES.map((it) => it.prototype)];
const originals = SHARED.map(
  (it) => new Map(Reflect.ownKeys(it).map((key) => [key, Reflect.getOwnPropertyDescriptor(it, key)])),
);

/** Says whether it could. */
export function restoreBuiltIns(): boolean {
  return SHARED.every((shared, at) =>
    Reflect.ownKeys(shared).every((key) => {
      const original = originals[at].get(key);
      if (!original) return Reflect.deleteProperty(shared, key);
      // To define one anew would make the engine give up its fast paths.
      const isSame = Object.is(Reflect.getOwnPropertyDescriptor(shared, key)?.value, original.value);
      return isSame || Reflect.defineProperty(shared, key, original);
    }),
  );
}
