"""The garden's arguments and limits."""

import numpy as np
import pytest

import gridwave
from support import endless_garden, random_garden

CELLS = random_garden(1, 9, 8)


def as_text(cells, green, red):
    rows = [[*cells.shape, green, red], *cells]
    return "\n".join(" ".join(map(str, row)) for row in rows)


@pytest.mark.parametrize(
    "array",
    [
        CELLS,
        CELLS.tolist(),
        np.asfortranarray(CELLS, ">f4"),
        CELLS[::-1, ::-1].copy()[::-1, ::-1],
        np.ma.array(np.where(CELLS == 0, 9, CELLS), mask=CELLS == 0),
    ],
)
def test_an_array_is_the_same_garden_as_its_text(array):
    assert gridwave.garden(array, green=np.int8(2), red=3) == gridwave.garden(as_text(CELLS, 2, 3))


def test_doses_replace_those_of_the_header():
    assert gridwave.garden(as_text(CELLS, 2, 3), red=1) == gridwave.garden(CELLS, 2, 1)


def test_threads_and_a_generous_time_limit_change_nothing():
    cells = random_garden(2, 30, 16)
    patient = gridwave.garden(cells, 4, 4, np.inf, threads=1)
    assert patient == gridwave.garden(cells, 4, 4, threads=3)


@pytest.mark.parametrize("seconds", [1e-9, 0.2])
def test_a_time_limit_gives_a_whole_placement_that_is_not_proven(seconds):
    best = gridwave.garden(**endless_garden(), time_limit=seconds)
    assert (len(best.green), len(best.red), len(best.blooms)) == (8, 8, best.flowers)
    assert not best.optimal


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"text_or_array": [[2, 3, 2]]}, r"\[0, 1\] holds 3"),
        ({"text_or_array": [[2, 2, 258]]}, "holds 258"),
        ({"text_or_array": [[2, 2, 1.5]]}, "holds 1.5"),
        ({"text_or_array": [[2, 2, np.nan]]}, "holds nan"),
        ({"text_or_array": [2, 1, 2]}, "rows and columns"),
        ({"text_or_array": [[]]}, "has no cells"),
        ({"red": None}, "give green= and red="),
        ({"red": 0}, "at least one green dose and one red dose"),
        ({"red": -1}, "red is -1"),
        ({"red": 1.5}, "red is 1.5"),
        ({"red": 2}, "3 doses need 3 sites"),
        ({"time_limit": 0}, "seconds above 0"),
        ({"time_limit": np.nan}, "seconds above 0"),
        ({"time_limit": "2"}, "time_limit is '2'"),
        ({"threads": 0}, "threads is 0"),
        ({"shards": 2}, "executor="),
        (endless_garden(), "could take days\nhelp: .* time_limit="),
    ],
)
def test_bad_arguments_are_explained(change, message):
    with pytest.raises(ValueError, match=message):
        gridwave.garden(**{"text_or_array": [[2, 1, 2]], "green": 1, "red": 1} | change)
