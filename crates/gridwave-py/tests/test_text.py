"""Text is read as the command reads it."""

from pathlib import Path

import pytest

import gridwave
from support import run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bytes_are_decoded(encoding):
    assert gridwave.lake("1 5\r\nLXXXL\r\n".encode(encoding)).day == 2


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        ("lake", ""),
        ("lake", "1 3\nL#L"),
        ("lake", "2 3\nL.X\nXL\n"),
        ("lake", "1 3\nLLL"),
        ("garden", "1 3\nLXL"),
        ("garden", "1 3 2 1\n2 1 2"),
    ],
)
def test_bad_text_raises_the_commands_message(problem, text):
    with pytest.raises(ValueError) as caught:
        getattr(gridwave, problem)(text)
    message = run(problem, text=text).stderr.splitlines()[0].removeprefix("error: ")
    assert message and message in str(caught.value)


def test_an_error_names_its_place():
    with pytest.raises(ValueError, match="line 2, column 2"):
        gridwave.lake("1 3\nL#L")


@pytest.mark.parametrize(("problem", "text"), [("lake", "1 3\nLXL"), ("garden", "1 3 1 1\n2 1 2")])
def test_a_warning_points_at_the_caller(problem, text):
    with pytest.warns(UserWarning, match="ignored the text below the grid") as caught:
        getattr(gridwave, problem)(text + "\nSample Output 1\n1")
    assert caught[0].filename == __file__


def test_a_path_is_not_text():
    with pytest.raises(TypeError, match="read_bytes"):
        gridwave.lake(Path("lake.txt"))
