// Starts the Java machine: the class library, the translator, and the natives in place of a JVM's.

import type { Archive } from "./machine/archive";
import { adoptArrays } from "./machine/arrays";
import { Loader, loaders } from "./machine/classes";
import type { Code } from "./machine/model";
import { linker } from "./machine/objects";
import { internals } from "./natives/internals";
import { language } from "./natives/language";
import { process, startSystem } from "./natives/process";
import { reflection } from "./natives/reflection";
import { streams } from "./natives/streams";
import { type Natives, nothing } from "./natives/table";
import { translate } from "./translator/method";

/** These tie a class to the JVM's own code. */
const BINDERS = ["registerNatives", "initIDs"];

/** A worker has one machine, so this is called once. */
export function boot(library: Archive, more: Natives = {}): void {
  const natives = new Map<string, Code>();
  for (const [owner, methods] of [language, reflection, internals, process, streams, more].flatMap(
    Object.entries,
  ))
    for (const [name, code] of Object.entries(methods)) natives.set(`${owner}.${name}`, code as Code);

  loaders.library = new Loader(library);
  linker.translate = (method) => {
    const name = `${method.owner.name}.${method.name}`;
    if (!method.owner.isOwn && BINDERS.includes(method.name)) return nothing;
    return natives.get(name + method.descriptor) ?? natives.get(name) ?? translate(method);
  };
  adoptArrays();
  startSystem();
}
