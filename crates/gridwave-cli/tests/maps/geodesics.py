"""Holds the command's lengths, areas, points and layers against PROJ, at random places.

Usage: geodesics.py COMMAND FOLDER. It prints the worst error of each system.
"""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import rasterio
from pyproj import CRS, Geod, Transformer
from rasterio.transform import Affine

WORLD = (-170, -75, 170, 75)
# Each with the west, south, east and north of the places to try.
BY_THE_LIBRARY = {
    "EPSG:3857": WORLD,
    "EPSG:3395": WORLD,
    "EPSG:6933": WORLD,
    "EPSG:4087": WORLD,
    "EPSG:8857": WORLD,
    "ESRI:54009": WORLD,
    "ESRI:54030": WORLD,
    "ESRI:54003": WORLD,
    "ESRI:54017": WORLD,
    "+proj=sinu +R=6371007.181": WORLD,
    "+proj=merc +lat_ts=41 +lon_0=150 +datum=WGS84 +units=km": (100, -60, 179, 60),
    "EPSG:3413": (-180, 40, 180, 90),
    "EPSG:3031": (-180, -90, 180, -50),
    "EPSG:6931": (-180, 10, 180, 90),
    "EPSG:3035": (-30, 25, 60, 80),
    "EPSG:5070": (-150, 10, -60, 65),
    "EPSG:3347": (-140, 40, -50, 85),
    "EPSG:32652": (105, 0, 150, 70),
    "EPSG:2263": (-75, 40, -72, 42),
    "EPSG:27700": (-5, 50, 1, 58),
    "EPSG:2056": (6, 46, 10, 48),
    "EPSG:2053": (28, -32, 30, -24),
    "EPSG:27572": (-2, 44, 7, 50),
    "EPSG:4807": (-2, 44, 7, 50),
    "+proj=aeqd +lat_0=20 +lon_0=30 +datum=WGS84": (-40, -50, 100, 80),
    "+proj=ortho +lat_0=40 +lon_0=10 +R=6371000": (-30, 0, 50, 80),
    "+proj=gnom +lat_0=40 +lon_0=10 +R=6371000": (-20, 10, 40, 70),
    "+proj=poly +lon_0=-54 +datum=WGS84": (-90, -40, -20, 20),
    "+proj=eqdc +lat_1=20 +lat_2=60 +datum=WGS84 +units=yd": (-60, 0, 60, 80),
    "+proj=stere +lat_0=30 +lon_0=60 +datum=WGS84": (20, -10, 100, 70),
    "+proj=lcc +lat_1=30 +lat_0=30 +k_0=0.99 +datum=WGS84 +units=kmi": (-50, 0, 50, 70),
    "+proj=geos +h=35785831 +lon_0=0 +datum=WGS84": (-45, -45, 45, 45),
    "+proj=eqc +R=3396190": WORLD,
}
BY_GDAL = {
    "ESRI:54012": WORLD,
    "ESRI:54016": WORLD,
    "ESRI:54029": WORLD,
    "ESRI:54052": (-30, 5, 170, 70),
    "EPSG:5174": (126, 34, 128, 38),
    "EPSG:4267": (-120, 30, -80, 48),
    "EPSG:9377": (-78, 0, -68, 10),
}
SIZE = (24, 30)
COMMAND, FOLDER = sys.argv[1], Path(sys.argv[2])


def write(cells, transform, crs):
    rows, cols = cells.shape
    place = {"crs": crs.to_wkt(), "transform": transform}
    with rasterio.open(
        FOLDER / "map.tif", "w", "GTiff", cols, rows, 1, dtype="uint8", **place
    ) as out:
        out.write(cells, 1)


def patches(name, *arguments):
    path = os.environ["PATH"] if name in BY_GDAL else ""
    words = [COMMAND, "patches", "map.tif", "--json", *arguments]
    env = {**os.environ, "PATH": path}
    run = subprocess.run(words, cwd=FOLDER, env=env, capture_output=True, text=True, check=False)
    assert run.returncode == 0, (name, arguments, run.stderr)
    return json.loads(run.stdout)


