# The input names a fault. Its line says so, with the kind and the cause that it must be given.
import collections
import contextlib
import json
import threading


def dive():
    return dive() + 1  # recursion: Crash => Crash StackOverflow


def spin():
    with contextlib.suppress(BaseException):
        return sum(1 for _ in iter(int, 1))  # spin, thread: Hang => Hang Other


fault = input()
if fault == "index":
    print([0][1])  # index: Crash => Crash OutOfBounds
if fault == "empty":
    collections.deque().popleft()  # empty: Crash => Crash Other
if fault == "library":
    json.loads("{")  # library: Crash => Crash Other
if fault == "file":
    open("input.txt").close()  # file: Crash => Crash MissingFile
if fault == "recursion":
    dive()
if fault == "spin":
    spin()
if fault == "thread":
    threading.Thread(target=spin).start()
if fault == "hoard":
    print([b"x" * (10**7 + n) for n in iter(int, 1)])  # hoard: Hoard => Hang OutOfMemory
if fault == "flood":
    any(print("debugging") for _ in iter(int, 1))  # flood: Hang => Hang Other
