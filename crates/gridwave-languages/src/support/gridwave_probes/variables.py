"""Which variables have changed.

Most statements only give names new values, which identity shows. After any other, a small table is
compared with a copy of it, and anything else with what was last told.
"""

from __future__ import annotations

from types import CodeType, FrameType

from .values import ORDERLESS, SCALARS, Values, kind_of, quoted

UNSET = object()


class Names:
    """What the source says of its variables."""

    def __init__(self) -> None:
        self.globals: dict[str, None] = {}
        # Lists, by the way in which they are used.
        self.heaps: set[str] = set()
        self.queues: set[str] = set()


class Variable:
    __slots__ = ("copy", "fields", "is_fixed", "items", "name", "told", "value")

    def __init__(self, function: str, name: str):
        self.name, self.fields = name, f'"set",{quoted(function)},{quoted(name)}'
        self.value: object = UNSET
        self.copy: object = None
        self.is_fixed, self.told = True, ""
        # Of a heap or a set, in the order of their coming.
        self.items: list[str] = []


class Variables:
    def __init__(self, program: CodeType, names: Names, side: int):
        self.names, self.values = names, Values(side)
        self.globals = [Variable("", it) for it in names.globals if it != "_"]
        # By the `id` of its code: a function's name as JSON, and its variables.
        self.functions: dict[int, tuple[str, list[Variable]]] = {}
        self.program = program
        self.add_functions(program, "", {})

    def add_functions(self, code: CodeType, name: str, outer: dict[str, Variable]) -> None:
        is_function = not code.co_name.startswith("<")
        name = code.co_name if is_function else name
        own = code.co_varnames + code.co_cellvars if is_function else ()
        seen = {**outer, **{it: Variable(name, it) for it in own if it.strip("_").isidentifier()}}
        variables = [seen[it] for it in dict.fromkeys(own + code.co_freevars) if it in seen]
        self.functions[id(code)] = quoted(name), variables
        for it in code.co_consts:
            if isinstance(it, CodeType):
                self.add_functions(it, name, seen)

    def line(self, line: int, frame: FrameType) -> str:
        function = self.functions.get(id(frame.f_code), ('""',))[0]
        return f'"line",{line},{function}'

    def changes(self, frame: FrameType, is_stirred: bool) -> list[tuple[str, bool]]:
        """The fields of each `set`, and whether its value is one that can change in place."""
        found = []
        own = self.functions.get(id(frame.f_code), ("", []))[1]
        for variables, scope in (self.globals, frame.f_globals), (own, own and frame.f_locals):
            for it in variables:
                value = scope.get(it.name, UNSET)  # type: ignore[union-attr]
                if (value is it.value and (it.is_fixed or not is_stirred)) or value is UNSET:
                    continue
                if type(value) is int and -(2**63) < value < 2**63:
                    it.value, it.is_fixed, it.copy, told = value, True, None, f'"other",{value}'
                else:
                    told = self.tell(it, value)
                if told != it.told:
                    it.told = told
                    found += [(f"{it.fields},{told}", not it.is_fixed)] if told else []
        return found

    def tell(self, it: Variable, value: object) -> str:
        """Its kind and its value, or nothing if a learner would not look at it."""
        try:
            if it.copy is not None and value is it.value and value == it.copy:
                return it.told
        except Exception:
            pass  # The program's own `__eq__` did not expect our copy.
        is_heap = it.name in self.names.heaps and type(value) is list
        is_queue = is_heap or (it.name in self.names.queues and type(value) is list)
        kind = "queue" if is_queue else kind_of(value)
        if is_heap or type(value).__name__ in ORDERLESS:
            it.items = in_order_of_coming(it.items, self.values.entries(value))
            text = f"[{','.join(it.items)}]"
        else:
            text = self.values.whole(value, kind)
        it.value, it.copy = value, self.values.copy(value)
        it.is_fixed = not text or type(value) in SCALARS or it.copy is value
        return text and f'"{kind}",{text}'


def in_order_of_coming(before: list[str], now: list[str]) -> list[str]:
    left = dict.fromkeys(now, 0)
    for it in now:
        left[it] += 1
    ordered = []
    for it in before + now:
        if left.get(it):
            left[it] -= 1
            ordered.append(it)
    return ordered
