"""How long a learner waits for a verdict, a whole report or a picture. These have no peer."""

import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from bugs import write_programs
from harness import HERE, Bench, duration, header, race, row

LIMIT = re.compile(r": ([\d.]+) s and")
VERDICT = re.compile(r"(AC|WA|TLE|MLE|OLE|RE): ")
RIGHT = HERE / "faulty/tuning/right"
# Of the tuning set: wrong answers and hangs on small inputs, in each language.
PROGRAMS = "garden_01.cpp garden_04.cpp lake_03.cpp lake_05.cpp lake_10.java lake_07.java"
PROGRAMS += " garden_14.py lake_13.py"


@dataclass(frozen=True)
class Wait:
    verdict: str
    limit: float
    to_verdict: float
    to_end: float


def wait_for_report(bench: Bench, problem: str, source: Path, *options: str | Path) -> Wait:
    """Reads the report as it is printed, as a learner does."""
    words = [str(it) for it in (bench.gridwave, "judge", problem, source, "--locale=en", *options)]
    began = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") as process:
        lines = [(line, time.perf_counter() - began) for line in process.stdout or []]
    to_end = time.perf_counter() - began
    for line, seconds in lines:
        if (verdict := VERDICT.match(line)) and (limit := LIMIT.search(lines[0][0])):
            return Wait(verdict[1], float(limit[1]), seconds, to_end)
    sys.exit(f"{' '.join(words)} did not run the program")


def judge(bench: Bench) -> None:
    """Compiling is timed on the right program of the same language, with one input."""
    faulty = {it.source.name: it for it in write_programs(HERE / "faulty/tuning", bench.folder)}
    header("Program", "Verdict", "Compiling", "The verdict", "The whole report", "Allowed")
    for bug in (faulty[name] for name in PROGRAMS.split()):
        sample = bench.folder / "sample.txt"
        sample.write_text("1 2\nLL\n" if bug.problem == "lake" else "2 2 1 1\n2 1\n1 2\n")
        right = RIGHT / f"{bug.problem}_a{bug.source.suffix}"
        compiling = wait_for_report(bench, bug.problem, right, "--input", sample).to_end
        wait = wait_for_report(bench, bug.problem, bug.source)
        times = (compiling, wait.to_verdict, wait.to_end, compiling + max(3 * wait.limit, 5))
        row([bug.source.name, wait.verdict, *map(duration, times)])


def render(bench: Bench) -> None:
    """Lakes of 1500×1500: the longest melt, and the most detail."""
    header("Lake", "Format", "Time", "Size")
    for shape in ("ice", "noise"):
        lake = bench.generated("lake", shape, 1500)
        for extension in ("png", "gif", "html"):
            picture = bench.folder / f"lake.{extension}"
            [best] = race([[bench.gridwave, "lake", lake, "--render", picture]], None, rounds=3)
            row(
                [shape, extension, duration(best.seconds), f"{picture.stat().st_size / 1e6:.2f} MB"]
            )
