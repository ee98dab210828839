"""Python's probes. The docs of the crate `gridwave-trace` say what they print.

A program is traced on dozens of inputs, so this imports only modules that load at once.
"""

from __future__ import annotations

import sys
from types import CodeType

from .conditions import PROBES
from .output import Output
from .recorder import Recorder
from .rewriter import Rewriter
from .variables import Variables

# The calls that a probe makes, on top of the program's own.
DEPTH = 30


def with_probes(source: bytes | str, path: str, budget: str, names: dict[str, object]) -> CodeType:
    """The program, to be run with `names` as its globals. This takes standard output over."""
    side, steps, size = map(int, budget.split(","))
    rewriter = Rewriter(source, path)
    code = compile(rewriter.tree, path, "exec", dont_inherit=True)
    variables = Variables(code, rewriter.names, side)
    names[PROBES] = Recorder(path, variables, Output(), steps, size)

    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - DEPTH,
        setrecursionlimit=lambda limit: set_limit(max(limit, min(limit + DEPTH, 2**31 - 1))),
    )
    sys.setrecursionlimit(get_limit())
    return code
