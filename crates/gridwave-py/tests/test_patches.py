"""`patches` on arrays and files, against the command, GDAL, PROJ and pylandstats."""

import csv
import pickle
import sqlite3
from pathlib import Path

import geopandas
import numpy as np
import pandas
import pyproj
import pytest
import rasterio
import rioxarray
import shapely
import xarray
from rasterio import Affine, features
from scipy import ndimage

import gridwave
from support import ROOT, command_json, run

COVER = ROOT / "examples/cover.tif"
ENDS = np.array([[1, 0, 0, 0, 1]], np.uint8)
NORTH_UP = Affine(100, 0, 500_000, 0, -100, 400_000)


def write(path, cells, crs, transform=NORTH_UP, **options):
    rows, cols = cells.shape
    with rasterio.open(path, "w", "GTiff", cols, rows, 1, crs, transform, "uint8", **options) as it:
        it.write(cells, 1)
    return path


def rows_of(table):
    return [{name: row[name].tolist() for name in table.dtype.names} for row in table]


def test_a_path_and_a_data_array_give_the_commands_answer():
    flags = "--source 10..20 --cost 40=3 --barrier 80 --within 200,1km --min-area 1ha --at 95,53"
    wanted = command_json("patches", COVER, *flags.split(), "--at", "100,200")
    options = {"cost": {40: 3}, "barrier_values": 80, "within": [200, "1km"], "min_area": "1ha"}
    found, same = (
        gridwave.patches(source, "10..20", points=[(95, 53), (100, 200)], **options)
        for source in (COVER, rioxarray.open_rasterio(COVER))
    )
    assert found == same and hash(found) == hash(same)
    assert (found.count, found.joined_at) == (wanted["count"], wanted["joined_at"])
    assert [vars(it) for it in found.groups] == wanted["groups"]
    assert [it.patch for it in found.points] == [it["patch"] for it in wanted["points"]]
    assert (rows_of(found.links), rows_of(found.chain)) == (wanted["links"], wanted["chain"])
    assert len(found.chain) > 0
    linked = found.patches[found.patches["nearest"] > 0]
    assert rows_of(linked) == [it for it in wanted["patches"] if it["nearest"]]


def test_ids_are_scipys_labels_in_any_layout():
    cells = np.random.default_rng(1).random((70, 90)) < 0.4
    for neighbours, shape in (8, np.ones((3, 3))), (4, None):
        found = gridwave.patches(np.asfortranarray(cells), neighbours=neighbours)
        assert np.array_equal(found.labels(), ndimage.label(cells, shape)[0])


def test_nodata_stops_a_route_and_no_straight_line():
    cells = np.ma.masked_equal([[1, 0, 9, 0, 1]], 9)
    assert gridwave.patches(cells).connected_at == 4
    shut = gridwave.patches(cells, cost={0: 2})
    assert shut.connected_at is None and np.isnan(shut.patches["nearest_distance"]).all()
    opened = gridwave.patches(cells, cost={"0..9": 2, "nodata": 5}, barrier_values="none")
    assert opened.connected_at == 11


def test_a_pickle_keeps_the_labels_and_the_shapes():
    found = gridwave.patches(COVER, "10..20", within=300, points={"a": (0, 0)})
    back = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(found))))
    assert back == found and back.notes == found.notes != ()
    assert np.array_equal(back.labels(), found.labels())
    assert back.to_geodataframe("patches").equals(found.to_geodataframe("patches"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"values": 7}, "no source cell.*values="),
        ({"cost": {0: 0}}, "positive"),
        ({"within": "300m"}, "cell_size="),
        ({"max_link": -1}, "no distance"),
        ({"neighbours": 6}, "8, 4"),
        ({"cell_size": (1, 2, 3)}, "no cell size"),
    ],
)
def test_bad_arguments_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        gridwave.patches(ENDS, **options)


@pytest.mark.parametrize(
    ("crs", "options", "metres"),
    [
        ("EPSG:2263", {}, 1200 / 3937),
        ("EPSG:2222", {"geotiff_version": "1.1"}, 0.3048),
        ("+proj=laea +lat_0=40 +lon_0=-77 +datum=WGS84 +units=km", {}, 1000),
        ("+proj=moll +datum=WGS84 +units=ft", {}, 0.3048),
    ],
)
def test_turned_oblong_cells_in_any_unit_are_measured_in_metres(tmp_path, crs, options, metres):
    turned = Affine(8, 15, 0, 6, -20, 0)
    path = write(tmp_path / "map.tif", np.eye(5, dtype=np.uint8) * ENDS, crs, turned, **options)
    for source in path, rioxarray.open_rasterio(path):
        found = gridwave.patches(source, projected_metres=True)
        assert found.connected_at == pytest.approx(np.hypot(40, 100) * metres, 1e-9)
        assert found.patches["area"] == pytest.approx(250 * metres**2, 1e-9)


