"""`solve` knows every problem that the command knows, and answers as it does."""

import json
import pickle

import pytest

import gridwave
from support import command_json, run

PROBLEMS = [line.split()[:2] for line in run("problems").stdout.splitlines()]


@pytest.mark.parametrize(("name", "number"), PROBLEMS)
def test_a_solution_has_the_commands_keys(name, number):
    for seed in range(5):
        text = run("gen", name, "--seed", seed).stdout
        solution, expected = gridwave.solve(name, text), command_json("solve", name, text=text)
        assert json.loads(json.dumps({key: getattr(solution, key) for key in expected})) == expected
        assert {"answer", *solution.details} == set(expected) <= set(dir(solution))
        assert gridwave.solve(int(number), text.encode("utf-16")) == solution


def test_a_solution_is_frozen_and_pickles():
    solution = gridwave.solve("lake", "1 3\nLXL")
    assert solution.route == gridwave.lake("1 3\nLXL").route == ((0, 0), (0, 1), (0, 2))
    assert {pickle.loads(pickle.dumps(solution))} == {solution}
    assert repr(solution) == "Solution(answer='1', ...)"
    assert not hasattr(solution, "flowers")
    with pytest.raises(AttributeError):
        solution.answer = "2"


def test_strict_reading_refuses_what_lenient_reading_warns_of():
    with pytest.warns(UserWarning, match="below the grid") as caught:
        assert gridwave.solve(3197, "1 3\nLXL\nSample Output\n1\n").answer == "1"
    assert caught[0].filename == __file__
    with pytest.raises(ValueError, match="line 3"):
        gridwave.solve(3197, "1 3\nLXL\nSample Output\n1\n", strict=True)


def test_an_unknown_problem_lists_the_known():
    with pytest.raises(ValueError, match=r"no problem \"ocean\"\nhelp: .*lake \(3197\)"):
        gridwave.solve("ocean", "")


def test_a_search_that_could_take_days_is_refused():
    text = run("gen", "garden", *"--rows 99 --cols 99 --sites 60 --green 8 --red 8".split()).stdout
    with pytest.raises(ValueError, match="could take days"):
        gridwave.solve("garden", text)
