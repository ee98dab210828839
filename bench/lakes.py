"""The lake against tuned C++."""

from pathlib import Path

from harness import Bench, Command, agree, duration, header, race, row, summary, times

SHAPES = [
    "ice",
    "water",
    "ponds",
    "noise",
    "floes",
    "strait",
    "maze",
    "snake",
    "spiral",
    "rings",
    "diagonals",
    "chessboard",
    "random",
]
SIDE = 1500
TEN_TIMES_THE_CELLS = 4743


def contest_size(bench: Bench) -> None:
    against_cpp(bench, SIDE, rounds=25)


def large(bench: Bench) -> None:
    against_cpp(bench, 6000, rounds=3)


def against_cpp(bench: Bench, side: int, rounds: int) -> None:
    header("Shape", "Day", "C++", "gridwave", "Reading", "Speed-up")
    ratios = []
    for shape in SHAPES:
        lake = bench.generated("lake", shape, side)
        commands: list[Command] = [[bench.compiled("peers/lake.cpp")], [bench.gridwave, "lake"]]
        theirs, ours = race(commands, lake, rounds)
        agree(shape, theirs.output, ours.output)
        put_swans_together(lake)
        [reading] = race(commands[1:], lake, rounds)
        lake.unlink()
        ratios.append(theirs.seconds / ours.seconds)
        seconds = [duration(it.seconds) for it in (theirs, ours, reading)]
        row([shape, ours.output.strip(), *seconds, times(ratios[-1])])
    summary(ratios)


def put_swans_together(lake: Path) -> None:
    """Then there is nothing to do but to read the lake."""
    sides, _, cells = lake.read_bytes().replace(b"L", b".").partition(b"\n")
    lake.write_bytes(sides + b"\nLL" + cells[2:])


def memory_and_scale(bench: Bench) -> None:
    lakes = [bench.generated("lake", shape, SIDE) for shape in SHAPES]
    header("Method", "Slowest shape", "Most memory")
    for method in ("fast", "two-queue", "union-find"):
        commands = [[bench.gridwave, "lake", "--method", method, lake] for lake in lakes]
        slowest = max(one.seconds for one in race(commands, None, rounds=3))
        row([method, duration(slowest), f"{max(map(bench.peak_mib, commands)):.1f} MiB"])

    growth = {}
    for shape, lake in zip(SHAPES, lakes, strict=True):
        larger = bench.generated("lake", shape, TEN_TIMES_THE_CELLS)
        before, after = race([[bench.gridwave, "lake", it] for it in (lake, larger)], None, 9)
        growth[shape] = after.seconds / before.seconds
        larger.unlink()
    worst = max(growth, key=growth.__getitem__)
    least, most = times(min(growth.values())), times(growth[worst])
    print(f"\nTen times the cells take from {least} to {most} ({worst}) as long.")
