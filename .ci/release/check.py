"""Uses what build.py made, in each way that the README names, as someone without Rust would."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
WRONG_PROGRAM = "print(0)"


class Bare:
    """An empty folder to work in, and a PATH with a fresh Python and nothing else."""

    def __init__(self, folder: Path) -> None:
        venv.create(folder / "env", with_pip=True)
        self.folder, self.scripts = folder, folder / "env" / SCRIPTS
        homes = {it: str(folder / it) for it in ["PIPX_HOME", "UV_CACHE_DIR", "UV_TOOL_DIR"]}
        self.environment = {**os.environ, **homes, "PATH": str(self.scripts)}
        (folder / "wrong.py").write_text(WRONG_PROGRAM)

    def expect(self, words: list[str | Path], code: int, text: str) -> None:
        done = subprocess.run(
            words, cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8"
        )
        if done.returncode != code or text not in done.stdout:
            sys.exit(
                f"{words} gave {done.returncode}, and not {text!r}:\n{done.stdout}{done.stderr}"
            )

    def judges(self, *gridwave: str | Path) -> None:
        judge = ["judge", "maze", "wrong.py", "--locale", "en"]
        self.expect([*gridwave, *judge], 1, "Diagnosis: always-the-same")

    def does_everything(self, gridwave: Path) -> None:
        self.expect([gridwave, "lake", ROOT / "examples/lake.txt"], 0, "5")
        patches = ["--source", "10..20", "--json"]
        self.expect([gridwave, "patches", ROOT / "examples/cover.tif", *patches], 0, '"patches"')
        self.judges(gridwave)


def check_wheel(bare: Bare, wheel: Path) -> None:
    python = bare.scripts / "python"
    bare.expect([python, "-m", "pip", "install", "--only-binary", ":all:", wheel], 0, "gridwave")
    bare.does_everything(bare.scripts / "gridwave")
    solves = "import gridwave; print('day', gridwave.solve('lake', '1 5\\nLXXXL').answer)"
    bare.expect([python, "-c", solves], 0, "day 2")
    # So that the runners below can't find this one.
    bare.expect([python, "-m", "pip", "uninstall", "--yes", "gridwave"], 0, "gridwave")
    bare.judges(sys.executable, "-m", "pipx", "run", "--spec", wheel, "gridwave")
    uvx = [sys.executable, "-m", "uv", "tool", "run", "--python", sys.executable]
    bare.judges(*uvx, "--from", wheel, "gridwave")


def check_archive(bare: Bare, archive: Path) -> None:
    shutil.unpack_archive(archive, bare.folder / "unpacked")
    [folder] = (bare.folder / "unpacked").iterdir()
    bare.does_everything(folder / "gridwave")
    if any(b"VCRUNTIME" in it.read_bytes() for it in folder.glob("*.exe")):
        sys.exit("The command needs Visual C++'s runtime.")
    if "Open Font License" not in (folder / "LICENSE-OTHERS").read_text(encoding="utf-8"):
        sys.exit("The licence of the fonts is missing.")
    files = [folder / "gridwave.1", *(folder / "completions").iterdir()]
    if len(files) < 2 or not all("shrink" in it.read_text(encoding="utf-8") for it in files):
        sys.exit("The manual page or the completions lack the judge's options.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder that build.py filled")
    out = parser.parse_args().out.resolve()
    [wheel], [archive] = out.glob("*.whl"), [it for it in out.glob("*-*-*") if it.suffix != ".whl"]
    with tempfile.TemporaryDirectory() as folder:
        bare = Bare(Path(folder))
        check_wheel(bare, wheel)
        check_archive(bare, archive)
    print("pip, pipx, uv and the archive each give a judge that works")


if __name__ == "__main__":
    main()
