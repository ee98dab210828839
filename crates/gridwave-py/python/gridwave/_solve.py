"""Any problem that the command knows."""

import json
from functools import partial

from ._native import Puzzle
from ._results import Solution
from ._text import Text, parse


def solve(problem: str | int, text: Text, *, strict: bool = False) -> Solution:
    r"""Answers an input of any problem that `gridwave problems` lists.

    Args:
        problem: Its name, or its Baekjoon number.
        text: The input, in the contest's format or as people paste and save it.
        strict: Accept only the contest's exact format and limits.

    Raises:
        ValueError: If there is no such problem, or the text is not one of its inputs.

    >>> solve("lake", "1 5\nLXXXL").answer
    '2'
    """
    keys = json.loads(parse(partial(Puzzle.read, str(problem), strict), text).solve())
    return Solution(keys.pop("answer"), {key: frozen(value) for key, value in keys.items()})


def frozen(value: object) -> object:
    """A JSON value with tuples for lists, as every result has."""
    return tuple(map(frozen, value)) if isinstance(value, list) else value
