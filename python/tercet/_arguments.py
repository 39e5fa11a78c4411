"""Checks what only Python can get wrong. The engine checks the rest."""

import json
import math
import operator
from collections.abc import Mapping
from numbers import Integral, Real
from typing import SupportsIndex

from ._errors import TercetError

MAX_SEED = 2**64 - 1


def whole_number(name: str, value: SupportsIndex, most: int, *, least: int = 0) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise TercetError(f"{name} must be from {least} to {most}, not {number}.")
    return number


def utf8(text: str | bytes) -> bytes:
    if not isinstance(text, str | bytes):
        raise TypeError(f"Expected JSON text as str or bytes, not {type(text).__name__}.")
    return text.encode() if isinstance(text, str) else text


def share(name: str, value: object) -> float:
    if not isinstance(value, Real) or not 0 <= float(value) <= 1:
        raise TercetError(f"{name} takes rates from 0 to 1, such as 0.4 for 40%, not {value!r}.")
    return float(value)


def _plain(value: object) -> object:
    """NumPy's numbers as Python's. What JSON cannot hold goes as text, to be refused by name."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return float(value) if isinstance(value, Real) and math.isfinite(value) else str(value)


def options_text(options: object) -> str:
    """As JSON, for the engine to check."""
    return json.dumps(_plain(options))
