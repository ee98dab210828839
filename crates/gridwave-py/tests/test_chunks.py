"""`patches` on Dask arrays gives the very answer of the whole array."""

import os
import pickle

import dask
import dask.array
import numpy as np
import pytest
import rioxarray
import xarray
from dask.task_spec import DataNode
from distributed import Client, LocalCluster

import gridwave
from support import ROOT


def uneven(rng, cells):
    """Some chunks are empty, and some one cell thin."""
    cuts = [np.sort([0, *rng.integers(0, side, 3), side]) for side in cells.shape]
    return tuple(tuple(np.diff(it).tolist()) for it in cuts)


def on_a_globe(cells, span):
    rows, cols = cells.shape
    latitudes, longitudes = 90 - (np.arange(rows) + 0.5) * 180 / rows, np.linspace(0, span, cols)
    return xarray.DataArray(cells, {"lat": latitudes, "lon": longitudes}, attrs={"_FillValue": 3})


@pytest.mark.filterwarnings("ignore:no cell")
@pytest.mark.parametrize("seed", range(24))
def test_uneven_chunks_change_nothing(seed):
    rng = np.random.default_rng(seed)
    cells = rng.choice(4, (41, 60), p=[0.5, (share := rng.uniform(0.02, 0.35)), 0.4 - share, 0.1])
    chunks, step = uneven(rng, cells), 500_000
    options = {
        "values": 1,
        "max_link": step * rng.uniform(1, 6),
        "within": step,
        "neighbours": rng.choice([4, 8]),
        "min_area": rng.choice([0, 1.1 * step**2]),
        "points": rng.integers(0, 41, (3, 2)),
    }
    if seed % 2:
        options |= {"cost": {2: 0.4}, "barrier": rng.random(cells.shape) < 0.1}
    if seed % 3:
        # Just round, with a column that repeats, or a little short.
        whole = on_a_globe(cells, [354, 360, 354, 345][seed // 6])
        lazy = whole.copy(data=dask.array.from_array(cells, chunks))
    else:
        whole, options["cell_size"] = np.ma.masked_equal(cells, 3), (step, 0.7 * step)
        lazy = dask.array.from_array(whole, chunks, asarray=False)
    found, wanted = (gridwave.patches(source, **options) for source in (lazy, whole))
    assert found == wanted
    assert np.array_equal(found.labels().compute(), wanted.labels())
    assert found.to_geodataframe("links").equals(wanted.to_geodataframe("links"))


@pytest.mark.parametrize("chunks", [1, 2, 3, (4, 5)])
def test_a_barrier_cuts_a_patch_at_the_corners_of_chunks_too(chunks):
    for forest in 1 + np.eye(8, dtype=int), 1 + np.eye(8, dtype=int)[::-1]:
        lazy = dask.array.from_array(forest, chunks)
        assert gridwave.patches(lazy, 1, barrier_values=2, max_link=5).count == 2
        assert gridwave.patches(lazy, 1, max_link=5).count == 1


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("count", [9, 48])
def test_the_note_on_values_without_a_cost_is_that_of_the_whole_array(count):
    cells, options = np.arange(48).reshape(6, 8) % count, {"cost": {2: 3}, "max_link": 5}
    lazy = dask.array.from_array(cells, 3)
    found, wanted = (gridwave.patches(it, 1, **options).notes for it in (lazy, cells))
    assert found == wanted and "cost 1: 0, 3, 4, 5" in found[0]


def test_a_file_in_chunks_keeps_its_place_and_no_step_gets_more_than_its_surroundings(monkeypatch):
    path, shapes, classify = ROOT / "examples/cover.tif", [], gridwave._steps.classify

    def watched(cells, *rest):
        shapes.append(cells.shape)
        return classify(cells, *rest)

    monkeypatch.setattr(gridwave._steps, "classify", watched)
    lazy = rioxarray.open_rasterio(path, chunks={"x": 50, "y": 40})
    options = {"values": "10..20", "max_link": 300, "xy": [(401600, 4096150), (407100, 4098500)]}
    assert gridwave.patches(lazy, **options) == gridwave.patches(path, **options)
    assert np.max(shapes, 0).tolist() == [40 + 2 * 10, 50 + 2 * 12]


def test_each_pass_is_one_graph_of_a_few_tasks_a_chunk():
    graphs = []

    def scheduler(graph, keys, **_):
        graphs.append(graph)
        return dask.get(graph, keys)

    cells = np.random.default_rng(1).random((96, 120)) < 0.1
    with dask.config.set(scheduler=scheduler):
        found = gridwave.patches(dask.array.from_array(cells, 12), max_link=5)
    assert found == gridwave.patches(cells, max_link=5)
    assert [len(graph) <= most * 80 for graph, most in zip(graphs, [2, 4], strict=True)] == [1, 1]
    assert not any(isinstance(node, DataNode) for graph in graphs for node in graph.values())


def test_connect_gathers_a_dask_array_with_its_mask():
    walled = np.ma.masked_equal([[0, 0, 3, 0, 0]] * 4, 3)
    lazy = dask.array.from_array(walled, 2, asarray=False)
    assert gridwave.connect(lazy, [(0, 0), (3, 4)]).day is None
    assert gridwave.connect(xarray.DataArray(np.zeros((4, 2))).chunk(1), [(0, 0), (3, 1)]).day == 2


def test_a_pickle_leaves_the_dask_array_behind():
    lazy = dask.array.from_array(np.eye(9)[::2], 3).map_blocks(lambda block: block)
    found = gridwave.patches(lazy, max_link=3)
    back = pickle.loads(pickle.dumps(found))
    assert back == found and len(back.to_geodataframe("links")) == 4
    with pytest.raises(ValueError, match="no labels"):
        back.labels()


def test_what_chunks_cannot_answer_is_refused():
    empty = dask.array.zeros((9, 9), chunks=4)
    with pytest.raises(ValueError, match="needs max_link"):
        gridwave.patches(empty)
    with pytest.raises(ValueError, match="no source cell"):
        gridwave.patches(empty, max_link=3)
    with pytest.raises(ValueError, match="rows and columns"):
        gridwave.patches(empty.ravel(), max_link=3)


@pytest.mark.parametrize("visit", [1, 2], ids=["while labelling", "while linking"])
def test_a_worker_that_is_lost_changes_nothing(tmp_path, visit):
    def die_once(block, block_id):
        if block_id == (1, 1):
            with open(tmp_path / "visits", "a+") as visits:
                visits.write("x")
                count = visits.tell()
            if count == visit:
                os._exit(1)
        return block

    cells = np.random.default_rng(3).random((300, 400)) < 0.2
    lazy = dask.array.from_array(cells, ((70, 131, 99), (150, 3, 47, 200)))
    lazy = lazy.map_blocks(die_once, meta=cells[:0, :0])
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        workers = set(client.nthreads())
        found = gridwave.patches(lazy, cell_size=30, max_link=90)
        assert len(workers - set(client.nthreads())) == 1
    assert found == gridwave.patches(cells, cell_size=30, max_link=90)
