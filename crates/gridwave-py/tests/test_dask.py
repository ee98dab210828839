"""Shards on a real Dask cluster, on this machine's loopback."""

import os
import sys
import threading
import time

import pytest
from distributed import Client, LocalCluster

import gridwave
from support import endless_garden, random_garden


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        yield client


def die_in_mid_search(last_words):
    """Makes this worker end abruptly in a shard, when it has finished another."""

    def watch():
        first_shard = None
        while True:
            for frame in sys._current_frames().values():
                # The innermost Python frame of a thread that waits for the native search.
                if (frame.f_globals["__name__"], frame.f_code.co_name) == (
                    "gridwave._search",
                    "_run",
                ):
                    first_shard = first_shard or frame.f_locals["shard"]
                    if frame.f_locals["shard"] != first_shard:
                        last_words.write_text(str(os.getpid()))
                        os._exit(1)
            time.sleep(0.001)

    threading.Thread(target=watch, daemon=True).start()
    return os.getpid()


def test_a_cluster_gives_the_answer_of_one_process(client):
    cells = random_garden(1, 30, 16)
    spread = gridwave.garden(cells, 4, 4, executor=client.get_executor())
    assert spread.optimal and spread == gridwave.garden(cells, 4, 4)


def test_a_cluster_keeps_a_time_limit(client):
    best = gridwave.garden(**endless_garden(), time_limit=0.5, executor=client.get_executor())
    assert best.flowers > 0 and not best.optimal


def test_a_worker_that_is_lost_in_mid_search_changes_nothing(client, tmp_path):
    cells, last_words = random_garden(2, 30, 26), tmp_path / "last-words"
    expected = gridwave.garden(cells, 5, 5)
    victim = min(client.nthreads())
    pid = client.run(die_in_mid_search, last_words, workers=[victim])[victim]

    spread = gridwave.garden(cells, 5, 5, executor=client.get_executor(), shards=16)

    assert last_words.read_text() == str(pid)
    assert victim not in client.nthreads()
    assert spread.optimal and spread == expected
