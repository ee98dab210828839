"""`corridors` and `importance`: against SciPy's oracles, on what users hold, and on executors."""

import json
import multiprocessing
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from unittest import mock

import geopandas
import numpy as np
import pytest
import rasterio
import rasterio.features
import rioxarray
import shapely

import gridwave
from support import ROOT, command_json, run

SHARED = ROOT.parent / "shared"
RESISTANCE, RESERVES, BYPASS = (
    ROOT / "examples" / it for it in ("resistance.tif", "reserves.geojson", "bypass.geojson")
)
EXAMPLE = {"resistance": RESISTANCE, "reserves": RESERVES}


@pytest.fixture(scope="module")
def oracle():
    if not SHARED.exists():
        pytest.skip("it needs ../shared")
    (
        import_module("scipy.sparse.csgraph"),
        import_module("scipy.ndimage"),
        import_module("scipy.spatial"),
    )
    # Only its races use these.
    racers = {name: mock.Mock() for name in ("xrspatial", "cv2", "diplib")}
    with (
        mock.patch.dict(sys.modules, racers),
        mock.patch.object(sys, "path", [str(SHARED / "baseline"), *sys.path]),
    ):
        return import_module("study_peers")


def test_linkage_mappers_demo_has_scipys_pairs_and_corridors(oracle, tmp_path):
    resistance, reserves = (
        SHARED / "maps/linkage" / it for it in ("resistance.tif", "reserves.shp")
    )
    cores = geopandas.read_file(reserves)
    with rasterio.open(resistance) as file:
        cost, side, place = (
            file.read(1, masked=True).astype(float).filled(np.inf),
            file.res[0],
            file.transform,
        )
    shapes = zip(cores.geometry, cores.core_id, strict=True)
    labels = rasterio.features.rasterize(shapes, cost.shape, transform=place, dtype="int32") - 1
    distances = oracle.cost_distances(labels, cost, side, side)
    pairs, extra = oracle.corridors(labels, distances)

    outputs = "--corridors-out", tmp_path / "extra.tif", "--distance-out", tmp_path / "near.tif"
    found = command_json(
        "corridors",
        "--resistance",
        resistance,
        "--reserves",
        reserves,
        "--id=core_id",
        "--pairs=all",
        *outputs,
    )
    assert len(pairs) == 15
    assert {(it["from"] - 1, it["to"] - 1): it["cost"] for it in found["pairs"]} == pytest.approx(
        pairs, rel=1e-6
    )
    for name, wanted in ("extra", extra), ("near", np.min(distances, axis=0)):
        with rasterio.open(tmp_path / f"{name}.tif") as file:
            assert file.transform == place
            np.testing.assert_allclose(
                file.read(1, masked=True).filled(np.inf), wanted, rtol=1e-4, atol=1e-4
            )


def test_fredericks_forest_has_conefors_area_and_scipys_ranking(oracle):
    path = SHARED / "maps/frederick.tif"
    found = command_json("importance", path, "--source=41..43", "--min-area=1ha", "--dispersal=500")
    assert round(found["eca"] / 1e4, 2) == 6229.37
    with rasterio.open(path) as file:
        labels, cells = oracle.large_patches(np.isin(file.read(1), [41, 42, 43]), 12)
    eca, *parts = oracle.importance(oracle.straight_distances(labels, 30), cells * 900.0, 500)
    assert found["eca"] == pytest.approx(eca, rel=1e-5)
    for key, wanted in zip(["dpc", "intra", "flux", "connector"], parts, strict=True):
        np.testing.assert_allclose([it[key] for it in found["patches"]], wanted, rtol=0, atol=1e-3)


def test_the_functions_give_the_commands_figures():
    flags = "--resistance", RESISTANCE, "--reserves", RESERVES
    routes = command_json("corridors", *flags)["pairs"]
    assert gridwave.corridors(**EXAMPLE).pairs.tolist() == [tuple(it.values()) for it in routes]
    wanted = command_json("importance", *flags, "--dispersal=10km", "--lose", BYPASS)
    found = gridwave.importance(**EXAMPLE, dispersal="10km", lose=BYPASS)
    assert (found.eca, found.lose.eca_after) == (wanted["eca"], wanted["lose"]["eca_after"])
    assert found.patches.tolist() == [tuple(it.values()) for it in wanted["patches"]]
    assert found.gaps["ends"].tolist() == [it["ends"] for it in wanted["gaps"]]


