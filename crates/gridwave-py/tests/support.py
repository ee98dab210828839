"""The installed command, which is the yardstick for the module, and seeded inputs."""

import dataclasses
import json
import shutil
import subprocess
import sysconfig
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[3]
COMMAND = shutil.which("gridwave", path=sysconfig.get_path("scripts"))
METRICS = ["manhattan", "chebyshev", "euclidean"]


def run(*args, text=""):
    words = [COMMAND, *map(str, args)]
    return subprocess.run(words, input=text, capture_output=True, encoding="utf-8", timeout=600)


def command_json(*args, text=""):
    done = run(*args, "--json", text=text)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def as_json(result):
    return json.loads(json.dumps(dataclasses.asdict(result)))


def random_garden(seed, side, sites, lakes=0.1):
    rng = np.random.default_rng(seed)
    cells = (rng.random((side, side)) >= lakes).astype(np.uint8)
    cells.flat[rng.choice(cells.size, sites, replace=False)] = 2
    return cells


def endless_garden():
    """Far more placements than any machine can try."""
    return {"text_or_array": random_garden(1, 100, 60), "green": 8, "red": 8}
