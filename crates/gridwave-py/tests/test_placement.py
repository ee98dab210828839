"""A DataArray's system and unit are heeded wherever they are kept."""

import dask.array
import geopandas
import numpy as np
import pyproj
import pytest
import rasterio
import rioxarray  # noqa: F401
import xarray

import gridwave

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

DEGREES, FEET = 444_780, 400 * 1200 / 3937
SPHERE = pyproj.Geod(a=6_371_008.8, f=0)
SINUSOIDAL = "+proj=sinu +R=6371007.181"


def ends(step, corner=(0, 0), dims=("y", "x"), x=None, y=None):
    """Two patches, four cells apart in the middle row, whose first cell is at the `corner`."""
    cells = np.zeros((3, 5), np.uint8)
    cells[1, [0, 4]] = 1
    down, across = corner[1] + step * np.array([1.0, 0, -1]), corner[0] + step * np.arange(5.0)
    return xarray.DataArray(cells, [(dims[0], down, y or {}), (dims[1], across, x or {})])


def in_feet():
    return ends(100, (984_250, 200_000))


def in_km(**more):
    return ends(1, (500, 4000), x={"units": "km"}, y={"units": "kilometres"}, **more)


def mapped(data, name="crs", **attributes):
    return data.assign_coords({name: ((), 0, attributes)})


CASES = {
    "a comparison": (lambda: ends(1).rio.write_crs(4326, grid_mapping_name="crs") == 1, DEGREES),
    "a number": (lambda: ends(1).assign_attrs(crs=4326), DEGREES),
    "a NumPy number": (lambda: ends(1).assign_attrs(crs=np.int32(4326)), DEGREES),
    "OGC": (lambda: ends(1).assign_attrs(crs="OGC:CRS84"), DEGREES),
    "axes in degrees": (
        lambda: ends(1, x={"units": "degrees_east"}, y={"units": "degrees_north"}),
        DEGREES,
    ),
    "standard names": (
        lambda: ends(1, dims="ab", x={"standard_name": "longitude"}),
        DEGREES,
    ),
    "lon and lat": (lambda: ends(1, dims=("lat", "lon")), DEGREES),
    "init": (lambda: in_feet().assign_attrs(crs="+init=epsg:2263"), FEET),
    "ESRI": (lambda: in_feet().assign_attrs(crs="ESRI:102718"), FEET),
    "pyproj": (lambda: in_feet().assign_attrs(crs=pyproj.CRS(2263)), FEET),
    "rasterio": (lambda: in_feet().assign_attrs(crs=rasterio.CRS.from_epsg(2263)), FEET),
    "a dict": (lambda: in_feet().assign_attrs(crs={"init": "epsg:2263"}), FEET),
    "a coordinate": (lambda: in_feet().assign_coords(epsg=2263), FEET),
    "on the axes": (lambda: ends(100, (984_250, 200_000), x={"crs": "EPSG:2263"}), FEET),
    "rioxarray's axes": (
        lambda: in_feet().rio.write_crs(2263).rio.write_coordinate_system(),
        FEET,
    ),
    "stale attributes": (lambda: in_feet().rio.write_crs(2263).assign_attrs(crs=4326), FEET),
    "km": (lambda: in_km().rio.write_crs(32652), 4000),
    "km of other names": (lambda: in_km(dims="ab").rio.write_crs(32652).T, 4000),
    "CF alone": (
        lambda: mapped(
            ends(1, (0, 8399.738), x={"units": "km"}, y={"units": "km"}),
            grid_mapping_name="mercator",
            standard_parallel=np.array([0.0]),
            earth_radius=6378137.0,
        ),
        1998,
    ),
    "CF's long form": (
        lambda: (
            mapped(in_feet().rio.write_crs(2263), crs_wkt=pyproj.CRS(4326).to_wkt())
            .drop_encoding()
            .assign_attrs(grid_mapping="crs: lon lat spatial_ref: x y")
        ),
        FEET,
    ),
    "a rotated pole": (
        lambda: mapped(
            ends(1, dims=("rlat", "rlon"), x={"units": "degrees"}, y={"units": "degrees"}),
            grid_mapping_name="rotated_latitude_longitude",
            grid_north_pole_latitude=39.25,
            grid_north_pole_longitude=-162.0,
        ).assign_coords(lon=(("rlat", "rlon"), np.arange(15.0).reshape(3, 5) ** 2)),
        DEGREES,
    ),
}


@pytest.mark.parametrize(("make", "metres"), CASES.values(), ids=CASES)
def test_the_system_and_the_unit_are_found(make, metres):
    assert gridwave.patches(make()).connected_at == pytest.approx(metres, 2e-3)
    lazy = gridwave.patches(make().chunk(2), max_link=1.1 * metres)
    assert lazy.connected_at == pytest.approx(metres, 2e-3)


