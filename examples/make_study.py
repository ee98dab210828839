"""Writes the inputs of docs/study.md beside this script: all invented, on the grid of cover.tif.

Needs NumPy and rasterio.
"""

import json
from pathlib import Path

import numpy as np
import rasterio
from make_cover import COLS, ROWS, smooth_noise

HERE = Path(__file__).parent
SYSTEM = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32652"}}
# Each one's name, the row and column of its middle, and its radius in cells.
RESERVES = [
    ("West wood", 128, 53, 22),
    ("Far copse", 20, 25, 11),
    ("North wood", 50, 236, 18),
    ("East copse", 112, 312, 13),
    ("Mill spinney", 88, 150, 7),
    ("South heath", 170, 205, 14),
]
# Rows and columns. It stops short of the map's southern edge.
BYPASS = [(-2, 100), (35, 108), (70, 122), (105, 126), (140, 140), (168, 146)]


def xy(row: float, col: float) -> list[int]:
    return [round(400_000 + 30 * col), round(4_100_000 - 30 * row)]


def write_layer(name: str, features: list[tuple[dict[str, object], str, object]]) -> None:
    lines = [
        json.dumps(
            {
                "type": "Feature",
                "properties": fields,
                "geometry": {"type": kind, "coordinates": places},
            }
        )
        for fields, kind, places in features
    ]
    start = f'{{"type": "FeatureCollection", "crs": {json.dumps(SYSTEM)}, "features": ['
    (HERE / name).write_text(start + "\n" + ",\n".join(lines) + "\n]}\n")


def main() -> None:
    with rasterio.open(HERE / "cover.tif") as file:
        cover, profile = file.read(1), file.profile
    farming = np.digitize(smooth_noise(seed=11, grain=30), [-0.6, 0.3, 1.1])
    resistance = np.array([3, 6, 12, 30], np.uint8)[farming]
    for value, cost in (10, 1), (20, 2), (80, 0):
        resistance[cover == value] = cost
    assert resistance.shape == (ROWS, COLS)
    with rasterio.open(HERE / "resistance.tif", "w", **{**profile, "nodata": 0}) as out:
        out.write(resistance, 1)

    rng, turns = np.random.default_rng(3), np.linspace(0, 2 * np.pi, 9, endpoint=False)
    reserves: list[tuple[dict[str, object], str, object]] = []
    for number, (name, row, col, radius) in enumerate(RESERVES, 1):
        reaches = radius * rng.uniform(0.75, 1.15, len(turns))
        ring = list(map(xy, row - reaches * np.sin(turns), col + reaches * np.cos(turns)))
        reserves.append(({"id": number, "name": name}, "Polygon", [[*ring, ring[0]]]))
    write_layer("reserves.geojson", reserves)
    write_layer("bypass.geojson", [({"name": "Bypass"}, "LineString", [xy(*it) for it in BYPASS])])


if __name__ == "__main__":
    main()
