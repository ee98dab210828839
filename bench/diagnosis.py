#!/usr/bin/env python3
"""Judge a set of labelled programs, and count those that get a true name or the faulty line.

A set lists the ids that are true of each program's bugs. A name for a program that has no such list
is counted apart, as unchecked.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from bugs import Bug, labelled, write_programs
from harness import ROOT, duration, header, row

NEAR = 2
"""A finding counts if it is within so many lines of a faulty one."""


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
        causes = set(self.names) - self.bug.symptoms
        if not self.bug.true_names.issuperset(causes):
            return "false"
        return "true" if causes else "symptom"

    @property
    def has_the_line(self) -> bool:
        return any(abs(found - true) <= NEAR for found in self.lines for true in self.bug.lines)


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
    faulty = [it for it in results if it.bug.lines]
    header("Faulty programs", f"Of {len(faulty)}")
    row(["Failed by the suite", sum(it.verdict != "AC" for it in faulty)])
    for naming in ("true", "symptom", "false", "unchecked"):
        row([f"Name is {naming}", sum(it.naming == naming for it in faulty)])
    row(["A finding near a faulty line", sum(it.has_the_line for it in faulty)])
    row(["A true name or the line", sum(it.naming == "true" or it.has_the_line for it in faulty)])
    if right := [it for it in results if not it.bug.lines]:
        clean = sum(it.verdict == "AC" and not it.lines for it in right)
        print(f"\nOf {len(right)} right programs, {clean} got AC with no finding.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, help="a folder of bench/faulty, or a list of labels")
    parser.add_argument("--programs", type=Path, help="the folder that holds a list's programs")
    parser.add_argument("--only", default="*", help="a pattern for the programs' names, as *.cpp")
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/gridwave")
    args = parser.parse_args()
    header("Program", "Bug", "Verdict", "Diagnosis", "Name", "Near the line", "Time")
    results = []
    with tempfile.TemporaryDirectory() as folder:
        if args.programs:
            bugs = labelled(args.set, args.programs, args.only)
        else:
            bugs = write_programs(args.set, Path(folder), args.only)
        for bug in bugs:
            it = judged(args.binary, bug)
            names = ", ".join(f"`{name}`" for name in it.names)
            line, took = "yes" if it.has_the_line else "no", duration(it.seconds)
            row([bug.source.name, bug.description, it.verdict, names, it.naming, line, took])
            results.append(it)
    print_totals(results)


if __name__ == "__main__":
    main()
