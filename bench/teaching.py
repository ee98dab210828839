"""How long a learner waits for a verdict, a whole report or a picture. These have no peer."""

import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from bugs import write_programs
from harness import HERE, ROOT, Bench, duration, header, race, row

LEARNERS = ROOT / "crates/gridwave-cli/tests/learners"
VERDICT = re.compile(r"(AC|WA|TLE|MLE|OLE|RE): ")
HANG = "the program was here when it was stopped"
TARGET_SECONDS = 10


@dataclass(frozen=True)
class Wait:
    verdict: str
    hangs: bool
    to_verdict: float
    to_end: float


def wait_for_report(bench: Bench, problem: str, source: Path) -> Wait:
    """Reads the report as it is printed, as a learner does."""
    words = [str(bench.gridwave), "judge", problem, str(source), "--locale", "en"]
    began = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") as process:
        lines = [(line, time.perf_counter() - began) for line in process.stdout or []]
    to_end = time.perf_counter() - began
    for line, seconds in lines:
        if verdict := VERDICT.match(line):
            return Wait(verdict[1], any(HANG in text for text, _ in lines), seconds, to_end)
    sys.exit(f"{' '.join(words)} did not run the program")


def judge(bench: Bench) -> None:
    """The faulty C++ programs of the tuning set, and a right one, with their compiling."""
    faulty = write_programs(HERE / "faulty/tuning", bench.folder, "*.cpp")
    programs = sorted((bug.problem, bug.source) for bug in faulty)
    header("Program", "Verdict", "Time to the verdict", "Time to the whole report")
    waits = []
    for problem, source in [*programs, ("garden", LEARNERS / "garden/right.cpp")]:
        wait = wait_for_report(bench, problem, source)
        verdict = f"{wait.verdict}, a hang" if wait.hangs else wait.verdict
        row([source.name, verdict, duration(wait.to_verdict), duration(wait.to_end)])
        if wait.verdict != "AC" and not wait.hangs:
            waits.append(wait.to_end)
    in_time = sum(seconds <= TARGET_SECONDS for seconds in waits)
    print(
        f"\nOf {len(waits)} wrong programs that don't hang, {in_time} got the whole report within "
        f"{TARGET_SECONDS} s. The longest took {duration(max(waits))}."
    )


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
