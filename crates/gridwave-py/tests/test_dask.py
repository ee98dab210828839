"""Shards on a real Dask cluster, on this machine's loopback."""

import contextlib
import os

import pytest
from distributed import Client, LocalCluster

import gridwave
from gridwave._search import Search
from support import endless_garden, random_garden
from test_study import assert_same_on


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        yield client


def die_in_mid_search(last_words):
    """Ends the first worker that starts a second shard. With more shards than workers, one must."""
    run, shards = Search._run, []

    def run_or_die(self, shard, *others):
        shards.append(shard)
        if len(shards) > 1:
            with contextlib.suppress(FileExistsError):
                last_words.touch(exist_ok=False)
                os._exit(1)
        return run(self, shard, *others)

    Search._run = run_or_die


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
    workers = set(client.nthreads())
    client.run(die_in_mid_search, last_words)

    spread = gridwave.garden(cells, 5, 5, executor=client.get_executor(), shards=16)

    assert last_words.exists() and len(workers - set(client.nthreads())) == 1
    assert spread.optimal and spread == expected


def test_a_cluster_searches_from_each_reserve(client):
    assert_same_on(client.get_executor(), shards=4)
