"""The arguments of `patches`, put in the words of the command's flags."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from ._choices import count, listed, spelled

Quantity = float | str
CostTable = Mapping[Any, float]


class Asked(NamedTuple):
    neighbours: str
    min_area: str | None
    within: tuple[str, ...]
    max_link: str | None
    cell_size: str | None
    projected_metres: bool
    by_route: bool
    threads: int | None


def ask(
    neighbours: int,
    min_area: Quantity | None,
    within: Quantity | Iterable[Quantity],
    max_link: Quantity | None,
    cell_size: Quantity | Iterable[Quantity] | None,
    projected_metres: bool,
    by_route: bool,
    threads: int | None,
) -> Asked:
    return Asked(
        spelled(neighbours),
        None if min_area is None else spelled(min_area),
        tuple(_each(within)),
        None if max_link is None else spelled(max_link),
        None if cell_size is None else ",".join(_each(cell_size)),
        bool(projected_metres),
        by_route,
        count("threads", threads, least=1),
    )


def costs(table: CostTable | None) -> tuple[str, ...]:
    """Each as `--cost` takes it."""
    if table is not None and not isinstance(table, Mapping):
        raise TypeError('cost must map values to their costs, as in {11: 50, "21..24": 10}')
    return tuple(f"{listed('cost', key)}={spelled(cost)}" for key, cost in (table or {}).items())


def _each(given: Any) -> list[str]:
    if isinstance(given, str):
        return given.split(",")
    return [spelled(item) for item in (given if np.iterable(given) else [given])]
