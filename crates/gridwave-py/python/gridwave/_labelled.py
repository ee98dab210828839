"""What an xarray DataArray says of itself, by the CF conventions that rioxarray follows.

Neither library is imported: a user who holds such an array has both.
"""

import contextlib
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from ._arrays import Array, Meaning, classify, table
from ._choices import Choices, spelled
from ._native import Need, Raster

NODATA_KEYS = ("_FillValue", "missing_value", "fill_value", "nodata")
X_NAMES = ("x", "xc", "lon", "long", "longitude", "easting")
Y_NAMES = ("y", "yc", "lat", "latitude", "northing")

Steps = tuple[float, float, float]
# A geotransform in the order of GDAL, and its coordinate system.
Placement = tuple[list[float], str]


def is_data_array(source: object) -> bool:
    return all(hasattr(source, name) for name in ("dims", "coords", "attrs", "dtype"))


def read(data: Any, choices: Choices, need: Need) -> Raster:
    band, meaning, place = describe(data, choices)
    raster = classify(table(band, "source", need), choices, meaning)
    if place is not None:
        raster.place(*place)
    return raster


def describe(data: Any, choices: Choices) -> tuple[Any, Meaning, Placement | None]:
    """One band of `data`, with its nodata, its scale and its place. No cell is read."""
    spatial = [dim for dim in data.dims if str(dim).lower() in X_NAMES + Y_NAMES]
    plane = spatial if len(spatial) == 2 else data.dims[-2:]
    others = [dim for dim in data.dims if dim not in plane]
    stacked = [dim for dim in others if data.sizes[dim] != 1]
    if len(stacked) > 1:
        raise ValueError(f"source holds many maps, along {stacked}; choose one with .isel()")
    bands, index = data.sizes[stacked[0]] if stacked else 1, (choices.band or 1) - 1
    # A band that is not there is refused in the command's words, further on.
    band = data.isel({dim: min(index, data.sizes[dim] - 1) for dim in others})

    mapping = _grid_mapping(band)
    transform = _transform(band, mapping)
    place = None if transform is None else (transform, _system(band, mapping))
    return band, _meaning(band, index, bands), place


def require_measurable(data: Any, choices: Choices) -> None:
    """Refuses a DataArray whose distances would silently come out in cells, or in another unit."""
    band, _, place = describe(data, choices)
    has_coordinates = all(_coordinate(band, names) is not None for names in (X_NAMES, Y_NAMES))
    if has_coordinates and place is None:
        raise ValueError(
            "the DataArray's coordinates give no even steps, so its cells have no one size; sort "
            "it with .sortby(), put it on a regular grid, or give cell_size="
        )
    mapping = band.attrs.get("grid_mapping")
    if mapping and place is not None and not place[1]:
        raise ValueError(
            f"the DataArray lacks {mapping!r}, which holds its coordinate system; open its file "
            'with decode_coords="all", or give cell_size='
        )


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


def _grid_mapping(band: Any) -> dict[str, Any]:
    named = band.encoding.get("grid_mapping") or band.attrs.get("grid_mapping") or "spatial_ref"
    return dict(band.coords[named].attrs) if named in band.coords else {}


def _system(band: Any, mapping: dict[str, Any]) -> str:
    x = _coordinate(band, X_NAMES)
    is_longitude = x is not None and str(x.name).lower().startswith("lon")
    text = mapping.get("crs_wkt") or mapping.get("spatial_ref") or band.attrs.get("crs")
    if not text and x is not None and x.attrs.get("units") == "km":
        return 'LOCAL_CS["unknown",UNIT["kilometre",1000]]'
    return str(text or ("EPSG:4326" if is_longitude else ""))


def _transform(band: Any, mapping: dict[str, Any]) -> list[float] | None:
    """In the order of GDAL's geotransform. The coordinates come first: slicing keeps them true."""
    stated = [float(word) for word in str(mapping.get("GeoTransform", "")).split()]
    x, y = _coordinate(band, X_NAMES), _coordinate(band, Y_NAMES)
    if x is None or y is None:
        return stated if len(stated) == 6 else None
    stated = stated if len(stated) == 6 else [np.nan] * 6
    found = [_steps(band, x, stated[1:3]), _steps(band, y, stated[4:6])]
    return None if None in found else [number for steps in found if steps for number in steps]


def _coordinate(band: Any, names: tuple[str, ...]) -> Any:
    usable = [it for it in band.coords.values() if it.ndim and it.dtype.kind in "iuf"]
    return next((it for name in names for it in usable if str(it.name).lower() == name), None)


def _steps(band: Any, coordinate: Any, stated: list[float]) -> Steps | None:
    """A coordinate at the map's corner, and its steps across and down; None if they are uneven."""
    steps = []
    for dim, known in zip(reversed(band.dims), stated, strict=True):
        if dim not in coordinate.dims:
            steps.append(0.0)
            continue
        edge = coordinate.isel({other: 0 for other in coordinate.dims if other != dim})
        line: Array = np.asarray(edge, np.float64)
        step = (line[-1] - line[0]) / (len(line) - 1) if len(line) > 1 else known
        # Coordinates are often kept as 32-bit floats.
        if np.isnan(step) or not np.allclose(
            line, line[0] + step * np.arange(len(line)), 0, abs(step) / 20 + 1e-9
        ):
            return None
        steps.append(float(step))
    across, down = steps
    return float(np.asarray(coordinate).flat[0]) - (across + down) / 2, across, down
