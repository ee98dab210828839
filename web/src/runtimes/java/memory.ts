// The memory that the command's JVM would take, since a worker can't measure its own.
//
// That JVM fills its space for new objects before it collects any, so garbage counts up to that size.
// Of what it keeps beyond that, only the program's largest collection is known: the queue of a search.

import { gauge } from "./machine/gauge";
import type { JavaObject } from "./machine/model";
import { callVirtual } from "./machine/objects";

const MIB = 1 << 20;
/** The JVM itself, and its space for new objects under `-Xms1024m`. */
const [BASE, EDEN] = [36 * MIB, 273 * MIB];
/** The bytes of a small object, and of what holds it in a list of links or in an array. */
const [ITEM, LINK, SLOT] = [24, 24, 4];
/** So many of the latest collections are looked at. */
const WATCHED = 8;

function bytesOf(collection: JavaObject): number {
  const isLinked = /Linked|Set/.test(collection.$class.name);
  try {
    return (callVirtual(collection, "size()I") as number) * (ITEM + (isLinked ? LINK : SLOT));
  } catch {
    // Its constructor is still at work.
    return 0;
  }
}

export class Memory {
  /** The most bytes that one array or collection has held. */
  held = 0;
  #allocated = 0;
  #largest: JavaObject | null = null;
  #count = 0;
  readonly #latest: JavaObject[] = [];

  constructor() {
    gauge.words = 0;
  }

  watch(collection: JavaObject): void {
    this.#latest[this.#count++ % WATCHED] = collection;
  }

  reserve(bytes: number): void {
    this.held = Math.max(this.held, bytes);
  }

  /** The peak so far, in bytes. */
  look(): number {
    this.#allocated += 8 * gauge.words;
    gauge.words = 0;
    let most = this.#largest ? bytesOf(this.#largest) : 0;
    for (const collection of this.#latest) {
      const bytes = bytesOf(collection);
      if (bytes > most) [most, this.#largest] = [bytes, collection];
    }
    this.reserve(most);
    return BASE + Math.min(this.#allocated, EDEN + this.held);
  }
}