def test_coordinates_that_would_be_misread_are_refused_or_heeded():
    cover = rioxarray.open_rasterio(COVER)
    with pytest.raises(ValueError, match="no even steps"):
        gridwave.patches(cover.roll(x=30, roll_coords=True), "10..20")
    with pytest.raises(ValueError, match="decode_coords"):
        gridwave.patches(cover.drop_vars("spatial_ref").assign_attrs(grid_mapping="crs"), 10)
    coordinates = {"y": [1.0, 0.0], "x": ("x", np.arange(5.0), {"units": "km"})}
    assert gridwave.patches(xarray.DataArray(ENDS.repeat(2, 0), coordinates)).connected_at == 4000


def test_a_band_of_a_file_is_a_barrier_and_the_patches_are_a_data_frame():
    cover = rioxarray.open_rasterio(COVER)
    found = gridwave.patches(cover, "10..20", barrier=cover == 80)
    assert found == gridwave.patches(cover, "10..20", barrier_values=80)
    assert len(pandas.DataFrame(found.patches)) == found.count


def test_every_code_of_the_register_has_projs_unit():
    database = sqlite3.connect(Path(pyproj.datadir.get_data_dir()) / "proj.db")
    # Later versions of the register may add codes past these.
    query = "SELECT code FROM projected_crs WHERE auth_name = 'EPSG' AND code + 0 < 10000"
    codes = [int(code) for (code,) in database.execute(query)]
    assert len(codes) > 3000
    cells = xarray.DataArray(ENDS.repeat(2, 0), {"y": [1.0, 0.0], "x": np.arange(5.0)})
    for code in codes:
        unit = pyproj.CRS(code).axis_info[0].unit_conversion_factor
        found = gridwave.patches(cells.assign_attrs(crs=f"EPSG:{code}"), projected_metres=True)
        assert found.connected_at == pytest.approx(4 * unit, 1e-9), code


@pytest.mark.parametrize(
    "crs",
    [
        "EPSG:32652",
        "+proj=aea +lat_0=23 +lon_0=-96 +lat_1=29.5 +lat_2=45.5 +datum=WGS84",
        "+proj=lcc +lat_0=40 +lon_0=10 +lat_1=35 +lat_2=60 +x_0=9000 +datum=NAD83 +units=us-ft",
        "+proj=lcc +lat_0=40 +lon_0=10 +lat_1=40 +k_0=0.99 +y_0=70000 +datum=WGS84",
        "+proj=tmerc +lat_0=38 +lon_0=127.1 +k=0.99 +x_0=2e5 +ellps=bessel +towgs84=-146,507,681",
        "+proj=utm +zone=33 +south +ellps=clrk66",
        "+proj=merc +lat_ts=20 +lon_0=100 +datum=WGS84",
        "+proj=laea +lat_0=50 +lon_0=12 +x_0=4e6 +ellps=GRS80",
        "+proj=aeqd +lat_0=50 +lon_0=12 +datum=WGS84",
        "+proj=eqdc +lat_0=5 +lon_0=12 +lat_1=20 +lat_2=60 +datum=WGS84",
        "+proj=stere +lat_0=-90 +lat_ts=-65 +lon_0=20 +datum=WGS84",
        "+proj=stere +lat_0=90 +k=0.97 +lon_0=20 +datum=WGS84",
        "+proj=stere +lat_0=45 +k=0.97 +lon_0=20 +datum=WGS84",
        "+proj=sterea +lat_0=52 +lon_0=5 +k=0.999 +datum=WGS84",
        "+proj=eqc +lat_ts=30 +lon_0=5 +datum=WGS84",
        "+proj=robin +lon_0=150 +datum=WGS84",
        "+proj=sinu +R=6371007.181",
        "+proj=cea +lat_ts=5.5 +lon_0=140.8 +datum=WGS84",
        "+proj=moll +lon_0=30 +datum=WGS84",
    ],
)
def test_a_layer_opens_where_its_map_lies(tmp_path, crs):
    path = write(tmp_path / "map.tif", ENDS, crs)
    said = run("patches", path, "--links-out", tmp_path / "links.geojson").stderr
    assert [it for it in said.splitlines() if "measured on the sphere" not in it] == []
    with rasterio.open(path) as it:
        wanted = geopandas.GeoSeries.from_xy(
            *zip(it.xy(0, 0), it.xy(0, 4), strict=True), crs=it.crs
        )
    layers = geopandas.read_file(tmp_path / "links.geojson")
    for layer in layers, gridwave.patches(path).to_geodataframe("links"):
        found, true = (it.to_crs(4326).get_coordinates().to_numpy() for it in (layer, wanted))
        assert found == pytest.approx(true, abs=1e-7)


