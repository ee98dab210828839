"""`connect` against what people use today. It needs the packages of peers/requirements.txt."""

import sys
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import terrain
from harness import HERE, Bench, Command, agree, duration, header, mean, race, row, run, times
from terrain import Terrain

SIDE = 6000
PARIS_AND_AUSTRALIA = ["4938,21882", "13800,37680"]


@dataclass(frozen=True)
class Question:
    title: str
    # Its name in peers/rasters.py.
    peer: str
    path: Path
    points: Sequence[str]
    flags: Command = ()
    classes: str = "1"
    output: Command = ()

    def command(self, bench: Bench) -> Command:
        places = (f"--at={point}" for point in self.points)
        return [bench.gridwave, "connect", self.path, *places, *self.flags, *self.output]


@dataclass(frozen=True)
class Result:
    day: float
    peer: float
    ours: float
    reading: float

    def speed_up(self) -> float:
        return self.peer / self.ours

    def cells(self) -> list[str]:
        seconds = map(duration, (self.peer, self.ours, self.reading))
        return [f"{self.day:.3g}", *seconds, times(self.speed_up())]


RESULT = ["Day", "Peer", "gridwave", "Reading", "Speed-up"]


def five_questions(land: Terrain) -> list[Question]:
    two, classes = land.points[:2], ",".join(map(str, land.classes))
    chosen, walls = (
        ["--source", classes],
        ["--source", terrain.SOURCE, "--barrier", terrain.BARRIER],
    )
    days_out = ["--days-out", land.plain.with_name("days.npy")]
    return [
        Question("two points, from a GeoTIFF", "two_points", land.geotiff, two, chosen, classes),
        Question("two points, round barriers", "round_barriers", land.walled, two, walls),
        Question("two points, Euclidean", "euclidean", land.plain, two, ["--metric=euclidean"]),
        Question("all pairs of six points", "all_pairs", land.plain, land.points),
        Question("every cell's joining day", "every_cell", land.plain, two, output=days_out),
    ]


def against_peers(bench: Bench) -> None:
    maps = {"land cover": partial(terrain.land_cover, bench.folder, SIDE, bench.seed)}
    maps |= {name: partial(terrain.coast, bench.folder, name, SIDE) for name in terrain.COASTS}
    on_each(bench, "Map", maps)


def frederick(bench: Bench) -> None:
    make = partial(terrain.frederick, bench.folder, SIDE)
    on_each(bench, "Classes", {",".join(map(str, it)): partial(make, it) for it in terrain.CHOICES})


def on_each(bench: Bench, title: str, maps: Mapping[str, Callable[[], Terrain]]) -> None:
    """For each question, its mean and its worst, and then its row for each map."""
    results: dict[str, dict[str, Result]] = {}
    for name, make in maps.items():
        for question in five_questions(make()):
            results.setdefault(question.title, {})[name] = compare(bench, question)
    header("Question", "Geometric mean", "Worst")
    for asked, by_map in results.items():
        ratios = [it.speed_up() for it in by_map.values()]
        row([asked, times(mean(ratios)), times(min(ratios))])
    header("Question", title, *RESULT)
    for asked, by_map in results.items():
        for number, (name, result) in enumerate(by_map.items()):
            row([asked if number == 0 else "", name, *result.cells()])


def scale(bench: Bench) -> None:
    """Land cover of 3000×3000, and of ten times its cells."""
    sides = SIDE // 2, round(SIDE // 2 * 10**0.5)
    small, large = (
        five_questions(terrain.land_cover(bench.folder, it, bench.seed)) for it in sides
    )
    header("Question", "Time", "Memory", "Memory on the larger")
    for pair in zip(small, large, strict=True):
        commands = [question.command(bench) for question in pair]
        before, after = race(commands, None, rounds=9)
        least, most = map(bench.peak_mib, commands)
        growth = [times(after.seconds / before.seconds), times(most / least)]
        row([pair[0].title, *growth, f"{most:.0f} MiB"])


def globe(bench: Bench) -> None:
    path = bench.folder / "globe.npy"
    np.save(path, terrain.globe())
    day = Question("the day", "two_points", path, PARIS_AND_AUSTRALIA)
    header(*RESULT, "Peak memory")
    row([*compare(bench, day).cells(), f"{bench.peak_mib(day.command(bench)):.0f} MiB"])
    routed = [*day.command(bench), "--json"]
    without, with_route = race([day.command(bench), routed], None, rounds=5)
    cost = f"{duration(with_route.seconds)}, {times(with_route.seconds / without.seconds)} as long"
    print(f"\nWith its route (`--json`) it takes {cost}, and {bench.peak_mib(routed):.0f} MiB.")


def cliffs(bench: Bench) -> None:
    """Small changes to an input, each of which takes it down another path."""
    (top, left), points = terrain.COASTS["Indonesia"]
    land = terrain.globe()[top : top + 10_000, left : left + 10_000].astype(np.uint8)
    bare, placed, holed = (bench.folder / f"{name}.tif" for name in ("bare", "placed", "holed"))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        terrain.write_geotiff(bare, land, placed=False)
        terrain.write_geotiff(placed, land)
        land[0, 0] = 255
        terrain.write_geotiff(holed, land, nodata=255, placed=False)

    def connect(path: Path) -> Command:
        return Question("", "", path, points.split()[:2]).command(bench)

    strip = bench.generated("lake", "ice", 1, cols=10_000_000)
    lake: Command = [bench.gridwave, "lake", strip]
    small, large = (bench.generated("garden", "open", side) for side in (1500, 4500))
    changes: list[tuple[str, Command, Command]] = [
        ("A coast of 10000×10000 gets coordinates", connect(bare), connect(placed)),
        ("The same coast gets one nodata cell", connect(bare), connect(holed)),
        ("Ice of 1×10,000,000: `two-queue`, then `fast`", [*lake, "--method=two-queue"], lake),
        (
            "A garden of 1500×1500 gets nine times the cells",
            [bench.gridwave, "garden", small],
            [bench.gridwave, "garden", large],
        ),
    ]
    header("Change", "Before", "After", "Cost")
    for change, *commands in changes:
        before, after = (it.seconds for it in race(commands, None, rounds=5))
        row([change, duration(before), duration(after), times(after / before)])


def compare(bench: Bench, question: Question) -> Result:
    """Our whole process against the peer's time from reading the file to its answer."""
    peer = [sys.executable, HERE / "peers/rasters.py", question.peer, question.path]
    day, seconds = map(float, run([*peer, question.classes, *question.points]).output.split())
    # A point and itself leave nothing to do but to read the map.
    at_once = replace(question, points=[question.points[0]] * 2, output=())
    ours, reading = race([question.command(bench), at_once.command(bench)], None, rounds=5)
    agree(question.title, day, float(ours.output.split()[0]))
    return Result(day, seconds, ours.seconds, reading.seconds)
