"""A network on a Dask array, which is never gathered.

Dask goes over the chunks twice. First each is labelled alone, and sends back only its fragments'
tallies and the labels on its edges, from which the patches get their ids. Then each is searched
together with the strips of its neighbours that a link could reach, and sends back its links.

Each pass is one graph, with a few tasks a chunk. A `dask.delayed` for each chunk would carry the
graph of all chunks, and so cost the square of their number.
"""

import bisect
import itertools
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from . import _labelled, _placement
from ._arrays import Array, table
from ._choices import Choices
from ._graphs import is_chunked, run
from ._maps import first_band, places_of
from ._native import Chunked, Solved
from ._places import Given
from ._request import Asked
from ._steps import CUTTING, Chunk, Home, Job, Place, Plan, Stretch, Survey, Unpriced, cut

MOST_LISTED = 20


class Layout(NamedTuple):
    """The rows of each row of chunks, and the columns of each column."""

    rows: list[Stretch]
    cols: list[Stretch]

    def chunks(self) -> dict[Place, Chunk]:
        pairs = itertools.product(enumerate(self.rows), enumerate(self.cols))
        return {(down, across): (rows, cols) for (down, rows), (across, cols) in pairs}

    def plan(self, rows: Stretch, cols: Sequence[Stretch]) -> Plan:
        stretches = _overlaps(self.cols, cols)
        return tuple(
            tuple(((down, across), (strip, stretch)) for across, stretch in stretches)
            for down, strip in _overlaps(self.rows, [rows])
        )


def solve(
    source: Any, barrier: Any, choices: Choices, asked: Asked, given: Given
) -> tuple[Solved, Callable[[], Any], list[str]]:
    """The network, a way to its labels, and the doubts about the map."""
    if asked.max_link is None:
        raise ValueError(
            "a Dask array needs max_link=, which says how far past its edges each chunk must look; "
            "or gather it first, with .compute()"
        )
    doubts: list[str] = []
    values, job = _described(source, choices, asked._replace(threads=asked.threads or 1), doubts)
    whole = Chunked(*job.setting, places_of(source, job.native().system(), given, doubts))
    layers = [values, *_barrier(barrier, source, values, doubts)]
    values = values[:, : whole.distinct_cols()]
    sizes = tuple(tuple(size for size in axis if size) for axis in values.chunks)
    layers = [it[:, : values.shape[1]].rechunk(sizes) for it in layers]
    layout = Layout(*(list(itertools.pairwise([0, *itertools.accumulate(it)])) for it in sizes))
    chunks = layout.chunks()

    tasks = {at: (partial(job.survey, chunks[at]), *_keys(layers, at)) for at in chunks}
    surveys = _computed("survey", tasks, layers)
    tables, patches = _stitched(whole, surveys, layout, asked.neighbours == "8")
    tasks = {at: (partial(job.ids, chunks[at], tables[at]), *_keys(layers, at)) for at in chunks}
    ids = _lazy("ids", tasks, layers, np.uint32)
    # A link starts in a patch, so a chunk of open sea needs no search.
    inhabited = {at for at in chunks if tables[at].any()}
    links, homes = _searched(job, whole, layout, inhabited, [ids, *layers])
    solved = whole.assemble(patches, links, homes, _unpriced(list(surveys.values())))

    def labels() -> Any:
        return ids if ids.shape == job.size else ids[:, np.arange(job.size[1]) % ids.shape[1]]

    return solved, labels, doubts + _shared_doubts(list(surveys.values()))


def _searched(
    job: Job, whole: Chunked, layout: Layout, inhabited: set[Place], layers: list[Any]
) -> tuple[Array, list[Home]]:
    """The links of all chunks, and the points' homes. The first of the `layers` has the ids."""
    own: dict[Place, dict[int, Place]] = {place: {} for place in inhabited}
    for index, (row, col) in enumerate(whole.points()):
        [(down, _)] = _overlaps(layout.rows, [(row, row + 1)])
        [(across, _)] = _overlaps(layout.cols, [(col, col + 1)])
        own.setdefault((down, across), {})[index] = row, col

    chunks = layout.chunks()
    plans = {at: layout.plan(*whole.surroundings(chunks[at])) for at in sorted(own)}
    wanted: dict[Place, set[Chunk]] = defaultdict(set)
    for at, plan in plans.items():
        for other, part in itertools.chain(*plan):
            if other != at:
                wanted[other].add(part)
    cuts = {at: (partial(cut, tuple(wanted.pop(at, ()))), *_keys(layers, at)) for at in chunks}
    rims, tasks = _lazy("rim", cuts, layers), {}
    for at, plan in plans.items():
        others = tuple(sorted({other for row in plan for other, _ in row} - {at}))
        search = partial(job.search, chunks[at], tuple(own[at].values()), plan, others)
        tasks[at] = search, *((rims.name, *other) for other in others), *_keys(layers, at)
    found = _computed("search", tasks, [rims, *layers])
    homes = {at: it for key in found for at, it in zip(own[key], found[key][1], strict=True)}
    links = np.concatenate([np.empty(0, np.uint64), *(links for links, _ in found.values())])
    return links, [homes[index] for index in sorted(homes)]


def _keys(layers: list[Any], place: Place) -> list[Any]:
    return [(layer.name, *place) for layer in layers]


