"""The answers: frozen dataclasses whose fields are the keys of the command's `--json`.

A route costs far more than its day, so the costly fields are worked out when they are first read.
"""

import reprlib
from collections.abc import Callable, Mapping
from dataclasses import Field, dataclass, field, fields
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

Pos = tuple[int, int]
Cells = tuple[Pos, ...]
XY = tuple[float, float]


class Result:
    """What the answers share: late fields, a short `repr`, and pickling by value."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    # Hidden from type checkers, which would take it to allow any attribute.
    if not TYPE_CHECKING:

        def __getattr__(self, name):
            work_out = vars(self).get("_late", {}).get(name)
            if work_out is None:
                return object.__getattribute__(self, name)
            return vars(self).setdefault(name, work_out())

    def __dir__(self) -> list[str]:
        return list({*super().__dir__(), *self.__dataclass_fields__})

    def __reduce__(self) -> tuple[type, tuple[object, ...], dict[str, object] | None]:
        state = {
            key: value for key in ("_transform", "_notes") if (value := getattr(self, key, ()))
        }
        return type(self), tuple(getattr(self, key.name) for key in fields(self)), state or None

    def _centre(self, cell: Pos | None) -> XY | None:
        """A cell's coordinates, on a map that has any."""
        transform = getattr(self, "_transform", None)
        if cell is None or transform is None:
            return None
        x, across_x, down_x, y, across_y, down_y = transform
        row, col = cell[0] + 0.5, cell[1] + 0.5
        return x + col * across_x + row * down_x, y + col * across_y + row * down_y

    def __repr__(self) -> str:
        keys = [key.name for key in fields(self) if key.repr]
        shown = [f"{key}={reprlib.repr(getattr(self, key))}" for key in keys]
        if len(keys) < len(fields(self)):
            shown.append("...")
        return f"{type(self).__name__}({', '.join(shown)})"


R = TypeVar("R", bound=Result)


def lazily(kind: type[R], late: Mapping[str, Callable[[], object]], **known: object) -> R:
    """A result with the `known` fields, which calls for each `late` one when it is first read."""
    result = object.__new__(kind)
    vars(result).update(known, _late=late)
    return result


@dataclass(frozen=True, repr=False)
class Meeting(Result):
    """When and where the swans of a lake meet.

    Attributes:
        day: The first day on which water links the swans; 0 if it already does.
        swans: Their two cells, in reading order.
        route: Neighbouring cells from the first swan to the second, by way of the bottleneck.
        bottleneck: The cell whose melting links the swans, if that day's ice melts cell by cell in
            reading order; None on day 0.
    """

    day: int
    swans: Cells
    route: Cells = field(repr=False)
    bottleneck: Pos | None = field(repr=False)


@dataclass(frozen=True, repr=False)
class Best(Result):
    """The best placement that a garden's search found.

    Attributes:
        flowers: How many flowers it gives.
        green: The sites of the green doses, in reading order.
        red: The sites of the red doses, in reading order.
        blooms: The flowers' cells, in reading order.
        optimal: Whether no placement gives more; False if the time ran out first.
    """

    flowers: int
    green: Cells
    red: Cells
    blooms: Cells = field(repr=False)
    optimal: bool


@dataclass(frozen=True, repr=False)
class Merge(Result):
    """Two groups of points become one.

    Attributes:
        day: The first day on which open cells link the groups.
        groups: The two groups, as sorted indices of the points.
        bottleneck: The cell whose opening links them, if that day's cells open one by one in
            reading order; None on day 0.
    """

    day: float
    groups: tuple[tuple[int, ...], tuple[int, ...]]
    bottleneck: Pos | None

    @property
    def bottleneck_xy(self) -> XY | None:
        """The bottleneck's centre, on a map with coordinates."""
        return self._centre(self.bottleneck)


@dataclass(frozen=True, repr=False)
class Connection(Result):
    """When and where the points of a map join. A whole day is an `int`, and never is None.

    Attributes:
        day: The first day on which all the points are joined.
        metric: The metric's name.
        points: The points, in the order given.
        names: Each point's name, or None.
        pairs: `pairs[i][j]` is the day on which points `i` and `j` join.
        merges: How the points join up, in order of day.
        route: For two points, neighbouring cells from the first to the second, by way of the
            bottleneck; empty if they never join. None for more points.
        bottleneck: For two points, that of their merge. None on day 0, and without a route.
    """

    day: float | None
    metric: str
    points: Cells
    names: tuple[str | None, ...] = field(repr=False)
    pairs: tuple[tuple[float | None, ...], ...] = field(repr=False)
    merges: tuple[Merge, ...] = field(repr=False)
    route: Cells | None = field(repr=False)
    bottleneck: Pos | None = field(repr=False)

    @property
    def points_xy(self) -> tuple[XY, ...] | None:
        """The centres of the points' cells, on a map with coordinates."""
        return tuple(xy for cell in self.points if (xy := self._centre(cell))) or None

    @property
    def bottleneck_xy(self) -> XY | None:
        """The bottleneck's centre, on a map with coordinates."""
        return self._centre(self.bottleneck)

    @property
    def notes(self) -> tuple[str, ...]:
        """Who is shut in, and by what, if the day is never; and whether GDAL read the map."""
        return getattr(self, "_notes", ())


@dataclass(frozen=True, repr=False)
class Solution(Result):
    """The answer to an input of any problem.

    Attributes:
        answer: The text that a program must print, such as "5" or "IMPOSSIBLE".
        details: The problem's own keys, such as a lake's `route`. Each is an attribute too.
    """

    answer: str
    details: dict[str, Any] = field(repr=False, hash=False)

    def __getattr__(self, name: str) -> Any:
        details = vars(self).get("details", {})
        return details[name] if name in details else object.__getattribute__(self, name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.details]
