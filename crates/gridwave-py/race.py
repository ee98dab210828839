"""Times `gridwave.connect` against the installed command on one map, as a Markdown table.

    python race.py MAP.npy ROW,COL ROW,COL

Both start from the file: the module's time includes `numpy.load`, and the command's its start-up.
"""

import subprocess
import sys
import sysconfig
import timeit
from collections.abc import Callable
from pathlib import Path

import numpy as np

import gridwave

RUNS = 7


def least_time(work: Callable[[], object]) -> str:
    return f"{min(timeit.repeat(work, number=1, repeat=RUNS)) * 1000:.1f} ms"


def main(path: str, *words: str) -> None:
    points = [[int(part) for part in word.split(",")] for word in words]
    command = [str(Path(sysconfig.get_path("scripts"), "gridwave")), "connect", path]
    command += [f"--at={word}" for word in words]

    def connect() -> gridwave.Connection:
        return gridwave.connect(np.load(path, mmap_mode="r"), points)

    def run(*flags: str) -> bytes:
        return subprocess.check_output([*command, *flags])

    if run().split()[0].decode() != str(connect().day).replace("None", "never"):
        sys.exit("the module and the command disagree")
    print("| Question | Module | Command |\n|---|---|---|")
    print(f"| the day | {least_time(connect)} | {least_time(run)} |")
    with_route = least_time(lambda: connect().route), least_time(lambda: run("--json"))
    print("| with the route | {} | {} |".format(*with_route))


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
