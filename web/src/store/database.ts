// The drafts on disk.
//
// They are in IndexedDB, since `localStorage` has room for only two large grids. But a write to it
// takes a moment, and ends with the page. So each is first noted in `localStorage`, which is
// written at once, and the next visit finishes what it finds there.

import { shared } from "./settings";

export type Kind = "program" | "grid";
export type Origin = "reader" | "example" | "link" | "generated" | "sample";

/** One version of a program or a grid. */
export interface Draft {
  id: string;
  kind: Kind;
  problem: string;
  /** Empty for a grid. */
  language: string;
  text: string;
  origin: Origin;
  isEdited: boolean;
  /** In milliseconds since 1970. It grows with each write. */
  saved: number;
}

const TABLE = "drafts";
const NOTE = "unfiled:";

const database = new Promise<IDBDatabase>((resolve, reject) => {
  const request = indexedDB.open("gridwave", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "id" });
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** `null` if the browser refuses. */
function transact<T>(mode: IDBTransactionMode, use: (table: IDBObjectStore) => IDBRequest<T>) {
  const run = (opened: IDBDatabase) =>
    new Promise<{ result: T }>((resolve, reject) => {
      const transaction = opened.transaction(TABLE, mode);
      const request = use(transaction.objectStore(TABLE));
      transaction.oncomplete = () => resolve(request);
      transaction.onabort = () => reject(transaction.error);
    });
  return database.then(run).catch(() => null);
}

/** It may give a draft twice, and then the one that was saved later holds. */
export async function readAll(): Promise<Draft[]> {
  const noted = shared.keys(NOTE).flatMap((key): Draft[] => {
    try {
      return JSON.parse(shared.get(key) ?? "[]");
    } catch {
      return [];
    }
  });
  noted.forEach(file);
  const filed = await transact<Draft[]>("readonly", (table) => table.getAll());
  return [...(filed?.result ?? []), ...noted];
}

/** False if it will not survive a reload. */
export async function write(draft: Draft): Promise<boolean> {
  const isNoted = shared.set(NOTE + draft.id, JSON.stringify([draft]));
  return (await file(draft)) || isNoted;
}

export function erase(id: string): void {
  shared.remove(NOTE + id);
  void transact("readwrite", (table) => table.delete(id));
}

async function file(draft: Draft): Promise<boolean> {
  const done = await transact<Draft | undefined>("readwrite", (table) => {
    const old = table.get(draft.id);
    // A note that another tab made may have been overtaken.
    old.onsuccess = () => old.result?.saved > draft.saved || table.put(draft);
    return old;
  });
  if (done && shared.get(NOTE + draft.id) === JSON.stringify([draft])) shared.remove(NOTE + draft.id);
  return done !== null;
}
