"""Points as users hold them: cells, coordinates, or a GeoDataFrame."""

import contextlib
import math
import sys
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ._results import XY, Pos

Point = Iterable[Any]
Points = Iterable[Point] | Mapping[str, Point]
# Text that PROJ takes, and how many of that system's units make one of the map's.
System = tuple[str, float]


class Given(NamedTuple):
    """The three arguments that can give the points."""

    points: Points | None
    xy: Any
    lon_lat: Points | None

    def names(self) -> list[str]:
        return [name for name, it in zip(self._fields, self, strict=True) if it is not None]


class Places(NamedTuple):
    """Either `cells` or `xy` is empty."""

    names: list[str | None]
    cells: list[Pos]
    xy: list[XY]
    are_degrees: bool = False


def of_cells(points: Points) -> Places:
    names, given = _named(points)
    return Places(names, [_cell(point) for point in given], [])


def of_degrees(lon_lat: Points) -> Places:
    if hasattr(lon_lat, "to_crs"):
        raise ValueError("a GeoDataFrame knows its coordinate system; give it as xy=")
    names, given = _named(lon_lat)
    return Places(names, [], [_xy(point, "lon_lat") for point in given], True)


def of_coordinates(xy: Any, system: System | None, doubts: list[str]) -> Places:
    """A GeoDataFrame or a GeoSeries is first brought into the map's `system`."""
    if not hasattr(xy, "to_crs"):
        names, given = _named(xy)
        return Places(names, [], [_xy(point) for point in given])
    factor = 1.0
    if xy.crs is not None and system is not None:
        xy, factor = xy.to_crs(system[0]), system[1]
    are_degrees = xy.crs is not None and system is None and xy.crs.is_geographic
    if xy.crs is not None and system is None and not are_degrees:
        doubts.append(f"the map's coordinate system is not known, so it is taken as {xy.crs.name}")
    column = next((it for it in getattr(xy, "columns", ()) if str(it).lower() == "name"), None)
    if column is None:
        names = [None] * len(xy)
    else:
        pairs = zip(xy[column], xy[column].isna(), strict=True)
        names = [None if is_missing else str(name) for name, is_missing in pairs]
    own = [(x / factor, y / factor) for x, y in map(_xy, xy.geometry)]
    return Places(names, [], own, are_degrees)


def _named(points: Points) -> tuple[list[str | None], list[Point]]:
    if isinstance(points, Mapping):
        return list(map(str, points)), list(points.values())
    given = list(points)
    return [None] * len(given), given


def _xy(point: Any, name: str = "xy") -> XY:
    if hasattr(point, "geom_type"):
        if point.geom_type != "Point" or point.is_empty:
            what = f"an empty {point.geom_type}" if point.is_empty else f"a {point.geom_type}"
            raise ValueError(
                f"{name} holds {what}; give points, such as its .representative_point()"
            )
        point = point.x, point.y
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        x, y = map(float, point)
        if math.isfinite(x) and math.isfinite(y) and not isinstance(point, str):
            return x, y
    raise ValueError(f"{point!r} is not a point; give {name} as in [(x, y), (x, y)]")


def _cell(point: Point) -> Pos:
    try:
        row, col = point
    except (TypeError, ValueError):
        raise ValueError(
            f"{point!r} is not a point; give the points as in [(row, col), (row, col)], "
            "or map coordinates and GeoDataFrames as xy="
        ) from None
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        cell = int(row), int(col)
        if cell == (row, col) and all(0 <= part <= sys.maxsize for part in cell):
            return cell
    raise ValueError(
        f"[{row}, {col}] is not a cell: rows and columns are whole numbers, counted from 0; "
        "give map coordinates as xy="
    )
