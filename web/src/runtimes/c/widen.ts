// `long` has 32 bits in WebAssembly and 64 on Baekjoon, so the compiler is given `long long` for it.

const PIECES = new RegExp(
  [
    /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\\n])+'/,
    /"(?:\\.|[^"\\\n])*"/,
    /\b(?:long\s+(?:long|double)|double\s+long|long)\b/,
    /(?<![\w.])(?:0x[\da-f]+|\d+)u?lu?\b/,
    /\bU?LONG_M(?:AX|IN)\b/,
  ]
    .map((it) => it.source)
    .join("|"),
  "gi",
);

/** No line moves. */
export const withWideLong = (source: string): string =>
  source.replace(PIECES, (piece) => {
    if (piece === "long") return "long long";
    if (piece.startsWith('"'))
      return piece.replace(/%%|(%[-+ #\d.*]*)l(?=[diuoxX])/g, (all, start) => (start ? `${start}ll` : all));
    if (/^\d/.test(piece)) return piece.replace(/l/i, "$&$&");
    return /^U?LONG_M/.test(piece) ? piece.replace("LONG", "LLONG") : piece;
  });
