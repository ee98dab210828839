"""`corridors` and `importance`. They need the packages of peers/requirements.txt."""

import bisect
import json
import math
import sys
import time
from pathlib import Path

import cv2
import numpy as np
import terrain
from harness import HERE, Bench, Command, duration, header, race, row, run, times

CELL = 30
# In cells: a reserve's radius, and the least patch, which is a hectare.
RADIUS, LEAST_CELLS = 30, 12


def resistance(bench: Bench, side: int) -> Path:
    """From 1 to 100, and most of it under 10."""
    noise = terrain.clouds(np.random.default_rng(bench.seed), side, 0.35)
    path = bench.folder / "resistance.tif"
    terrain.write_geotiff(path, np.exp(noise + 1.5).clip(1, 100).round())
    return path


def reserves(bench: Bench, side: int, count: int) -> Path:
    ids, path = np.zeros((side, side), np.uint16), bench.folder / "reserves.tif"
    centres = np.random.default_rng(bench.seed).integers(RADIUS, side - RADIUS, (count, 2))
    for number, centre in enumerate(centres.tolist(), 1):
        cv2.circle(ids, centre, RADIUS, number, -1)
    terrain.write_geotiff(path, ids)
    return path


def forest(bench: Bench, count: int) -> Path:
    """The least square of land cover that has so many patches."""
    most = 200 + int(50 * math.sqrt(count))
    cells = terrain.clouds(np.random.default_rng(bench.seed), most, 0.1) > 0.45

    def patches(side: int) -> int:
        stats = cv2.connectedComponentsWithStats(cells[:side, :side].astype(np.uint8))[2]
        return int((stats[1:, cv2.CC_STAT_AREA] >= LEAST_CELLS).sum())

    side = bisect.bisect(range(most), count - 1, lo=1, key=patches)
    path = bench.folder / "forest.tif"
    terrain.write_geotiff(path, cells[:side, :side] * np.uint8(terrain.FOREST[0]))
    return path


def corridors(bench: Bench, costs: Path, ids: Path, flag: str) -> Command:
    files = ["--resistance", costs, "--reserves", ids, "--corridors-out", bench.folder / "out.tif"]
    return [bench.gridwave, "corridors", *files, flag, "--json"]


def importance(bench: Bench, path: Path, dispersal: int = 500) -> Command:
    flags = [f"--source={terrain.FOREST[0]}", "--min-area=1ha", f"--dispersal={dispersal}"]
    return [bench.gridwave, "importance", path, *flags, "--json"]


def against_peers(bench: Bench) -> None:
    costs, ids, woods = resistance(bench, 3000), reserves(bench, 3000, 12), forest(bench, 500)
    header("Question", "Peer", "gridwave", "Speed-up", "Peak memory")
    for title, peer, command, (rows, key, unit) in [
        (
            "corridors of all pairs of 12 reserves, 3000×3000",
            ["corridors", costs, ids],
            corridors(bench, costs, ids, "--pairs=all"),
            ("pairs", "cost", CELL),
        ),
        (
            "importance of 500 patches",
            ["importance", woods],
            importance(bench, woods),
            ("patches", "dpc", 1),
        ),
    ]:
        printed = run([sys.executable, HERE / "peers/study.py", *peer]).output
        theirs, seconds = map(float, printed.split())
        [ours] = race([command], None, rounds=3)
        greatest = max(it[key] for it in json.loads(ours.output)[rows])
        if not math.isclose(greatest, theirs * unit, rel_tol=1e-4):
            sys.exit(f"{title}: the answers differ: {greatest}, {theirs * unit}")
        figures = duration(seconds), duration(ours.seconds), times(seconds / ours.seconds)
        row([title, *figures, f"{bench.peak_mib(command):.0f} MiB"])


def measure(bench: Bench, title: str, command: Command) -> None:
    bench.compiled("peak.cpp")
    began = time.perf_counter()
    peak = bench.peak_mib(command)
    row([title, duration(time.perf_counter() - began), f"{peak:.0f} MiB"])


def rank(bench: Bench, count: int, dispersal: int) -> None:
    command = importance(bench, forest(bench, count), dispersal)
    measure(bench, f"importance of {count:,} patches, `--dispersal {dispersal}`", command)


def scale(bench: Bench) -> None:
    header("Question", "Time", "Peak memory")
    costs = resistance(bench, 10_000)
    for count in 50, 200:
        command = corridors(bench, costs, reserves(bench, 10_000, count), "--width=5km")
        measure(bench, f"corridors of {count} reserves, 10,000×10,000, `--width 5km`", command)
    rank(bench, 5_000, 500)
    rank(bench, 20_000, 50)


def large(bench: Bench) -> None:
    header("Question", "Time", "Peak memory")
    rank(bench, 20_000, 500)
