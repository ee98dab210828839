"""The garden against tuned C++, and how far past the contest's size the search gets."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path

from harness import Bench, Command, agree, duration, header, race, row, run, summary, times

SHAPES = ["open", "rocky", "maze", "rooms", "islands", "spiral", "chessboard"]
REACH_SECONDS = 5


def contest_size(bench: Bench) -> None:
    against_cpp(bench, SHAPES, sites=10, green=4, red=3, rounds=25)


def sixteen_sites(bench: Bench) -> None:
    against_cpp(bench, SHAPES, sites=16, green=4, red=4, rounds=1)


def against_cpp(bench: Bench, shapes: Sequence[str], rounds: int, **doses: int) -> None:
    header("Shape", "Flowers", "C++", "gridwave", "Reading", "Speed-up")
    ratios = []
    for shape in shapes:
        commands: list[Command] = [[bench.compiled("peers/garden.cpp")], [bench.gridwave, "garden"]]
        theirs, ours = race(commands, bench.generated("garden", shape, 50, **doses), rounds)
        agree(shape, theirs.output, ours.output)
        ratios.append(theirs.seconds / ours.seconds)
        two_sites = bench.generated("garden", shape, 50, sites=2, green=1, red=1)
        [reading] = race(commands[1:], two_sites, rounds=25)
        seconds = [duration(it.seconds) for it in (theirs, ours, reading)]
        row([shape, ours.output.strip(), *seconds, times(ratios[-1])])
    summary(ratios)


def reach(bench: Bench) -> None:
    """The most sites solved in five seconds with 5 + 5 doses, and what one second finds there."""
    header("Solver", "Shape", "Most sites", "Time", "Flowers", "Found in 1 s")
    cpp: Command = [bench.compiled("peers/garden.cpp")]
    ours: Command = [bench.gridwave, "garden", "--no-limit"]
    contestants = [("C++", cpp, "rocky", range(14, 65))]
    contestants += [("gridwave", ours, shape, range(24, 65, 4)) for shape in SHAPES[:2]]
    for solver, command, shape, sizes in contestants:
        cells: list[object] = ["none"]
        for sites in sizes:
            garden = bench.generated("garden", shape, 50, sites=sites, green=5, red=5)
            try:
                exact = run(command, garden, timeout=REACH_SECONDS)
            except subprocess.TimeoutExpired:
                break
            quick = in_a_second(bench, garden) if command is ours else ""
            cells = [sites, duration(exact.seconds), exact.output.strip(), quick]
        row([solver, shape, *cells])

    vast = bench.generated("garden", "rocky", 100, sites=60, green=8, red=8)
    seconds = run([bench.gridwave, "garden", "--time-limit", 2], vast).seconds
    print(f"\n100×100 with 60 sites, 8 + 8 doses and a limit of 2 s ends after {seconds:.2f} s.")


def in_a_second(bench: Bench, garden: Path) -> str:
    best = json.loads(run([bench.gridwave, "garden", "--json", "--time-limit", 1], garden).output)
    return f"{best['flowers']}{', proven' if best['optimal'] else ''}"
