// The functions that a compiled program imports from us, besides those of WASI.

export const REFUEL = "__gridwave_refuel";

export interface Witness {
  /** Gives the number of turns that the program's loops may now make. */
  refuel(): number;
  /** The byte that memory holds where nothing was written. */
  junk: number;
  /** A check has failed. The program goes on, unless this throws. */
  failed(check: () => string, about?: "array" | "container"): void;
  /** For the buffers of `streams.h`. */
  read(most: number): Uint8Array;
  write(bytes: Uint8Array): void;
  /** The program can't go on. */
  die(signal: string, reason: string): never;
  threw(exception: string): never;
  memory(): ArrayBuffer;
}

export function checks(witness: Witness): Record<string, (...numbers: number[]) => unknown> {
  const pointer = (at: number) => new DataView(witness.memory()).getUint32(at, true);
  const text = (at: number) => {
    const bytes = new Uint8Array(witness.memory(), at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  // Clang passes a place of 12 bytes, and then the type that the check is about.
  const type = (data: number) => text(pointer(data + 12) + 4);
  const overflow = (data: number) => witness.failed(() => `signed integer overflow in type ${type(data)}`);
  return {
    [REFUEL]: () => witness.refuel(),
    __gridwave_junk: () => witness.junk,
    __gridwave_failed: (check) =>
      witness.failed(() => text(check).replace(/^.* failed: |\s+$/gs, ""), "container"),
    __gridwave_read(into, most) {
      const bytes = witness.read(most);
      new Uint8Array(witness.memory(), into).set(bytes);
      return bytes.length;
    },
    __gridwave_write: (from, count) => witness.write(new Uint8Array(witness.memory(), from, count)),
    // As a shell that has no such command, which is what `system("pause")` meets in a contest.
    system: () => 127 << 8,
    __ubsan_handle_out_of_bounds: (data, index) =>
      witness.failed(() => `index ${index} out of bounds for type ${type(data)}`, "array"),
    __ubsan_handle_add_overflow: overflow,
    __ubsan_handle_sub_overflow: overflow,
    __ubsan_handle_mul_overflow: overflow,
    __ubsan_handle_negate_overflow: overflow,
    __ubsan_handle_divrem_overflow: overflow,
    __ubsan_handle_missing_return: () =>
      witness.die("SIGILL", "check: execution reached the end of a function without returning a value"),
    // The library is built without exceptions, so none can be caught. Its stack lies unused at 1024.
    __cxa_allocate_exception: () => 1024,
    __cxa_throw: (_, info) =>
      witness.threw(
        text(pointer(info + 4))
          .replace(/^St\d+/, "std::")
          .replace(/^\d+/, ""),
      ),
  };
}

/** What the linker may leave undefined. */
export const IMPORTS = Object.keys(checks({} as Witness));
