"""A landscape's searches as shards on an executor.

Each shard has every so many of the patches to search from. It depends on nothing but the inputs and
its number, so running it twice does no harm.
"""

import os
import threading
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager
from dataclasses import replace
from queue import Empty, SimpleQueue
from typing import Any

from ._choices import count
from ._landscape import Inputs
from ._native import Landscape, Need
from ._search import SHARDS_A_WORKER, WAKE_SECONDS

SHARDS_FOR_UNKNOWN_WORKERS = 16

# A worker loads a call's landscape once, and keeps it until it is sent another.
_loaded: dict[uuid.UUID, Landscape] = {}
_loading = threading.Lock()


class Job:
    """One call's landscape. It travels to the workers with each shard."""

    def __init__(self, inputs: Inputs, landscape: Landscape) -> None:
        files = "source", "reserves", "resistance", "obstacles", "lose"
        self.inputs = replace(inputs, **{key: _whole_paths(getattr(inputs, key)) for key in files})
        # Shards on this process's threads have these two; the others have a copy without.
        self.landscape: Landscape | None = landscape
        self.is_abandoned = False
        # Dask takes equal calls for one task, and cancelling one would cancel both.
        self.identity = uuid.uuid4()

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "landscape": None}

    def run_shard(self, sought: object, index: int, shards: int) -> object:
        return (self.landscape or self._load()).search(sought, (index, shards), self._check)

    def _load(self) -> Landscape:
        with _loading:
            if self.identity not in _loaded:
                _loaded.clear()
                need = Need.of_importance(self.inputs.cost_bytes())
                _loaded[self.identity] = self.inputs.load(need)[0]
            return _loaded[self.identity]

    def _check(self) -> None:
        if self.is_abandoned:
            raise CancelledError


class Shards:
    """Called with what is sought, it yields each shard's findings as they arrive."""

    def __init__(self, job: Job, executor: Executor, shards: int) -> None:
        self.job, self.executor, self.shards = job, executor, shards
        self.pending: set[Future[object]] = set()

    def __call__(self, sought: object) -> Iterator[object]:
        # Unlike `concurrent.futures.wait`, a callback also hears of a future that others cancel.
        done: SimpleQueue[Future[object]] = SimpleQueue()
        for index in range(self.shards):
            if self.job.is_abandoned:
                raise CancelledError
            future = self.executor.submit(self.job.run_shard, sought, index, self.shards)
            self.pending.add(future)
            future.add_done_callback(done.put)
        while self.pending:
            if self.job.is_abandoned:
                raise CancelledError
            try:
                future = done.get(timeout=WAKE_SECONDS)
            except Empty:
                continue
            self.pending.discard(future)
            yield future.result()


@contextmanager
def shards_on(
    executor: Executor | None, shards: int | None, inputs: Inputs, landscape: Landscape
) -> Iterator[Shards | None]:
    """Whatever is still waiting at the end is cancelled."""
    if executor is None:
        if shards is not None:
            raise ValueError("shards are the parts that an executor is given, and there is none")
        yield None
        return
    if hasattr(executor, "get_executor"):
        raise TypeError("executor is a Dask client; give its .get_executor()")
    # Executors have no public size, but both pools of the standard library have this.
    workers = getattr(executor, "_max_workers", None)
    usual = SHARDS_A_WORKER * workers if workers else SHARDS_FOR_UNKNOWN_WORKERS
    spread = Shards(Job(inputs, landscape), executor, count("shards", shards, least=1) or usual)
    try:
        yield spread
    finally:
        spread.job.is_abandoned = True
        for future in list(spread.pending):
            future.cancel()


def _whole_paths(given: Any) -> Any:
    """A worker may be in another folder."""
    if isinstance(given, list | tuple) and any(isinstance(it, str | os.PathLike) for it in given):
        return list(map(_whole_paths, given))
    return os.path.abspath(given) if isinstance(given, str | os.PathLike) else given
