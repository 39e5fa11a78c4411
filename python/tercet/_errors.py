"""What can be wrong with an input."""

import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True, kw_only=True)
class Problem:
    """Something wrong with an input, and as much as is known of where it is.

    `file` is the rulebook that has it, if the level itself does not.
    """

    message: str
    place: str | None = None
    line: int | None = None
    column: int | None = None
    key: str | None = None
    cell: str | None = None
    file: str | None = None

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class TercetError(ValueError):
    """A level, move, replay or option cannot be used. `problems` has every reason."""

    def __init__(self, message: str, problems: Iterable[Problem] = ()) -> None:
        super().__init__(message)
        self.problems = tuple(problems) or (Problem(message=message),)


def error_from(found: Iterable[dict[str, Any]]) -> TercetError:
    """The native module calls this."""
    problems = [Problem(**problem) for problem in found]
    return TercetError("\n".join(map(str, problems)), problems)


@contextmanager
def naming_file(path: object) -> Iterator[None]:
    """Puts the path, if there is one, before each problem that names no rulebook."""
    try:
        yield
    except TercetError as error:
        if path is None:
            raise
        lines = (str(each) if each.file else f"{path}: {each}" for each in error.problems)
        raise TercetError("\n".join(lines), error.problems) from None


def warn(message: str) -> None:
    """Blames the first caller outside this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)
