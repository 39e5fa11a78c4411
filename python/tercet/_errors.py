"""What can be wrong with an input."""

from collections.abc import Iterable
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
