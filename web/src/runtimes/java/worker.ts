// Runs compiled Java. One machine serves every program, so the library is translated only once.

import "../confine";
import { expose } from "comlink";
import type { EngineApi } from "../engine";
import { boot } from "./boot";
import { type Archive, readArchive } from "./machine/archive";
import { Loader } from "./machine/classes";
import { forgetPlaces } from "./machine/places";
import { run } from "./run";

let isBooted = false;
let [plain, probed] = [new Loader(), new Loader()];

const api: EngineApi<Archive, void, Archive> = {
  async load(files, classes) {
    if (!isBooted) boot(readArchive(new Uint8Array(await files["jdk.classes"].arrayBuffer())));
    isBooted = true;
    forgetPlaces();
    plain = new Loader(classes);
  },

  addProbes: async (classes) => void (probed = new Loader(classes)),

  run: async (input, orders) => run(orders.budget ? probed : plain, input, orders),
};

expose(api);
