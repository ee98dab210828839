"""The fastest ways that we found to link a map's forest patches with OpenCV and SciPy.

    links.py straight|least_cost MAP   print the longest link in cells, and the seconds

Each gives candidate links that hold a minimum spanning forest. For a least cost, a value under 30
costs 20, and any other 3.
"""

import sys
import time
from typing import Any

import cv2
import numpy as np
import rasterio
from scipy import ndimage, sparse

Array = Any
FOREST = (41, 42, 43)
ALL, BEFORE, AFTER = np.s_[:], np.s_[:-1], np.s_[1:]


def straight(labels: Array, _: Array) -> list[Array]:
    """Each cell's nearest patch cell, and a link wherever two neighbours' differ in patch."""
    rows, cols = ndimage.distance_transform_edt(
        labels < 0, return_distances=False, return_indices=True
    )
    owner, links = labels[rows, cols], []
    for a, b in ((BEFORE, ALL), (AFTER, ALL)), ((ALL, BEFORE), (ALL, AFTER)):
        border = owner[a] != owner[b]
        lengths = np.hypot(rows[a][border] - rows[b][border], cols[a][border] - cols[b][border])
        links.append((owner[a][border], owner[b][border], lengths))
    return list(map(np.concatenate, zip(*links, strict=True)))


def least_cost(labels: Array, cells: Array) -> list[Array]:
    """One Dijkstra search from all patches, and a link wherever two regions touch."""
    ids, cost = np.arange(labels.size).reshape(labels.shape), np.where(cells < 30, 20.0, 3.0)
    moves = [
        ((ALL, BEFORE), (ALL, AFTER), 1),
        ((BEFORE, ALL), (AFTER, ALL), 1),
        ((BEFORE, BEFORE), (AFTER, AFTER), 2**0.5),
        ((BEFORE, AFTER), (AFTER, BEFORE), 2**0.5),
    ]
    steps = [(ids[a], ids[b], length * (cost[a] + cost[b]) / 2) for a, b, length in moves]
    one, other, price = (np.concatenate(it, axis=None) for it in zip(*steps, strict=True))
    graph = sparse.csr_array((price, (one, other)), (labels.size,) * 2)
    far, _, start = sparse.csgraph.dijkstra(
        graph, False, ids[labels >= 0], return_predecessors=True, min_only=True
    )
    owner = labels.ravel()[start]
    border = owner[one] != owner[other]
    one, other = one[border], other[border]
    return [owner[one], owner[other], far[one] + price[border] + far[other]]


def longest_link(count: int, one: Array, other: Array, lengths: Array) -> float:
    order = np.argsort(lengths, kind="stable")
    pairs = np.minimum(one, other)[order].astype(np.int64) * count + np.maximum(one, other)[order]
    pairs, first = np.unique(pairs, return_index=True)
    graph = sparse.coo_array((lengths[order][first], np.divmod(pairs, count)), (count, count))
    return float(sparse.csgraph.minimum_spanning_tree(graph).max())


if __name__ == "__main__":
    began = time.perf_counter()
    values = rasterio.open(sys.argv[2]).read(1)
    found, patches = cv2.connectedComponents(np.isin(values, FOREST).view(np.uint8), connectivity=8)
    method = {"straight": straight, "least_cost": least_cost}[sys.argv[1]]
    print(longest_link(found - 1, *method(patches - 1, values)), time.perf_counter() - began)
