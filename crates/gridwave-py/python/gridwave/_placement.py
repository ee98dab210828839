"""Where a DataArray lies, from wherever xarray, rioxarray and the CF conventions keep it.

This only finds the facts. What they mean is decided by the code that decides it for files.
"""

import contextlib
import re
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from ._arrays import Array
from ._native import knows_system

# For x and for y. Where several coordinates have one of these names, the earliest is taken.
NAMES = (
    "x xc rlon easting east lon long longitude".split(),
    "y yc rlat northing north lat latitude".split(),
)
STANDARD_NAMES = (
    "projection_x_coordinate projection_x_angular_coordinate grid_longitude longitude".split(),
    "projection_y_coordinate projection_y_angular_coordinate grid_latitude latitude".split(),
)
DEGREES = (re.compile("degrees?_?e(ast)?"), re.compile("degrees?_?n(orth)?"))
MAPPING_KEYS = ("crs_wkt", "spatial_ref", "grid_mapping_name")
SYSTEM_KEYS = (
    "crs crs_wkt spatial_ref esri_pe_string pyproj_srs proj4 proj4_params proj4text epsg epsg_code"
).split()

# A coordinate at the map's corner, and its steps across and down.
Steps = tuple[float, float, float]


class Placement(NamedTuple):
    # In the order of GDAL's geotransform.
    transform: tuple[float, ...]
    # The attributes of the grid mapping, as text.
    mapping: tuple[tuple[str, str], ...]
    # A code or a definition, which counts if the mapping gives no system.
    system: str
    # Of x and of y; empty if not stated.
    units: tuple[str, str]


def plane(data: Any) -> list[Any]:
    """The two dimensions of the map, in the array's order."""
    spatial = [dim for dim in data.dims if _axis_of(data[dim]) is not None]
    return spatial if len(spatial) == 2 else list(data.dims[-2:])


def find(band: Any) -> Placement | None:
    """`None` if it has no coordinates, or uneven ones."""
    mapping, axes = _grid_mapping(band), _axes(band)
    stated = [float(word) for word in str(mapping.get("GeoTransform", "")).split()]
    stated = stated if len(stated) == 6 else [np.nan] * 6
    # Slicing and coarsening keep the coordinates true, and leave the GeoTransform as it was.
    halves = zip(axes, (stated[:3], stated[3:]), strict=True)
    transform = [it for axis, half in halves for it in _steps(band, axis, half)]
    if np.isnan(transform).any():
        return None
    x, y = ("" if axis is None else str(axis.attrs.get("units", "")) for axis in axes)
    system = _system(band, mapping, axes)
    if not (system or _has_system(mapping)) and _is_longitude(axes[0]):
        x = x or "degrees_east"
    texts = tuple((str(key), _text(value)) for key, value in mapping.items())
    return Placement(tuple(transform), texts, system, (x, y))


def require_measurable(band: Any) -> list[str]:
    """Refuses a map whose distances would silently come out in cells, or on the wrong surface.

    Gives the doubts about any other.
    """
    place, axes = find(band), _axes(band)
    if place is None and all(axis is not None for axis in axes):
        raise ValueError(
            "the DataArray's coordinates give no even steps, so its cells have no one size; sort "
            "it with .sortby(), put it on a regular grid, or give cell_size="
        )
    named = band.attrs.get("grid_mapping")
    is_placed = place is None or place.system or _has_system(dict(place.mapping))
    if named and not is_placed and not _is_longitude(axes[0]):
        raise ValueError(
            f"the DataArray lacks {named!r}, which holds its coordinate system; open its file "
            'with decode_coords="all", or give cell_size='
        )
    x, y = axes
    are_unnamed = all(axis is not None and _axis_of(axis) is None for axis in axes)
    order_matters = place and (is_placed or place.units[0].startswith("deg"))
    if are_unnamed and order_matters and _falls(x) == _falls(y):
        return [f"{x.name!r} is taken as x, and {y.name!r} as y; say so with .rename()"]
    return []


def _grid_mapping(band: Any) -> dict[str, Any]:
    """The attributes of the coordinate that holds the system."""
    named = str(band.encoding.get("grid_mapping") or band.attrs.get("grid_mapping") or "")
    # CF's long form, `one: x y other: lon lat`, gives each mapping with its coordinates.
    for name, uses in re.findall(r"(\w+):((?:\s*\b\w+\b(?!:))*)", named):
        named = name if set(uses.split()) & set(band.dims) else named
    if named in band.coords:
        return dict(band.coords[named].attrs)
    # A comparison or a sum forgets the name, but keeps the coordinate.
    scalars = {name: dict(it.attrs) for name, it in band.coords.items() if not it.ndim}
    found = {name: attrs for name, attrs in scalars.items() if _has_system(attrs)}
    if len({_text([it.get(key) for key in MAPPING_KEYS]) for it in found.values()}) > 1:
        raise ValueError(
            f"the DataArray has several coordinate systems, in {list(found)}; take the others away "
            "with .drop_vars()"
        )
    return next(iter(found.values()), scalars.get("spatial_ref", {}))


