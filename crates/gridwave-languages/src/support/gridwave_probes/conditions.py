"""Splits a condition into its parts, each in a probe."""

from __future__ import annotations

import ast
import operator

from .values import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# The recorder's name among the program's globals.
PROBES = "__gridwave__"

COMPARISONS: list[tuple[type, str, Callable[[Any, Any], object]]] = [
    (ast.Eq, "==", operator.eq),
    (ast.NotEq, "!=", operator.ne),
    (ast.Lt, "<", operator.lt),
    (ast.LtE, "<=", operator.le),
    (ast.Gt, ">", operator.gt),
    (ast.GtE, ">=", operator.ge),
    (ast.Is, "is", operator.is_),
    (ast.IsNot, "is not", operator.is_not),
    (ast.In, "in", lambda item, items: item in items),
    (ast.NotIn, "not in", lambda item, items: item not in items),
]
SIGNS = {kind: sign for kind, sign, _ in COMPARISONS}
OPERATORS = {sign: function for _, sign, function in COMPARISONS}


def probe(method: str, line: int, *arguments: ast.expr | int | str) -> ast.expr:
    at = place(line)
    given = [it if isinstance(it, ast.expr) else ast.Constant(it, **at) for it in arguments]
    function = ast.Attribute(ast.Name(PROBES, ast.Load(), **at), method, ast.Load(), **at)
    return ast.Call(function, given, [], **at)


def place(line: int) -> dict[str, Any]:
    return {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}


class Conditions:
    def __init__(self, source: str):
        # A node's columns count the bytes of UTF-8.
        self.lines = source.encode().splitlines()

    def probed(self, part: ast.expr, line: int) -> ast.expr:
        """As true as `part`, which is on the statement of this `line`."""

        def fields(text: str) -> str:
            return f'"test",{line},{quoted(text)}'

        at = part.lineno
        if isinstance(part, ast.Constant):
            return part
        if isinstance(part, ast.BoolOp):
            return ast.BoolOp(part.op, [self.probed(it, line) for it in part.values], **place(at))
        if not isinstance(part, ast.Compare):
            if isinstance(part, ast.UnaryOp) and isinstance(part.op, ast.Not):
                is_compound = isinstance(part.operand, (ast.BoolOp, ast.Compare))
                part.operand = self.probed(part.operand, line) if is_compound else part.operand
            return probe("test", at, fields(self.text(part)), part)

        links: list[ast.expr] = []
        for left, kind, right in zip([part.left, *part.comparators], part.ops, part.comparators):
            sign, is_alone = SIGNS[type(kind)], len(part.ops) == 1
            text = self.text(part) if is_alone else f"{self.text(left)} {sign} {self.text(right)}"
            method = "compare" if right is part.comparators[-1] else "compare_and_keep"
            first = probe("kept", at) if links else left
            links.append(probe(method, at, fields(text), sign, first, right))
        return links[0] if len(links) == 1 else ast.BoolOp(ast.And(), links, **place(at))

    def text(self, node: ast.expr) -> str:
        lines = self.lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return b" ".join(it.strip().rstrip(b"\\ ") for it in lines).decode(errors="replace")
