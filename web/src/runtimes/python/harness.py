"""Runs the learner's program again and again in one interpreter, each time as if it were alone."""

import atexit
import builtins
import contextlib
import gc
import importlib
import json
import linecache
import os
import signal
import sys
import threading
import traceback
import warnings
from collections.abc import Callable
from types import CodeType, FrameType, SimpleNamespace
from typing import NoReturn

SOURCE, INPUT = "/playground/main.py", "/input"
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}
MOST_FRAMES = 30
# The command's Python may have these besides the standard library of ours, which has dropped most.
ELSEWHERE = {"numpy", "aifc", "asynchat", "asyncore", "audioop", "cgi", "cgitb", "chunk", "crypt"}
ELSEWHERE |= {"distutils", "imghdr", "imp", "lib2to3", "mailcap", "nis", "nntplib", "pipes"}
ELSEWHERE |= {"smtpd", "sndhdr", "spwd", "sunau", "telnetlib", "test", "uu", "xdrlib"}
TOOL = sys.monitoring.DEBUGGER_ID

program: CodeType
with_probes: Callable[[str, str, str, dict[str, object]], CodeType]
stopped_at: list[str] = []


class Stopped(BaseException):
    pass


def stop(_signal: int, frame: FrameType | None) -> None:
    """Called once a limit has been passed."""
    places: list[str] = []
    while frame and len(places) < MOST_FRAMES:
        if frame.f_code.co_filename == SOURCE:
            places.insert(0, f'  File "{SOURCE}", line {frame.f_lineno}\n')
        frame = frame.f_back
    if places:
        stopped_at[:] = stopped_at or places
        # A bare `except` would swallow it, so from now on each line raises it anew.
        sys.monitoring.set_events(TOOL, sys.monitoring.events.LINE)
        raise Stopped


def stop_again(code: CodeType, _line: int) -> None:
    if code.co_filename == SOURCE:
        raise Stopped


def leave(status: int) -> NoReturn:
    raise SystemExit(status)


def start_here(thread: threading.Thread) -> None:
    """No thread can start. Learners start one for its stack, and wait for it."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        if is_too_deep(error):
            raise
        tell(error)


def stand_in_for_the_system() -> None:
    os.makedirs(os.path.dirname(SOURCE))
    os.chdir(os.path.dirname(SOURCE))
    os.remove("/dev/stdin")
    os.symlink(INPUT, "/dev/stdin")
    signal.signal(signal.SIGINT, stop)
    sys.monitoring.use_tool_id(TOOL, "gridwave")
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, stop_again)
    limits = {"getrlimit": lambda _: (-1, -1), "setrlimit": lambda *_: None}
    resource = SimpleNamespace(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1, **limits)
    for owner, name, value in [
        (os, "_exit", leave),
        (threading, "stack_size", lambda *_: 0),
        (threading.Thread, "start", start_here),
        (threading.Thread, "join", lambda *_, **__: None),
    ]:
        setattr(owner, name, value)
    sys.modules["resource"] = resource  # type: ignore[assignment]


def load() -> str:
    global program
    linecache.clearcache()
    with open(SOURCE, encoding="utf-8") as file, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            program = compile(file.read(), SOURCE, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            errors = "".join(traceback.format_exception_only(error))
            return json.dumps({"isBuilt": False, "messages": errors})
    said = [f"{SOURCE}:{it.lineno}: {it.category.__name__}: {it.message}\n" for it in caught]
    return json.dumps({"isBuilt": True, "messages": "".join(said)})


def load_probes() -> None:
    global with_probes
    sys.path.append("/support")
    with_probes = importlib.import_module("gridwave_probes").with_probes
    sys.path.pop()


def probed(budget: str, names: dict[str, object]) -> CodeType:
    with open(SOURCE, encoding="utf-8") as file:
        # The text is decoded already, whatever encoding its first lines name.
        return with_probes(file.read(), SOURCE, budget, names)


def is_too_deep(error: BaseException) -> bool:
    """Python's own count of calls is the same everywhere. The room for C's calls is not."""
    return isinstance(error, RecursionError) and "Stack overflow" in str(error)


def is_lacking(error: BaseException | None) -> bool:
    """Whether an import failed that might not under the command. Editors add the oddest ones."""
    name = error.name if isinstance(error, ModuleNotFoundError) else None
    return (name or "").partition(".")[0] in ELSEWHERE | sys.stdlib_module_names


def tell(error: BaseException) -> None:
    calls = error.__traceback__ and error.__traceback__.tb_next
    text = traceback.format_exception(type(error), error, calls, limit=-MOST_FRAMES)
    os.write(OUTPUTS[2], "".join(text).encode(errors="replace"))


def open_streams() -> None:
    if (opened := os.open(INPUT, os.O_RDONLY)) != 0:
        os.dup2(opened, 0)
        os.close(opened)
    for number, kept in OUTPUTS.items():
        os.dup2(kept, number)
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})


def run(inspects: bool, budget: str) -> str:
    open_streams()
    stopped_at.clear()
    kept = [(vars(module), dict(vars(module))) for module in (builtins, sys)]
    names: dict[str, object] = {"__name__": "__main__", "__file__": SOURCE}
    code, failure = 0, None
    try:
        exec(probed(budget, names) if budget else program, names)
    except SystemExit as leaving:
        code = (
            leaving.code % 256 if isinstance(leaving.code, int) else int(leaving.code is not None)
        )
    except BaseException as error:
        code, failure = 1, error
    # A hog's memory must be free before anything more is asked for.
    if isinstance(failure, MemoryError):
        traceback.clear_frames(failure.__traceback__)
        names.clear()
    flushes = [getattr(it, "flush", None) for it in (sys.stdout, sys.__stdout__, sys.__stderr__)]
    for last_act in filter(None, [atexit._run_exitfuncs, *flushes]):
        with contextlib.suppress(Exception, Stopped):
            last_act()
    names.clear()
    sys.monitoring.set_events(TOOL, sys.monitoring.events.NO_EVENTS)
    for now, before in kept:
        now.update(before)
        for name in now.keys() - before.keys():
            del now[name]
    sys.setrecursionlimit(1000)
    # Modules are kept, since they are slow to load. But this one prints when it is imported.
    sys.modules.pop("this", None)

    if stopped_at and inspects:
        calls = "".join(stopped_at)
        os.write(
            OUTPUTS[2], f"Traceback (most recent call last):\n{calls}KeyboardInterrupt\n".encode()
        )
    elif failure and not stopped_at:
        tell(failure)
    is_deep = bool(failure and is_too_deep(failure))
    told = json.dumps({"code": code, "isTooDeep": is_deep, "isLacking": is_lacking(failure)})
    # Collected during a later test, a file that is left over would close that one's input.
    del failure, flushes
    gc.enable()
    gc.collect()
    return told


stand_in_for_the_system()
# So that a collection has only the program's objects to look at.
gc.freeze()
