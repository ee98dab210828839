"""`patches` against what people use today. It needs the packages of peers/requirements.txt."""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import rasterio
import terrain
from harness import HERE, Bench, Command, agree, duration, header, race, row, run, times

CELL = 30
COSTS = ["--cost", "0..29=20", "--cost", "30..255=3"]
# Each one's title, its name in peers/links.py, the side of its map, and its flags.
QUESTIONS: list[tuple[str, str, int, list[str]]] = [
    ("straight lines", "straight", 6000, []),
    ("least cost", "least_cost", 3000, COSTS),
]
# For 6000×6000 cells: each system, and the transform to it.
PROJECTIONS = {
    "UTM": ("EPSG:32652", (30, 0, 410e3, 0, -30, 4200e3)),
    "Web Mercator, Korea": ("EPSG:3857", (30, 0, 14100e3, 0, -30, 4600e3)),
    "MODIS, Korea": ("+proj=sinu +R=6371007.181", (463.3, 0, 10007e3, 0, -463.3, 5560e3)),
    "Web Mercator, world": ("EPSG:3857", (6679.169, 0, -20037508, 0, -6679.169, 20037508)),
    "Mollweide, world": ("ESRI:54009", (6013.4, 0, -18040096, 0, -3006.7, 9020048)),
}


def command(bench: Bench, path: Path, flags: Command = ()) -> Command:
    forest = ",".join(map(str, terrain.FOREST))
    return [bench.gridwave, "patches", path, "--source", forest, "--json", *flags]


def against_peers(bench: Bench) -> None:
    header("Map", "Question", "Patches", "Peer", "gridwave", "Reading", "Speed-up", "Peak memory")
    for title, method, side, flags in QUESTIONS:
        for name in "land cover", "Indonesia":
            if name in terrain.COASTS:
                path = terrain.coast(bench.folder, name, 6000).geotiff
                with rasterio.open(path) as whole:
                    cells = whole.read(1)[1500:, :][:side, :side] if side < 6000 else whole.read(1)
                terrain.write_geotiff(path, cells)
            else:
                path = terrain.land_cover(bench.folder, side, bench.seed).geotiff
            peer = run([sys.executable, HERE / "peers/links.py", method, path])
            longest, seconds = map(float, peer.output.split())
            forest = f"--source={','.join(map(str, terrain.FOREST))}"
            at_once = [bench.gridwave, "connect", path, forest, "--at=0,0", "--at=0,0"]
            ours, reading = race([command(bench, path, flags), at_once], None, rounds=7)
            answer = json.loads(ours.output)
            agree(title, f"{longest * CELL:.6g}", f"{answer['connected_at']:.6g}")
            durations = map(duration, (seconds, ours.seconds, reading.seconds))
            speeds = *durations, times(seconds / ours.seconds)
            memory = f"{bench.peak_mib(command(bench, path, flags)):.0f} MiB"
            row([name, f"{title}, {side}×{side}", f"{answer['count']:,}", *speeds, memory])


def projections(bench: Bench) -> None:
    """The same cells of land cover in UTM, and in projections that are measured on the sphere."""
    path = terrain.land_cover(bench.folder, 6000, bench.seed).geotiff
    copies = []
    for number, (system, transform) in enumerate(PROJECTIONS.values()):
        copies.append(Path(shutil.copy(path, bench.folder / f"projection-{number}.tif")))
        with rasterio.open(copies[-1], "r+") as file:
            file.crs, file.transform = system, rasterio.Affine(*transform)
    header("Question", *PROJECTIONS)
    for title, _, _, flags in QUESTIONS:
        plain, *others = race([command(bench, it, flags) for it in copies], None, rounds=3)
        row([title, duration(plain.seconds), *(times(it.seconds / plain.seconds) for it in others)])


def scale(bench: Bench) -> None:
    """Land cover of 3000×3000, and of ten times its cells."""
    sides = 3000, round(3000 * 10**0.5)
    paths = [terrain.land_cover(bench.folder, side, bench.seed).geotiff for side in sides]
    header("Question", "Time", "Memory", "Memory on the larger")
    for title, _, _, flags in QUESTIONS:
        growth(bench, title, [command(bench, path, flags) for path in paths])


def islands(bench: Bench) -> None:
    """The whole globe, and the same with a tenth of its cells."""
    land, commands = terrain.globe().view(np.uint8), []
    for shrink in 10**0.5, 1:
        rows, cols = (np.linspace(0, it - 1, round(it / shrink)).astype(int) for it in land.shape)
        path = bench.folder / f"globe-{len(rows)}.tif"
        place = rasterio.Affine(360 / len(cols), 0, -180, 0, -180 / len(rows), 90)
        terrain.write_geotiff(path, land[rows][:, cols])
        with rasterio.open(path, "r+") as file:
            file.crs, file.transform = "EPSG:4326", place
        commands.append([bench.gridwave, "patches", path, "--json"])
    [whole] = race(commands[1:], None, rounds=5)
    answer = json.loads(whole.output)
    header("Patches", "All connected at", "Time")
    row(
        [f"{answer['count']:,}", f"{answer['connected_at'] / 1e3:,.0f} km", duration(whole.seconds)]
    )
    header("Question", "Time", "Memory", "Memory on the larger")
    growth(bench, "every island", list(commands))


def growth(bench: Bench, title: str, commands: list[Command]) -> None:
    before, after = race(commands, None, rounds=7)
    least, most = map(bench.peak_mib, commands)
    row([title, times(after.seconds / before.seconds), times(most / least), f"{most:.0f} MiB"])
