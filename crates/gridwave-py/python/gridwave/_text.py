"""Inputs that are given as text."""

import warnings
from collections.abc import Callable
from typing import TypeVar

Text = str | bytes | bytearray
T = TypeVar("T")


def parse(read: Callable[[bytes], tuple[T, list[str]]], text: Text) -> T:
    """What `read` makes of `text`. Its warnings point at the caller of this function's caller."""
    if not isinstance(text, Text):
        raise TypeError(
            f"the text must be str or bytes, not {type(text).__name__}; "
            "for a file, pass Path(name).read_bytes()"
        )
    value, doubts = read(
        text.encode(errors="surrogatepass") if isinstance(text, str) else bytes(text)
    )
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=3)
    return value
