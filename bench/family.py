"""The twelve problems before the lake: how fast they are solved and judged, and what is named."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from bugs import edited
from harness import HERE, ROOT, Bench, duration, header, race, row, run

PROGRAMS = HERE / "faulty/family"
FOLDERS = ROOT / "crates/gridwave-problems/src"


def problems(bench: Bench) -> list[str]:
    names = [line.split()[0] for line in run([bench.gridwave, "problems"]).output.splitlines()]
    return [name for name in names if (PROGRAMS / f"{name}.py").exists()]


def hardest_iceberg() -> str:
    """The most ice, at its highest, in the widest sea. The suite spares slow languages this."""
    lines = (
        " ".join("10" if 100 <= row < 200 and 100 <= col < 200 else "0" for col in range(300))
        for row in range(300)
    )
    return "300 300\n" + "\n".join(lines) + "\n"


def speed(bench: Bench) -> None:
    """`solve` on the slowest full-size test, and the whole judging of a right program in C++."""
    header("Problem", "Time limit", "Slowest input", "`solve`", "Judging a right program")
    for name in problems(bench):
        page = run([bench.gridwave, "problems", name, "--locale", "en"]).output
        package = bench.folder / name.replace("-", "")
        run([bench.gridwave, "export", name, package])
        inputs = sorted(package.glob("data/secret/*-full-*.in"))
        if name == "iceberg":
            inputs.append(package / "000-highest-block.in")
            inputs[-1].write_text(hardest_iceberg())
        runs = race([[bench.gridwave, "solve", name, path] for path in inputs], None, rounds=3)
        seconds, slowest = max(zip((it.seconds for it in runs), inputs, strict=True))
        [source] = (FOLDERS / name.replace("-", "_")).glob("submissions/accepted/*.cpp")
        judged = run([bench.gridwave, "judge", name, source])
        [limit] = re.findall(r"Limits: (\S+ s)", page)
        row([name, limit, slowest.stem[4:], duration(seconds), duration(judged.seconds)])


def judgement(bench: Bench, problem: str, source: Path) -> Any:
    words = [str(bench.gridwave), "judge", problem, str(source), "--json"]
    return json.loads(subprocess.run(words, capture_output=True, check=False).stdout)


def diagnosis(bench: Bench) -> None:
    """Each problem's right program in Python, and each of its bugs."""
    bugs = json.loads((PROGRAMS / "bugs.json").read_text())
    header("Problem", "Bug", "Verdict", "Named", "Lines of the example")
    named = []
    for name in problems(bench):
        right = PROGRAMS / f"{name}.py"
        row([name, "none", judgement(bench, name, right)["verdict"], "", ""])
        for bug in (it for it in bugs if it["problem"] == name):
            source = bench.folder / "main.py"
            source.write_text(edited(right, bug["changes"]))
            found = judgement(bench, name, source)
            mistake = (found["diagnosis"] or {}).get("id")
            lines = ((found["counterexample"] or {}).get("input") or "").count("\n")
            row([name, bug["mistake"], found["verdict"], mistake or "", lines])
            named.append(None if mistake is None else mistake == bug["mistake"])
    truly, falsely = named.count(True), named.count(False)
    print(f"\nOf {len(named)} bugs, {truly} got their true name, and {falsely} another.")