def try_a_place(name, box, rng):
    crs = CRS(name)
    is_earth = crs.ellipsoid.semi_major_metre > 6e6
    geod = Geod(ellps="WGS84") if is_earth else crs.get_geod()
    to_globe = Transformer.from_crs(crs, 4326 if is_earth else crs.geodetic_crs, always_xy=True)
    lon, lat = rng.uniform(box[0], box[2]), rng.uniform(box[1], box[3])
    x, y = to_globe.transform(lon, lat, direction="INVERSE")
    unit = crs.axis_info[0].unit_conversion_factor * (6.4e6 if crs.is_geographic else 1)
    side = rng.choice([100, 1000, 8000]) / unit
    turned = Affine.rotation(rng.choice([0, 0, 25])) * Affine.scale(side, -side)
    transform = Affine.translation(x, y) * turned * Affine.translation(-SIZE[1] / 2, -SIZE[0] / 2)

    def on_globe(row, col):
        return to_globe.transform(*(transform * (col, row)))

    def distance(ends):
        one, other = (on_globe(row + 0.5, col + 0.5) for row, col in ends)
        return geod.inv(*one, *other)[2]

    def area(row, col):
        ring = [on_globe(row + a, col + b) for a, b in [(0, 0), (0, 1), (1, 1), (1, 0)]]
        return abs(geod.polygon_area_perimeter(*zip(*ring, strict=True))[0])

    cells = np.zeros(SIZE, "u1")
    for _ in range(6):
        cells[2 * rng.randrange(SIZE[0] // 2), 2 * rng.randrange(SIZE[1] // 2)] = 1
    # The cheapest route between these two is a straight run of steps.
    down, across = rng.choice([(0, 1), (1, 0), (1, 1), (1, -1)])
    cells[9, 15] = cells[9 + 4 * down, 15 + 4 * across] = 2
    write(cells, transform, crs)

    point = "{!r},{!r}".format(*on_globe(5.5, 7.5))
    found = patches(name, "--source", "1", "--at-lon-lat", point, "--links-out", "links.geojson")
    assert found["points"][0]["cell"] == [5, 7], (name, point, found["points"])
    layer = json.loads((FOLDER / "links.geojson").read_text())
    of_layer = Transformer.from_crs(
        layer["crs"]["properties"]["name"], to_globe.target_crs, always_xy=True
    )
    start = of_layer.transform(*np.ravel(layer["features"][0]["geometry"]["coordinates"][0])[:2])
    row, col = found["links"][0]["ends"][0]
    assert geod.inv(*start, *on_globe(row + 0.5, col + 0.5))[2] < 3, (name, layer)

    links = found["links"] + patches(name, "--source", "2", "--barrier", "9")["links"]
    ratios = [link["length"] / distance(link["ends"]) for link in links]
    ratios += [it["area"] / area(it["row"], it["col"]) for it in found["patches"]]
    error = max(abs(ratio - 1) for ratio in ratios)
    assert error < (0.02 if found["measure"] == "straight" else 0.015), (name, lon, lat, ratios)
    return error


def try_the_world(name):
    """Every cell is habitat, even those off the globe, so the area is that of the Earth."""
    crs = CRS(name)
    to_map = Transformer.from_crs(crs.geodetic_crs, crs, always_xy=True)
    right, top = to_map.transform(180, 0)[0], to_map.transform(0, 90)[1]
    write(np.ones((150, 300), "u1"), Affine(right / 150, 0, -right, 0, -top / 75, top), crs)
    area = sum(patch["area"] for patch in patches(name)["patches"])
    assert abs(area / 5.10066e14 - 1) < 0.01, (name, area)


for name, box in {**BY_THE_LIBRARY, **BY_GDAL}.items():
    rng = random.Random(name)
    tries = int(os.environ.get("PLACES", "1" if name in BY_GDAL else "3"))
    print(f"{max(try_a_place(name, box, rng) for _ in range(tries)):.2%} {name}", flush=True)
for name in ["ESRI:54009", "ESRI:54030", "EPSG:8857", "+proj=sinu +R=6371007.181", "ESRI:54012"]:
    try_the_world(name)
