"""Builds the contestants, runs them by turns, and prints Markdown tables."""

import math
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent

# A race that has taken so many seconds starts no further round: long runs are steady.
LONG_ENOUGH = 2

Command = Sequence[object]


class MissingInputError(Exception):
    """A suite can't run here."""


@dataclass(frozen=True)
class Run:
    seconds: float
    output: str


@dataclass(frozen=True)
class Bench:
    gridwave: Path
    folder: Path
    seed: int

    def compiled(self, source: str) -> Path:
        """One of the benchmark's C++ programs, tuned for this CPU."""
        binary = self.folder / Path(source).stem
        if not binary.exists():
            linking = ["-static"] if sys.platform == "linux" else []
            run(["g++", "-O3", "-march=native", *linking, "-o", binary, HERE / source])
        return binary

    def generated(self, problem: str, shape: str, side: int, **options: int) -> Path:
        """A square input from `gridwave gen`."""
        options = {"rows": side, "cols": side, "seed": self.seed} | options
        flags = [f"--{name}={value}" for name, value in options.items()]
        path = self.folder / "-".join(map(str, [problem, shape, *options.values()]))
        path.write_text(run([self.gridwave, "gen", problem, "--shape", shape, *flags]).output)
        return path

    def peak_mib(self, command: Command) -> float:
        words = [str(word) for word in [self.compiled("peak.cpp"), *command]]
        stderr = subprocess.run(words, capture_output=True, check=True).stderr
        return int(stderr.split()[-1]) / 1024


def run(command: Command, stdin: Path | None = None, timeout: float | None = None) -> Run:
    """Times a whole process, which must succeed."""
    words = [str(word) for word in command]
    with open(stdin or "/dev/null", "rb") as source:
        began = time.perf_counter()
        done = subprocess.run(words, stdin=source, capture_output=True, timeout=timeout)
        seconds = time.perf_counter() - began
    if done.returncode != 0:
        sys.exit(f"{' '.join(words)} failed:\n{done.stdout.decode()}{done.stderr.decode()}")
    return Run(seconds, done.stdout.decode())


def race(commands: Sequence[Command], stdin: Path | None, rounds: int) -> list[Run]:
    """Each command's best run. They take turns, so that a noisy moment hurts all alike."""
    turns: list[list[Run]] = []
    began = time.perf_counter()
    while len(turns) < rounds and time.perf_counter() - began < LONG_ENOUGH:
        turns.append([run(command, stdin) for command in commands])
    return [min(runs, key=lambda one: one.seconds) for runs in zip(*turns, strict=True)]


def agree(what: str, *answers: object) -> None:
    if len(set(answers)) > 1:
        sys.exit(f"{what}: the answers differ: {answers}")


def duration(seconds: float) -> str:
    value, unit = (seconds, "s") if seconds >= 1 else (seconds * 1000, "ms")
    return f"{value:.{0 if value >= 100 else 1}f} {unit}"


def times(ratio: float) -> str:
    return f"{ratio:,.{0 if ratio >= 10 else 1}f}×"


def mean(ratios: Sequence[float]) -> float:
    return math.exp(sum(map(math.log, ratios)) / len(ratios))


def summary(ratios: Sequence[float]) -> None:
    print(f"\nGeometric mean {times(mean(ratios))}, worst {times(min(ratios))}.")


def row(cells: Iterable[object]) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*titles: str) -> None:
    print()
    row(titles)
    print("|" + "---|" * len(titles))
