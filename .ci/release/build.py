"""Builds a release for this system: the sdist, a wheel from it, and an archive of the command.

The archive holds the wheel's own command, so that it is compiled only once.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from licences import licences

ROOT = Path(__file__).parents[2]
DOCUMENTS = ["README.md", "README.ko.md", "LICENSE-APACHE", "LICENSE-MIT"]
OTHER_LICENCES = "LICENSE-OTHERS"
COMPLETIONS = {
    "bash": "gridwave.bash",
    "elvish": "gridwave.elv",
    "fish": "gridwave.fish",
    "powershell": "_gridwave.ps1",
    "zsh": "_gridwave",
}
# That of CentOS 7, which is the oldest that Rust supports.
MANYLINUX = "manylinux_2_17"


def build_wheel(out: Path, options: list[str]) -> Path:
    maturin = [sys.executable, "-m", "maturin", "build", "--release", "--locked", "--sdist"]
    environment = dict(os.environ)
    if sys.platform == "linux":
        # Zig links against an old glibc, whichever this machine has.
        maturin += ["--zig", "--compatibility", MANYLINUX]
        environment["CARGO_ZIGBUILD_PYTHON_PATH"] = sys.executable
    elif sys.platform == "win32":
        # A fresh Windows lacks Visual C++'s runtime. RUSTFLAGS would not reach the command's build.
        environment["CARGO_BUILD_RUSTFLAGS"] = "-Ctarget-feature=+crt-static"
    subprocess.run([*maturin, "--out", out, *options], cwd=ROOT, env=environment, check=True)
    add_licences(next(out.glob("*.whl")), licences("gridwave-cli"))
    [wheel] = out.glob("*.whl")
    return wheel


def add_licences(wheel: Path, text: str) -> None:
    """Other people's crates and fonts may be passed on only with their licences."""
    tool = [sys.executable, "-m", "wheel"]
    with tempfile.TemporaryDirectory() as temporary:
        subprocess.run([*tool, "unpack", "--dest", temporary, wheel], check=True)
        [folder] = Path(temporary).glob("*/*.dist-info/licenses")
        (folder / OTHER_LICENCES).write_text(text, encoding="utf-8")
        wheel.unlink()
        subprocess.run([*tool, "pack", "--dest-dir", wheel.parent, folder.parents[1]], check=True)


def check_portable(wheel: Path) -> None:
    """maturin looks only at the module, and auditwheel at the command too."""
    audit = [sys.executable, "-m", "auditwheel", "show", str(wheel)]
    said = subprocess.run(audit, check=True, stdout=subprocess.PIPE, text=True).stdout
    if not re.search(rf'platform\s+tag:\s+"{MANYLINUX}_', said):
        sys.exit(f"{said}\nThe wheel needs more than {MANYLINUX} has.")


def build_archive(wheel: Path) -> Path:
    _, version, _, _, platforms = wheel.stem.split("-")
    name = f"gridwave-{version}-{platforms.split('.')[-1]}"
    with tempfile.TemporaryDirectory() as temporary, zipfile.ZipFile(wheel) as contents:
        folder = Path(temporary, name)
        (folder / "completions").mkdir(parents=True)
        [script] = [it for it in contents.namelist() if ".data/scripts/gridwave" in it]
        command = folder / Path(script).name
        command.write_bytes(contents.read(script))
        command.chmod(0o755)

        printed = {f"completions/{file}": ["completions", it] for it, file in COMPLETIONS.items()}
        for file, args in {**printed, "gridwave.1": ["manual"]}.items():
            (folder / file).write_bytes(subprocess.check_output([command, *args]))
        [others] = [it for it in contents.namelist() if it.endswith(OTHER_LICENCES)]
        (folder / OTHER_LICENCES).write_bytes(contents.read(others))
        for document in DOCUMENTS:
            shutil.copy(ROOT / document, folder)
        kind = "zip" if sys.platform == "win32" else "gztar"
        return Path(shutil.make_archive(str(wheel.with_name(name)), kind, temporary, name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to maturin.")
    parser.add_argument("out", type=Path, help="a folder that is empty or does not exist yet")
    args, options = parser.parse_known_args()
    if args.out.exists() and any(args.out.iterdir()):
        parser.error(f"{args.out} is not empty")
    wheel = build_wheel(args.out.resolve(), options)
    if sys.platform == "linux":
        check_portable(wheel)
    print(wheel, build_archive(wheel), sep="\n")


if __name__ == "__main__":
    main()
