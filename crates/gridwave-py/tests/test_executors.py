"""Shards on the standard library's executors."""

import multiprocessing
import threading
from concurrent.futures import (
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)

import numpy as np
import pytest

import gridwave
from support import endless_garden, random_garden


class Scripted(Executor):
    """Hands the futures of the first shards to the `steps`, and leaves the others waiting."""

    def __init__(self, *steps):
        self.steps, self.futures = list(steps), []

    def submit(self, function, /, *args):
        self.futures.append(Future())
        if self.steps:
            self.steps.pop(0)(self.futures[-1], lambda: function(*args))
        return self.futures[-1]


def finish(future, shard):
    future.set_result(shard())


@pytest.mark.parametrize("seed", range(40))
def test_shards_break_ties_as_one_process_does(seed):
    # Small gardens with many sites have many ties, and lakes cut them into regions.
    rng = np.random.default_rng(seed)
    cells = random_garden(seed, rng.integers(5, 9), rng.integers(8, 22), rng.choice([0, 0.3, 0.6]))
    green, red = rng.integers(1, 5, 2)
    with ThreadPoolExecutor(2) as pool:
        for shards in (None, 1, 3, 50):
            spread = gridwave.garden(cells, green, red, executor=pool, shards=shards)
            assert spread == gridwave.garden(cells, green, red)


def test_processes_give_the_answer_of_one():
    cells = random_garden(1, 30, 18)
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert gridwave.garden(cells, 4, 4, executor=pool) == gridwave.garden(cells, 4, 4)
        assert not gridwave.garden(**endless_garden(), time_limit=0.3, executor=pool).optimal


def test_the_time_limit_is_the_calls_and_not_each_shards():
    with ThreadPoolExecutor(1) as pool:
        best = gridwave.garden(**endless_garden(), time_limit=0.3, executor=pool, shards=10**9)
    assert best.flowers > 0 and not best.optimal


def test_a_busy_executor_cannot_hold_a_call_past_its_time_limit():
    release = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        blocker = pool.submit(release.wait, 600)
        best = gridwave.garden(**endless_garden(), time_limit=0.1, executor=pool)
        was_busy = not blocker.done()
        release.set()
    assert was_busy and len(best.green) == 8 and not best.optimal


def test_a_search_of_days_is_refused_before_any_shard_is_sent():
    executor = Scripted(finish)
    with pytest.raises(ValueError, match="could take days"):
        gridwave.garden(**endless_garden(), executor=executor)
    assert executor.futures == []


def test_the_size_limit_is_for_each_shard():
    cells = random_garden(1, 50, 40)
    with pytest.raises(ValueError, match="could take days"):
        gridwave.garden(cells, 6, 6)
    executor = Scripted(lambda future, _: future.set_exception(OSError("the shard was sent")))
    with pytest.raises(OSError, match="the shard was sent"):
        gridwave.garden(cells, 6, 6, executor=executor, shards=1000)


def test_one_missing_shard_leaves_the_answer_unproven():
    executor = Scripted(finish, finish)
    assert not gridwave.garden(random_garden(1, 9, 8), 2, 2, 0.3, executor, shards=3).optimal


@pytest.mark.parametrize(
    ("step", "error"),
    [
        (lambda future, _: future.set_exception(OSError()), OSError),
        (lambda future, _: future.cancel(), CancelledError),
    ],
)
def test_a_failed_shard_raises_and_cancels_the_rest(step, error):
    executor = Scripted(finish, step)
    with pytest.raises(error):
        gridwave.garden(random_garden(1, 9, 8), 2, 2, executor=executor, shards=5)
    assert [future.cancelled() for future in executor.futures[2:]] == [True] * 3
