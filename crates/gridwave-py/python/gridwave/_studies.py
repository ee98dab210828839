"""The answers of `corridors` and `importance`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from ._arrays import Array
from ._network import Answer


@dataclass(frozen=True, repr=False, eq=False)
class Corridors(Answer):
    """The least-cost routes between a landscape's patches, and the corridors round them.

    Attributes:
        unit: "m", or "cell" on a map with no coordinates.
        count: The number of patches.
        width: The greatest extra cost of a corridor's cells; None if there is none.
        patches: A row for each: `id`, `area`, and `name` if any has one.
        pairs: A row for each: `from`, `to`, `cost` and `length`, which are NaN with no route.
    """

    unit: Literal["m", "cell"]
    count: int
    width: float | None = field(repr=False)
    patches: Array = field(repr=False)
    pairs: Array = field(repr=False)

    def corridors(self) -> Any:
        """Each cell's least extra cost over the pairs, as `float32`; NaN past the width."""
        return self._raster("corridors")

    def distance(self) -> Any:
        """Each cell's cost to its nearest patch, as `float32`; NaN if it reaches none."""
        return self._raster("distance")

    def labels(self) -> Any:
        """Each cell's patch as `uint32`, or 0."""
        return self._extra("labels")

    def to_geodataframe(self, layer: Literal["paths"] = "paths") -> Any:
        """The routes as lines. It needs GeoPandas."""
        return self._frame(layer, ("paths",), ["from", "to", "cost", "length"])

    def _raster(self, name: str) -> Any:
        if name not in vars(self)["_extras"]:
            raise ValueError("it was found with rasters=False, and so has none")
        return self._extra(name)


@dataclass(frozen=True, repr=False, eq=False)
class Loss(Answer):
    """What a planned road or clearing would cost.

    Attributes:
        patches: A row for each that there was before: `id`, `area_lost`, the `pieces` that are left
            of it, and the `loss` of its connectivity in per cent.
    """

    eca_before: float
    eca_after: float
    area_before: float
    area_after: float
    patches: Array = field(repr=False)


@dataclass(frozen=True, repr=False, eq=False)
class Importance(Answer):
    """How well connected a landscape is, and which of its patches and gaps matter.

    Attributes:
        unit: "m", or "cell" on a map with no coordinates. Areas are in its square.
        measure: "straight", "great-circle" or "least-cost".
        count: The number of patches.
        eca: The equivalent connected area, or weight.
        pc: The probability of connectivity.
        iic: The integral index of connectivity.
        patches: A row for each: `id`, `area`, and in per cent `dpc`, `intra`, `flux`, `connector`
            and `diic`. Also `name` and `weight`, if the reserves have them.
        gaps: A row for each of the ten whose closing would gain most: `from`, `to`, `length`, the
            `gain` in per cent of ECA, and its two cells as `ends`.
        lose: What `lose` would cost; None without it.
    """

    unit: Literal["m", "cell"]
    measure: str = field(repr=False)
    count: int
    dispersal: float = field(repr=False)
    probability: float = field(repr=False)
    max_link: float | None = field(repr=False)
    eca: float
    pc: float = field(repr=False)
    iic: float = field(repr=False)
    patches: Array = field(repr=False)
    gaps: Array = field(repr=False)
    lose: Loss | None = field(repr=False)

    def labels(self) -> Any:
        """Each cell's patch as `uint32`, or 0."""
        return self._extra("labels")

    def to_geodataframe(self, layer: Literal["patches", "links"] = "patches") -> Any:
        """The patches as polygons, or the gaps as lines. It needs GeoPandas."""
        return self._frame(layer, ("patches", "links"), ["from", "to", "length", "p", "gain"])


def rows(items: list[Mapping[str, Any]], columns: str) -> Array:
    """A list of the command's JSON as a structured array. A name or a weight may be missing."""
    names = [
        it
        for it in columns.split()
        if it not in ("name", "weight") or any(it in row for row in items)
    ]

    def kind(name: str) -> Any:
        if name == "name" or any(isinstance(row[name], str) for row in items[:1]):
            return object
        whole = {
            "id": np.int64,
            "from": np.int64,
            "to": np.int64,
            "pieces": np.int64,
            "ends": (np.int64, (2, 2)),
        }
        return whole.get(name, np.float64)

    table = np.array(
        [tuple(map(row.get, names)) for row in items], [(it, kind(it)) for it in names]
    )
    table.flags.writeable = False
    return table