@pytest.mark.parametrize(
    "names", [{}, {"x": "east", "y": "north"}, {"x": "a", "y": "b"}, {"x": "a"}]
)
def test_a_stale_geotransform_never_beats_the_coordinates(names):
    cells = np.zeros((2, 10), np.uint8)
    cells[0, [0, 9]] = 1
    fine = xarray.DataArray(cells, {"y": [4e6, 4e6 - 30], "x": 5e5 + 30 * np.arange(10)})
    coarse = fine.rio.write_crs(32652).rio.write_transform().coarsen(x=2).max().rename(names)
    assert coarse.spatial_ref.attrs["GeoTransform"].split()[1] == "30.0"
    assert gridwave.patches(coarse).connected_at == 240


def test_axes_that_could_be_either_are_a_warning():
    with pytest.warns(UserWarning, match="'b' is taken as x"):
        assert gridwave.patches(in_km(dims="ab").rio.write_crs(32652)[::-1]).connected_at == 4000


def test_no_system_is_a_warning_and_a_table_counts_cells():
    for data in ends(30, (5e5, 4e6)), ends(30, (5e5, 4e6)).chunk(2):
        with pytest.warns(UserWarning, match="taken as metres") as caught:
            assert gridwave.patches(data, max_link=200).connected_at == 120
        assert [it.filename for it in caught] == [__file__]
    assert gridwave.patches(ends(30), cell_size=30).connected_at == 120
    assert gridwave.patches(ends(30, dims=("row", "col"))).unit == "cell"


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: ends(1, x={"units": "cubit"}), "cubit"),
        (lambda: ends(1, x={"units": "km"}, y={"units": "m"}), "unit"),
        (lambda: ends(1).assign_attrs(crs="somewhere"), "somewhere"),
        (lambda: mapped(ends(1).rio.write_crs(4326), crs_wkt="EPSG:2263") == 1, "several"),
        (lambda: in_km().assign_attrs(grid_mapping="crs"), "decode_coords"),
    ],
)
def test_what_could_be_misread_is_refused(make, error):
    with pytest.raises(ValueError, match=error) as caught:
        gridwave.patches(make())
    assert "--" not in str(caught.value)


@pytest.mark.parametrize("hold", [lambda it: it, lambda it: it.chunk(2)])
def test_points_in_longitude_and_latitude_find_their_cells_in_any_unit(hold):
    data = in_km().rio.write_crs(32652)
    shapes = geopandas.GeoSeries.from_xy([500e3, 504e3], [4000e3, 4001e3], crs=32652).to_crs(4326)
    for points in {"xy": shapes}, {"lon_lat": shapes.get_coordinates().to_numpy()}:
        assert gridwave.connect(hold(data), **points).points == ((1, 0), (0, 4))
        found = gridwave.patches(hold(data), max_link=5000, **points)
        assert [it.cell for it in found.points] == [(1, 0), (0, 4)]
    with pytest.raises(ValueError, match="not both"):
        gridwave.connect(data, xy=shapes, lon_lat=[(129, 36)])


def over_korea(cells, step=2000):
    x, y = 11.3e6 + step * np.arange(cells.shape[1]), 4.2e6 - step * np.arange(cells.shape[0])
    return xarray.DataArray(cells, {"y": y, "x": x}).rio.write_crs(SINUSOIDAL)


def test_a_distorted_map_is_measured_on_the_ground_unless_its_own_metres_are_wanted():
    data = over_korea(np.array([[1, 0], [0, 0], [0, 0], [0, 0], [1, 0]]))
    lon, lat = pyproj.Proj(SINUSOIDAL)([11.3e6] * 2, [4.2e6, 4.192e6], inverse=True)
    assert gridwave.patches(data).connected_at == pytest.approx(SPHERE.line_length(lon, lat), 1e-3)
    for source in data, data.chunk(2):
        assert gridwave.patches(source, projected_metres=True, max_link=9e3).connected_at == 8000


@pytest.mark.parametrize("costs", [{}, {"cost": {2: 0.6}, "barrier_values": 3}], ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_a_distorted_map_in_chunks_gives_the_whole_arrays_answer(seed, costs):
    rng = np.random.default_rng(seed)
    cells = rng.choice(4, (70, 90), p=[0.6, 0.02, 0.28, 0.1])
    whole = over_korea(cells, 2000 * 4**seed)
    lazy = whole.copy(data=dask.array.from_array(cells, (23, 31)))
    options = {"values": 1, "max_link": 12_000 * 4**seed, "points": [(3, 4), (60, 80)], **costs}
    found, wanted = (gridwave.patches(source, **options) for source in (lazy, whole))
    assert found == wanted and len(found.links) > 20
    assert np.array_equal(found.labels().compute(), wanted.labels())
