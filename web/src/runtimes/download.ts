// Fetching a runtime's large files, once, with progress.

import downloads from "../../generated/downloads.json";

export type FileSet = keyof typeof downloads;
export type Files = Record<string, Blob>;
/** Gets the bytes so far, and in all. */
export type OnDownload = (done: number, total: number) => void;

/** Known by its name, since that is all that an error keeps on its way out of a worker. */
export const NOT_FETCHED = "NotFetched";

/** Workers are ended and started again, and get their files from here. */
const kept = new Map<string, Blob>();

export async function download(
  sets: FileSet[],
  onProgress: OnDownload,
  signal?: AbortSignal,
): Promise<Files> {
  const files = sets.flatMap((set) => downloads[set]);
  const missing = files.filter(({ name }) => !kept.has(name));
  const total = missing.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  for (const { name, path } of missing) {
    onProgress(done, total);
    const count = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, stream) {
        onProgress((done += chunk.length), total);
        stream.enqueue(chunk);
      },
    });
    try {
      const { ok, status, body } = await fetch(path, { signal });
      if (!ok || !body) throw new Error(`HTTP ${status}`);
      kept.set(
        name,
        await new Response(body.pipeThrough(count).pipeThrough(new DecompressionStream("gzip"))).blob(),
      );
    } catch (cause) {
      throw Object.assign(new Error(`${name}: ${cause instanceof Error ? cause.message : cause}`), {
        name: NOT_FETCHED,
      });
    }
  }
  return Object.fromEntries(files.map(({ name }) => [name, kept.get(name) as Blob]));
}
