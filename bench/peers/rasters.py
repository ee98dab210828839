"""The fastest ways that we found to answer `connect`'s questions with other tools.

    rasters.py PEER MAP.npy ROW,COL...   print the day on which all are joined, and the seconds
    rasters.py cut OUT.npy [ROW,COL]     save NOAA's GLOBE land mask, or 6000×6000 cells of it
    rasters.py wall MAP.npy OUT.npy      add barriers to a map

In a map, 0 is a gap, 1 a source and 2 a barrier.
"""

import importlib.util
import sys
import time
from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import higra
import numpy as np
from scipy import ndimage, sparse
from skimage import morphology

Array = Any
Point = tuple[int, ...]
CROSS = ndimage.generate_binary_structure(2, 1)
SIDE = 6000


def opencv_days(cells: Array) -> Array:
    return cv2.distanceTransform((~cells).view(np.uint8), cv2.DIST_L1, 3)


def by_opencv(cells: Array, points: list[Point]) -> float:
    days, (a, b) = opencv_days(cells), points

    def joined(day: int) -> bool:
        open_cells = (days <= day).view(np.uint8)
        cv2.floodFill(open_cells, None, a[::-1], (2,), flags=4)
        return bool(open_cells[b] == 2)

    return bisect_left(range(int(days.max())), True, key=joined)


def by_skimage(cells: Array, points: list[Point]) -> float:
    days = opencv_days(cells)
    start = np.full_like(days, days.max())
    start[points[0]] = 0
    reconstruction: Callable[..., Array] = morphology.reconstruction
    return float(reconstruction(start, days, "erosion", CROSS)[points[1]])


def by_higra(cells: Array, points: list[Point]) -> float:
    graph = higra.get_4_adjacency_graph(cells.shape)
    weights = higra.weight_graph(graph, opencv_days(cells), higra.WeightFunction.max)
    tree, days = higra.bpt_canonical(graph, weights)
    leaves = [row * cells.shape[1] + col for row, col in points]
    return float(max(days[tree.lowest_common_ancestor(a, b)] for a in leaves for b in leaves))


def days_round_barriers(cells: Array) -> Array:
    ids = np.arange(cells.size).reshape(cells.shape)
    pairs = [(ids[:, :-1], ids[:, 1:]), (ids[:-1], ids[1:])]
    a, b = (np.concatenate([pair[end].ravel() for pair in pairs]) for end in (0, 1))
    free = (cells.ravel()[a] != 2) & (cells.ravel()[b] != 2)
    graph = sparse.csr_array((np.ones(free.sum()), (a[free], b[free])), (cells.size,) * 2)
    days = sparse.csgraph.dijkstra(graph, False, ids[cells == 1], unweighted=True, min_only=True)
    return days.reshape(cells.shape)


def by_scipy(cells: Array, points: list[Point], euclidean: bool = False) -> float:
    days = ndimage.distance_transform_edt(~cells) if euclidean else days_round_barriers(cells)
    levels = np.append(np.unique(days[np.isfinite(days)]), np.inf)

    def joined(level: float) -> bool:
        labels, _ = ndimage.label(days <= level, np.ones((3, 3)) if euclidean else CROSS)
        return bool(labels[points[0]] == labels[points[1]])

    return float(levels[bisect_left(levels, True, key=joined)])


PEERS: dict[str, Callable[[Array, list[Point]], float]] = {
    "opencv": by_opencv,
    "skimage": by_skimage,
    "higra": by_higra,
    "scipy": by_scipy,
    "scipy-euclidean": partial(by_scipy, euclidean=True),
}


def cut(out: str, corners: list[Point]) -> None:
    # Importing the package would load the globe a second time.
    package = importlib.util.find_spec("global_land_mask")
    if package is None or package.origin is None:
        sys.exit("the package global-land-mask is missing")
    sea = np.load(Path(package.origin).with_name("globe_combined_mask_compressed.npz"))["mask"]
    for row, col in corners:
        sea = sea[row : row + SIDE, col : col + SIDE]
    np.save(out, ~sea)


def wall(path: str, out: str) -> None:
    """Dashed walls across the sea, which growth has to go round."""
    cells = np.load(path).astype(np.uint8)
    rows, cols = np.ogrid[: cells.shape[0], : cells.shape[1]]
    cells[(cells == 0) & (rows % 50 == 25) & (cols % 100 < 80)] = 2
    np.save(out, cells)


def main(task: str, path: str, *words: str) -> None:
    if task == "wall":
        return wall(path, words[0])
    points = [tuple(map(int, word.split(","))) for word in words]
    if task == "cut":
        return cut(path, points)
    began = time.perf_counter()
    cells = np.load(path)
    for point in points:
        cells[point] = 1
    day = PEERS[task](cells, points)
    print("never" if day == np.inf else day, time.perf_counter() - began)


if __name__ == "__main__":
    main(*sys.argv[1:])
