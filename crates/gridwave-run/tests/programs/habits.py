from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Loud:
    name: str

    def __eq__(self, other: object) -> bool:
        print("compared", self.name)
        return True

    def __lt__(self, other: Loud) -> bool:
        print(self.name, "<", other.name)
        return self.name < other.name


def make(name: str) -> Loud:
    print("made", name)
    return Loud(name)


def once() -> None:
    if make("a") < make("b") < make("c") and not (make("e") < make("d") < make("f")):
        print("each side once, in order")  # once


def leave() -> None:
    try:
        sys.exit(3)  # leave
    finally:
        print("leaving")


def swallow() -> None:
    try:
        print([0][1])
    except BaseException:
        sys.stdout.write("caught\n")
    sys.stdout.flush()
    os.write(1, b"below\n")  # swallow


def dive(left: int) -> int:
    return left and dive(left - 1) + 1


def deep() -> None:
    answer = dive(sys.getrecursionlimit() - 10)
    print(answer)  # deep


def endless() -> None:
    endless()  # endless


def thread() -> None:
    worker = threading.Thread(target=once)
    worker.start()
    worker.join()
    print("joined")  # thread


def crash() -> None:
    table = [[0] * 300 for _ in range(300)]
    for y in range(300):
        for x in range(300 + (y == 299)):
            table[y][x] = dive(0)  # crash


habit: Callable[[], None] = globals()[input()]
habit()
