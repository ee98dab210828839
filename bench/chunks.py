"""`gridwave.patches` on Dask arrays. It needs the module, and Dask."""

import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np
from harness import Bench, agree, duration, header, row, times

import gridwave

# Chunks this small leave nothing to time but the graphs and their scheduling.
SIDE = 32
LAYOUTS = [(10, 10), (25, 40), (100, 100)]
QUESTIONS: dict[str, dict[str, Any]] = {"straight lines": {}, "least cost": {"cost": {0: 1.5}}}


def scale(bench: Bench) -> None:
    """From 100 chunks to 10,000, on Dask's own threads."""
    header("Question", "Chunks", "Time", "Growth", "CPU time", "Growth")
    for title, options in QUESTIONS.items():
        before = None
        for down, across in LAYOUTS:
            cells = np.random.default_rng(bench.seed).random((down * SIDE, across * SIDE)) < 0.02
            solve: Callable[..., object] = partial(gridwave.patches, max_link=6, **options)
            lazy = import_module("dask.array").from_array(cells, SIDE)
            runs = [timed(partial(solve, lazy)) for _ in range(1 if down * across > 1000 else 3)]
            agree(title, solve(cells), *(answer for answer, _ in runs))
            now = min(seconds for _, seconds in runs)
            growth = ["", ""] if before is None else map(times, np.divide(now, before))
            figures = zip(map(duration, now), growth, strict=True)
            row([title, f"{down * across:,}", *(it for pair in figures for it in pair)])
            before = now


def timed(work: Callable[[], object]) -> tuple[object, tuple[float, float]]:
    """Its answer, and its seconds by the clock and by the CPU."""
    clock, cpu = time.perf_counter(), time.process_time()
    answer = work()
    return answer, (time.perf_counter() - clock, time.process_time() - cpu)
