"""Options, checked and put in the form of the command's flags."""

import operator
import sys
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

Values = str | float | Iterable[Any]


class Choices(NamedTuple):
    sources: str | None = None
    barriers: str | None = None
    band: int | None = None
    unscale: bool = False
    costs: tuple[str, ...] = ()
    # What a raster is to a landscape, which decides what is kept of it.
    role: str = ""


NO_CHOICES = Choices()


def choose(
    values: Values | None, barrier_values: Values | None, band: int | None, unscale: bool
) -> Choices:
    if band is not None and not (hasattr(band, "__index__") and 1 <= operator.index(band) < 2**31):
        raise ValueError(f"band is {band!r}; bands are whole numbers, counted from 1")
    lists = listed("values", values), listed("barrier_values", barrier_values)
    return Choices(*lists, None if band is None else operator.index(band), bool(unscale))


def count(name: str, value: int | None, least: int) -> int | None:
    if value is None:
        return None
    if not (hasattr(value, "__index__") and least <= operator.index(value) <= sys.maxsize):
        raise ValueError(f"{name} is {value!r}; give a whole number above 0")
    return operator.index(value)


def spelled(value: Any) -> str:
    """A number with all of its digits. Text stays as it is."""
    plain = value.item() if isinstance(value, np.generic | np.ndarray) and not value.ndim else value
    return str(int(plain) if isinstance(plain, bool) else plain)


def listed(name: str, values: Values | None) -> str | None:
    if values is None:
        return None
    items = list(values) if np.iterable(values) and not isinstance(values, str) else [values]
    if not items:
        raise ValueError(f'{name} is empty; list numbers and ranges, as in [1, 3] or "10..20"')
    return ",".join(map(spelled, items))
