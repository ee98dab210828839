"""Running Dask's graphs in a time that is in proportion to their size."""

from importlib import import_module
from typing import Any

import numpy as np


def is_chunked(source: Any) -> bool:
    return hasattr(source, "__dask_graph__") and source.__dask_graph__() is not None


def run(lazy: Any, keys: list[Any]) -> Any:
    """Some chunks of a Dask array, by Dask's current scheduler."""
    # Dask's local schedulers go over all of a graph's stored chunks once for each of its tasks. A
    # stored chunk gives its array when it is called, so it can stand as a task's function.
    graph = {
        key: (node,) if isinstance(getattr(node, "value", None), np.ndarray) else node
        for key, node in lazy.__dask_optimize__(lazy.dask, keys).items()
    }
    return import_module("dask.base").get_scheduler(collections=[lazy])(graph, keys)


def gathered(lazy: Any) -> Any:
    """With its mask, which NumPy's own conversion would drop."""
    join, more = lazy.__dask_postcompute__()
    return join(run(lazy, lazy.__dask_keys__()), *more)
