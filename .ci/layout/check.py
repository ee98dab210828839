"""Prints each place where the code breaks the layout of docs/architecture.md, and then fails."""

import re
import sys
import tomllib
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from imports import imports, tokens

# From the bottom up. Each may use only those of earlier layers.
CRATES = [
    "gridwave-base gridwave-trace",
    "gridwave-probes",
    "gridwave",
    "gridwave-render gridwave-maps",
    "gridwave-studies",
    "gridwave-judge",
    "gridwave-problems gridwave-languages",
    "gridwave-run gridwave-machine",
    "gridwave-cli gridwave-py gridwave-web",
]
LIBRARY = ["wave", "connect patches", "lake garden"]
MAY_BE_UNSAFE = ["gridwave-run", "gridwave-py"]

# The import of a file beside the importer, in Python and in JavaScript.
SCRIPT_IMPORTS = {".py": r"^\s*from \.(\w+) import", ".js": r"""from ["']\./([\w-]+)\.js["']"""}

# For each user and the thing that it uses, one place that shows it.
Uses = dict[tuple[str, str], str]


def faults(crates: Path) -> Iterator[str]:
    for manifest in sorted(crates.glob("*/Cargo.toml")):
        crate = manifest.parent
        found = [
            *dependency_faults(crate.name, tomllib.loads(manifest.read_text("utf-8"))),
            *module_faults(crate),
            *script_faults(crate),
            *unsafe_faults(crate),
        ]
        yield from (f"{crate.name}: {fault}" for fault in found)


def layer(name: str, layers: list[str]) -> int | None:
    return next((at for at, names in enumerate(layers) if name in names.split()), None)


def points_up(user: str, used: str, layers: list[str]) -> bool:
    below, above = layer(used, layers), layer(user, layers)
    return user != used and below is not None and above is not None and below >= above


def dependency_faults(crate: str, manifest: dict[str, Any]) -> Iterator[str]:
    if layer(crate, CRATES) is None:
        yield "the crate has no layer; give it one in .ci/layout/check.py"
    for table in [manifest, *manifest.get("target", {}).values()]:
        for kind in ["dependencies", "dev-dependencies", "build-dependencies"]:
            for used in table.get(kind, {}):
                if points_up(crate, used, CRATES):
                    yield f"{used} is among its {kind}, but is not below it"


def module_faults(crate: Path) -> Iterator[str]:
    for root in filter(Path.exists, [crate / "src/lib.rs", crate / "src/main.rs"]):
        uses: Uses = {}
        for user, used, path in imports(root):
            place = f"{user.file.relative_to(crate)} uses {path}"
            tops = [(*module.names, "")[0] for module in (user, used)]
            if crate.name == "gridwave" and points_up(tops[0], tops[1], LIBRARY):
                yield f"{place}, but {tops[1]} is not below {tops[0]}"
            # Compare them where their paths part, so that two folders can't use each other either.
            depth = 1
            while user.names[:depth] == used.names[:depth]:
                depth += 1
            pair = ["::".join(("crate", *module.names[:depth])) for module in (user, used)]
            uses.setdefault((pair[0], pair[1]), place)
        yield from circles(uses)


def script_faults(crate: Path) -> Iterator[str]:
    uses: Uses = {}
    for suffix, pattern in SCRIPT_IMPORTS.items():
        for file in sorted(crate.rglob(f"*{suffix}")):
            user = file.relative_to(crate)
            for name in re.findall(pattern, file.read_text("utf-8"), re.MULTILINE):
                uses[str(user), str(user.with_stem(name))] = f"{user} imports {name}"
    yield from circles(uses)


def circles(uses: Uses) -> Iterator[str]:
    """Describes circles, and takes each out of `uses`, until none is left."""
    while True:
        sorter = TopologicalSorter[str]()
        for user, used in uses:
            sorter.add(used, user)
        try:
            return sorter.prepare()
        except CycleError as error:
            circle = error.args[1]
            places = [uses.pop((circle[at], circle[at + 1])) for at in range(len(circle) - 1)]
            yield "\n    ".join([f"a circle, {' -> '.join(circle)}", *places])


def unsafe_faults(crate: Path) -> Iterator[str]:
    if crate.name not in MAY_BE_UNSAFE:
        for file in sorted(crate.rglob("*.rs")):
            if "target" not in file.relative_to(crate).parts and "unsafe" in tokens(file):
                yield f"{file.relative_to(crate)} has unsafe code"


if __name__ == "__main__":
    all_faults = list(faults(Path(__file__).resolve().parents[2] / "crates"))
    print(*all_faults or ["The layout holds."], sep="\n")
    sys.exit(bool(all_faults))
