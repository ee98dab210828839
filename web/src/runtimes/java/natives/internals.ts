// What the library asks of the virtual machine itself.

import { initialise } from "../machine/lifecycle";
import type { Mirror } from "../machine/mirrors";
import type { Field, JavaObject } from "../machine/model";
import { callVirtual } from "../machine/objects";
import { fromJava } from "../machine/strings";
import { type Natives, no, none, nothing, yes } from "./table";

/** To `Unsafe`, an element's offset is its index, and a field's is its place here, counted down from -1. */
const keys: string[] = [];
const keyAt = (offset: bigint): string | number => (offset < 0n ? keys[~Number(offset)] : Number(offset));

function compareAndSet(_: unknown, object: JavaObject, offset: bigint, expected: unknown, value: unknown) {
  if (object[keyAt(offset)] !== expected) return 0;
  object[keyAt(offset)] = value;
  return 1;
}

const accessors = ["Int", "Long", "Reference"].flatMap((type) => [
  [`compareAndSet${type}`, compareAndSet],
  [`get${type}Volatile`, (_: unknown, object: JavaObject, offset: bigint) => object[keyAt(offset)]],
  [
    `put${type}Volatile`,
    (_: unknown, object: JavaObject, offset: bigint, value: unknown) => void (object[keyAt(offset)] = value),
  ],
]);

export const internals: Natives = {
  "jdk/internal/misc/Unsafe": {
    ...Object.fromEntries(accessors),
    arrayBaseOffset0: no,
    arrayIndexScale0: yes,
    objectFieldOffset0: (_: unknown, { $field }: { $field: Field }) => BigInt(-keys.push($field.key)),
    objectFieldOffset1: (_: unknown, owner: Mirror, name: JavaObject) =>
      BigInt(-keys.push(owner.$mirrored.field(fromJava(name))?.key as string)),
    ensureClassInitialized0: (_: unknown, type: Mirror) => initialise(type.$mirrored),
    loadFence: nothing,
    storeFence: nothing,
    fullFence: nothing,
  },
  "jdk/internal/misc/VM": {
    initialize: nothing,
    getSavedProperty: none,
    initLevel: () => 4,
    isBooted: yes,
    isModuleSystemInited: yes,
  },
  "jdk/internal/misc/CDS": {
    "<clinit>": nothing,
    initializeFromArchive: nothing,
    getRandomSeedForDumping: () => 1n,
  },
  "jdk/internal/misc/ScopedMemoryAccess": { "<clinit>": nothing },
  "jdk/internal/access/SharedSecrets": {
    "<clinit>": nothing,
    ensureClassInitialized: (type: Mirror) => initialise(type.$mirrored),
  },
  "java/security/AccessController": {
    doPrivileged: (action: JavaObject) => callVirtual(action, "run()Ljava/lang/Object;"),
    getContext: none,
  },
  "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: yes },
  // Its fields start with the signs of English, and the data of locales is not here.
  "java/util/Scanner": {
    useLocale: (scanner: JavaObject, locale: unknown) => Object.assign(scanner, { _locale: locale }),
  },
};
