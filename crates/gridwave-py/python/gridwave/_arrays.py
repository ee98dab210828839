"""From arrays to bits, a band of rows at a time.

A band is read where it lies if its rows are contiguous, and so is an array whose columns are. Any
other band is copied, which costs a few megabytes however large the array is.
"""

import math
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Grid

Array = NDArray[Any]

BAND_BYTES = 4 << 20
ALL_BITS = 2**64 - 1


def table(values: ArrayLike, name: str) -> Array:
    """`values` as a two-dimensional array of numbers, with its mask if it has one."""
    try:
        array = values if isinstance(values, np.ma.MaskedArray) else np.asarray(values)
    except ValueError as error:
        raise ValueError(f"{name} must be rows of numbers, all of one length") from error
    if array.ndim != 2:
        found = f"has the shape {array.shape}" if array.ndim else f"is a {type(values).__name__}"
        raise ValueError(f"{name} must be an array of rows and columns, but it {found}")
    if array.dtype.kind not in "biuf":
        raise ValueError(f"{name} must hold booleans, integers or floats, not {array.dtype}")
    return array


def grids(source: Array, barrier: Array | None) -> tuple[Grid, Grid | None]:
    """The sources and the barriers. A cell that is NaN or masked in either array is a barrier."""
    if barrier is not None and barrier.shape != source.shape:
        sizes = (*source.shape, *barrier.shape)
        raise ValueError("the sources are {}×{} cells, but the barriers are {}×{}".format(*sizes))
    sources, *barriers = _pack(source, find_nan=source.dtype.kind == "f")
    for closed in (getattr(source, "mask", None), barrier, getattr(barrier, "mask", None)):
        if isinstance(closed, np.ndarray):
            barriers += _pack(closed, find_nan=False)
    return sources, reduce(_union, barriers) if barriers else None


def _union(these: Grid, those: Grid) -> Grid:
    these.add(those)
    return these


def _pack(array: Array, find_nan: bool) -> list[Grid]:
    """The cells that are not 0, and then, if asked for, those that are NaN."""
    array = np.asarray(array)
    is_turned = _step(array, 0) < _step(array, 1)
    if is_turned:
        array = array.T
    rows, cols = array.shape
    # A long double has no portable bit pattern, but its sign keeps all that matters here.
    is_long = array.itemsize > 8
    dtype = np.dtype(np.float32) if is_long else array.dtype.newbyteorder("=")

    mask, floors = ALL_BITS, [0]
    if dtype.kind == "f":
        # Without its sign bit, -0.0 is 0, and only a NaN is above infinity.
        mask = ALL_BITS >> 65 - 8 * dtype.itemsize
        if find_nan:
            floors.append(int(np.array(np.inf, dtype).view(f"u{dtype.itemsize}")))

    packed = [Grid(rows, cols) for _ in floors]
    height = max(1, BAND_BYTES // (cols * array.itemsize))
    for top in range(0, rows, height):
        band = array[top : top + height]
        if band.dtype != dtype or band.strides[1] != dtype.itemsize:
            band = np.ascontiguousarray(np.sign(band) if is_long else band, dtype)
        for grid, floor in zip(packed, floors, strict=True):
            grid.fill(top, band.view(np.uint8), mask, floor)
    if is_turned:
        for grid in packed:
            grid.transpose()
    return packed


def _step(array: Array, axis: int) -> float:
    """The bytes between neighbours along `axis`; infinite if it doesn't move through memory."""
    moves = array.size > 0 and array.shape[axis] > 1 and array.strides[axis] != 0
    return abs(array.strides[axis]) if moves else math.inf
