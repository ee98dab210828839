// In a worker, answers a runtime's `fetch` from the files that the page has downloaded.
// Import it before the runtime, which may keep the function that it finds.

import type { Files } from "./download";

export const shelf: Files = {};

globalThis.fetch = async (address) => {
  const name = String(address).split("/").at(-1) ?? "";
  if (!Object.hasOwn(shelf, name)) throw new TypeError(`${name} can't be fetched here`);
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(shelf[name], { headers: { "content-type": type } });
};