def test_data_arrays_and_frames_give_what_their_files_do():
    wanted = gridwave.corridors(**EXAMPLE, obstacles=BYPASS, width=2000)
    resistance = rioxarray.open_rasterio(RESISTANCE)
    road = geopandas.read_file(BYPASS)
    frames = {"reserves": geopandas.read_file(RESERVES).to_crs(4326), "obstacles": road.geometry}
    found = gridwave.corridors(resistance=resistance, **frames, width="2km")
    assert found == wanted
    raster = found.corridors()
    assert raster.dims == ("y", "x") and raster.rio.crs == resistance.rio.crs
    assert raster.rio.transform() == resistance.rio.transform()
    np.testing.assert_array_equal(raster, wanted.corridors())

    upside_down = found.labels().isel(y=slice(None, None, -1))
    again = gridwave.corridors(
        resistance=resistance, reserves=upside_down, obstacles=[road.geometry[0]]
    )
    assert again.pairs.tolist() == wanted.pairs.tolist()
    with pytest.raises(ValueError, match="is not on the grid of the resistance"):
        gridwave.corridors(
            resistance=resistance, reserves=upside_down.assign_coords(x=upside_down.x + 15)
        )


def test_text_ids_names_and_weights_reach_the_tables_the_layers_and_a_pickle():
    reserves = geopandas.read_file(RESERVES).assign(code=list("fedcba"), nests=[0, 1, 2, 3, 4, 5])
    given = {"resistance": RESISTANCE, "reserves": reserves, "id": "code"}
    found = gridwave.importance(**given, weight="nests", dispersal=1e-3)
    assert found.patches[["id", "name", "weight"]][0].tolist() == ("a", "South heath", 5)
    assert found.eca == pytest.approx(55**0.5)
    copy = pickle.loads(pickle.dumps(found))
    assert copy == found and copy.to_geodataframe()["id"].tolist() == list("abcdef")
    assert shapely.is_valid(copy.to_geodataframe().geometry).all()
    assert gridwave.patches(**given).links[["from", "to"]][0].tolist() == ("c", "d")


def test_layers_open_in_place_in_geopandas(tmp_path):
    wanted = gridwave.corridors(**EXAMPLE, rasters=False).to_geodataframe()
    np.testing.assert_allclose(wanted.length, wanted["length"])
    for name, flags in ("a.gpkg", []), ("b.geojson", ["--lon-lat"]):
        done = run(
            "corridors",
            "--resistance",
            RESISTANCE,
            "--reserves",
            RESERVES,
            "--paths-out",
            tmp_path / name,
            *flags,
        )
        assert done.returncode == 0, done.stderr
        found = geopandas.read_file(tmp_path / name).to_crs(wanted.crs)
        assert found.hausdorff_distance(wanted).max() < 0.05
        assert found["from_name"].tolist() == wanted["from_name"].tolist()
    assert "crs" not in json.loads((tmp_path / "b.geojson").read_text())


def assert_same_on(executor, **more):
    for width in None, 1500:
        wanted = gridwave.corridors(**EXAMPLE, width=width)
        found = gridwave.corridors(**EXAMPLE, width=width, executor=executor, **more)
        assert found == wanted and found.to_geodataframe().equals(wanted.to_geodataframe())
        np.testing.assert_array_equal(found.corridors(), wanted.corridors())
    given = {
        "resistance": rioxarray.open_rasterio(RESISTANCE).load(),
        "reserves": geopandas.read_file(RESERVES),
    }
    asked = {"dispersal": "10km", "lose": BYPASS, "all_gaps": True}
    assert gridwave.importance(**given, **asked, executor=executor, **more) == gridwave.importance(
        **given, **asked
    )


def test_threads_and_processes_give_the_answer_of_one():
    with ThreadPoolExecutor(2) as pool:
        assert_same_on(pool)
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert_same_on(pool, shards=3)


def test_a_shards_error_reaches_the_caller():
    class Broken(ThreadPoolExecutor):
        def submit(self, *_):
            return super().submit(divmod, 1, 0)

    with Broken(1) as pool, pytest.raises(ZeroDivisionError):
        gridwave.corridors(**EXAMPLE, executor=pool)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({}, "give a source, or reserves"),
        ({"reserves": RESERVES}, "no grid of cells"),
        ({"source": RESERVES}, "is a vector layer"),
        ({**EXAMPLE, "id": "site"}, 'no field "site", which id= names'),
        ({"source": [[1, 0, 1]], "resistance": [[1, -1, 1]]}, "can't be negative"),
        ({"source": [[1, 0, 1]], "resistance": [[1, 1]]}, "it has 1×2 cells"),
        ({**EXAMPLE, "pairs": "some"}, "choose neighbours or all"),
        ({**EXAMPLE, "shards": 2}, "there is none"),
    ],
)
def test_bad_input_is_a_value_error(given, words):
    with pytest.raises(ValueError, match=words):
        gridwave.corridors(**given)


def test_a_table_of_points_gives_reserves_with_their_ids_and_weights(tmp_path: Path) -> None:
    (tmp_path / "nests.csv").write_text("site,row,col,nests\nb,0,0,3\na,1,8,4\n")
    found = gridwave.importance(
        resistance=np.ones((2, 9)),
        reserves=tmp_path / "nests.csv",
        id="site",
        weight="nests",
        dispersal=0.01,
    )
    assert (found.patches["id"].tolist(), found.eca) == (["a", "b"], pytest.approx(5))
