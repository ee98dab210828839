"""What an xarray DataArray says of itself, by the CF conventions that rioxarray follows.

Neither library is imported: a user who holds such an array has both.
"""

import contextlib
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from . import _placement
from ._arrays import Array, Meaning, classify, table
from ._choices import Choices, spelled
from ._native import Need, Raster

NODATA_KEYS = ("_FillValue", "missing_value", "fill_value", "nodata")


def is_data_array(source: object) -> bool:
    return all(hasattr(source, name) for name in ("dims", "coords", "attrs", "dtype"))


def read(data: Any, choices: Choices, need: Need) -> Raster:
    band, meaning = describe(data, choices)
    raster = classify(table(band, "source", need), choices, meaning)
    if place := _placement.find(band):
        raster.place(place)
    return raster


def describe(data: Any, choices: Choices) -> tuple[Any, Meaning]:
    """One band of `data`, with its nodata and its scale. No cell is read."""
    plane = _placement.plane(data)
    others = [dim for dim in data.dims if dim not in plane]
    stacked = [dim for dim in others if data.sizes[dim] != 1]
    if len(stacked) > 1:
        raise ValueError(f"source holds many maps, along {stacked}; choose one with .isel()")
    bands, index = data.sizes[stacked[0]] if stacked else 1, (choices.band or 1) - 1
    # A band that is not there is refused in the command's words, further on.
    band = data.isel({dim: min(index, data.sizes[dim] - 1) for dim in others})
    return band, _meaning(band, index, bands)


def aligned(barrier: Any, source: Any, doubts: list[str]) -> Any:
    """`barrier` with its cells in the order of the `source`'s, if both are DataArrays."""
    if not (is_data_array(barrier) and is_data_array(source)):
        return barrier
    shared = [dim for dim in source.dims if dim in barrier.dims]
    spare = [dim for dim in barrier.dims[:-2] if barrier.sizes[dim] == 1]
    barrier = barrier.transpose(..., *shared).squeeze(spare)
    shared = [dim for dim in shared if dim not in spare]
    for dim in shared:
        if dim in barrier.coords and dim in source.coords and barrier[dim].size == source[dim].size:
            if _agree(barrier[dim][::-1], source[dim]):
                barrier = barrier.isel({dim: slice(None, None, -1)})
            elif not _agree(barrier[dim], source[dim]):
                doubts.append(f"barrier has another {dim} than source, but is laid on it as it is")
    return barrier


def lost_mask(data: Any) -> list[str]:
    """A doubt if rioxarray has read a file without its mask or its alpha band."""
    encoding = getattr(data, "encoding", {})
    if "rasterio_dtype" in encoding and "dtype" not in encoding and data.dtype.kind != "b":
        path = Path(encoding.get("source", "")).resolve()
        with contextlib.suppress(ImportError, OSError), import_module("rasterio").open(path) as it:
            if any(flag.name == "per_dataset" for flag in it.mask_flag_enums[0]):
                return ["the DataArray lacks its file's mask; open it with masked=True"]
    return []


def _agree(these: Any, those: Any) -> bool:
    if these.dtype.kind not in "iuf" or those.dtype.kind not in "iuf":
        return bool(np.array_equal(these, those))
    step = np.ptp(np.asarray(those)) / those.size
    return bool(np.allclose(these, those, 0, step / 20))


def _meaning(band: Any, index: int, bands: int) -> Meaning:
    def numbers(key: str) -> Array:
        # A comparison keeps the attributes, but they tell of the values that were compared.
        found = np.ravel(band.attrs.get(key, ()))
        return found if found.dtype.kind in "iuf" and band.dtype.kind != "b" else np.empty(0)

    def own(key: str, key_for_each: str, default: float) -> float:
        each = numbers(key_for_each)
        return float(each[index] if index < len(each) == bands else [*numbers(key), default][0])

    nodata = tuple(spelled(value) for key in NODATA_KEYS for value in numbers(key))
    return Meaning(
        nodata, (own("scale_factor", "scales", 1), own("add_offset", "offsets", 0)), bands
    )
