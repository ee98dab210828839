"""How long a learner waits for a verdict or a picture. These have no peer."""

import json
import subprocess
import time

from harness import ROOT, Bench, duration, header, race, row

LEARNERS = ROOT / "crates/gridwave-cli/tests/learners"


def judge(bench: Bench) -> None:
    """The tests' learner programs in C, C++ and Java, from the command to the verdict."""
    header(
        "Program", "Verdict", "Diagnosis", "Cells in the counter-example", "Time, with compiling"
    )
    for source in sorted(LEARNERS.glob("*/*")):
        if source.suffix not in (".c", ".cpp", ".java"):
            continue
        problem = source.parent.name
        began = time.perf_counter()
        done = subprocess.run(
            [bench.gridwave, "judge", problem, source, "--json"], capture_output=True
        )
        seconds = time.perf_counter() - began
        report = json.loads(done.stdout)
        diagnosis = f"`{report['diagnosis']['id']}`" if report["diagnosis"] else ""
        cells = ""
        if report["counterexample"]:
            cells = "×".join(report["counterexample"]["input"].split()[:2])
        row([f"{problem}/{source.name}", report["verdict"], diagnosis, cells, duration(seconds)])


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
