"""What programs rely on in release 0.1.0 of the module.

Add to these tests as the module grows, but never change or remove what one expects.
"""

import dataclasses
import inspect
import pickle
from pathlib import Path

import pytest

import gridwave

RESULTS = {
    "Meeting": {
        "day": 1,
        "swans": ((0, 0), (0, 2)),
        "route": ((0, 0), (0, 1), (0, 2)),
        "bottleneck": (0, 1),
    },
    "Best": {
        "flowers": 1,
        "green": ((0, 0),),
        "red": ((0, 2),),
        "blooms": ((0, 1),),
        "optimal": True,
    },
    "Merge": {"day": 1, "groups": ((0,), (1,)), "bottleneck": (0, 1)},
    "Connection": {
        "day": 1,
        "metric": "manhattan",
        "points": ((0, 0), (0, 2)),
        "names": ("west", "east"),
        "pairs": ((0, 1), (1, 0)),
        "merges": (gridwave.Merge(1, ((0,), (1,)), (0, 1)),),
        "route": ((0, 0), (0, 1), (0, 2)),
        "bottleneck": (0, 1),
    },
}


def fresh_results():
    connection = gridwave.connect([[0, 0, 0]], {"west": (0, 0), "east": (0, 2)})
    meeting, best = gridwave.lake("1 3\nLXL"), gridwave.garden("1 3 1 1\n2 1 2")
    return [meeting, best, connection.merges[0], connection]


def pickled_results():
    """The same results, as release 0.1.0 pickled them."""
    return pickle.loads(Path(__file__).with_name("released.pickle").read_bytes())


def lake(text): ...
def connect(source, points, barrier=None, metric="manhattan"): ...
def joining_days(source, points, barrier=None, metric="manhattan"): ...
def garden(
    text_or_array,
    green=None,
    red=None,
    time_limit=None,
    executor=None,
    *,
    shards=None,
    threads=None,
    no_limit=False,
): ...


def test_the_names_are_exported():
    names = {"__version__", "lake", "garden", "connect", "joining_days", *RESULTS}
    assert names <= set(gridwave.__all__) & set(dir(gridwave))
    assert isinstance(gridwave.__version__, str)


@pytest.mark.parametrize("released", [lake, garden, connect, joining_days])
def test_every_released_call_means_what_it_did(released):
    now = dict(inspect.signature(getattr(gridwave, released.__name__)).parameters)
    order = list(now)
    for place, then in enumerate(inspect.signature(released).parameters.values()):
        parameter = now.pop(then.name)
        assert parameter.kind == then.kind, then.name
        assert then.kind == then.KEYWORD_ONLY or order[place] == then.name
        assert then.default is then.empty or parameter.default == then.default, then.name
    assert [it.name for it in now.values() if it.default is it.empty] == []


@pytest.mark.parametrize("results", [fresh_results, pickled_results])
def test_results_keep_their_attributes(results):
    for result, (name, attributes) in zip(results(), RESULTS.items(), strict=True):
        assert type(result) is getattr(gridwave, name)
        # Unlike equality, `repr` tells 1 from 1.0 and from True.
        assert repr({key: getattr(result, key) for key in attributes}) == repr(attributes)


@pytest.mark.parametrize("name", RESULTS)
def test_results_are_frozen_dataclasses_that_can_be_built_from_their_released_fields(name):
    kind, attributes = getattr(gridwave, name), RESULTS[name]
    assert [field.name for field in dataclasses.fields(kind)][: len(attributes)] == [*attributes]
    result = kind(**attributes)
    assert {result} == {kind(*attributes.values()), pickle.loads(pickle.dumps(result))}
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(result, next(iter(attributes)), 0)


def test_joining_days_keeps_its_types():
    for metric, dtype in [("manhattan", "u2"), ("chebyshev", "u2"), ("euclidean", "f4")]:
        days = gridwave.joining_days([[0, 0, 0]], [(0, 0)], metric=metric)
        assert (days.tolist(), days.dtype) == ([[0, 1, 2]], dtype)
