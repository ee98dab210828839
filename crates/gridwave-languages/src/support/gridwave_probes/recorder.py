"""What the probes do when the program reaches them."""

from __future__ import annotations

import _thread
import os
import sys
from types import FrameType, TracebackType

from .conditions import OPERATORS
from .output import Output
from .variables import Variables

QUIET_STEPS, LONGEST_SKIP, PROBES_A_STEP = 300, 20_000, 200


class Recorder:
    """Each function's body is in a `with` of this, and so is the program's."""

    def __init__(self, path: str, variables: Variables, output: Output, steps: int, size: int):
        self.path, self.variables, self.output = path, variables, output
        self.steps_left, self.most_size, self.probes_left = steps, size, PROBES_A_STEP * steps
        self.lock = _thread.RLock()
        # A look at the variables may call the program's `__eq__`, whose probes must do nothing.
        self.is_looking = False
        # Whether anything may have been changed in place, or printed, since the last look.
        self.is_stirred = True
        self.last_line = self.quiet_steps = self.skipped = 0
        self.quiet_lines: set[int] = set()
        self.right_sides: dict[int, object] = {}
        self.error: BaseException | None = None

    def line(self, line: int, stirs: bool) -> bool:
        self.probes_left -= 1
        is_silent = 0 < self.skipped < LONGEST_SKIP and line in self.quiet_lines
        if is_silent and self.probes_left > 0:
            self.skipped += 1
            return True
        with self.lock:
            if self.is_looking:
                return True
            frame, output, was_silent = sys._getframe(1), self.output, self.skipped
            self.look(frame)
            if min(self.steps_left, self.probes_left, self.most_size - output.size) <= 0:
                self.stop()
            self.is_stirred, self.error = stirs, None
            if self.quiet_steps >= QUIET_STEPS and line in self.quiet_lines and not was_silent:
                self.skipped, output.heading = 1, ""
            else:
                self.begin(line, frame)
            # A call may never come back.
            if stirs or self.skipped:
                output.send()
        return True

    def turn(self, line: int) -> None:
        if not self.skipped:
            self.output.record(f'"turn",{line}')

    def test(self, fields: str, value: object, *sides: object) -> bool:
        outcome = bool(value)
        if not self.skipped:
            with self.lock:
                if not self.is_looking:
                    told = [fields, "true" if outcome else "false"]
                    self.output.record(",".join([*told, *map(self.variables.values.side, sides)]))
                    self.output.heading = ""
        return outcome

    def compare(self, fields: str, operator: str, left: object, right: object) -> bool:
        return self.test(fields, OPERATORS[operator](left, right), left, right)

    def compare_and_keep(self, fields: str, operator: str, left: object, right: object) -> bool:
        outcome = self.compare(fields, operator, left, right)
        self.right_sides[_thread.get_ident()] = right
        return outcome

    def kept(self) -> object:
        """In a chain of comparisons, the side that the last one shares with the next."""
        return self.right_sides[_thread.get_ident()]

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, calls: TracebackType | None) -> None:
        frame = sys._getframe(1)
        if self.skipped and error is None and frame.f_code.co_name != "<module>":
            return
        with self.lock:
            if self.is_looking or isinstance(error, GeneratorExit):
                return
            if error is None or error is not self.error:
                try:  # noqa: SIM105
                    self.look(frame)
                except RecursionError:
                    pass
                self.error = error
                self.go_to_fault(calls)
            # What the calling line goes on to do is not the work of this function's last line.
            caller = frame.f_back
            if error is None and caller and caller.f_code.co_filename == self.path:
                self.output.heading = self.variables.line(caller.f_lineno, caller)
            self.is_stirred = True
            self.output.send()

    def go_to_fault(self, calls: TracebackType | None) -> None:
        fault = None
        while calls:
            fault = calls if calls.tb_frame.f_code.co_filename == self.path else fault
            calls = calls.tb_next
        if fault and fault.tb_lineno != self.last_line:
            self.begin(fault.tb_lineno, fault.tb_frame)

    def look(self, frame: FrameType) -> None:
        """Tells what has happened since the last step that was told."""
        output = self.output
        if self.skipped:
            output.record(f'"skip",{self.skipped}')
            self.skipped, self.last_line, self.is_stirred = 0, 0, True
        self.is_looking = True
        try:
            if self.is_stirred:
                output.collect()
            changes = self.variables.changes(frame, self.is_stirred)
        finally:
            self.is_looking = False
        is_eventful, output.has_printed = output.has_printed, False
        for fields, is_list in changes:
            output.record_heading()
            output.record(fields)
            is_eventful |= is_list
        if is_eventful:
            self.quiet_steps = 0
            self.quiet_lines.clear()

    def begin(self, line: int, frame: FrameType) -> None:
        self.output.heading, self.last_line = "", line
        self.output.record(self.variables.line(line, frame))
        self.steps_left -= 1
        self.quiet_steps += 1
        self.quiet_lines.add(line)

    def stop(self) -> None:
        self.output.record('"stop"')
        self.output.send()
        self.output.is_over = True
        os._exit(0)
