"""`connect` against what people use today. It needs the packages of peers/requirements.txt."""

import sys
from collections.abc import Sequence
from pathlib import Path

from harness import HERE, Bench, Command, agree, duration, header, race, row, run, times

PEER = [sys.executable, HERE / "peers/rasters.py"]
# Top left corners on the globe, and points within: cities and islands.
COASTS = {
    "Indonesia": ("8040,33000", "2388,804 4320,4380 3600,1800 2640,2280 780,3120 3360,5400"),
    "Caribbean": ("6600,9600", "600,1500 3000,3600 1560,2520 1920,3480 2020,2720 2016,4020"),
}
PARIS_AND_AUSTRALIA = ["4938,21882", "13800,37680"]


def against_peers(bench: Bench) -> None:
    header("Coast", "Question", "Peer", "Its time", "gridwave", "Speed-up")
    for name, (corner, listed) in COASTS.items():
        coast, walled = bench.folder / "coast.npy", bench.folder / "walled.npy"
        run([*PEER, "cut", coast, corner])
        run([*PEER, "wall", coast, walled])
        points = listed.split()
        two, days_out = points[:2], ["--days-out", bench.folder / "days.npy"]
        questions: list[tuple[str, str, Path, list[str], Command]] = [
            ("two points", "opencv", coast, two, []),
            ("every cell's joining day", "skimage", coast, two, days_out),
            ("all pairs of six points", "higra", coast, points, []),
            ("two points, Euclidean", "scipy-euclidean", coast, two, ["--metric", "euclidean"]),
            ("two points, barriers", "scipy", walled, two, ["--source", 1, "--barrier", 2]),
        ]
        for question, peer, path, at, flags in questions:
            row([name, question, peer, *compare(bench, peer, path, at, flags)])


def globe(bench: Bench) -> None:
    path = bench.folder / "globe.npy"
    run([*PEER, "cut", path])
    header("Question", "OpenCV", "gridwave", "Speed-up", "Peak memory")
    flag_sets: dict[str, list[str]] = {"the day": [], "with the route (`--json`)": ["--json"]}
    for question, flags in flag_sets.items():
        peak = bench.peak_mib(connect(bench, path, PARIS_AND_AUSTRALIA, flags))
        row(
            [
                question,
                *compare(bench, "opencv", path, PARIS_AND_AUSTRALIA, flags),
                f"{peak:.0f} MiB",
            ]
        )


def connect(bench: Bench, path: Path, points: Sequence[str], flags: Command) -> Command:
    return [bench.gridwave, "connect", path, *(f"--at={point}" for point in points), *flags]


def compare(
    bench: Bench, peer: str, path: Path, points: Sequence[str], flags: Command
) -> list[str]:
    """Our whole process against the peer's time from reading the file to its answer."""
    day, seconds = run([*PEER, peer, path, *points]).output.split()
    [ours] = race([connect(bench, path, points, flags)], None, rounds=5)
    plain = [flag for flag in flags if flag != "--json"]
    our_day = run(connect(bench, path, points, plain)).output.split()[0]
    agree(peer, *(it if it == "never" else float(it) for it in (day, our_day)))
    return [duration(float(seconds)), duration(ours.seconds), times(float(seconds) / ours.seconds)]
