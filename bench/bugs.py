#!/usr/bin/env python3
"""Write out the faulty programs of a set of bench/faulty, which are stored as edits."""

import argparse
import csv
import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Bug:
    """An entry of `bugs.json`; bench/faulty/README.md explains its keys."""

    source: Path
    problem: str
    lines: set[int]
    description: str
    true_names: set[str] | None
    symptoms: set[str] = field(default_factory=set)


def edited(right: Path, changes: Sequence[Sequence[str]]) -> str:
    text = right.read_text(encoding="utf-8")
    for old, new in changes:
        if old not in text:
            sys.exit(f"{right} has no {old!r}")
        text = text.replace(old, new)
    return text


def write_programs(set_folder: Path, out: Path, only: str = "*") -> list[Bug]:
    """Writes those of the set's programs whose names match `only`."""
    bugs = []
    for it in json.loads((set_folder / "bugs.json").read_text(encoding="utf-8")):
        if (source := out / it["file"]).match(only):
            source.write_text(edited(set_folder / it["right"], it["changes"]), encoding="utf-8")
            names = set(it["names"]) if "names" in it else None
            bugs.append(Bug(source, it["problem"], set(it["lines"]), it["bug"], names))
    return bugs


def labelled(labels: Path, folder: Path, only: str = "*") -> list[Bug]:
    """The programs of a list such as `public.tsv`, which `folder` holds."""

    def listed(cell: str) -> set[str]:
        return set(cell.split(",")) - {"-"}

    with labels.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        Bug(
            folder / it["file"],
            it["problem"],
            {int(line) for line in listed(it["lines"])},
            it["bug"],
            listed(it["names"]),
            listed(it["symptoms"]),
        )
        for it in rows
        if Path(it["file"]).match(only)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, help="tuning, more-tuning or fresh, in bench/faulty")
    parser.add_argument("out", type=Path, help="the folder to write them to")
    parser.add_argument("--only", default="*", help="a pattern for the programs' names, as *.cpp")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for bug in write_programs(args.set, args.out, args.only):
        print(bug.source)


if __name__ == "__main__":
    main()
