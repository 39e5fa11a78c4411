"""Checks what only Python can get wrong. The engine checks the rest."""

import operator
from typing import SupportsIndex

from ._errors import TercetError

MAX_SEED = 2**64 - 1


def whole_number(name: str, value: SupportsIndex, most: int) -> int:
    number = operator.index(value)
    if not 0 <= number <= most:
        raise TercetError(f"{name} must be from 0 to {most}, not {number}.")
    return number


def utf8(text: str | bytes) -> bytes:
    if not isinstance(text, str | bytes):
        raise TypeError(f"Expected JSON text as str or bytes, not {type(text).__name__}.")
    return text.encode() if isinstance(text, str) else text
