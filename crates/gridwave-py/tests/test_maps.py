"""Maps as their users hold them give the command's answer on the same file."""

import pickle
import warnings

import geopandas
import numpy as np
import pytest
import rasterio
import rioxarray
import xarray

import gridwave
from support import ROOT, as_json, command_json

COVER = ROOT / "examples/cover.tif"
FAULTS = ROOT / "crates/gridwave-cli/tests/maps/faults"
SHARED = ROOT.parent / "shared"
WOODS = [(401600, 4096150), (407100, 4098490)]
MAINLAND, ISLAND = (1805, 4588), (2017, 7243)
CLASSES = {"values": range(10, 21), "barrier_values": [80]}

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def masked(path):
    with rasterio.open(path) as source:
        return source.read(masked=True)


HOLDERS = {
    "str": str,
    "path": lambda path: path,
    "masked array": masked,
    "DataArray": rioxarray.open_rasterio,
    "masked DataArray": lambda path: rioxarray.open_rasterio(path, masked=True).squeeze(),
}


@pytest.mark.parametrize("hold", HOLDERS.values(), ids=HOLDERS)
def test_every_holder_gives_the_commands_answer(hold):
    flags = [word for x, y in WOODS for word in ("--at-xy", f"{x},{y}")]
    expected = command_json("connect", COVER, "--source", "10..20", "--barrier", 80, *flags)
    found = gridwave.connect(hold(COVER), expected["points"], **CLASSES)
    assert found.day == 14
    assert as_json(found)["route"] == expected["route"]
    if hold is not masked:
        placed = pickle.loads(pickle.dumps(gridwave.connect(hold(COVER), xy=WOODS, **CLASSES)))
        assert placed == found
        assert list(map(list, placed.points_xy)) == expected["points_xy"]
        assert list(placed.bottleneck_xy) == expected["bottleneck_xy"]
        assert list(placed.merges[0].bottleneck_xy) == expected["merges"][0]["bottleneck_xy"]


@pytest.mark.parametrize("hold", HOLDERS.values(), ids=HOLDERS)
@pytest.mark.parametrize("file", ["side-nodata.tif", "nodata-rounded-f64.tif"])
def test_values_keep_nodata_as_nodata(hold, file):
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "the map has no source")
        found = gridwave.connect(hold(FAULTS / file), [(1, 0), (1, 8)], values=[1])
        crossed = gridwave.connect(hold(FAULTS / file), found.points, barrier_values="none")
    assert (found.day, crossed.day, crossed.notes) == (None, 4, ())
    (note,) = pickle.loads(pickle.dumps(found)).notes
    assert note.endswith('by nodata; to let growth cross it, add barrier_values="none"')


@pytest.mark.skipif(not SHARED.exists(), reason="it needs ../shared")
@pytest.mark.parametrize("hold", HOLDERS.values(), ids=HOLDERS)
def test_no_route_crosses_the_sea(hold):
    path, points = SHARED / "maps/new_guinea.tif", [MAINLAND, ISLAND]
    assert gridwave.connect(hold(path), points, values=[2]).day is None
    assert gridwave.connect(hold(path), points, values=[2], barrier_values="none").day > 0


@pytest.mark.parametrize(
    "change",
    [
        lambda it: it[:, 20:180, 30:300],
        lambda it: it[0, ::-1, ::-1],
        lambda it: it.transpose("x", "band", "y"),
        lambda it: it.drop_vars(["x", "y"]),
        lambda it: xarray.DataArray(it[0].values, {"y": it.y.values, "x": it.x.values}),
    ],
)
def test_coordinates_find_their_cells_in_a_changed_data_array(change):
    cover = rioxarray.open_rasterio(COVER)
    whole = gridwave.connect(cover, xy=WOODS, **CLASSES)
    assert gridwave.connect(change(cover), xy=WOODS, **CLASSES).points_xy == whole.points_xy


def test_a_comparison_is_not_read_by_the_attributes_that_it_kept():
    kept = {"_FillValue": 0, "scale_factor": 0.5}
    land = np.arange(9)[None] == 4
    assert gridwave.connect(xarray.DataArray(land, attrs=kept), [(0, 0), (0, 8)]).day == 2
    stray = {"scales": "log", "nodata": "none"}
    assert gridwave.connect(xarray.DataArray(land * 1, attrs=stray), [(0, 0), (0, 8)]).day == 2


