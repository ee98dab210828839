"""Prints the licences of the crates that a package of ours is built from, for one target."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
NOTICE = re.compile(r"licen[cs]e|copying|notice|^ofl", re.IGNORECASE)


def cargo(*args: str) -> str:
    return subprocess.check_output(["cargo", *args, "--locked"], cwd=ROOT, encoding="utf-8")


def licences(package: str, *options: str) -> str:
    tree = cargo("tree", "-p", package, "-e", "normal,no-proc-macro", "--prefix", "none", *options)
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    # Each text is given once, under all the crates that carry it.
    owners: dict[str, list[str]] = {}
    for crate in json.loads(cargo("metadata", "--format-version", "1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in used:
            paths = sorted(Path(crate["manifest_path"]).parent.rglob("*"))
            files = [it for it in paths if NOTICE.search(it.name) and it.is_file()]
            texts = [it.read_text("utf-8", "replace") for it in files if it.suffix != ".rs"]
            for text in texts or ["The crate names its licence, and carries no text of it."]:
                owners.setdefault(text, []).append(f"{crate['name']} ({crate['license']})")
    return "".join(f"== {', '.join(names)}\n\n{text}\n\n" for text, names in owners.items())


if __name__ == "__main__":
    sys.stdout.buffer.write(licences(*sys.argv[1:]).encode())
