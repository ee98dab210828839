"""What the wheel installs, and that its documentation is true."""

import doctest
import importlib.resources
from pathlib import Path

import pytest

import gridwave
from support import COMMAND, ROOT, run


def test_the_command_is_a_native_program_of_the_same_version():
    assert not Path(COMMAND).read_bytes().startswith(b"#!")
    assert run("--version").stdout.split()[:2] == ["gridwave", gridwave.__version__]


def test_the_package_carries_its_types():
    files = importlib.resources.files(gridwave)
    assert (files / "py.typed").is_file()
    assert (files / "_native.pyi").is_file()


@pytest.mark.parametrize(
    "name",
    ["lake", "garden", "connect", "joining_days", "patches", "corridors", "importance", "solve"],
)
def test_each_function_has_an_example_that_runs(name):
    [example] = doctest.DocTestFinder().find(getattr(gridwave, name))
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted > 0 and failed == 0


def test_the_manuals_examples_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(manual, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 0 and failed == 0