def test_a_barrier_is_laid_on_the_source_by_its_coordinates():
    cover = rioxarray.open_rasterio(COVER).squeeze()
    water, given = cover == 80, {"xy": WOODS, "values": "10..20"}
    expected = gridwave.connect(cover, **given, barrier_values=80)
    for barrier in [water, water.sortby("y"), water.T]:
        assert gridwave.connect(cover, **given, barrier=barrier) == expected
    with pytest.warns(UserWarning, match="another x than source"):
        gridwave.connect(cover, **given, barrier=water.assign_coords(x=water.x + 300))


def test_a_data_array_without_its_files_mask_is_doubted():
    path, ends = FAULTS / "side-mask.tif", [(1, 0), (1, 8)]
    with pytest.warns(UserWarning) as caught:
        assert gridwave.connect(rioxarray.open_rasterio(path), ends).day == 4
        assert gridwave.connect(rioxarray.open_rasterio(path, masked=True), ends).day is None
    assert sum("open it with masked=True" in str(it.message) for it in caught) == 1


def test_uneven_coordinates_place_nothing():
    uneven = rioxarray.open_rasterio(COVER).isel(x=[0, 1, 2, 50, 359])
    with pytest.raises(ValueError, match="not georeferenced"):
        gridwave.connect(uneven, xy=WOODS, **CLASSES)


@pytest.mark.parametrize("hold", [str, rioxarray.open_rasterio])
def test_a_geodataframe_is_brought_into_the_maps_system(hold):
    with rasterio.open(COVER) as source:
        shapes = geopandas.points_from_xy(*zip(*WOODS, strict=True), crs=source.crs)
    woods = geopandas.GeoDataFrame({"Name": ["West", None]}, geometry=shapes).to_crs(4326)
    found = gridwave.connect(hold(COVER), xy=woods, **CLASSES)
    assert (found.day, found.names) == (14, ("West", None))
    with pytest.raises(ValueError, match="holds a Polygon"):
        gridwave.connect(hold(COVER), xy=woods.to_crs(3857).buffer(5), **CLASSES)

    cities = geopandas.GeoSeries.from_xy([127, 31.2], [37.6, 30], crs=4326)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "the map has no source")
        assert gridwave.connect(hold(FAULTS / "mollweide.tif"), xy=cities).day == 45


@pytest.mark.parametrize("hold", [str, rioxarray.open_rasterio])
def test_a_scale_and_more_bands_name_their_arguments(hold, tmp_path):
    scaled, ends = hold(FAULTS / "scaled.tif"), [(1, 0), (1, 8)]
    with pytest.warns(UserWarning, match="add unscale=True") as caught:
        assert gridwave.connect(scaled, ends, values="0.5..").day == 1
    assert caught[0].filename == __file__
    assert gridwave.connect(scaled, ends, values="0.5..", unscale=True).day == 4

    bands, place = np.zeros((2, 2, 9), "int16"), rasterio.Affine(5, 0, 900, 0, -5, 900)
    bands[0, 0], bands[1, 0, :4] = 1, 1
    with rasterio.open(tmp_path / "two.tif", "w", "GTiff", 9, 2, 2, None, place, "int16") as out:
        out.write(bands)
    with pytest.warns(UserWarning, match="Choose one with band="):
        assert gridwave.connect(hold(tmp_path / "two.tif"), ends).day == 0
    assert gridwave.connect(hold(tmp_path / "two.tif"), ends, band=2).day == 3
    with pytest.raises(ValueError, match="band 3, but it has 2 bands"):
        gridwave.connect(hold(tmp_path / "two.tif"), ends, band=3)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"points": WOODS}, "give map coordinates with xy="),
        ({"points": [(0, 0)] * 2, "xy": WOODS}, "not both"),
        ({}, "at least two points"),
        ({"xy": [1, 2]}, "1 is not a point"),
        ({"xy": WOODS, "values": []}, "values is empty"),
        ({"xy": WOODS, "values": ["forest"]}, "is not a number"),
        ({"xy": WOODS, "band": 0}, "counted from 1"),
        ({"xy": WOODS, "metric": "euclidean", **CLASSES}, "leave out barrier= and"),
    ],
)
def test_a_refusal_speaks_of_arguments_and_not_of_flags(arguments, error):
    with pytest.raises(ValueError, match=error) as caught:
        gridwave.connect(COVER, **arguments)
    assert "--" not in str(caught.value)


def test_a_file_is_named_as_it_is(tmp_path):
    (tmp_path / "a--band.tif").touch()
    with pytest.raises(ValueError, match=r"a--band\.tif: it is empty"):
        gridwave.connect(tmp_path / "a--band.tif", [(0, 0), (0, 1)])
    with pytest.raises(FileNotFoundError, match="nowhere"):
        gridwave.connect("nowhere.tif", [(0, 0), (0, 1)])
