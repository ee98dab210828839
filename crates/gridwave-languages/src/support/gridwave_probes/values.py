"""A value as JSON, cut to the budget. None of the program's own code is called."""

from __future__ import annotations

from collections import deque
from itertools import chain, islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SCALARS = {int, bool, float, str, bytes, type(None)}
ORDERLESS = {"set", "frozenset", "PriorityQueue"}
COLLECTIONS = (list, tuple, deque, set, frozenset, bytearray)
DEEPEST, MOST_FIELDS = 4, 30
ESCAPES = {it: f"\\u{it:04x}" for it in [*range(32), ord('"'), ord("\\")]}


def quoted(text: str) -> str:
    return f'"{str.translate(text, ESCAPES)}"'


def is_queue(value: object) -> bool:
    return any(it.__module__ == "queue" and it.__name__ == "Queue" for it in type(value).__mro__)


def kind_of(value: object) -> str:
    if type(value) in (list, tuple):
        return "other"
    if isinstance(value, deque) or is_queue(value):
        return "queue"
    return "set" if isinstance(value, (set, frozenset, dict)) else "other"


class Values:
    def __init__(self, side: int):
        self.longest, self.longest_outer = side, max(200, side * side)

    def whole(self, value: object, kind: str = "other") -> str:
        """Empty for a module, a function, a file and the like."""
        return self.text(value, DEEPEST, self.longest_outer, kind == "other")

    def side(self, value: object) -> str:
        is_small = type(value) is int and -(2**63) < value < 2**63
        return str(value) if is_small else self.whole(value) or "null"

    def entries(self, value: object) -> list[str]:
        return self.texts(items_of(value, self.longest_outer) or [], DEEPEST - 1)

    def texts(self, items: list[Any], depth: int) -> list[str]:
        return [self.text(it, depth, self.longest) or "null" for it in items]

    def text(self, value: Any, depth: int, most: int, may_be_table: bool = False) -> str:
        kind = type(value)
        if kind is tuple and len(value) == 2 and depth:
            y, x = value
            if type(y) is int is type(x) and abs(y) + abs(x) < 2**63:
                return f"[{y},{x}]"
        if kind is bool or value is None:
            return "null" if value is None else "true" if value else "false"
        if isinstance(value, int):
            bits = int.bit_length(value)
            return int.__repr__(value) if bits < 1000 else f'"{bits} bits"'
        if isinstance(value, float):
            text = float.__repr__(value)
            return f'"{text}"' if "n" in text else text
        if isinstance(value, (str, bytes)):
            return quoted(value[:most] if isinstance(value, str) else value[:most].decode("latin1"))
        if kind.__module__ == "numpy" and getattr(value, "ndim", None) == 0:
            return self.text(value.item(), depth, most)
        if type(kind).__module__ == "enum":
            return quoted(str(value._name_))
        if not depth:
            return ""
        fields = None if kind is list or kind is tuple else fields_of(value)
        if fields is not None:
            told = [(name, self.text(it, depth - 1, most, may_be_table)) for name, it in fields]
            return f"{{{','.join(f'{quoted(name)}:{it}' for name, it in told if it)}}}"
        items = items_of(value, most)
        if items is None:
            return ""
        if may_be_table and items and is_row(items[0]):
            del items[self.longest :]
        kinds = set(map(type, items))
        if kinds == {bool} or (kinds == {int} and min(items) > -(2**63) and max(items) < 2**63):
            return repr(items).replace(" ", "").lower()
        return f"[{','.join(self.texts(items, depth - 1))}]"

    def copy(self, value: Any, depth: int = DEEPEST) -> object:
        """Of small collections of plain values, and else `None`. A flat tuple is its own."""
        most = self.longest_outer if depth == DEEPEST else 2 * self.longest
        if type(value) not in (list, tuple, deque, set, dict) or len(value) > most or not depth:
            return None
        if type(value) is dict:
            return value.copy() if is_flat(value) and is_flat(value.values()) else None
        if is_flat(value):
            return value if type(value) is tuple else value.copy()
        copies = []
        for it in value:
            copies.append(it if type(it) in SCALARS else self.copy(it, depth - 1))
            if copies[-1] is None and it is not None:
                return None
        return type(value)(copies)


def is_flat(items: Any) -> bool:
    """Whether they are all plain values, or all tuples of such, so that none can change."""
    kinds = set(map(type, items))
    return SCALARS.issuperset(map(type, chain.from_iterable(items)) if kinds == {tuple} else kinds)


def is_row(value: Any) -> bool:
    is_numpy = type(value).__name__ == "ndarray" and value.ndim > 0
    return (is_numpy or type(value) in (*COLLECTIONS, str, bytes)) and len(value) > 4


def items_of(value: Any, most: int) -> list[Any] | None:
    if type(value) is list:
        return value[:most]
    if isinstance(value, dict):
        return list(islice(dict.items(value), most))
    for kind in COLLECTIONS:
        if isinstance(value, kind):
            return list(islice(kind.__iter__(value), most))  # type: ignore[arg-type]
    if type(value).__name__ in ("array", "ndarray") and type(value).__module__ != "__main__":
        return list(value[:most])
    return items_of(vars(value).get("queue"), most) if is_queue(value) else None


def fields_of(value: Any) -> list[tuple[str, object]] | None:
    """Of a named tuple, or of an object of the program's own class."""
    kind = type(value)
    if isinstance(value, tuple) and hasattr(kind, "_fields"):
        return list(zip(kind._fields, value))
    is_own = kind.__module__ == "__main__" or kind.__name__ == "SimpleNamespace"
    if not is_own or isinstance(value, (*COLLECTIONS, dict, type)) or is_queue(value):
        return None
    fields = []
    for owner in reversed(kind.__mro__):
        slots = vars(owner).get("__slots__", ())
        for name in [slots] if isinstance(slots, str) else slots:
            try:  # noqa: SIM105
                fields.append((name, object.__getattribute__(value, name)))
            except AttributeError:
                pass
    if any("__dict__" in vars(it) for it in kind.__mro__):
        fields += object.__getattribute__(value, "__dict__").items()
    return [it for it in fields if not str(it[0]).endswith("_")][:MOST_FIELDS]
