"""Standard output, which the records share with the program."""

from __future__ import annotations

import io
import os
import sys


class Output(io.RawIOBase):
    """Lies under `sys.stdout`, so that what the program prints falls between the right records."""

    name, mode = "<stdout>", "wb"

    def __init__(self) -> None:
        self.waiting: list[str] = []
        self.size = 0
        self.has_printed = self.is_over = False
        # A record that comes first, if anything is printed or changed before the next step.
        self.heading = ""
        buffer = io.BufferedWriter(self)  # type: ignore[type-var]
        self.stream = io.TextIOWrapper(buffer, "utf-8", sys.stdout.errors)
        vars(self.stream).update(mode="w")
        vars(sys).update(stdout=self.stream, __stdout__=self.stream)

    def record(self, fields: str) -> None:
        self.waiting.append(fields)
        self.size += len(fields) + 4

    def record_heading(self) -> None:
        if self.heading:
            self.record(self.heading)
            self.heading = ""

    def collect(self) -> None:
        """Takes in what the program has printed."""
        try:  # noqa: SIM105
            self.stream.flush()
        except (ValueError, RuntimeError):
            pass  # The program has closed the stream, or is in the middle of a write.

    def send(self, printed: bytes = b"") -> None:
        records, self.waiting = self.waiting, []
        text = "\x1e[" + "]\n\x1e[".join(records) + "]\n" if records else ""
        rest = text.encode(errors="replace") + printed
        try:
            while rest and not self.is_over:
                rest = rest[os.write(1, rest) :]
        except OSError:
            self.is_over = True  # The program has closed its output.

    def write(self, printed: bytes) -> int:  # type: ignore[override]
        self.record_heading()
        self.has_printed = True
        self.size += len(printed)
        self.send(bytes(printed))
        return len(printed)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1
