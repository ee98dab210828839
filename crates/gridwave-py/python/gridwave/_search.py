"""A garden's search, in this process or as shards on an executor.

The executor does the scheduling, and the retrying if it can: a shard depends on nothing but its
number, so running it twice does no harm.
"""

import math
import time
import uuid
from concurrent.futures import CancelledError, Executor, Future
from dataclasses import replace
from itertools import islice
from queue import Empty, SimpleQueue

from ._native import Garden
from ._results import Best, Pos

SHARDS_A_WORKER = 4
SHARDS_FOR_UNKNOWN_WORKERS = 64
MOST_PENDING = 10_000
# How long past the time limit the shards' answers may take to arrive.
GRACE_SECONDS = 0.25
# How long this process searches if none arrives.
FALLBACK_SECONDS = 0.05
# On Windows, Ctrl-C doesn't end a wait.
WAKE_SECONDS = 0.1


class Search:
    """One call's search. It travels to the workers with each shard."""

    def __init__(
        self, garden: Garden, seconds: float | None, threads: int | None, no_limit: bool
    ) -> None:
        self.garden, self.seconds, self.threads, self.no_limit = garden, seconds, threads, no_limit
        # The wall clock is the only one that machines share.
        self.began = time.time()
        # Shards on this process's threads see this change; the others have a copy.
        self.is_abandoned = False
        # Dask takes equal calls for one task, and cancelling one would cancel both.
        self.identity = uuid.uuid4()

    def run_here(self) -> Best:
        return self._run((1, 1), self.seconds, self.threads)

    def run_on(self, executor: Executor, shards: int | None) -> Best:
        # Executors have no public size, but both pools of the standard library have this.
        workers = getattr(executor, "_max_workers", None)
        shards = shards or (SHARDS_A_WORKER * workers if workers else SHARDS_FOR_UNKNOWN_WORKERS)
        if self.seconds is None and not self.no_limit:
            self.garden.admit(shards)
        found = self._gather(executor, shards, at_once=workers or MOST_PENDING)
        if not found:
            return Search(self.garden, FALLBACK_SECONDS, self.threads, self.no_limit).run_here()
        is_through = len(found) == shards and all(best.optimal for best in found)
        return replace(min(found, key=_rank), optimal=is_through)

    def run_shard(self, index: int, count: int) -> Best | None:
        """The shard's best, `optimal` if it got through; None if its turn came too late."""
        seconds = self.seconds
        if seconds is not None:
            seconds -= max(0.0, time.time() - self.began)
            if seconds <= 0:
                return None
        return self._run((index, count), seconds, self.threads or 1)

    def _run(self, shard: tuple[int, int], seconds: float | None, threads: int | None) -> Best:
        seconds = None if seconds is None else max(0.0, seconds)
        return Best(*self.garden.search(shard, seconds, threads, self.no_limit, self._check))

    def _check(self) -> None:
        if self.is_abandoned:
            raise CancelledError

    def _gather(self, executor: Executor, shards: int, at_once: int) -> list[Best]:
        """The answers that arrive in time.

        A process pool can't cancel what it has queued for its workers, so it gets only as many
        shards `at_once` as it can start. Late shards are not cancelled: they return at once, and
        Dask logs an error when a task ends just as it is cancelled.
        """
        deadline = math.inf if self.seconds is None else time.monotonic() + self.seconds
        unsent = iter(range(1, shards + 1))
        pending: set[Future[Best | None]] = set()
        # Unlike `concurrent.futures.wait`, a callback also hears of a future that others cancel.
        done: SimpleQueue[Future[Best | None]] = SimpleQueue()
        found: list[Best] = []
        try:
            while time.monotonic() < deadline + GRACE_SECONDS:
                for index in islice(unsent, at_once - len(pending)):
                    if time.monotonic() >= deadline:
                        break
                    future = executor.submit(self.run_shard, index, shards)
                    pending.add(future)
                    future.add_done_callback(done.put)
                if not pending:
                    break
                try:
                    future = done.get(timeout=WAKE_SECONDS)
                except Empty:
                    continue
                pending.remove(future)
                if best := future.result():
                    found.append(best)
        except BaseException:
            for future in pending:
                future.cancel()
            raise
        finally:
            self.is_abandoned = True
        return found


def _rank(best: Best) -> tuple[int, list[tuple[Pos, int]]]:
    """The most flowers; then, at the first site that differs, green before red before no dose."""
    doses = [(site, 0) for site in best.green] + [(site, 1) for site in best.red]
    return -best.flowers, sorted(doses)
