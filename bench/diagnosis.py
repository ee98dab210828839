#!/usr/bin/env python3
"""Judge a set of faulty programs, and count those that get a true name or the faulty line.

A set's `bugs.json` lists the ids that are true of each program's bug. A name for a program that has
no such list is counted apart, as unchecked.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from bugs import Bug, write_programs
from harness import ROOT, duration, header, row


@dataclass(frozen=True)
class Result:
    bug: Bug
    verdict: str
    names: list[str]
    lines: set[int]
    seconds: float

    @property
    def naming(self) -> str:
        if not self.names:
            return "none"
        if self.bug.true_names is None:
            return "unchecked"
        return "true" if self.bug.true_names.issuperset(self.names) else "false"

    @property
    def has_the_line(self) -> bool:
        return bool(self.lines & self.bug.lines)


def judged(gridwave: Path, bug: Bug) -> Result:
    began = time.perf_counter()
    done = subprocess.run(
        [gridwave, "judge", bug.problem, bug.source, "--json"], capture_output=True, text=True
    )
    seconds = time.perf_counter() - began
    if not done.stdout:
        sys.exit(f"{bug.source} could not be judged:\n{done.stderr}")
    report = json.loads(done.stdout)
    names = [it["id"] for it in [report["diagnosis"], *report["other_diagnoses"]] if it]
    return Result(bug, report["verdict"], names, {it["line"] for it in report["findings"]}, seconds)


def print_totals(results: list[Result]) -> None:
    header("Programs", f"Of {len(results)}")
    row(["Failed by the suite", sum(it.verdict != "AC" for it in results)])
    for naming in ("true", "false", "unchecked"):
        row([f"Name is {naming}", sum(it.naming == naming for it in results)])
    row(["A finding on the faulty line", sum(it.has_the_line for it in results)])
    row(["A true name or the line", sum(it.naming == "true" or it.has_the_line for it in results)])
    wrong = [it for it in results if it.bug.source.suffix == ".cpp" and it.verdict != "TLE"]
    if wrong:
        slowest = max(wrong, key=lambda it: it.seconds)
        name, took = slowest.bug.source.name, duration(slowest.seconds)
        print(f"\nThe slowest report on C++ that did not run out of time: {took}, for {name}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, help="a folder of bench/faulty")
    parser.add_argument("--only", default="*", help="a pattern for the programs' names, as *.cpp")
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/gridwave")
    args = parser.parse_args()
    header("Program", "Bug", "Verdict", "Diagnosis", "Name", "On the line", "Time")
    results = []
    with tempfile.TemporaryDirectory() as folder:
        for bug in write_programs(args.set, Path(folder), args.only):
            it = judged(args.binary, bug)
            names = ", ".join(f"`{name}`" for name in it.names)
            line, took = "yes" if it.has_the_line else "no", duration(it.seconds)
            row([bug.source.name, bug.description, it.verdict, names, it.naming, line, took])
            results.append(it)
    print_totals(results)


if __name__ == "__main__":
    main()
