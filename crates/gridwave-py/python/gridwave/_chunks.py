"""A network on a Dask array, which is never gathered.

Dask goes over the chunks twice. First each is labelled alone, and sends back only its fragments'
tallies and the labels on its edges, from which the patches get their ids. Then each is searched
together with the strips of its neighbours that a link could reach, and sends back its links.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from . import _labelled
from ._arrays import Array, table
from ._choices import Choices
from ._maps import first_band, places_of
from ._native import Chunked, Solved
from ._places import Points
from ._request import Asked
from ._steps import Chunk, Job, Stretch, Survey, cut

Place = tuple[int, int]


class Layout(NamedTuple):
    """The rows of each row of chunks, and the columns of each column."""

    rows: list[Stretch]
    cols: list[Stretch]

    def chunks(self) -> dict[Place, Chunk]:
        pairs = itertools.product(enumerate(self.rows), enumerate(self.cols))
        return {(down, across): (rows, cols) for (down, rows), (across, cols) in pairs}


def is_chunked(source: Any) -> bool:
    return hasattr(source, "__dask_graph__") and source.__dask_graph__() is not None


def solve(
    source: Any, barrier: Any, choices: Choices, asked: Asked, points: Points | None, xy: Any
) -> tuple[Solved, Callable[[], Any], list[str]]:
    """The network, a way to its labels, and the doubts about the map."""
    if asked.max_link is None:
        raise ValueError(
            "a Dask array needs max_link=, which says how far past its edges each chunk must look; "
            "or gather it first, with .compute()"
        )
    dask, arrays = import_module("dask"), import_module("dask.array")
    doubts: list[str] = []
    values, job = _described(source, choices, asked._replace(threads=asked.threads or 1), doubts)
    system = job.place[1] if job.place else None
    whole = job.native(places_of(source, system, points, xy, doubts))
    layers = [values, *_barrier(barrier, source, values.shape, doubts)]
    values = values[:, : whole.distinct_cols()]
    sizes = tuple(tuple(size for size in axis if size) for axis in values.chunks)
    layers = [it[:, : values.shape[1]].rechunk(sizes).to_delayed() for it in layers]
    layout = Layout(*(list(itertools.pairwise([0, *itertools.accumulate(it)])) for it in sizes))
    chunks, shared = layout.chunks(), dask.delayed(job, traverse=False)
    blocks = {place: [layer[place] for layer in layers] for place in chunks}

    tasks = {at: dask.delayed(Job.survey)(shared, chunks[at], *blocks[at]) for at in chunks}
    [surveys] = dask.compute(tasks)
    tables, patches = _stitched(whole, surveys, layout, asked.neighbours == "8")
    ids = {at: dask.delayed(Job.ids)(shared, chunks[at], tables[at], *blocks[at]) for at in chunks}

    own: dict[Place, dict[int, Place]] = {place: {} for place in chunks}
    for index, (row, col) in enumerate(whole.points()):
        [(down, _)] = _overlaps(layout.rows, [(row, row + 1)])
        [(across, _)] = _overlaps(layout.cols, [(col, col + 1)])
        own[down, across][index] = row, col

    def search(place: Place) -> Any:
        rows, cols = whole.surroundings(chunks[place])
        parts = [
            [
                dask.delayed(cut)((strip, stretch), ids[down, across], *blocks[down, across])
                for across, stretch in _overlaps(layout.cols, cols)
            ]
            for down, strip in _overlaps(layout.rows, [rows])
        ]
        return dask.delayed(Job.search)(shared, chunks[place], list(own[place].values()), parts)

    # A link starts in a patch, so a chunk of open sea needs no search.
    [found] = dask.compute({at: search(at) for at in chunks if own[at] or tables[at].any()})
    homes = {at: it for key in found for at, it in zip(own[key], found[key][1], strict=True)}
    links = np.concatenate([np.empty(0, np.uint64), *(links for links, _ in found.values())])
    solved = whole.assemble(patches, links, [homes[index] for index in sorted(homes)])

    def labels() -> Any:
        def block(down: int, across: int) -> Any:
            shape = sizes[0][down], sizes[1][across]
            return arrays.from_delayed(ids[down, across], shape, np.uint32)

        down, across = map(len, sizes)
        once = arrays.block([[block(row, col) for col in range(across)] for row in range(down)])
        return once if once.shape == job.size else once[:, np.arange(job.size[1]) % once.shape[1]]

    return solved, labels, doubts + _shared_doubts(list(surveys.values()))


def _described(source: Any, choices: Choices, asked: Asked, doubts: list[str]) -> tuple[Any, Job]:
    """The band's Dask array, and all else that a worker needs to know."""
    place = None
    if _labelled.is_data_array(source):
        doubts += _labelled.lost_mask(source)
        band, meaning, place = _labelled.describe(source, choices)
        values = band.data
    else:
        values, meaning = first_band(source, choices)
    if np.isnan(values.shape).any():
        raise ValueError("the Dask array's shape is unknown; call its .compute_chunk_sizes()")
    # This has the array's shape and type, and takes no memory.
    table(np.broadcast_to(np.zeros((), values.dtype), values.shape), "source")
    if not values.size:
        raise ValueError(f"source has the shape {values.shape}, and so no cells")
    return values, Job(values.shape, place, asked, choices, meaning)


