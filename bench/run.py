#!/usr/bin/env python3
"""Measure gridwave against its peers, and print the tables of docs/benchmarks.md."""

import argparse
import contextlib
import io
import re
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import family
import gardens
import lakes
import teaching
from harness import ROOT, Bench, MissingInputError, run


def of_maps(name: str, module: str = "maps") -> Callable[[Bench], None]:
    """Only these suites need packages, so only they import them."""
    return lambda bench: getattr(import_module(module), name)(bench)


SUITES: dict[str, Callable[[Bench], None]] = {
    "lake": lakes.contest_size,
    "large-lake": lakes.large,
    "lake-memory": lakes.memory_and_scale,
    "garden": gardens.contest_size,
    "large-garden": gardens.sixteen_sites,
    "reach": gardens.reach,
    "connect": of_maps("against_peers"),
    "frederick": of_maps("frederick"),
    "connect-scale": of_maps("scale"),
    "globe": of_maps("globe"),
    "cliffs": of_maps("cliffs"),
    "patches": of_maps("against_peers", "networks"),
    "patches-scale": of_maps("scale", "networks"),
    "projections": of_maps("projections", "networks"),
    "islands": of_maps("islands", "networks"),
    "dask-scale": of_maps("scale", "chunks"),
    "study": of_maps("against_peers", "studies"),
    "study-scale": of_maps("scale", "studies"),
    "study-large": of_maps("large", "studies"),
    "judge": teaching.judge,
    "render": teaching.render,
    "family": family.speed,
    "family-diagnosis": family.diagnosis,
}
DEFAULT = ["lake", "lake-memory", "garden"]
PAGE = ROOT / "docs/benchmarks.md"


def update_page(name: str, bench: Bench) -> None:
    """Runs a suite, and puts what it prints between its two marks in the page."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        SUITES[name](bench)
    print(printed.getvalue(), end="", flush=True)
    before, mark, rest = PAGE.read_text(encoding="utf-8").partition(f"<!-- {name} -->\n")
    after = rest[rest.index("<!-- end -->") :]
    PAGE.write_text(f"{before}{mark}{printed.getvalue()}\n{after}", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", help=f"of {', '.join(SUITES)}; default: the first 3")
    parser.add_argument("--binary", type=Path, help="default: build the release binary")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--update", action="store_true", help="rewrite the tables of the docs")
    args = parser.parse_args()
    known = re.findall(r"<!-- (?!end)(\S+) -->", PAGE.read_text("utf-8")) if args.update else SUITES
    if unknown := [name for name in args.suites if name not in known]:
        parser.error(f"{unknown[0]} is none of {', '.join(known)}")
    if args.binary is None:
        run(["cargo", "build", "--release", "--manifest-path", ROOT / "Cargo.toml"])
    binary = (args.binary or ROOT / "target/release/gridwave").resolve()
    print(run([binary, "--version"]).output, end="")
    with tempfile.TemporaryDirectory() as folder:
        for name in args.suites or (known if args.update else DEFAULT):
            print(f"\n## {name}")
            bench, began = Bench(binary, Path(folder), args.seed), time.perf_counter()
            try:
                if args.update:
                    update_page(name, bench)
                else:
                    SUITES[name](bench)
            except MissingInputError as missing:
                if args.update:
                    parser.exit(1, f"{name} can't be measured: {missing}\n")
                print(f"Skipped: {missing}")
            print(f"\n{name} took {time.perf_counter() - began:.0f} s.", flush=True)


if __name__ == "__main__":
    main()
