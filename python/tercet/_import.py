"""Levels from spreadsheets, Tiled maps and LDtk projects. docs/import.md describes them."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _native
from ._errors import Problem
from ._files import PathLike, read_file, read_rulebook, text_of
from ._level import Level
from ._plumbing import Plumbing


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportedLevel:
    """`text` is what `tercet import` would write to `path`. Nothing has been written."""

    path: Path
    text: str
    level: Level


@dataclass(frozen=True, slots=True, kw_only=True)
class Imported:
    """The levels in their order. The warnings include all that was left out without being asked."""

    levels: tuple[ImportedLevel, ...]
    warnings: tuple[Problem, ...]


def _source(path: PathLike) -> tuple[bytes, bytes, bytes]:
    return os.fsencode(path), os.fsencode(Path(path).resolve().as_posix()), read_file(path)


def _sources(files: PathLike | Iterable[PathLike]) -> list[tuple[bytes, bytes, bytes]]:
    return [_source(file) for file in ([files] if isinstance(files, str | os.PathLike) else files)]


def import_levels(
    files: PathLike | Iterable[PathLike],
    mapping: PathLike | Mapping[str, Any] | None = None,
    *,
    folder: PathLike = ".",
) -> Imported:
    """Make levels from one file or several, by a mapping's file or the same as a dict.

    `folder` is where you will save them, which decides the paths in their "extends".
    """
    given: tuple[bytes, bytes, bytes] | None
    if isinstance(mapping, Mapping):
        given = (b"mapping", b"", text_of({"tercet_mapping": 1, **mapping}))
    else:
        given = None if mapping is None else _source(mapping)
    found, warnings = _native.import_levels(_sources(files), given, Plumbing(folder))
    levels = []
    for file_name, text in found:
        path = Path(folder) / os.fsdecode(file_name)
        level = Level(text, path=Path(folder).resolve() / path.name, files=read_rulebook)
        levels.append(ImportedLevel(path=path, text=text, level=level))
    return Imported(levels=tuple(levels), warnings=tuple(Problem(**each) for each in warnings))


def draft_mapping(files: PathLike | Iterable[PathLike]) -> str:
    """The text of a mapping for these files, with "?" wherever you must decide."""
    return _native.draft_mapping(_sources(files), Plumbing())
