"""Puts a probe before each statement of a program."""

from __future__ import annotations

import ast

from .conditions import PROBES, Conditions, place, probe
from .variables import Names

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# They do no work that a learner would step through.
DECLARATIONS = (*FUNCTIONS, ast.ClassDef, ast.Global, ast.Nonlocal, ast.Try)
HARMLESS_CALLS = {"abs", "enumerate", "int", "len", "max", "min", "range", "zip"}
HEAP_CALLS = {"heapify", "heappop", "heappush"}


class Rewriter:
    def __init__(self, source: bytes | str, path: str):
        self.conditions = Conditions(source if isinstance(source, str) else decoded(source))
        self.names = Names()
        self.tree = ast.parse(source, path)
        self.depth = 0
        self.tree.body = self.scope(self.tree.body)

    def scope(self, body: list[ast.stmt]) -> list[ast.stmt]:
        start = 0
        while start < len(body) and must_come_first(body[start]):
            start += 1
        if start == len(body):
            return body
        at = place(body[start].lineno)
        item = ast.withitem(ast.Name(PROBES, ast.Load(), **at), None)
        return [*body[:start], ast.With([item], self.block(body[start:], []), **at)]

    def block(self, body: list[ast.stmt], again: list[ast.stmt]) -> list[ast.stmt]:
        """`again` is the probe of the `for` that a `continue` goes back to."""
        probed: list[ast.stmt] = []
        for it in body:
            at = place(it.lineno)
            line = probe("line", it.lineno, it.lineno, self.survey(it))
            step: list[ast.stmt] = [ast.Expr(line, **at)]
            if isinstance(it, (*FUNCTIONS, ast.ClassDef)):
                self.definition(it)
            elif isinstance(it, (ast.For, ast.AsyncFor, ast.While)):
                if isinstance(it, ast.While):
                    test = self.conditions.probed(it.test, it.lineno)
                    it.test, step = ast.BoolOp(ast.And(), [line, test], **at), []
                turn = ast.Expr(probe("turn", it.lineno, it.lineno), **at)
                it.body = [turn, *self.block(it.body, step), *step]
                it.orelse = self.block(it.orelse, again)
            else:
                if isinstance(it, ast.If):
                    it.test = self.conditions.probed(it.test, it.lineno)
                for part in [it, *getattr(it, "handlers", []), *getattr(it, "cases", [])]:
                    for field in {"body", "orelse", "finalbody"}.intersection(part._fields):
                        setattr(part, field, self.block(getattr(part, field), again))
            probed += [] if isinstance(it, DECLARATIONS) else step
            probed += [*again, it] if isinstance(it, ast.Continue) else [it]
        return probed

    def definition(self, statement: ast.stmt) -> None:
        self.depth += 1
        if isinstance(statement, FUNCTIONS):
            statement.body = self.scope(statement.body)
        elif isinstance(statement, ast.ClassDef):
            for it in statement.body:
                self.definition(it)
        self.depth -= 1

    def survey(self, statement: ast.stmt) -> bool:
        """Notes its names, and says whether it may print or change something in place."""
        if isinstance(statement, ast.Global):
            self.names.globals.update(dict.fromkeys(statement.names))
        stirs = isinstance(statement, (ast.Import, ast.ImportFrom))
        if isinstance(statement, ast.AugAssign):
            stirs = not (
                isinstance(statement.op, (ast.Add, ast.Sub)) and is_number(statement.value)
            )
        for part in ast.iter_child_nodes(statement):
            for it in ast.walk(part) if isinstance(part, (ast.expr, ast.withitem)) else ():
                if isinstance(it, ast.Name):
                    if not self.depth and isinstance(it.ctx, ast.Store):
                        self.names.globals[it.id] = None
                elif isinstance(it, (ast.Subscript, ast.Attribute)):
                    stirs |= not isinstance(it.ctx, ast.Load)
                elif isinstance(it, ast.Call):
                    stirs |= getattr(it.func, "id", "") not in HARMLESS_CALLS
                    self.note_queue(it)
                else:
                    stirs |= isinstance(it, (ast.Yield, ast.YieldFrom, ast.Await))
        return stirs

    def note_queue(self, call: ast.Call) -> None:
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        first = call.args[0] if call.args else None
        if name in HEAP_CALLS and isinstance(first, ast.Name):
            self.names.heaps.add(first.id)
        elif name == "pop" and isinstance(first, ast.Constant) and first.value == 0:
            self.names.queues.add(getattr(getattr(call.func, "value", None), "id", ""))


def is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, int)


def must_come_first(statement: ast.stmt) -> bool:
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_text or (isinstance(statement, ast.ImportFrom) and statement.module == "__future__")


def decoded(source: bytes) -> str:
    try:
        return source.decode().lstrip("\ufeff")
    except UnicodeDecodeError:
        from importlib.util import decode_source

        return decode_source(source)
