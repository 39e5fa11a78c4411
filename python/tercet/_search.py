"""Finds the levels that files, folders and packs stand for, in the command line's order."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os.path import realpath
from pathlib import Path
from typing import TypeAlias, TypeGuard

from . import _native
from ._errors import TercetError, warn
from ._files import json_files_in, name_order, read_file, resolve_path
from ._level import Level, LevelLike, as_level
from ._packs import PACK_FILE_NAME, Pack, is_pack_file

Levels: TypeAlias = LevelLike | Iterable[LevelLike]


@dataclass(frozen=True, slots=True)
class FoundLevel:
    level: Level
    file: str | None
    pack: Pack | None = None
    place: int | None = None  # None if it only lies beside the pack.

    def target(self) -> tuple[float, float] | None:
        """Its own, or else the pack's curve's."""
        if self.pack and self.place is not None:
            return self.pack.native.target(self.place, self.level._native)
        own = self.level.target
        return (own, own) if isinstance(own, float) else own

    def tolerance(self) -> float | None:
        return self.pack.native.tolerance if self.pack and self.place is not None else None

    def chapter(self) -> str | None:
        return (
            self.pack.native.chapter(self.place) if self.pack and self.place is not None else None
        )


def is_path(source: object) -> TypeGuard[str | os.PathLike[str]]:
    return isinstance(source, str | os.PathLike)


def is_one_level(levels: Levels) -> bool:
    if is_path(levels):
        return not Path(levels).is_dir() and not is_pack_file(levels)
    return isinstance(levels, Level | Mapping)


def find_levels(levels: Levels) -> list[FoundLevel]:
    is_single = isinstance(levels, Level | str | os.PathLike | Mapping)
    sources: list[LevelLike] = [levels] if is_single else list(levels)  # type: ignore[list-item, arg-type]
    paths = [os.fspath(source) if is_path(source) else None for source in sources]
    packs = {path: Pack(path) for path in paths if path and is_pack_file(path)}
    # A pattern such as campaign/*.json names both a pack and its files.
    in_packs = {
        realpath(file) for pack in packs.values() for file in pack.files + pack.companions()
    }
    found: list[FoundLevel] = []
    for source, path in zip(sources, paths, strict=True):
        if path is None:
            level = as_level(source)
            found.append(FoundLevel(level, os.fsdecode(level._path) or None))
        elif path in packs:
            found += _listed_in(packs[path])
        elif path and Path(path).is_dir():
            found += _in_folder(path)
        elif realpath(path) not in in_packs:
            found.append(FoundLevel(Level.load(path), path))
    return found


def _listed_in(pack: Pack) -> list[FoundLevel]:
    return [FoundLevel(Level.load(file), file, pack, at) for at, file in enumerate(pack.files)]


def _in_folder(folder: str) -> list[FoundLevel]:
    identities = {file: _native.identify(read_file(file)) for file in json_files_in(folder)}
    packs = [
        Pack(file)
        for file, (kind, _, _) in identities.items()
        if kind == "pack" and Path(file).name == PACK_FILE_NAME
    ]
    in_use = {realpath(file) for pack in packs for file in [pack.path, *pack.companions()]}
    for file, (_, _, rulebooks) in identities.items():
        in_use.update(realpath(resolve_path(file, rulebook)) for rulebook in rulebooks)

    # A pack's levels stand where its folder would. Only the folder's own pack reaches outside it.
    ordered: dict[str, tuple[tuple[str, int], FoundLevel]] = {}
    inside = {realpath(file) for file in identities}
    for pack in packs:
        home = pack.path.removesuffix(PACK_FILE_NAME)
        for place, found in enumerate(_listed_in(pack)):
            true_path = realpath(pack.files[place])
            if true_path in inside or Path(home) == Path(folder):
                ordered.setdefault(true_path, ((name_order(home), place), found))
    for file, (kind, may_be_level, _) in identities.items():
        if realpath(file) in ordered or realpath(file) in in_use:
            continue
        if not may_be_level:
            warn(f"{file}: This is a {kind}, not a level, so it was passed over.")
            continue
        beside = next(
            (pack for pack in packs if Path(pack.path).parent in Path(file).parents), None
        )
        if beside:
            warn(f"{file}: {beside.path} does not list this level.")
        ordered[realpath(file)] = (name_order(file), 0), FoundLevel(Level.load(file), file, beside)
    if not ordered:
        raise TercetError(f"{folder}: The folder has no levels.")
    return [found for _, found in sorted(ordered.values(), key=lambda entry: entry[0])]
