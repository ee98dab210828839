// Takes the page's storage away from a worker that runs a program, which may have come with a link.
// Import it before all else, so that nothing keeps one of these, or puts it back.
//
// A worker shares the page's origin. One with an origin of its own would come from a `data:` address,
// and so inherit the page's policy, which forbids `eval` and WebAssembly.

/** The stores, the ways to other tabs, and the ways to start a worker that would have them all again. */
const TAKEN: [owner: object, names: string[]][] = [
  [globalThis, ["indexedDB", "caches", "cookieStore", "BroadcastChannel", "Worker", "SharedWorker"]],
  [globalThis, ["webkitRequestFileSystem", "webkitRequestFileSystemSync"]],
  [globalThis, ["webkitResolveLocalFileSystemURL", "webkitResolveLocalFileSystemSyncURL"]],
  [navigator, ["storage", "storageBuckets", "locks", "serviceWorker"]],
];

for (const [owner, names] of TAKEN) {
  for (let above: object | null = owner; above; above = Object.getPrototypeOf(above))
    for (const name of names) Reflect.deleteProperty(above, name);
  const left = names.find((name) => name in owner);
  if (left) throw new Error(`a program can't be kept from ${left} in this browser`);
}
