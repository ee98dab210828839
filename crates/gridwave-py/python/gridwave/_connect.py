"""When do points join? On any array, and on a lake, which is a map of two points."""

from typing import Any, Literal

from numpy.typing import ArrayLike, NDArray

from ._choices import Values, choose
from ._maps import Source, prepare
from ._native import Map
from ._places import Given, Points
from ._results import Connection, Meeting, Merge, lazily
from ._text import Text, parse

Metric = Literal["manhattan", "chebyshev", "euclidean"]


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
    source: Source,
    points: Points | None = None,
    barrier: ArrayLike | None = None,
    metric: Metric = "manhattan",
    *,
    values: Values | None = None,
    xy: Any = None,
    lon_lat: Points | None = None,
    barrier_values: Values | None = None,
    band: int | None = None,
    unscale: bool = False,
    threads: int | None = None,
) -> Connection:
    """Finds the first day on which open cells link the points, as the sources grow.

    The route and the merges are worked out when they are first read, from the map as it is now.

    Args:
        source: The path of a map, an array, a masked array or an xarray DataArray. A source is open
            on day 0; a gap opens when growth reaches it; nodata, NaN or a masked cell is a barrier.
        points: Two or more `(row, col)`, or a mapping from names to them. They are sources too.
        barrier: An array of the same shape, not 0 where a cell never opens.
        metric: Growth moves to 4 neighbours (`manhattan`), to 8 (`chebyshev`), or in straight
            lines (`euclidean`, which allows no barriers).
        values: The sources' values, as in `[41, 42]` or `"10..20"`. By default all but 0.
        xy: In place of `points`: `(x, y)` in the map's coordinates, a mapping from names to them,
            or a GeoDataFrame of points in any coordinate system.
        lon_lat: In place of `points`: `(longitude, latitude)` in degrees, or a mapping from names.
        barrier_values: The values of more barriers. With `"none"` among them, nodata is a gap.
        band: The band to read, from 1.
        unscale: Apply the band's scale and offset, so that the values are in its real units.
        threads: The most threads to use; by default all cores. The answer is the same with any.

    Raises:
        ValueError: If the source is no map, or a point is not a free cell of it.
        OSError: If the path can't be opened.
        MemoryError: If it would not fit in memory. It says how much it needs, and what would fit.

    >>> connect([[0, 0, 0, 1, 0, 0, 0, 0, 0]], [(0, 0), (0, 8)]).day
    2
    """
    choices = choose(values, barrier_values, band, unscale)
    given = Given(points, xy, lon_lat)
    land = prepare(source, barrier, choices, given, metric, threads, wants_days=False)
    day, cells, transform = land.day(), land.points(), land.transform()

    def merges() -> tuple[Merge, ...]:
        return tuple(
            lazily(Merge, {}, day=day, groups=groups, bottleneck=cell, _transform=transform)
            for day, groups, cell in land.merges()
        )

    return lazily(
        Connection,
        {
            "pairs": land.pairs,
            "merges": merges,
            "route": land.route if len(cells) == 2 else lambda: None,
            "bottleneck": land.bottleneck,
            "_notes": lambda: tuple(land.notes(day is None)),
        },
        day=day,
        metric=metric,
        points=cells,
        names=tuple(land.names()),
        _transform=transform,
    )


def joining_days(
    source: Source,
    points: Points | None = None,
    barrier: ArrayLike | None = None,
    metric: Metric = "manhattan",
    *,
    values: Values | None = None,
    xy: Any = None,
    lon_lat: Points | None = None,
    barrier_values: Values | None = None,
    band: int | None = None,
    unscale: bool = False,
    threads: int | None = None,
) -> NDArray[Any]:
    """Finds, for every cell, the day on which it joins the first point.

    The arguments are those of `connect`, but one point is enough.

    Returns:
        An array of the map's shape: the smaller of `uint16` and `uint32` that fits, with the
        type's maximum for never, or `float32` under the `euclidean` metric.

    >>> joining_days([[0, 0, 0, 0, 1, 0]], [(0, 0)])
    array([[0, 1, 2, 2, 2, 2]], dtype=uint16)
    """
    choices = choose(values, barrier_values, band, unscale)
    given = Given(points, xy, lon_lat)
    land = prepare(source, barrier, choices, given, metric, threads, wants_days=True)
    return land.joining_days().reshape(land.shape())
