// A link that carries a program or a grid. All of it follows the `#`, so no server sees it.

export type Carried = { problem: string } & ({ language: string; program: string } | { grid: string });

/** A short link can unpack to far more than an editor can hold. */
const MOST_BYTES = 8 << 20;

const ownAddress = (): string => location.href.split("#")[0];

/** Once its text has been edited, a reload must not bring the link's back. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(null, "", ownAddress());
}

export async function linkTo(carried: Carried): Promise<string> {
  const fields =
    "grid" in carried
      ? { ...carried, grid: await pack(carried.grid) }
      : { ...carried, program: await pack(carried.program) };
  return `${ownAddress()}#${new URLSearchParams(fields)}`;
}

/** Fails if the link is damaged. */
export async function readLink(hash: string): Promise<Carried | null> {
  const {
    problem = "",
    language = "",
    program,
    grid,
  } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (program !== undefined) return { problem, language, program: await unpack(program) };
  return grid === undefined ? null : { problem, grid: await unpack(grid) };
}

async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const letters = Array.from(new Uint8Array(await new Response(packed).arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  return btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
    letter.charCodeAt(0),
  );
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) =>
      (size += chunk.length) > MOST_BYTES ? stream.error() : stream.enqueue(chunk),
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
}
