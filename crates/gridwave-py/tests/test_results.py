"""Results are the command's JSON, as values."""

import copy
import dataclasses
import pickle

import numpy as np
import pytest

import gridwave
from support import METRICS, as_json, command_json, run

MAKERS = [
    lambda: gridwave.lake("1 3000\nL" + "X" * 2998 + "L"),
    lambda: gridwave.garden("1 3 1 1\n2 1 2"),
    lambda: gridwave.connect(np.zeros((1, 3000)), [(0, 0), (0, 2999)]),
    lambda: gridwave.connect(np.zeros((1, 300)), [(0, col) for col in range(0, 300, 3)]),
]


@pytest.mark.parametrize("problem", ["lake", "garden"])
@pytest.mark.parametrize("seed", range(5))
def test_a_problems_fields_are_the_commands_json(problem, seed):
    text = run("gen", problem, "--seed", seed).stdout
    assert as_json(getattr(gridwave, problem)(text)) == command_json(problem, text=text)


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("count", [2, 4])
def test_connect_and_its_days_are_the_commands(tmp_path, metric, count):
    rng = np.random.default_rng(count)
    source = (rng.random((40, 70)) < 0.01).astype(np.float32)
    if metric != "euclidean":
        source[5:, 30] = np.nan
    points = [(39, 0), (38, 69), (0, 3), (20, 50)][:count]
    np.save(tmp_path / "map.npy", source)
    args = [word for row, col in points for word in ("--at", f"{row},{col}")]
    args += ["--metric", metric, "--days-out", tmp_path / "days.npy"]

    expected = {"route": None, "bottleneck": None}
    expected |= command_json("connect", tmp_path / "map.npy", *args)
    assert as_json(gridwave.connect(source, points, metric=metric)) == expected
    days = gridwave.joining_days(source, points, metric=metric)
    np.testing.assert_array_equal(days, np.load(tmp_path / "days.npy"), strict=True)


@pytest.mark.parametrize("make", MAKERS)
def test_a_result_is_a_value_even_before_its_late_fields_are_read(make):
    assert pickle.loads(pickle.dumps(make())) == make()
    assert copy.deepcopy(make()) == make()
    assert len({make(), make()}) == 1
    assert {key.name for key in dataclasses.fields(make())} <= set(dir(make()))


@pytest.mark.parametrize("make", MAKERS)
def test_a_result_is_immutable_and_prints_short(make):
    result = make()
    for key in dataclasses.fields(result):
        with pytest.raises(AttributeError):
            setattr(result, key.name, 0)
    assert not hasattr(result, "colour")
    assert len(repr(result)) < 200


def test_pickles_name_only_the_public_module():
    assert b"gridwave._" not in pickle.dumps([make() for make in MAKERS])


def test_results_that_differ_only_in_a_late_field_are_unequal():
    ends, source = [(0, 0), (1, 1)], np.ones((2, 2))
    upper = gridwave.connect(source, ends, barrier=[[0, 0], [1, 0]])
    assert upper != gridwave.connect(source, ends, barrier=[[0, 1], [0, 0]])


def test_a_late_field_ignores_changes_to_the_array():
    source = np.zeros((1, 5), bool)
    result = gridwave.connect(source, [(0, 0), (0, 4)])
    source[:] = True
    assert result.bottleneck == (0, 2)
