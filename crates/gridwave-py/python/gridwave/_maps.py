"""From the arguments that give a map and its points to a raster that is ready to be solved."""

import contextlib
import os
import warnings
from importlib import import_module
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from . import _labelled
from ._arrays import Meaning, classify, table
from ._choices import NO_CHOICES, Choices, count
from ._native import Map, Need, Raster
from ._places import Given, Places, System, of_cells, of_coordinates, of_degrees

Source = ArrayLike | str | os.PathLike[str]


def prepare(
    source: Source,
    barrier: ArrayLike | None,
    choices: Choices,
    given: Given,
    metric: str,
    threads: int | None,
    wants_days: bool,
) -> Map:
    """Its warnings point at the caller of this function's caller."""
    threads = count("threads", threads, least=1)
    need = Need.of_connect(metric, wants_days)
    raster, places, doubts, is_bare = load(source, barrier, choices, given, threads, need)
    if not given.names():
        places = of_cells(raster.points())
    if len(places.names) < (1 if wants_days else 2):
        wanted = "one point" if wants_days else "two points; one is enough for joining_days"
        raise ValueError(f"give at least {wanted}")

    land = Map(raster, places, metric, threads)
    land.foresee(wants_days)
    # Whoever makes an array of sources has chosen them already.
    for doubt in [] if is_bare and choices == NO_CHOICES else doubts + land.warnings():
        warnings.warn(doubt, stacklevel=3)
    return land


def load(
    source: Source,
    barrier: ArrayLike | None,
    choices: Choices,
    given: Given,
    threads: int | None,
    need: Need,
) -> tuple[Raster, Places, list[str], bool]:
    """Also gives the doubts about them, and whether the source is only numbers."""
    raster, is_bare = raster_of(source, choices, threads, need)
    doubts = _labelled.lost_mask(source) if _labelled.is_data_array(source) else []
    if barrier is not None:
        raster.close(classify(table(_labelled.aligned(barrier, source, doubts), "barrier")))
    return raster, places_of(source, raster.system(), given, doubts), doubts, is_bare


def places_of(source: Source, system: System | None, given: Given, doubts: list[str]) -> Places:
    if len(names := given.names()) > 1:
        raise ValueError(f"give either {names[0]} or {names[1]}, not both")
    if given.xy is not None:
        return of_coordinates(given.xy, system or _own_system(source, given.xy), doubts)
    if given.lon_lat is not None:
        return of_degrees(given.lon_lat)
    return of_cells(() if given.points is None else given.points)


def _own_system(source: Source, xy: Any) -> System | None:
    """A GeoTIFF may define a system that has no code, and only GDAL can put that into words."""
    if isinstance(source, str | os.PathLike) and getattr(xy, "crs", None) is not None:
        # A whole path can be taken for nothing but a file.
        path = Path(source).resolve()
        with contextlib.suppress(ImportError, OSError), import_module("rasterio").open(path) as it:
            return (it.crs.to_wkt(), 1.0) if it.crs else None
    return None


def raster_of(
    source: Source, choices: Choices, threads: int | None, need: Need
) -> tuple[Raster, bool]:
    """Also whether the source is only numbers, with nothing to say what they mean."""
    if isinstance(source, str | os.PathLike):
        # For Python's own error, with the file's name.
        os.stat(source)
        return Raster.read(source, choices, threads, need), False
    if _labelled.is_data_array(source):
        return _labelled.read(source, choices, need), not getattr(source, "coords", None)
    band, meaning = first_band(source, choices)
    return classify(table(band, "source", need), choices, meaning), True


def first_band(array: Any, choices: Choices) -> tuple[Any, Meaning]:
    """Or the band that is chosen. Bands come first, as rasterio reads them."""
    bands = len(array) if getattr(array, "ndim", None) == 3 else 0
    # Without band=, more than one may be an image's rows.
    if bands == 1 or (bands and choices.band):
        return array[min(choices.band or 1, bands) - 1], Meaning(bands=bands)
    return array, Meaning()
