"""Exact, vectorised solvers for things that spread across a grid.

- `lake`: ice melts from the water's edge. On which day can two swans meet?
- `garden`: two liquids flower where they arrive together. Where should they be poured?
- `connect` and `joining_days`: the lake on any map or array, with many points and barriers.
- `patches`: all the patches of a landscape and the links between them, in metres.
- `corridors` and `importance`: the routes between its patches, and what each patch is worth.
- `solve`: the answer to an input of any problem that `gridwave problems` lists.

A position is `(row, col)`, from 0. Every function releases the GIL and can be interrupted with
Ctrl-C, and bad input raises `ValueError`; an argument of quite another type may raise `TypeError`.
"""

from ._connect import connect, joining_days, lake
from ._garden import garden
from ._native import __version__
from ._network import Groups, Home, Network
from ._patches import patches
from ._results import Best, Connection, Meeting, Merge, Solution
from ._solve import solve
from ._studies import Corridors, Importance, Loss
from ._study import corridors, importance

__all__ = [
    "Best",
    "Connection",
    "Corridors",
    "Groups",
    "Home",
    "Importance",
    "Loss",
    "Meeting",
    "Merge",
    "Network",
    "Solution",
    "__version__",
    "connect",
    "corridors",
    "garden",
    "importance",
    "joining_days",
    "lake",
    "patches",
    "solve",
]

# Pickles name a class by its module, and only this one is public.
for _result in (
    Best,
    Connection,
    Corridors,
    Groups,
    Home,
    Importance,
    Loss,
    Meeting,
    Merge,
    Network,
    Solution,
):
    _result.__module__ = __name__
