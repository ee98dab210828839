// The files of the class library and of the compiler, as build/Pack.java writes them.

export type Archive = Map<string, Uint8Array>;

/** Each file is the length of its name, its name, the length of its contents, and those. */
export function readArchive(bytes: Uint8Array): Archive {
  const [view, decoder] = [new DataView(bytes.buffer, bytes.byteOffset), new TextDecoder()];
  const files: Archive = new Map();
  for (let at = 0; at < bytes.length;) {
    const nameEnd = at + 2 + view.getUint16(at);
    const end = nameEnd + 4 + view.getUint32(nameEnd);
    files.set(decoder.decode(bytes.subarray(at + 2, nameEnd)), bytes.subarray(nameEnd + 4, end));
    at = end;
  }
  return files;
}