def test_outlines_are_valid_and_cover_just_the_cells_of_the_labels(tmp_path):
    cells = (np.random.default_rng(2).random((60, 80)) < 0.45).astype(np.uint8)
    path = write(tmp_path / "map.tif", cells, "EPSG:32652")
    outputs = ["--patches-out", tmp_path / "p.geojson", "--labels-out", tmp_path / "ids.tif"]
    answer = command_json("patches", path, "--within", "200", *outputs)
    layer = geopandas.read_file(tmp_path / "p.geojson")
    assert layer.is_valid.all() and layer.area.tolist() == layer["area"].tolist()
    assert shapely.is_ccw(layer.explode().exterior.to_numpy()).all()
    assert layer["group_200"].nunique() == answer["groups"][0]["count"]
    with rasterio.open(tmp_path / "ids.tif") as ids:
        assert (ids.crs, ids.transform, ids.nodata) == ("EPSG:32652", NORTH_UP, 0)
        assert ids.compression.name == "deflate"
        shapes = zip(layer.geometry, layer["id"], strict=True)
        drawn = features.rasterize(shapes, cells.shape, transform=NORTH_UP)
        assert np.array_equal(ids.read(1), drawn)


def test_a_csv_opens_as_a_layer_and_holds_only_numbers_and_shapes(tmp_path):
    (tmp_path / "sites.csv").write_text('name,row,col\n"=1+1",95,53\n@x,100,200\n')
    outputs = ["--links-out", tmp_path / "l.csv", "--patches-out", tmp_path / "p.csv"]
    points = ["--points", tmp_path / "sites.csv"]
    answer = command_json("patches", COVER, "--source", "10..20", *points, *outputs)
    links = geopandas.read_file(tmp_path / "l.csv")
    assert links.length.tolist() == pytest.approx([it["length"] for it in answer["links"]])
    assert links["in_chain"].astype(int).sum() == len(answer["chain"]) > 0
    assert len(geopandas.read_file(tmp_path / "p.csv").geometry.x) == answer["count"]
    for name in "l.csv", "p.csv":
        rows = csv.reader((tmp_path / name).read_text().splitlines())
        assert all(cell[0].isalnum() for row in rows for cell in row)


@pytest.mark.parametrize("spare", [0, 1])
def test_a_globe_has_no_edge_at_the_180th_meridian(tmp_path, spare):
    cells = np.zeros((180, 360), np.uint8)
    cells[30, 350] = cells[30, 15] = cells[100, 0] = cells[101, 359] = 1
    cells = np.hstack([cells, cells[:, :spare]])
    path = write(tmp_path / "globe.tif", cells, "EPSG:4326", Affine(1, 0, -180, 0, -1, 90))
    found, sphere = gridwave.patches(path), pyproj.Geod(a=6_371_008.8, f=0)
    assert found.patches["cells"].tolist() == [1, 1, 2]
    assert np.array_equal(found.labels() > 0, cells)
    assert found.links[0]["length"] == pytest.approx(sphere.inv(170.5, 59.5, -164.5, 59.5)[2])
    outline = found.to_geodataframe("patches").geometry[0].segmentize(0.01)
    assert found.patches[0]["area"] == pytest.approx(sphere.geometry_area_perimeter(outline)[0])
    line = found.to_geodataframe("links").geometry[0]
    assert sorted(abs(it.bounds[0] if it.bounds[0] < 0 else it.bounds[2]) for it in line.geoms) == [
        180,
        180,
    ]
    assert sphere.geometry_length(line) == pytest.approx(found.links[0]["length"])


def test_metres_are_true_or_get_a_warning(tmp_path):
    mercator = write(tmp_path / "a.tif", ENDS, "EPSG:3857", Affine(10, 0, 0, 0, -10, 8_399_738))
    found = gridwave.patches(mercator)
    assert found.connected_at == pytest.approx(20, 2e-3)
    assert found.notes[0].endswith("add projected_metres=True")
    with pytest.warns(UserWarning, match="if they are degrees"):
        gridwave.patches(write(tmp_path / "b.tif", ENDS, None, Affine(0.01, 0, 127, 0, -0.01, 37)))
    with pytest.warns(UserWarning, match="taken as metres"):
        found = gridwave.patches(write(tmp_path / "c.tif", ENDS, None))
    assert "taken as metres" in found.notes[0]
    with pytest.raises(ValueError, match="past the poles"):
        gridwave.patches(write(tmp_path / "d.tif", ENDS, "EPSG:4326"))


@pytest.mark.skipif(not (ROOT / "../shared").exists(), reason="it needs ../shared")
def test_areas_and_nearest_distances_are_those_of_pylandstats():
    import pylandstats

    path = ROOT / "../shared/maps/frederick.tif"
    with rasterio.open(path) as it:
        forest = np.isin(it.read(1), [41, 42, 43]).astype(np.uint8)
    theirs = pylandstats.Landscape(forest, res=(30, 30), nodata=0)
    ours = gridwave.patches(path, "41..43").patches
    assert ours["area"] == pytest.approx(theirs.area(class_val=1, hectares=False).to_numpy())
    nearest = theirs.euclidean_nearest_neighbor(class_val=1).to_numpy()
    assert ours["nearest_distance"] == pytest.approx(nearest)
