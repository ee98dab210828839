"""What Dask's workers do with the chunks of a map. `_chunks` plans the work."""

from typing import Any, NamedTuple

import numpy as np

from ._arrays import Array, Meaning, classify
from ._choices import Choices
from ._labelled import Placement
from ._native import Chunked, Raster
from ._places import Places
from ._request import Asked

# The first row or column, and the one past the last.
Stretch = tuple[int, int]
Chunk = tuple[Stretch, Stretch]

NO_PLACES = Places([], [], [])


class Survey(NamedTuple):
    """A chunk's patches as if it were the whole map, and their labels along its four edges."""

    fragments: int
    tallies: Array
    top: Array
    bottom: Array
    left: Array
    right: Array
    doubts: list[str]


class Job(NamedTuple):
    """Below, `layers` are a chunk's values, and then its barriers if the map has any."""

    size: tuple[int, int]
    place: Placement | None
    asked: Asked
    choices: Choices
    meaning: Meaning

    def native(self, places: Places = NO_PLACES) -> Chunked:
        return Chunked(self.size, self.place, self.asked, self.choices, places)

    def survey(self, chunk: Chunk, *layers: Array) -> Survey:
        labels, tallies, doubts = self._fragments(chunk, *layers)
        edges = (it.copy() for it in (labels[0], labels[-1], labels[:, 0], labels[:, -1]))
        top, bottom, left, right = edges
        return Survey(int(labels.max()), tallies, top, bottom, left, right, doubts)

    def ids(self, chunk: Chunk, table: Array, *layers: Array) -> Array:
        ids: Array = table[self._fragments(chunk, *layers)[0]]
        return ids

    def search(
        self, chunk: Chunk, points: list[tuple[int, int]], parts: list[list[list[Array]]]
    ) -> tuple[Array, list[tuple[int, float] | None]]:
        """`parts` are the rows and columns of what `cut` gives."""
        joined: Any = np.ma.concatenate
        ids, *layers = (
            joined([joined([part[at] for part in row], 1) for row in parts])
            for at in range(len(parts[0][0]))
        )
        return self.native().search(self._raster(*layers), np.asarray(ids).ravel(), chunk, points)

    def _fragments(self, chunk: Chunk, *layers: Array) -> tuple[Array, Array, list[str]]:
        shape = tuple(end - start for start, end in chunk)
        if any(layer.shape != shape for layer in layers):
            raise ValueError(f"a chunk has the shape {layers[0].shape}, but should have {shape}")
        labels, tallies, doubts = self.native().fragments(self._raster(*layers), chunk)
        return labels.reshape(shape), tallies, doubts

    def _raster(self, values: Array, *barriers: Array) -> Raster:
        raster = classify(values, self.choices, self.meaning)
        for barrier in barriers:
            raster.close(classify(barrier))
        return raster


def cut(part: Chunk, *layers: Array) -> list[Array]:
    """A copy of the part, so that only it travels, and the chunk can be dropped."""
    return [layer[slice(*part[0]), slice(*part[1])].copy() for layer in layers]
