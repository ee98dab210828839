"""Runs the program that is named, and at Ctrl-C writes where its threads are.

Python's own KeyboardInterrupt would be lost in a bare `except`, and tells only of the first thread.
"""

from __future__ import annotations

import _thread
import os
import signal
import sys
from types import FrameType

FIRST_THREAD = _thread.get_ident()


def places(frame: FrameType | None) -> list[str]:
    """The innermost calls, the outermost of them first."""
    found: list[str] = []
    while frame and len(found) < 50:
        found.insert(0, f'  File "{frame.f_code.co_filename}", line {frame.f_lineno}\n')
        frame = frame.f_back
    return found


def tell(_signal: int, frame: FrameType | None) -> None:
    # If there are other threads, the first one is mostly waiting for them.
    others = [it for thread, it in sys._current_frames().items() if thread != FIRST_THREAD]
    calls = "".join(place for it in [frame, *others] for place in places(it))
    os.write(2, f"Traceback (most recent call last):\n{calls}KeyboardInterrupt\n".encode())
    os._exit(1)


signal.signal(signal.SIGINT, tell)
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
with open(sys.argv[0], "rb") as source:
    code = compile(source.read(), sys.argv[0], "exec", dont_inherit=True)
exec(code, {"__name__": "__main__", "__file__": sys.argv[0]})
