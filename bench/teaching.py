"""How long a learner waits for a report or a picture. These have no peer."""

import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from bugs import write_programs
from harness import HERE, Bench, duration, header, race, row

LIMIT = re.compile(r": ([\d.]+) s and")
VERDICT = re.compile(r"^(AC|WA|TLE|MLE|OLE|RE): ", re.MULTILINE)
RIGHT = HERE / "faulty/tuning/right"
# Of the tuning set: wrong answers and hangs on small inputs, in each language.
PROGRAMS = "garden_01.cpp garden_04.cpp lake_03.cpp lake_05.cpp lake_10.java lake_07.java"
PROGRAMS += " garden_14.py lake_13.py"
# For each language: a last line that asks for a helper, and that helper's name and text.
HELPERS = {
    ".cpp": ("void spare(); void (*kept)() = spare;", "spare.cpp", "void spare() {}\n"),
    ".java": ("class Kept { Spare spare; }", "Spare.java", "class Spare {}\n"),
    ".py": ("import spare", "spare.py", ""),
}


@dataclass(frozen=True)
class Wait:
    verdict: str
    limit: float
    is_traced: bool
    seconds: float


def wait_for_report(bench: Bench, problem: str, source: Path, *options: str | Path) -> Wait:
    words = [str(it) for it in (bench.gridwave, "judge", problem, source, "--locale=en", *options)]
    began = time.perf_counter()
    report = subprocess.run(words, stdout=subprocess.PIPE, encoding="utf-8").stdout
    seconds = time.perf_counter() - began
    if (verdict := VERDICT.search(report)) and (limit := LIMIT.search(report)):
        return Wait(verdict[1], float(limit[1]), "steps can't be shown" not in report, seconds)
    sys.exit(f"{' '.join(words)} did not run the program")


def untraceable(bench: Bench, source: Path) -> Path:
    """The same program with an empty helper file, since only one of a single file is traced."""
    folder = bench.folder / f"{source.name}-untraced"
    folder.mkdir(exist_ok=True)
    asking, name, helper = HELPERS[source.suffix]
    (folder / name).write_text(helper)
    twin = folder / source.name
    twin.write_text(f"{source.read_text(encoding='utf-8')}\n{asking}\n", encoding="utf-8")
    return twin


def judge(bench: Bench) -> None:
    """Compiling is timed on the right program of the same language, with one input."""
    faulty = {it.source.name: it for it in write_programs(HERE / "faulty/tuning", bench.folder)}
    header("Program", "Verdict", "Compiling", "The report", "Three limits", "Tracing adds")
    for bug in (faulty[name] for name in PROGRAMS.split()):
        sample = bench.folder / "sample.txt"
        sample.write_text("1 2\nLL\n" if bug.problem == "lake" else "2 2 1 1\n2 1\n1 2\n")
        right = untraceable(bench, RIGHT / f"{bug.problem}_a{bug.source.suffix}")
        compiling = wait_for_report(bench, bug.problem, right, "--input", sample)
        plain = wait_for_report(bench, bug.problem, untraceable(bench, bug.source))
        traced = wait_for_report(bench, bug.problem, bug.source)
        if plain.is_traced or not traced.is_traced:
            sys.exit(f"{bug.source.name} must be traced, and its twin must not")
        report, added = plain.seconds - compiling.seconds, traced.seconds - plain.seconds
        times = (compiling.seconds, report, 3 * plain.limit, added)
        row([bug.source.name, plain.verdict, *(f"{it:.1f} s" for it in times)])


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
