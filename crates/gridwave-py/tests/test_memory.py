"""A want of memory is a `MemoryError`, and never the end of the interpreter."""

import os
import subprocess
import sys

import numpy as np
import pytest

from support import ROOT

FAULTS = ROOT / "crates/gridwave-cli/tests/maps/faults"

SCARCE = """
import resource, sys
import numpy as np
import gridwave

land = np.zeros((6000, 6000), "u1")
land[5, 5] = 7
with open("/proc/self/statm") as pages:
    used = int(pages.read().split()[0]) * resource.getpagesize()
for megabytes in range(1, 140, 6):
    resource.setrlimit(resource.RLIMIT_AS, (used + (megabytes << 20), resource.RLIM_INFINITY))
    for source in [land, *sys.argv[1:]]:
        try:
            gridwave.joining_days(source, [(0, 0)], barrier_values=7)
        except (MemoryError, ValueError) as error:
            print(type(error).__name__, error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's cap on memory")
def test_a_want_of_memory_never_kills_the_interpreter():
    damaged = [FAULTS / "damaged.png", FAULTS / "damaged.tif"]
    done = subprocess.run([sys.executable, "-c", SCARCE, *damaged], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert len(done.stdout.splitlines()) == 24 * 3
    assert "MemoryError memory ran out: 14" in done.stdout


EVERY_CAP = """
import resource
import numpy as np
import gridwave

noise = np.random.default_rng(0).random((700, 700))
corners, many = [(0, 0), (699, 699)], [(at // 50 * 2, at % 50 * 2) for at in range(3000)]
garden = np.ones((500, 500), "u1")
garden[0, ::50] = 2
calls = [
    lambda: gridwave.connect(np.zeros((200, 200), bool), many).day,
    lambda: gridwave.connect(noise < 0.1, corners, metric="euclidean").route,
    lambda: gridwave.connect(noise < 0.3, [*corners, (9, 9)], noise > 0.9999).merges,
    lambda: gridwave.garden(garden, green=2, red=2).flowers,
]
for call in calls:
    for megabytes in range(2, 400, 3):
        with open("/proc/self/statm") as pages:
            used = int(pages.read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + (megabytes << 20), resource.RLIM_INFINITY))
        try:
            call()
        except MemoryError:
            continue
        print("answered")
        break
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's cap on memory")
def test_under_any_cap_a_call_answers_or_raises():
    done = subprocess.run([sys.executable, "-c", EVERY_CAP], capture_output=True, text=True)
    assert (done.returncode, done.stdout.split()) == (0, ["answered"] * 4), done.stderr


EVERY_PAGE = """
import os, resource
import numpy as np
import gridwave

for pages in range(500, 540):
    if not (child := os.fork()):
        # These leave room in this thread's heap, which a new thread can't use.
        np.ones(30 << 20, "u1"), np.ones(20 << 20, "u1")
        np.ones(20 << 20, "u1")
        with open("/proc/self/statm") as sizes:
            cap = (int(sizes.read().split()[0]) + pages) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (cap, resource.RLIM_INFINITY))
        os._exit(int(gridwave.solve("tomatoes", "2 1\\n1 0").answer))
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's cap on memory")
def test_room_for_only_a_threads_stack_is_no_abort():
    done = subprocess.run([sys.executable, "-c", EVERY_PAGE], capture_output=True, text=True)
    assert done.stdout.split() == ["1"] * 40, done.stderr


def with_180_megabytes(call):
    """What the `call` raises or prints, where `vast` is a map that takes no memory."""
    script = f"""
{"import dask.array" if "dask" in call else ""}
import numpy as np
import gridwave

vast = np.broadcast_to(np.arange(10_000) == 9, (8000, 10_000))
try:
    print({call})
except MemoryError as error:
    print(error)
"""
    allowed = {**os.environ, "GRIDWAVE_MEMORY_MB": "180"}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, env=allowed)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode(errors="replace")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("gridwave.patches(vast, cost={0: 2})", ["least costs", "leave out cost= and"]),
        ("gridwave.joining_days(vast, [(0, 0)])", ["every day", "187 MB"]),
        (
            "gridwave.connect(vast, [(0, col) for col in range(9)], vast)",
            ["round barriers", "347 MB"],
        ),
        (
            "gridwave.connect(dask.array.zeros(vast.shape), [(0, 0), (0, 1)])",
            ["loading", "657 MB"],
        ),
    ],
)
def test_what_would_not_fit_is_refused_with_its_need_and_a_cure(call, words):
    said = with_180_megabytes(call)
    assert all(word in said for word in [*words, "cells would fit"]), said


def test_a_file_is_refused_before_its_cells_are_read(tmp_path):
    np.lib.format.open_memmap(tmp_path / "vast.npy", "w+", "u1", (20_000, 20_000))
    said = with_180_megabytes(f"gridwave.patches({str(tmp_path / 'vast.npy')!r}, cost={{0: 2}})")
    assert said.startswith("finding least costs on 20000"), said


def test_what_fits_is_answered():
    assert with_180_megabytes("gridwave.connect(vast, [(0, 0), (0, 20)]).day").strip() == "5"
