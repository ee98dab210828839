"""From arrays to rasters, a band of rows at a time.

A band is read where it lies if its rows are contiguous, and so is an array whose columns are. Any
other band is copied, which costs a few megabytes however large the array is.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._choices import NO_CHOICES, Choices
from ._graphs import gathered, is_chunked
from ._native import Filling, Need, Raster

Array = NDArray[Any]

BAND_BYTES = 4 << 20


class Meaning(NamedTuple):
    """What an array's owner knows of its numbers."""

    nodata: tuple[str, ...] = ()
    scale_and_offset: tuple[float, float] = (1.0, 0.0)
    bands: int = 1


BARE = Meaning()


def table(values: Any, name: str, need: Need | None = None) -> Array:
    """`values` as a two-dimensional array of numbers, with its mask if it has one.

    The `need` is checked first, so that no array is loaded in vain.
    """
    shape = getattr(values, "shape", ())
    if len(shape) == 2 and not np.isnan(shape).any():
        if need is not None:
            need.foresee(shape)
        # xarray also leaves a file's cells unread until they are asked for.
        if is_chunked(values) or not getattr(values, "_in_memory", True):
            Need.of_loading(values.dtype.itemsize).foresee(shape)
    if is_chunked(values):
        values = gathered(getattr(values, "data", values))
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


def classify(masked: Array, choices: Choices = NO_CHOICES, meaning: Meaning = BARE) -> Raster:
    """The sources and the barriers. A cell that is NaN or masked is nodata."""
    is_turned = _step(masked, 0) < _step(masked, 1)
    if is_turned:
        masked = masked.T
    array, hidden = np.asarray(masked), np.ma.getmask(masked)
    mask = classify(hidden) if isinstance(hidden, np.ndarray) else None
    # A long double has no portable bit pattern.
    is_long = array.itemsize > 8
    dtype = np.dtype("<f8") if is_long else array.dtype.newbyteorder("<")

    rows, cols = array.shape
    filling = Filling((rows, cols), is_turned, (dtype.kind, dtype.itemsize), meaning, mask, choices)
    height = max(1, BAND_BYTES // (cols * array.itemsize))
    for top in range(0, rows, height):
        band = array[top : top + height]
        if band.dtype != dtype or band.strides[1] != dtype.itemsize:
            band = np.ascontiguousarray(_as_doubles(band) if is_long else band, dtype)
        filling.fill(top, band.view(np.uint8))
    return filling.finish()


def _as_doubles(longs: Array) -> Array:
    """Within the range of a double, so that none that is not 0 becomes 0."""
    double = np.finfo(np.float64)
    sizes: Array = np.clip(np.abs(longs), double.smallest_subnormal, double.max)
    return np.multiply(np.sign(longs), sizes)


def _step(array: Array, axis: int) -> float:
    """The bytes between neighbours along `axis`; infinite if it doesn't move through memory."""
    moves = array.size > 0 and array.shape[axis] > 1 and array.strides[axis] != 0
    return abs(array.strides[axis]) if moves else math.inf
