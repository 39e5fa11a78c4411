"""The option `set`, which changes levels for one run. See docs/experiments.md."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ._errors import TercetError, naming_file, warn
from ._search import FoundLevel

_MOST_ROWS = 10_000


@dataclass(frozen=True, slots=True)
class Variant:
    found: FoundLevel
    settings: dict[str, Any]


def _is_several(value: object) -> bool:
    return isinstance(value, list | tuple | range)


def has_several(settings: object) -> bool:
    return isinstance(settings, Mapping) and any(map(_is_several, settings.values()))


def variants_of(levels: Sequence[FoundLevel], settings: Mapping[str, Any] | None) -> list[Variant]:
    """Each level with every combination of the values, the last key changing fastest."""
    if settings is not None and not isinstance(settings, Mapping):
        raise TypeError(
            f'set must be a dict such as {{"moves": 22}}, not {type(settings).__name__}.'
        )
    if not settings:
        return [Variant(found, {}) for found in levels]
    choices = {key: value if _is_several(value) else [value] for key, value in settings.items()}
    variants = []
    misses: dict[str, list[str]] = {}
    for found in levels:
        with naming_file(found.file):
            changed = found.level._variants(choices)
        for level, values, unapplied in changed:
            variants.append(Variant(replace(found, level=level), values))
            for key, reason in unapplied.items():
                misses.setdefault(key, []).append(reason)
        if len(variants) > _MOST_ROWS:
            raise TercetError(f"set makes more levels than the limit of {_MOST_ROWS:,}.")
    for key, reasons in misses.items():
        if len(reasons) == len(variants):
            raise TercetError(f"{key}: {reasons[0]}")
        warn(f"{key}: {reasons[0]} It changes nothing in {len(reasons)} of {len(variants)} levels.")
    return variants
