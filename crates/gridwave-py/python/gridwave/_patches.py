"""The whole network of a landscape: on a file, an array, or a Dask array."""

import warnings
from collections.abc import Iterable
from typing import Any

from numpy.typing import ArrayLike

from . import _chunks, _labelled, _placement
from ._choices import Values, choose
from ._graphs import is_chunked
from ._landscape import Inputs, Shapes
from ._maps import Source
from ._native import Need, Solved
from ._network import Network, network
from ._places import Given, Points
from ._request import CostTable, Quantity, ask, costs


def patches(
    source: Source | None = None,
    values: Values | None = None,
    *,
    reserves: Source | Shapes | None = None,
    id: str | None = None,
    resistance: Source | None = None,
    obstacles: Shapes | None = None,
    within: Quantity | Iterable[Quantity] = (),
    max_link: Quantity | None = None,
    min_area: Quantity | None = None,
    neighbours: int = 8,
    cell_size: Quantity | Iterable[Quantity] | None = None,
    projected_metres: bool = False,
    cost: CostTable | None = None,
    barrier: ArrayLike | None = None,
    barrier_values: Values | None = None,
    points: Points | None = None,
    xy: Any = None,
    lon_lat: Points | None = None,
    band: int | None = None,
    unscale: bool = False,
    threads: int | None = None,
) -> Network:
    """Finds a map's patches, each one's nearest neighbour, and the shortest links that join them.

    A distance is a number of metres, or text such as `"1.5km"`; an area may be `"2ha"` or `"1km2"`.
    On a map with no coordinates and no `cell_size`, numbers count cells.

    Args:
        source: The path of a map, an array, a masked array, a DataArray or a Dask array. A Dask
            array is worked on chunk by chunk, by Dask's current scheduler, and needs `max_link`.
        values: The habitat's values, as in `[41, 42]` or `"41..43"`. By default all but 0.
        reserves: In place of `values`, your own patches: a layer of polygons or points, as a path
            or a GeoDataFrame; or a raster of ids, as a path or an array.
        id: The field with each reserve's id. By default `id`, or else their order.
        resistance: A path or an array: what a metre through each cell costs.
        obstacles: Lines or polygons that no route crosses, or a list of such layers.
        within: The distances at which to count the groups.
        max_link: Leave out longer links; all that is shorter stays exact.
        min_area: Smaller patches are no habitat.
        neighbours: Cells of a patch touch at sides and corners (8), or only at sides (4).
        cell_size: A cell's side in metres, or its width and height, for a map that doesn't say.
        projected_metres: Keep the projection's own metres, even where the ground differs.
        cost: What a metre through cells of some values costs, as in `{11: 50, "21..24": 10}`; any
            other costs 1. With this or with barriers, distances are those of the cheapest routes.
        barrier: An array of the same shape, not 0 where no route may go.
        barrier_values: The values where no route may go. Nor does one enter nodata, unless `"none"`
            is among them.
        points: `(row, col)` pairs, or a mapping from names to them, whose patches are to be joined.
        xy: In place of `points`: `(x, y)` in the map's coordinates, a mapping from names to them,
            or a GeoDataFrame of points in any coordinate system.
        lon_lat: In place of `points`: `(longitude, latitude)` in degrees, or a mapping from names.
        band: The band to read, from 1.
        unscale: Apply the band's scale and offset, so that the values are in its real units.
        threads: The most threads to use: by default all cores, or one for each chunk.

    Raises:
        ValueError: If the map has no patch, or an argument does not fit it.
        OSError: If the path can't be opened.
        MemoryError: If it would not fit in memory. It says how much it needs, and what would fit.

    >>> patches([[1, 1, 0, 1, 0, 0, 0, 0, 1]], cell_size=30)
    Network(unit='m', count=3, connected_at=150.0, ...)
    """
    choices = choose(values, barrier_values, band, unscale)._replace(costs=costs(cost))
    by_route = any(
        given is not None for given in (cost, barrier, barrier_values, resistance, obstacles)
    )
    asked = ask(
        neighbours, min_area, within, max_link, cell_size, projected_metres, by_route, threads
    )
    given = Given(points, xy, lon_lat)
    in_chunks = is_chunked(source) and all(
        it is None for it in (reserves, id, resistance, obstacles)
    )
    if source is not None and in_chunks:
        doubts = []
        if _labelled.is_data_array(source) and cell_size is None:
            doubts = _placement.require_measurable(_labelled.describe(source, choices)[0])
        solved, labels, of_chunks = _chunks.solve(source, barrier, choices, asked, given)
        doubts += of_chunks + solved.warnings()
    else:
        inputs = Inputs(
            source, reserves, id, None, resistance, obstacles, None, barrier, choices, asked, given
        )
        landscape, doubts = inputs.load(Need.of_patches(by_route, inputs.cost_bytes()))
        solved = Solved(landscape)

        def labels() -> Any:
            return solved.labels().reshape(solved.shape())

    for doubt in doubts:
        warnings.warn(doubt, stacklevel=2)
    return network(solved, labels, in_chunks)
