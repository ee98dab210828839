"""What Dask's workers do with the chunks of a map. `_chunks` plans the work."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ._arrays import Array, Meaning, classify
from ._choices import Choices
from ._native import Chunked, Raster
from ._placement import Placement
from ._places import Places
from ._request import Asked
from ._results import Pos

# The first row or column, and the one past the last.
Stretch = tuple[int, int]
Chunk = tuple[Stretch, Stretch]
# A chunk's row and column among the chunks.
Place = tuple[int, int]
# A point's patch, and the distance to it.
Home = tuple[int, float] | None
# The values that no cost names, and whether there are more.
Unpriced = tuple[list[str], bool]
# A chunk's surroundings, as rows of parts. Each part is some rows and columns of one chunk.
Plan = tuple[tuple[tuple[Place, Chunk], ...], ...]

NO_PLACES = Places([], [], [])
# On an edge, the label of a cell that no route enters. Two that touch at a corner cut a patch.
CUTTING = np.uint32(2**32 - 1)


class Survey(NamedTuple):
    """A chunk's patches as if it were the whole map, and their labels along its four edges."""

    fragments: int
    tallies: Array
    top: Array
    bottom: Array
    left: Array
    right: Array
    unpriced: Unpriced
    doubts: list[str]


class Job(NamedTuple):
    """Below, `layers` are a chunk's values, and then its barriers if the map has any."""

    size: tuple[int, int]
    place: Placement | None
    asked: Asked
    choices: Choices
    meaning: Meaning

    @property
    def setting(self) -> tuple[tuple[int, int], Placement | None, Asked, Choices]:
        return self.size, self.place, self.asked, self.choices

    def native(self) -> Chunked:
        return _native(self)

    def survey(self, chunk: Chunk, *layers: Array) -> Survey:
        labels, tallies, cutting, (unpriced, doubts) = self._fragments(chunk, *layers)
        edges = zip((labels[0], labels[-1], labels[:, 0], labels[:, -1]), cutting, strict=True)
        top, bottom, left, right = (np.where(cuts, CUTTING, edge) for edge, cuts in edges)
        return Survey(int(labels.max()), tallies, top, bottom, left, right, unpriced, doubts)

    def ids(self, chunk: Chunk, table: Array, *layers: Array) -> Array:
        ids: Array = table[self._fragments(chunk, *layers)[0]]
        return ids

    def search(
        self, chunk: Chunk, points: Sequence[Pos], plan: Plan, others: Sequence[Place], *given: Any
    ) -> tuple[Array, list[Home]]:
        """`given` is the rim of each of the `others`, then the chunk's ids, then its layers."""
        rims, own = dict(zip(others, given, strict=False)), given[len(others) :]
        parts = [[rims[at][part] if at in rims else own for at, part in row] for row in plan]
        ids, *layers = (
            _joined([[part[layer] for part in row] for row in parts]) for layer in range(len(own))
        )
        return self.native().search(self._raster(*layers), ids.ravel(), chunk, points)

    def _fragments(self, chunk: Chunk, *layers: Array) -> tuple[Any, ...]:
        shape = tuple(end - start for start, end in chunk)
        if any(layer.shape != shape for layer in layers):
            raise ValueError(f"a chunk has the shape {layers[0].shape}, but should have {shape}")
        labels, *rest = self.native().fragments(self._raster(*layers), chunk)
        return labels.reshape(shape), *rest

    def _raster(self, values: Array, *barriers: Array) -> Raster:
        raster = classify(values, self.choices, self.meaning)
        for barrier in barriers:
            raster.close(classify(barrier))
        return raster


@lru_cache(4)
def _native(job: Job) -> Chunked:
    """Each process measures a map's projection once, and not for each chunk."""
    return Chunked(*job.setting, NO_PLACES)


def cut(parts: Sequence[Chunk], *layers: Array) -> dict[Chunk, list[Array]]:
    """A chunk's rim: copies of the parts that its neighbours need, so that only they travel."""
    return {it: [layer[slice(*it[0]), slice(*it[1])].copy() for layer in layers] for it in parts}


def _joined(rows: list[list[Array]]) -> Array:
    is_masked = any(isinstance(part, np.ma.MaskedArray) for row in rows for part in row)
    join: Any = np.ma.concatenate if is_masked else np.concatenate
    whole: Array = join([join(row, 1) for row in rows])
    return whole