def _barrier(barrier: Any, source: Any, shape: Place, doubts: list[str]) -> list[Any]:
    if barrier is None:
        return []
    barrier = _labelled.aligned(barrier, source, doubts)
    if _labelled.is_data_array(barrier):
        barrier = barrier.data
    if not is_chunked(barrier):
        barrier = import_module("dask.array").from_array(table(barrier, "barrier"), asarray=False)
    if barrier.shape != shape:
        raise ValueError(f"source has the shape {shape}, but barrier has {barrier.shape}")
    return [barrier]


def _stitched(
    whole: Chunked, surveys: dict[Place, Survey], layout: Layout, has_corners: bool
) -> tuple[dict[Place, Array], Array]:
    """For each chunk, a table from its own labels to the ids. Also the patches' tallies."""
    counts = [survey.fragments for survey in surveys.values()]
    starts = dict(zip(surveys, itertools.accumulate([0, *counts]), strict=False))

    def edge(side: str, places: Iterator[Place]) -> Array:
        """The fragments along one side of a line of chunks, numbered over all chunks; else -1."""
        lines = ((getattr(surveys[at], side).astype(np.int64), starts[at]) for at in places)
        return np.concatenate([np.where(line, line - 1 + start, -1) for line, start in lines])

    def row(down: int, side: str) -> Array:
        return edge(side, ((down, across) for across in range(len(layout.cols))))

    def column(across: int, side: str) -> Array:
        return edge(side, ((down, across) for down in range(len(layout.rows))))

    seams = [(row(at - 1, "bottom"), row(at, "top")) for at in range(1, len(layout.rows))]
    for at in range(0 if whole.wraps() else 1, len(layout.cols)):
        seams.append((column((at - 1) % len(layout.cols), "right"), column(at, "left")))
    if has_corners:
        seams += [it for a, b in seams for it in ((a[1:], b[:-1]), (a[:-1], b[1:]))]
    pairs = [np.stack([a, b], 1)[(a >= 0) & (b >= 0)].ravel() for a, b in seams]
    tallies = np.concatenate([survey.tallies for survey in surveys.values()])
    ids, patches = whole.stitch(tallies, np.concatenate([[], *pairs]).astype(np.uint32))
    tables = {at: np.insert(ids[starts[at] :][: surveys[at].fragments], 0, 0) for at in surveys}
    return tables, patches


def _overlaps(chunks: Sequence[Stretch], wanted: Sequence[Stretch]) -> list[tuple[int, Stretch]]:
    """The chunks that hold the `wanted` rows or columns, each with its own part of them."""
    return [
        (index, (max(first, start) - start, min(last, end) - start))
        for first, last in wanted
        for index, (start, end) in enumerate(chunks)
        if start < last and first < end
    ]


def _shared_doubts(surveys: list[Survey]) -> list[str]:
    """Those that every chunk has. What is in brackets lists a chunk's own values."""
    gists = [{doubt.partition("(")[0] for doubt in survey.doubts} for survey in surveys]
    return [it for it in surveys[0].doubts if all(it.partition("(")[0] in own for own in gists)]
