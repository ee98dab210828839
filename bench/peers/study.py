"""The fastest ways that we found to make a connectivity study with other tools.

    study.py corridors RESISTANCE RESERVES   print the greatest cost in cells, and the seconds
    study.py importance MAP                  print the greatest dPC, and the seconds

Importance is of the forest patches of a hectare or more, with a dispersal of 500 m.
"""

import itertools
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import rasterio
import xarray
import xrspatial
from scipy import ndimage, sparse, spatial

Array = Any
FOREST, CELL, LEAST_CELLS, DISPERSAL = (41, 42, 43), 30, 12, 500


def search(start: Array, cost: Array) -> Array:
    axes = {"y": -np.arange(len(cost), dtype=float), "x": np.arange(len(cost), dtype=float)}
    arrays = (xarray.DataArray(it.astype("float32"), axes, ("y", "x")) for it in (start, cost))
    return xrspatial.cost_distance(*arrays).values


def corridors(resistance: str, reserves: str) -> float:
    """A search from each reserve, on every core, and each cell's least extra cost."""
    cost, ids = (rasterio.open(it).read(1) for it in (resistance, reserves))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        fields = list(pool.map(lambda it: search(ids == it + 1, cost), range(ids.max())))
    extra, dearest = np.full_like(cost, np.inf), 0.0
    for one, other in itertools.combinations(range(len(fields)), 2):
        least = fields[one][ids == other + 1].min()
        np.minimum(extra, fields[one] + fields[other] - least, out=extra)
        dearest = max(dearest, float(least))
    return dearest


def gaps(labels: Array) -> Array:
    """The distances between the nearest cells of every two patches, which count from 0."""
    rim = (labels >= 0) & (ndimage.minimum_filter(labels, 3) != ndimage.maximum_filter(labels, 3))
    order, count = np.argsort(labels[rim], kind="stable"), labels.max() + 1
    places, matrix = np.argwhere(rim)[order] * float(CELL), np.zeros((count, count))
    starts = np.searchsorted(labels[rim][order], np.arange(count + 1))
    for patch, (start, end) in enumerate(itertools.pairwise(starts[:-1])):
        near = spatial.cKDTree(places[start:end]).query(places[end:], workers=-1)[0]
        matrix[patch, patch + 1 :] = np.minimum.reduceat(near, starts[patch + 1 : -1] - end)
    return matrix + matrix.T


def importance(path: str) -> float:
    """All shortest paths again without each patch, on the links that some loss could need."""
    labels = ndimage.label(np.isin(rasterio.open(path).read(1), FOREST), np.ones((3, 3)))[0]
    is_large = (labels > 0) & (np.bincount(labels.ravel()) >= LEAST_CELLS)[labels]
    labels = ndimage.label(is_large, np.ones((3, 3)))[0] - 1
    matrix, weights = gaps(labels), np.bincount(labels[is_large]).astype(float)
    ways_round = np.array([(row[:, None] + matrix < row).sum(0) for row in matrix])
    graph = sparse.csr_array(np.where(ways_round < 2, matrix, 0))

    def without(patch: int) -> float:
        rest = np.arange(len(weights)) != patch
        chances = np.exp2(sparse.csgraph.dijkstra(graph[rest][:, rest]) / -DISPERSAL)
        return float(weights[rest] @ chances @ weights[rest])

    return 100 * (1 - min(map(without, range(len(weights)))) / without(-1))


if __name__ == "__main__":
    method, *paths = sys.argv[1:]
    if method == "corridors":
        # So that its compilation is not timed.
        search(np.eye(3), np.ones((3, 3)))
    began = time.perf_counter()
    answer = corridors(*paths) if method == "corridors" else importance(*paths)
    print(answer, time.perf_counter() - began)