def _has_system(mapping: dict[str, Any]) -> bool:
    return any(key in mapping for key in MAPPING_KEYS)


def _system(band: Any, mapping: dict[str, Any], axes: list[Any]) -> str:
    holders = [mapping, band.attrs, band.encoding, *(it.attrs for it in axes if it is not None)]
    stated = [holder.get(key) for holder in holders for key in SYSTEM_KEYS]
    stated += [getattr(index, "crs", None) for index in getattr(band, "xindexes", {}).values()]
    stated += [it.item() for name, it in band.coords.items() if name == "epsg" and not it.ndim]
    system = next(filter(None, (_text(it) for it in stated if it is not None)), "")
    code = re.fullmatch(r"(\w+):\w+|\d+", system.upper())
    if code and not (code[1] in (None, "EPSG") and knows_system(system)):
        # Only most of EPSG's register is built in. Without pyproj, the rest needs GDAL's programs.
        with contextlib.suppress(ImportError, RuntimeError):
            return str(import_module("pyproj").CRS(system).to_wkt())
    return system


def _text(value: Any) -> str:
    if hasattr(value, "to_wkt"):
        return str(value.to_wkt())
    if isinstance(value, dict):
        return " ".join(f"+{key}" if it is True else f"+{key}={it}" for key, it in value.items())
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return " ".join(map(str, np.ravel(value).tolist()))


def _axes(band: Any) -> list[Any]:
    """The coordinates x and y, each `None` if there is none."""

    def rank(it: Any) -> tuple[bool, int]:
        names = [*NAMES[0], *NAMES[1], str(it.name).lower()]
        return it.name not in band.dims, names.index(names[-1])

    usable = [it for it in band.coords.values() if it.ndim and it.dtype.kind in "iuf"]
    usable.sort(key=rank)
    axes = [next((it for it in usable if _axis_of(it) == axis), None) for axis in (0, 1)]
    # Dimensions of other names are y and x if the array is a map at all, and not just a table.
    taken = {dim for it in axes if it is not None for dim in it.dims}
    spare = [it for dim in band.dims if dim not in taken for it in usable if it.name == dim]
    units = [it.attrs.get("units") for it in spare]
    has_one_unit = len(units) == 2 and units[0] and units[0] == units[1]
    mapping = _grid_mapping(band)
    if taken or has_one_unit or mapping or _system(band, mapping, spare):
        # With north at the top, y is the one that falls. Otherwise x is the last.
        spare.sort(key=lambda it: (_falls(it), -band.dims.index(it.name)))
        if len(spare) == sum(it is None for it in axes):
            axes = [spare.pop(0) if it is None else it for it in axes]
    return axes


def _falls(coordinate: Any) -> bool:
    return bool(coordinate.size > 1 and coordinate[0] > coordinate[-1])


def _axis_of(coordinate: Any) -> int | None:
    """0 for x and 1 for y. What its attributes say comes before its name."""
    axis, standard, units = (
        str(coordinate.attrs.get(key, "")).lower() for key in ("axis", "standard_name", "units")
    )
    for at in 0, 1:
        if axis == "xy"[at] or standard in STANDARD_NAMES[at] or DEGREES[at].fullmatch(units):
            return at
    return next((at for at in (0, 1) if str(coordinate.name).lower() in NAMES[at]), None)


def _is_longitude(x: Any) -> bool:
    words = [] if x is None else [x.name, x.attrs.get("standard_name"), x.attrs.get("units")]
    return any(it.startswith("lon") or DEGREES[0].fullmatch(it) for it in map(_lower, words))


def _lower(word: object) -> str:
    return str(word).lower()


def _steps(band: Any, coordinate: Any, stated: list[float]) -> Steps:
    """NaN if they are uneven. What is `stated` serves where the coordinate can't tell."""
    if coordinate is None:
        return stated[0], stated[1], stated[2]
    first = dict.fromkeys(coordinate.dims, 0)
    start, steps = float(coordinate.isel(first)), []
    for dim, known in zip(reversed(band.dims), stated[1:], strict=True):
        if dim not in coordinate.dims:
            steps.append(0.0)
            continue
        # Along both edges, since a curved grid may be even along one.
        edges: list[Array] = [
            np.asarray(coordinate.isel({it: end for it in first if it != dim}), np.float64)
            for end in (0, -1)
        ]
        count = len(edges[0])
        step = (edges[0][-1] - start) / (count - 1) if count > 1 else known
        # Coordinates are often kept as 32-bit floats.
        wanted, slack = step * np.arange(count), np.nan_to_num(abs(step)) / 20 + 1e-9
        is_even = all(np.allclose(edge - edge[0], wanted, 0, slack) for edge in edges)
        steps.append(float(step) if is_even else np.nan)
    across, down = steps
    return start - (across + down) / 2, across, down
