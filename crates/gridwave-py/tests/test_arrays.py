"""Only an array's values matter, never its type or its layout."""

import tracemalloc

import numpy as np
import pytest

import gridwave

DTYPES = ["?", "i1", "u1", "<i2", ">i2", "u4", ">i4", "i8", ">u8"]
FLOATS = ["f2", ">f2", "f4", ">f4", "f8", ">f8", "g"]


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


def record_field(array):
    records = np.zeros(array.shape, [("pad", "u1"), ("value", array.dtype)])
    records["value"] = array
    return records["value"]


LAYOUTS = [
    np.ascontiguousarray,
    np.asfortranarray,
    unaligned,
    record_field,
    lambda array: array[::-1].copy()[::-1],
    lambda array: array[:, ::-1].copy()[:, ::-1],
    lambda array: array.repeat(2, 0).repeat(3, 1)[::2, ::3],
    lambda array: np.asfortranarray(array.repeat(2, 0))[::2],
    lambda array: np.pad(array, 3)[3:-3, 3:-3],
    lambda array: array.tolist(),
]


def days(source, barrier=None):
    return gridwave.joining_days(source, [(0, 0)], barrier)


def scatter(seed, share, shape=(70, 131)):
    cells = np.random.default_rng(seed).random(shape) < share
    cells[0, 0] = False
    return cells


@pytest.mark.parametrize("dtype", DTYPES + FLOATS)
def test_every_type_and_layout_gives_the_same_days(dtype, monkeypatch):
    source, barrier = scatter(1, 0.02), scatter(2, 0.1)
    expected = days(source, barrier)
    monkeypatch.setattr("gridwave._arrays.BAND_BYTES", 3000)
    for layout in LAYOUTS:
        found = days(layout(source.astype(dtype)), layout(barrier.astype(dtype)))
        np.testing.assert_array_equal(found, expected)


@pytest.mark.parametrize("shape", [(1, 1), (1, 131), (70, 1)])
@pytest.mark.parametrize("dtype", ["?", "f8"])
def test_a_broadcast_array_is_its_copy(shape, dtype):
    source = np.broadcast_to(scatter(3, 0.1, shape).astype(dtype), (70, 131))
    np.testing.assert_array_equal(days(source), days(source.copy()))


@pytest.mark.parametrize("dtype", DTYPES[1:])
def test_any_bit_of_an_integer_makes_a_source(dtype):
    bits = np.arange(8 * np.dtype(dtype).itemsize, dtype=np.uint64)
    row = (np.uint64(1) << bits).astype(dtype)
    assert not days([row, row]).any()


@pytest.mark.parametrize("dtype", FLOATS)
def test_zero_is_a_gap_nan_a_barrier_and_any_other_float_a_source(dtype):
    least = np.finfo(dtype).smallest_subnormal
    rows = [[1, least, -least, np.inf, -np.inf, -0.0, np.nan], [1, 1, 1, 1, 1, 0.0, -np.nan]]
    assert days(np.array(rows, dtype)).tolist() == [[0, 0, 0, 0, 0, 1, 65535]] * 2


def test_barriers_of_every_origin_add_up():
    source = scatter(1, 0.02)
    nans, hidden, walls, hidden_walls = (scatter(seed, seed / 100) for seed in (5, 3, 8, 4))
    masked = np.ma.array(np.where(nans, np.nan, source), mask=np.asfortranarray(hidden))
    found = days(masked, np.ma.array(walls, mask=hidden_walls))
    np.testing.assert_array_equal(found, days(source, nans | hidden | walls | hidden_walls))


@pytest.mark.parametrize(
    ("layout", "most_bytes"),
    [
        (lambda it: it, 1e5),
        (lambda it: it.T, 1e5),
        (lambda it: it[::-1, 1:], 1e5),
        (lambda it: it[:, ::-1], 1e7),
    ],
)
def test_an_array_is_read_in_place_or_a_band_at_a_time(layout, most_bytes):
    source = layout(np.zeros((2000, 2000)))
    gridwave.connect([[0]], [(0, 0), (0, 0)])  # NumPy loads some of its modules on first use.
    tracemalloc.start()
    gridwave.connect(source, [(0, 0), (0, 9)])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < most_bytes < source.nbytes
