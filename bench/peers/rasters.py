"""The fastest ways that we found to answer `connect`'s questions with other tools, on every core.

    rasters.py QUESTION MAP CLASSES ROW,COL...   print the day that joins all, and the seconds

In a `.npy` map, 0 is a gap, 1 a source and 2 a barrier. In a GeoTIFF the sources are the CLASSES.
"""

import functools
import itertools
import sys
import time
from bisect import bisect_left
from collections.abc import Callable
from typing import Any

import cv2
import diplib
import numpy as np
import rasterio

Array = Any
Point = tuple[int, ...]
ROUNDS = 3


def first_day(holds: Callable[[int], bool]) -> int:
    late_enough = 1
    while not holds(late_enough):
        late_enough *= 2
    return bisect_left(range(late_enough), True, lo=late_enough // 2, key=holds)


def linked(open_cells: Array, points: list[Point], neighbours: int = 4) -> bool:
    cv2.floodFill(open_cells.view(np.uint8), None, points[0][::-1], (2,), flags=neighbours)
    return bool(open_cells.view(np.uint8)[points[1]] == 2)


def byte_days(sources: Array) -> Array:
    """OpenCV's fastest transform. It stops at 255, which is past every answer here."""
    return cv2.distanceTransform((~sources).view(np.uint8), cv2.DIST_L1, 3, dstType=cv2.CV_8U)


def two_points(sources: Array, points: list[Point]) -> float:
    days = byte_days(sources)
    return first_day(lambda day: linked(days <= day, points))


def round_barriers(cells: Array, points: list[Point]) -> float:
    free, grown = (cells != 2).view(np.uint8), (cells == 1).view(np.uint8)
    age, cross, today = grown.copy(), cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3)), 0

    def holds(day: int) -> bool:
        nonlocal today
        while today < day:
            cv2.bitwise_and(cv2.dilate(grown, cross), free, grown)
            cv2.add(age, grown, age)
            today += 1
        return linked(age > today - day, points)

    return first_day(holds)


def euclidean(sources: Array, points: list[Point]) -> float:
    days = cv2.distanceTransform((~sources).view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    square = first_day(lambda it: linked(days <= np.float32((it + 0.4) ** 0.5), points, 8))
    return float(np.sqrt(square))


def all_pairs(sources: Array, points: list[Point]) -> float:
    days = byte_days(sources)

    @functools.cache
    def patches(day: int) -> list[int]:
        _, labels = cv2.connectedComponents((days <= day).view(np.uint8), connectivity=4)
        return [labels[point] for point in points]

    def joining_day(this: int, that: int) -> int:
        return first_day(lambda day: patches(day)[this] == patches(day)[that])

    return max(itertools.starmap(joining_day, itertools.combinations(range(len(points)), 2)))


def every_cell(sources: Array, points: list[Point]) -> float:
    days = byte_days(sources)
    if days.max() == 255:
        days = cv2.distanceTransform((~sources).view(np.uint8), cv2.DIST_L1, 3).astype(np.uint16)
    start = np.full_like(days, days.max())
    start[points[0]] = 0
    joined = diplib.MorphologicalReconstruction(start, days, 1, "erosion")
    return float(np.asarray(joined)[points[1]])


QUESTIONS = {
    it.__name__: it for it in [two_points, round_barriers, euclidean, all_pairs, every_cell]
}


def read(path: str, classes: Point) -> Array:
    if path.endswith(".npy"):
        return np.load(path)
    with rasterio.open(path, num_threads="all_cpus") as file:
        return functools.reduce(np.logical_or, map(file.read(1).__eq__, classes))


def main(question: str, path: str, *words: str) -> None:
    classes, *points = [tuple(map(int, word.split(","))) for word in words]
    seconds: list[float] = []
    # The first run is cold. After the second, a slow peer is steady enough.
    while len(seconds) < 2 or (len(seconds) < ROUNDS and sum(seconds) < 2):
        began = time.perf_counter()
        cells = read(path, classes)
        for point in points:
            cells[point] = 1
        day = QUESTIONS[question](cells, points)
        seconds.append(time.perf_counter() - began)
    print(day, min(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
