"""When do points join? On any array, and on a lake, which is a map of two points."""

import contextlib
import sys
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from numpy.typing import ArrayLike, NDArray

from ._arrays import Array, grids, table
from ._native import Map
from ._results import Connection, Meeting, Merge, Pos, lazily
from ._text import Text, parse

Metric = Literal["manhattan", "chebyshev", "euclidean"]
Point = Iterable[Any]
Points = Iterable[Point] | Mapping[str, Point]


def lake(text: Text) -> Meeting:
    r"""Finds the first day on which two swans can meet, as ice melts from the water's edge.

    Args:
        text: The numbers of rows and columns, then the rows: `.` is water, `X` ice, `L` a swan.

    Raises:
        ValueError: If the text is not one lake. The message names the line and the column.

    >>> lake("1 5\nLXXXL")
    Meeting(day=2, swans=((0, 0), (0, 4)), ...)
    """
    ice = parse(Map.read_lake, text)
    late = {"route": ice.route, "bottleneck": ice.bottleneck}
    return lazily(Meeting, late, day=ice.day(), swans=ice.points())


def connect(
    source: ArrayLike,
    points: Points,
    barrier: ArrayLike | None = None,
    metric: Metric = "manhattan",
) -> Connection:
    """Finds the first day on which open cells link the points, as the sources grow.

    The route and the merges are worked out when they are first read, from the map as it is now.

    Args:
        source: A two-dimensional array. A cell that is not 0 is a source, open on day 0; a 0 opens
            when growth reaches it; a NaN or a masked cell is a barrier.
        points: Two or more `(row, col)`, or a mapping from names to them. They are sources too.
        barrier: An array of the same shape, not 0 where a cell never opens.
        metric: Growth moves to 4 neighbours (`manhattan`), to 8 (`chebyshev`), or in straight
            lines (`euclidean`, which allows no barriers).

    Raises:
        ValueError: If an array is not a table of numbers, or a point is not a free cell of it.

    >>> connect([[0, 0, 0, 1, 0, 0, 0, 0, 0]], [(0, 0), (0, 8)]).day
    2
    """
    cells = _cells(points)
    if len(cells) < 2:
        raise ValueError("give at least two points; one is enough for joining_days")
    land = _map(table(source, "source"), cells, barrier, metric)
    return lazily(
        Connection,
        {
            "pairs": land.pairs,
            "merges": lambda: tuple(Merge(*merge) for merge in land.merges()),
            "route": land.route if len(cells) == 2 else lambda: None,
            "bottleneck": land.bottleneck,
        },
        day=land.day(),
        metric=metric,
        points=land.points(),
        names=tuple(map(str, points)) if isinstance(points, Mapping) else (None,) * len(cells),
    )


def joining_days(
    source: ArrayLike,
    points: Points,
    barrier: ArrayLike | None = None,
    metric: Metric = "manhattan",
) -> NDArray[Any]:
    """Finds, for every cell, the day on which it joins the first point.

    The arguments are those of `connect`, but one point is enough.

    Returns:
        An array of the shape of `source`: the smaller of `uint16` and `uint32` that fits, with the
        type's maximum for never, or `float32` under the `euclidean` metric.

    >>> joining_days([[0, 0, 0, 0, 1, 0]], [(0, 0)])
    array([[0, 1, 2, 2, 2, 2]], dtype=uint16)
    """
    array = table(source, "source")
    return _map(array, _cells(points), barrier, metric).joining_days().reshape(array.shape)


def _map(source: Array, cells: list[Pos], barrier: ArrayLike | None, metric: str) -> Map:
    closed = None if barrier is None else table(barrier, "barrier")
    return Map(*grids(source, closed), cells, metric)


def _cells(points: Points) -> list[Pos]:
    return [_cell(point) for point in (points.values() if isinstance(points, Mapping) else points)]


def _cell(point: Point) -> Pos:
    try:
        row, col = point
    except (TypeError, ValueError):
        raise ValueError(
            f"{point!r} is not a point; give the points as in [(row, col), (row, col)]"
        ) from None
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        cell = int(row), int(col)
        if cell == (row, col) and all(0 <= part <= sys.maxsize for part in cell):
            return cell
    raise ValueError(
        f"[{row}, {col}] is not a cell: rows and columns are whole numbers, counted from 0"
    )