def _lazy(step: str, tasks: dict[Place, Any], layers: list[Any], dtype: Any = object) -> Any:
    """A Dask array that is cut as the `layers` are, whose chunks the `tasks` make from theirs."""
    name = f"gridwave-{step}-{uuid.uuid4().hex}"
    own = {(name, *place): task for place, task in tasks.items()}
    graph = import_module("dask.highlevelgraph").HighLevelGraph.from_collections(name, own, layers)
    return import_module("dask.array").Array(graph, name, layers[0].chunks, dtype)


def _computed(step: str, tasks: dict[Place, Any], layers: list[Any]) -> dict[Place, Any]:
    lazy = _lazy(step, tasks, layers)
    return dict(zip(tasks, run(lazy, [(lazy.name, *place) for place in tasks]), strict=True))


def _described(source: Any, choices: Choices, asked: Asked, doubts: list[str]) -> tuple[Any, Job]:
    """The band's Dask array, and all else that a worker needs to know."""
    place = None
    if _labelled.is_data_array(source):
        doubts += _labelled.lost_mask(source)
        band, meaning = _labelled.describe(source, choices)
        values, place = band.data, _placement.find(band)
    else:
        values, meaning = first_band(source, choices)
    if np.isnan(values.shape).any():
        raise ValueError("the Dask array's shape is unknown; call its .compute_chunk_sizes()")
    # This has the array's shape and type, and takes no memory.
    table(np.broadcast_to(np.zeros((), values.dtype), values.shape), "source")
    if not values.size:
        raise ValueError(f"source has the shape {values.shape}, and so no cells")
    return values, Job(values.shape, place, asked, choices, meaning)


def _barrier(barrier: Any, source: Any, values: Any, doubts: list[str]) -> list[Any]:
    if barrier is None:
        return []
    barrier = _labelled.aligned(barrier, source, doubts)
    if _labelled.is_data_array(barrier):
        barrier = barrier.data
    if not is_chunked(barrier):
        barrier = table(barrier, "barrier")
    if barrier.shape != values.shape:
        raise ValueError(f"source has the shape {values.shape}, but barrier has {barrier.shape}")
    if is_chunked(barrier):
        return [barrier]
    return [import_module("dask.array").from_array(barrier, values.chunks, asarray=False)]


def _stitched(
    whole: Chunked, surveys: dict[Place, Survey], layout: Layout, has_corners: bool
) -> tuple[dict[Place, Array], Array]:
    """For each chunk, a table from its own labels to the ids. Also the patches' tallies."""
    counts = [survey.fragments for survey in surveys.values()]
    starts = dict(zip(surveys, itertools.accumulate([0, *counts]), strict=False))

    def edge(side: str, places: Iterator[Place]) -> Array:
        """The fragments along one side of a line of chunks, numbered over all chunks.

        A cell in none is -1, or -2 if it is `CUTTING`.
        """
        lines = ((getattr(surveys[at], side).astype(np.int64), starts[at]) for at in places)
        return np.concatenate(
            [np.where(it == CUTTING, -2, np.where(it, it - 1 + start, -1)) for it, start in lines]
        )

    def row(down: int, side: str) -> Array:
        return edge(side, ((down, across) for across in range(len(layout.cols))))

    def column(across: int, side: str) -> Array:
        return edge(side, ((down, across) for down in range(len(layout.rows))))

    seams = [(row(at - 1, "bottom"), row(at, "top")) for at in range(1, len(layout.rows))]
    for at in range(0 if whole.wraps() else 1, len(layout.cols)):
        seams.append((column((at - 1) % len(layout.cols), "right"), column(at, "left")))
    if has_corners:
        seams += [it for a, b in seams for it in (_diagonals(a, b), _diagonals(b, a))]
    pairs = [np.stack([a, b], 1)[(a >= 0) & (b >= 0)].ravel() for a, b in seams]
    tallies = np.concatenate([survey.tallies for survey in surveys.values()])
    ids, patches = whole.stitch(tallies, np.concatenate([[], *pairs]).astype(np.uint32))
    tables = {at: np.insert(ids[starts[at] :][: surveys[at].fragments], 0, 0) for at in surveys}
    return tables, patches


def _diagonals(one: Array, other: Array) -> tuple[Array, Array]:
    """Each cell of `one` with the `other`'s before it, unless the cells beside both part them."""
    is_open = (one[:-1] != -2) | (other[1:] != -2)
    return one[1:][is_open], other[:-1][is_open]


def _overlaps(chunks: Sequence[Stretch], wanted: Sequence[Stretch]) -> list[tuple[int, Stretch]]:
    """The chunks that hold the `wanted` rows or columns, each with its own part of them."""
    found = []
    for first, last in wanted:
        ends = (bisect.bisect(chunks, cell, key=lambda it: it[0]) for cell in (first, last - 1))
        for index in range(next(ends) - 1, next(ends)):
            start, end = chunks[index]
            found.append((index, (max(first, start) - start, min(last, end) - start)))
    return found


def _unpriced(surveys: list[Survey]) -> Unpriced:
    """A chunk lists only its lowest values, so the list ends where the first cut one does."""
    lists = [survey.unpriced for survey in surveys]
    values = sorted({value for own, _ in lists for value in own}, key=float)
    ends = [values.index(own[-1]) + 1 for own, are_more in lists if own and are_more]
    shown = values[: min([*ends, MOST_LISTED])]
    return shown, bool(ends) or len(shown) < len(values)


def _shared_doubts(surveys: list[Survey]) -> list[str]:
    """Those that every chunk has. What is in brackets lists a chunk's own values."""
    gists = [{doubt.partition("(")[0] for doubt in survey.doubts} for survey in surveys]
    return [it for it in surveys[0].doubts if all(it.partition("(")[0] in own for own in gists)]
