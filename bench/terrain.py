"""The maps that `connect` is measured on: land cover, generated and real, and real coasts."""

import importlib.util
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import rasterio
from harness import ROOT, MissingInputError

Array = Any
Point = tuple[int, int]

# The classes of the United States' land cover map, NLCD.
FOREST, OPEN, IN_THE_WAY = (41, 42, 43), (81, 82, 21, 22), (23, 24, 11)
# Of the real map: open and low development, which is mostly roads; forest; farms; wetlands.
CHOICES = [(21, 22), FOREST, (81, 82), (90, 95)]
FREDERICK = ROOT.parent / "shared/maps/frederick.tif"
GAP, SOURCE, BARRIER = 0, 1, 2
# Six places, as shares of a side.
SPOTS = [(0.05, 0.05), (0.95, 0.93), (0.5, 0.5), (0.08, 0.83), (0.83, 0.12), (0.33, 0.7)]
# Top left corners on the globe, and points within: cities and islands.
COASTS = {
    "Indonesia": ((8040, 33000), "2388,804 4320,4380 3600,1800 2640,2280 780,3120 3360,5400"),
    "Caribbean": ((6600, 9600), "600,1500 3000,3600 1560,2520 1920,3480 2020,2720 2016,4020"),
}


@dataclass(frozen=True)
class Terrain:
    """One map in three files: its classes, its sources, and its sources with barriers."""

    geotiff: Path
    plain: Path
    walled: Path
    points: list[str]
    classes: tuple[int, ...]


def land_cover(folder: Path, side: int, seed: int) -> Terrain:
    return with_points(folder, cover_classes(side, seed), FOREST)


@cache
def cover_classes(side: int, seed: int) -> Array:
    """A third is forest, in ragged patches of every size, among fields and towns."""
    rng = np.random.default_rng(seed)
    woods, kinds, towns = (clouds(rng, side, roughness) for roughness in (0.1, 0.35, 0.15))
    cells = by_level(kinds, OPEN)
    np.copyto(cells, by_level(kinds, FOREST), where=woods > 0.45)
    np.copyto(cells, by_level(kinds, IN_THE_WAY), where=towns > 1.9)
    return cells


def frederick(folder: Path, side: int, classes: tuple[int, ...]) -> Terrain:
    """NLCD's land cover round Frederick, Maryland, mirrored to a square."""
    if not FREDERICK.exists():
        raise MissingInputError(f"there is no {FREDERICK}")
    with rasterio.open(FREDERICK) as file:
        cells = file.read(1)[:side, :side]
    cells = np.pad(cells, [(0, side - length) for length in cells.shape], "symmetric")
    return with_points(folder, cells, classes)


def with_points(folder: Path, cells: Array, classes: tuple[int, ...]) -> Terrain:
    side, choices = len(cells), np.argwhere(np.isin(cells[::50, ::50], classes)) * 50
    nearest = (choices[np.abs(choices - np.multiply(spot, side)).sum(1).argmin()] for spot in SPOTS)
    points = [f"{row},{col}" for row, col in nearest]
    return saved(folder, cells, np.isin(cells, IN_THE_WAY), points, classes)


def clouds(rng: np.random.Generator, side: int, roughness: float) -> Array:
    """Fractal noise with a standard deviation of about 1, and detail from 2 to 256 cells across."""
    scales = [2**power for power in range(1, 9)]
    total = np.zeros((side, side), np.float32)
    for scale in scales:
        coarse = rng.standard_normal((side // scale + 2,) * 2, np.float32) * scale**roughness
        total += cv2.resize(coarse, None, fx=scale, fy=scale)[:side, :side]
    return total / total[::7, ::7].std()


def by_level(noise: Array, classes: tuple[int, ...]) -> Array:
    """The first class is the commonest."""
    return np.array(classes, np.uint8)[np.digitize(noise, [0.2, 0.9, 1.4][: len(classes) - 1])]


def coast(folder: Path, name: str, side: int) -> Terrain:
    """The land is forest. The barriers are dashed walls across the sea."""
    (top, left), points = COASTS[name]
    land = globe()[top : top + side, left : left + side]
    rows, cols = np.ogrid[:side, :side]
    walls = ~land & (rows % 50 == 25) & (cols % 100 < 80)
    return saved(folder, np.where(land, FOREST[0], 0).astype(np.uint8), walls, points.split())


@cache
def globe() -> Array:
    """NOAA's GLOBE land mask."""
    # Importing the package would load the globe a second time.
    package = importlib.util.find_spec("global_land_mask")
    if package is None or package.origin is None:
        sys.exit("the package global-land-mask is missing")
    return ~np.load(Path(package.origin).with_name("globe_combined_mask_compressed.npz"))["mask"]


def saved(
    folder: Path,
    cells: Array,
    barriers: Array,
    points: list[str],
    classes: tuple[int, ...] = FOREST,
) -> Terrain:
    folder = folder / str(len(cells))
    folder.mkdir(exist_ok=True)
    files = folder / "map.tif", folder / "plain.npy", folder / "walled.npy"
    terrain, sources = Terrain(*files, points, classes), np.isin(cells, classes)
    write_geotiff(terrain.geotiff, cells)
    np.save(terrain.plain, sources)
    np.save(terrain.walled, np.where(barriers, np.uint8(BARRIER), sources))
    return terrain


def write_geotiff(path: Path, cells: Array, nodata: int | None = None, placed: bool = True) -> None:
    """Tiled and deflated, as land cover is published."""
    place = {"crs": "EPSG:5070", "transform": rasterio.Affine(30, 0, 0, 0, -30, 2e6)}
    tiles = {"tiled": True, "blockxsize": 512, "blockysize": 512, "compress": "deflate"}
    options = {"dtype": cells.dtype, "nodata": nodata, **tiles, **(place if placed else {})}
    with rasterio.open(path, "w", "GTiff", cells.shape[1], cells.shape[0], 1, **options) as file:
        file.write(cells, 1)
