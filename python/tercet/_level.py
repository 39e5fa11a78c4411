"""Levels. docs/level-format.md describes their files."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike, fsencode
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias

from . import _native
from ._arguments import options_text
from ._errors import Problem, TercetError, naming_file
from ._files import Files, Source, opener, read_file, read_rulebook, text_of


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnSpecial:
    """A special that a level defines or inherits. A colored one's pieces are "r+name" and so on."""

    name: str
    family: str | None
    colored: bool
    fired_by: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnPiece:
    """A blocker, a cover or a floor that a level defines or inherits.

    Its `tier` is "cover", "piece" or "floor". `layers` are those that its bare name stands for,
    and 1 if it is `endless`.
    """

    name: str
    family: str | None
    tier: str
    width: int
    height: int
    layers: int
    needs: tuple[str, ...]
    endless: bool
    hides: bool


class Level:
    """A valid level, from the text of a level file or the same as a dict. It never changes.

    For a path, use `Level.load`. This opens no file: `files` gives the rulebooks that the level
    extends, as a dict or a function of their paths. Those start from where the level's `path` does.
    """

    def __init__(
        self, source: Source, *, path: str | PathLike[str] = "", files: Files | None = None
    ) -> None:
        self._text = text_of(source)
        self._path = fsencode(Path(path).as_posix()) if path else b""
        self._inherited: dict[str, bytes] = {}
        if files is None:
            self._native = _native.Level.read(self._text)
        else:
            open_file = opener(files, self._inherited)
            self._native = _native.Level.read_with(self._text, self._path, open_file)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a level file, and the rulebooks that it extends, wherever they are."""
        with naming_file(path):
            return cls(read_file(path), path=path, files=read_rulebook)

    @classmethod
    def _of(cls, native: _native.Level) -> Self:
        level = cls.__new__(cls)
        level._text = native.write().encode()
        level._path, level._inherited, level._native = b"", {}, native
        return level

    def _whole_text(self) -> bytes:
        """It needs no other file, so another process or machine can read it."""
        return self.write().encode() if self._inherited else self._text

    def with_settings(self, settings: Mapping[str, Any]) -> Self:
        """A copy with other values, as in {"moves": 22, "pieces.safe.layers": 4}.

        None removes a key.
        """
        if not isinstance(settings, Mapping):
            raise TypeError(f"Settings must be a dict, not {type(settings).__name__}.")
        [(level, _, unapplied)] = self._variants({key: [value] for key, value in settings.items()})
        for key, reason in unapplied.items():
            raise TercetError(f"{key}: {reason}")
        return level

    def _variants(
        self, choices: Mapping[str, Iterable[Any]]
    ) -> list[tuple[Self, dict[str, Any], dict[str, str]]]:
        """For each combination: the level, its settings, and why any of those has no place."""
        sets = [f"{key}={','.join(map(options_text, values))}" for key, values in choices.items()]
        read = _native.read_variants(self._text, self._path, opener(self._inherited, {}), sets)
        return [(self._of(level), json.loads(values), missed) for level, values, missed in read]

    @property
    def name(self) -> str:
        return self._native.name

    @property
    def width(self) -> int:
        return self._native.width

    @property
    def height(self) -> int:
        return self._native.height

    @property
    def moves(self) -> int | None:
        """The move limit."""
        return self._native.moves

    @property
    def seconds(self) -> int | None:
        """The time limit. The clock is yours: play "timeout" when it runs out."""
        return self._native.seconds

    @property
    def goals(self) -> dict[str, int | Literal["all", "fill"] | dict[str, int]]:
        """As a level's file has them: a count, "all", "fill" or {"pieces": 3}."""
        return self._native.goals

    @property
    def target(self) -> float | tuple[float, float] | None:
        """The win rate that it should have, or the lowest and the highest."""
        target = self._native.target
        if isinstance(target, tuple):
            return float(target[0]), float(target[1])
        return None if target is None else float(target)

    @property
    def play_mode(self) -> str:
        """Either "swaps" or "groups"."""
        return str(self._native.rulebook()["play_mode"])

    @property
    def specials(self) -> tuple[OwnSpecial, ...]:
        """Its own, sorted by name."""
        return tuple(OwnSpecial(**special) for special in self._native.rulebook()["specials"])

    @property
    def boosters(self) -> tuple[str, ...]:
        """The names of its own, sorted. Each gives a move, as in "use:NAME:c4"."""
        return tuple(self._native.rulebook()["boosters"])

    @property
    def pieces(self) -> tuple[OwnPiece, ...]:
        """Its own blockers, covers and floors, sorted by name."""
        return tuple(OwnPiece(**piece) for piece in self._native.rulebook()["pieces"])

    @property
    def fences(self) -> tuple[tuple[str, str], ...]:
        """The two cells that each fence parts."""
        return tuple(self._native.rulebook()["fences"])

    def warnings(self) -> list[Problem]:
        """What is legal but probably not meant, such as a goal out of reach."""
        found = _native.warnings(self._text, self._path, opener(self._inherited, {}))
        return [Problem(**problem) for problem in found]

    def write(self) -> str:
        """The text of a level file, with all that it inherits and without comments."""
        return self._native.write()

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Level) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.name, self.width, self.height, self.moves))

    def __reduce__(self) -> tuple[type[Self], tuple[bytes]]:
        return type(self), (self._whole_text(),)

    def __repr__(self) -> str:
        return f"<Level {self.name!r}, {self.width}x{self.height}>"

    def _repr_svg_(self) -> str:
        return _native.Game(self._native, 0).position().svg()


LevelLike: TypeAlias = Level | str | PathLike[str] | Mapping[str, Any]


def as_level(level: LevelLike) -> Level:
    if isinstance(level, Level):
        return level
    return Level(level) if isinstance(level, Mapping) else Level.load(level)
