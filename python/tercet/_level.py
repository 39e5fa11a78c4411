"""Levels. docs/level-format.md describes their files."""

import json
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias

from . import _native
from ._arguments import utf8
from ._errors import Problem, TercetError

# Well past the engine's limit, so that it refuses a longer file, or an endless one.
_MOST_BYTES_READ = 16 << 20


class Level:
    """A valid level, from the text of a level file or the same as a dict. It never changes.

    For a path, use `Level.load`.
    """

    def __init__(self, source: str | bytes | Mapping[str, Any]) -> None:
        if isinstance(source, Mapping):
            source = json.dumps(dict(source), ensure_ascii=False)
        self._text = utf8(source)
        self._native = _native.Level.read(self._text)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a level file."""
        try:
            with Path(path).open("rb") as file:
                return cls(file.read(_MOST_BYTES_READ))
        except TercetError as error:
            message = "\n".join(f"{path}: {problem}" for problem in error.problems)
            raise TercetError(message, error.problems) from None

    @classmethod
    def _of(cls, native: _native.Level) -> Self:
        level = cls.__new__(cls)
        level._text = native.write().encode()
        level._native = native
        return level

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
    def goals(self) -> dict[str, int | Literal["all"]]:
        return {
            name: "all" if count is None else count for name, count in self._native.goals.items()
        }

    def warnings(self) -> list[Problem]:
        """What is legal but probably not meant, such as a goal out of reach."""
        return [Problem(**problem) for problem in _native.warnings(self._text)]

    def write(self) -> str:
        """The text of a level file, without comments."""
        return self._native.write()

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Level) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.name, self.width, self.height, self.moves))

    def __reduce__(self) -> tuple[type[Self], tuple[bytes]]:
        return type(self), (self._text,)

    def __repr__(self) -> str:
        return f"<Level {self.name!r}, {self.width}x{self.height}>"

    def _repr_svg_(self) -> str:
        return _native.Game(self._native, 0).position().svg()


LevelLike: TypeAlias = Level | str | PathLike[str] | Mapping[str, Any]


def as_level(level: LevelLike) -> Level:
    if isinstance(level, Level):
        return level
    return Level(level) if isinstance(level, Mapping) else Level.load(level)
