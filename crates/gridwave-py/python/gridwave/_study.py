"""A connectivity study: the corridors between a landscape's patches, and each one's importance."""

import json
import warnings
from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any, Literal, TypeVar

from numpy.typing import ArrayLike

from . import _native
from ._choices import Values, choose, spelled
from ._landscape import Inputs, Shapes
from ._maps import Source
from ._native import Landscape, Need
from ._network import Answer
from ._places import Given
from ._request import CostTable, Quantity, ask, costs
from ._results import lazily
from ._shards import shards_on
from ._studies import Corridors, Importance, Loss, rows

A = TypeVar("A", bound=Answer)

NO_POINTS = Given(None, None, None)


def corridors(
    source: Source | None = None,
    values: Values | None = None,
    *,
    pairs: Literal["neighbours", "all"] = "neighbours",
    width: Quantity | None = None,
    rasters: bool = True,
    reserves: Source | Shapes | None = None,
    id: str | None = None,
    resistance: Source | None = None,
    obstacles: Shapes | None = None,
    cost: CostTable | None = None,
    barrier: ArrayLike | None = None,
    barrier_values: Values | None = None,
    min_area: Quantity | None = None,
    max_link: Quantity | None = None,
    neighbours: int = 8,
    cell_size: Quantity | Iterable[Quantity] | None = None,
    projected_metres: bool = False,
    band: int | None = None,
    unscale: bool = False,
    executor: Executor | None = None,
    shards: int | None = None,
    threads: int | None = None,
) -> Corridors:
    """Finds the least-cost route between pairs of patches, and the corridors round those routes.

    The landscape is given as for `patches`, but without points. Rasters come back as DataArrays if
    one was given.

    Args:
        pairs: All, or those whose regions touch. A patch's region is the cells nearest to it.
        width: A corridor ends where the extra cost of a route through a cell passes this.
        rasters: Without them, only the routes are found, which is quicker.
        executor: Where the searches from each patch run, such as a Dask client's `get_executor()`.
            Its workers load the landscape again, so they must be able to open its paths.
            Arrays travel with every shard, so give a large map as a path.
        shards: Into how many parts the searches are cut for the executor.

    Raises:
        ValueError: If the inputs don't fit together, or if the work would take days.
        OSError: If a path can't be opened.
        MemoryError: If it would not fit in memory.

    >>> found = corridors(resistance=[[1, 4, 1], [1, 1, 1]], reserves=[[7, 0, 9], [0, 0, 0]])
    >>> found.pairs[["from", "to"]].tolist(), round(found.pairs["cost"].item(), 2)
    ([(7, 9)], 2.83)
    """
    choices = choose(values, barrier_values, band, unscale)._replace(costs=costs(cost))
    asked = ask(neighbours, min_area, (), max_link, cell_size, projected_metres, True, threads)
    inputs = Inputs(
        source, reserves, id, None, resistance, obstacles, None, barrier, choices, asked, NO_POINTS
    )
    landscape = _load(inputs, Need.of_corridors(rasters or pairs != "all", inputs.cost_bytes()))
    with shards_on(executor, shards, inputs, landscape) as spread:
        limit = None if width is None else spelled(width)
        solved = _native.Corridors(landscape, pairs, limit, bool(rasters), spread)

    found, shaped = json.loads(solved.json()), inputs.shaper(landscape.shape())
    found["patches"] = rows(found["patches"], "id name area")
    found["pairs"] = rows(found["pairs"], "from to cost length")
    extras = {"paths": solved.layer, "labels": lambda: shaped(landscape.labels(), "patch")}
    if rasters:
        extras["corridors"] = lambda: shaped(solved.costs(True), "extra_cost")
        extras["distance"] = lambda: shaped(solved.costs(False), "distance")
    return _answer(Corridors, found, landscape, [], extras)


def importance(
    source: Source | None = None,
    values: Values | None = None,
    *,
    dispersal: Quantity,
    probability: float = 0.5,
    lose: Shapes | None = None,
    all_gaps: bool = False,
    reserves: Source | Shapes | None = None,
    id: str | None = None,
    weight: str | None = None,
    resistance: Source | None = None,
    obstacles: Shapes | None = None,
    cost: CostTable | None = None,
    barrier: ArrayLike | None = None,
    barrier_values: Values | None = None,
    min_area: Quantity | None = None,
    max_link: Quantity | None = None,
    neighbours: int = 8,
    cell_size: Quantity | Iterable[Quantity] | None = None,
    projected_metres: bool = False,
    band: int | None = None,
    unscale: bool = False,
    executor: Executor | None = None,
    shards: int | None = None,
    threads: int | None = None,
) -> Importance:
    """Finds how well connected a landscape is, and what each patch adds, as Conefor does.

    The landscape is given as for `patches`, and `executor` and `shards` are as for `corridors`.
    They serve least costs; straight lines need no searches.

    Args:
        dispersal: The gap that is crossed with the `probability`. With any costs, it is a cost.
        probability: By default a half, which makes `dispersal` the median.
        lose: Lines or polygons, such as a planned road, whose cost is to be found.
        all_gaps: Whether the layer of links has every gap, and not only the best ten.
        weight: The field with what each reserve is worth. By default its area.

    Raises:
        ValueError: If the inputs don't fit together, or if the work would take days.
        OSError: If a path can't be opened.
        MemoryError: If it would not fit in memory.

    >>> found = importance([[1, 0, 1]], dispersal=2)
    >>> round(found.eca**2, 6), found.patches["dpc"].round(1).tolist()
    (3.0, [66.7, 66.7])
    """
    choices = choose(values, barrier_values, band, unscale)._replace(costs=costs(cost))
    by_route = any(given is not None for given in (cost, barrier, barrier_values))
    asked = ask(neighbours, min_area, (), max_link, cell_size, projected_metres, by_route, threads)
    inputs = Inputs(
        source,
        reserves,
        id,
        weight,
        resistance,
        obstacles,
        lose,
        barrier,
        choices,
        asked,
        NO_POINTS,
    )
    landscape = _load(inputs, Need.of_importance(inputs.cost_bytes()))
    with shards_on(executor, shards, inputs, landscape) as spread:
        solved = _native.Importance(
            landscape, spelled(dispersal), probability, bool(all_gaps), spread
        )

    found, shaped = json.loads(solved.json()), inputs.shaper(landscape.shape())
    found["patches"] = rows(found["patches"], "id name area weight dpc intra flux connector diic")
    found["gaps"] = rows(found["gaps"], "from to length gain ends")
    if loss := found.setdefault("lose", None):
        found["lose"] = Loss(
            **{**loss, "patches": rows(loss["patches"], "id area_lost pieces loss")}
        )
    extras = {
        "patches": lambda: solved.layer(False),
        "links": lambda: solved.layer(True),
        "labels": lambda: shaped(landscape.labels(), "patch"),
    }
    return _answer(Importance, found, landscape, solved.notes(), extras)


def _load(inputs: Inputs, need: Need) -> Landscape:
    """Its warnings point at the caller of this function's caller."""
    landscape, doubts = inputs.load(need)
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=3)
    return landscape


def _answer(
    kind: type[A], found: dict[str, Any], landscape: Landscape, notes: list[str], extras: object
) -> A:
    hidden = {"_notes": (*landscape.notes(), *notes), "_has_system": landscape.has_system()}
    return lazily(kind, {}, **found, **hidden, _extras=extras)
