"""The answer of `patches`, and what the other answers about a landscape share with it."""

import json
import pickle
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from importlib import import_module
from typing import Any, Literal

import numpy as np

from ._arrays import Array
from ._native import Solved
from ._results import Pos, Result, lazily

PATCH = np.dtype(
    [
        ("id", np.int64),
        ("cells", np.int64),
        ("area", np.float64),
        ("nearest", np.int64),
        ("nearest_distance", np.float64),
        ("row", np.int64),
        ("col", np.int64),
    ]
)
LINK = np.dtype(
    [
        ("from", np.int64),
        ("to", np.int64),
        ("length", np.float64),
        ("ends", np.int64, (2, 2)),
        ("area_joined", np.float64),
    ]
)


@dataclass(frozen=True, repr=False)
class Groups(Result):
    """How the patches fall into groups at one distance.

    Attributes:
        distance: One of `within`.
        count: How many groups links of at most that length make.
        largest_share: The largest group's share of the area of all patches, from 0 to 1.
    """

    distance: float
    count: int
    largest_share: float


@dataclass(frozen=True, repr=False)
class Home(Result):
    """A point, and the patch that holds it or else is nearest to it.

    Attributes:
        name: The point's name, if it has one.
        cell: Its row and column.
        patch: The patch's id; None if there is none within reach.
        distance: From the point to the patch.
    """

    name: str | None
    cell: Pos
    patch: int | str | None
    distance: float | None


class Answer(Result):
    """What the answers about a landscape share: tables, and late rasters and layers."""

    @property
    def notes(self) -> tuple[str, ...]:
        """What the command says beside its answer, such as that a point is in no patch."""
        return tuple(vars(self).get("_notes", ()))

    def _frame(self, layer: str, layers: tuple[str, ...], columns: list[str]) -> Any:
        """`columns` are those of a layer that has no features."""
        if layer not in layers:
            choices = " or ".join(f'"{it}"' for it in layers)
            raise ValueError(f"there is no layer named {layer!r}; choose {choices}")
        frame = import_module("geopandas").GeoDataFrame
        collection = json.loads(self._extra(layer))
        system = collection.get("crs", {"properties": {"name": "EPSG:4326"}})["properties"]["name"]
        system = system if vars(self)["_has_system"] else None
        if not collection["features"]:
            return frame(columns=columns, geometry=[], crs=system)
        columns = [*collection["features"][0]["properties"], "geometry"]
        return frame.from_features(collection, system, columns)

    def _extra(self, name: str) -> Any:
        make = vars(self).get("_extras", {}).get(name)
        if make is None:
            raise ValueError(f"this copy of the result has no {name}; ask the original for them")
        return make()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        values = (getattr(self, key.name) for key in fields(self))
        return tuple(map(_comparable, values))

    def __reduce__(self) -> tuple[type, tuple[object, ...], dict[str, object] | None]:
        kind, values, _ = super().__reduce__()
        state = {key: it for key, it in vars(self).items() if key in ("_notes", "_has_system")}
        # Lazy labels would take the whole of a Dask array along.
        left_out = ["labels"] if vars(self).get("_is_chunked") else []
        extras = vars(self).get("_extras", {})
        packed = {name: Packed.of(make) for name, make in extras.items() if name not in left_out}
        return kind, values, {**state, "_extras": packed}


def _comparable(value: object) -> object:
    if not isinstance(value, np.ndarray):
        return value
    # The bytes of text are only its address.
    return repr(value.tolist()) if value.dtype.hasobject else value.tobytes()


@dataclass(frozen=True, repr=False, eq=False)
class Network(Answer):
    """A landscape's patches, and the shortest links that join them.

    Attributes:
        unit: "m", or "cell" on a map with no coordinates. Areas are in its square.
        measure: "straight", "great-circle" or "least-cost".
        count: The number of patches.
        connected_at: The longest link; None if the patches never all join.
        groups: One for each distance of `within`.
        patches: A row for each: `id`, `cells`, `area`, `nearest`, `nearest_distance`, and the
            `row` and `col` of its first cell. With no other patch within reach, `nearest` is 0 and
            its distance NaN.
        links: A row for each, shortest first: `from`, `to`, `length`, `ends` and `area_joined`.
        points: One for each point that was given.
        joined_at: The distance at which the points are in one group; None for never, or no points.
        chain: The links between the points.
    """

    unit: Literal["m", "cell"]
    measure: str = field(repr=False)
    count: int
    connected_at: float | None
    groups: tuple[Groups, ...] = field(repr=False)
    patches: Array = field(repr=False)
    links: Array = field(repr=False)
    points: tuple[Home, ...] = field(repr=False)
    joined_at: float | None = field(repr=False)
    chain: Array = field(repr=False)

    def labels(self) -> Any:
        """Each cell's patch as `uint32`, or 0. For a Dask array, it is a lazy Dask array too."""
        return self._extra("labels")

    def to_geodataframe(self, layer: Literal["links", "patches"]) -> Any:
        """The links as lines, or the patches as polygons with their groups. It needs GeoPandas.

        The patches of a Dask array are points, each in its patch's first cell.
        """
        return self._frame(layer, ("links", "patches"), ["from", "to", "length", "area_joined"])


@dataclass(frozen=True)
class Packed:
    """What a pickle keeps of something that is made from the map."""

    data: bytes

    @classmethod
    def of(cls, make: Callable[[], object]) -> "Packed":
        return make if isinstance(make, Packed) else cls(zlib.compress(pickle.dumps(make()), 1))

    def __call__(self) -> object:
        return pickle.loads(zlib.decompress(self.data))


def _with_ids(table: Array, ids: list[Any]) -> Array:
    """With the reserves' own ids in place of the patches' numbers."""
    own = np.array([0, *ids]) if isinstance(ids[0], int) else np.array([None, *ids], object)
    names = table.dtype.names or ()
    columns = {it: own[table[it]] for it in names if it in ("id", "nearest", "from", "to")}
    changed = table.astype([(it, own.dtype if it in columns else table.dtype[it]) for it in names])
    for name, column in columns.items():
        changed[name] = column
    return changed


def network(solved: Solved, labels: Callable[[], object], is_chunked: bool) -> Network:
    summary = {"points": [], "joined_at": None, **json.loads(solved.summary())}
    tables = {
        "patches": solved.patches().view(PATCH),
        "links": solved.links().view(LINK),
        "chain": solved.chain().view(LINK),
    }
    if ids := json.loads(solved.ids()):
        tables = {name: _with_ids(table, ids) for name, table in tables.items()}
    for table in tables.values():
        table.flags.writeable = False
    layers = {"links": lambda: solved.layer(True), "patches": lambda: solved.layer(False)}
    known = {
        **summary,
        **tables,
        "groups": tuple(Groups(**it) for it in summary["groups"]),
        "points": tuple(Home(**{**it, "cell": tuple(it["cell"])}) for it in summary["points"]),
        "_notes": tuple(solved.notes()),
        "_has_system": solved.has_system(),
        "_is_chunked": is_chunked,
        "_extras": {"labels": labels, **layers},
    }
    return lazily(Network, {}, **known)
