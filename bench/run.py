#!/usr/bin/env python3
"""Measure gridwave against its peers, and print the tables of docs/benchmarks.md."""

import argparse
import tempfile
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import family
import gardens
import lakes
import teaching
from harness import ROOT, Bench, run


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
    "connect-scale": of_maps("scale"),
    "globe": of_maps("globe"),
    "cliffs": of_maps("cliffs"),
    "patches": of_maps("against_peers", "networks"),
    "patches-scale": of_maps("scale", "networks"),
    "islands": of_maps("islands", "networks"),
    "dask-scale": of_maps("scale", "chunks"),
    "judge": teaching.judge,
    "render": teaching.render,
    "family": family.speed,
    "family-diagnosis": family.diagnosis,
}
DEFAULT = ["lake", "lake-memory", "garden"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", help=f"of {', '.join(SUITES)}; default: the first 3")
    parser.add_argument("--binary", type=Path, help="default: build the release binary")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := [name for name in args.suites if name not in SUITES]:
        parser.error(f"there is no suite named {unknown[0]}")
    if args.binary is None:
        run(["cargo", "build", "--release", "--manifest-path", ROOT / "Cargo.toml"])
    binary = (args.binary or ROOT / "target/release/gridwave").resolve()
    print(run([binary, "--version"]).output, end="")
    with tempfile.TemporaryDirectory() as folder:
        for name in args.suites or DEFAULT:
            print(f"\n## {name}")
            SUITES[name](Bench(binary, Path(folder), args.seed))


if __name__ == "__main__":
    main()
