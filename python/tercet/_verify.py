"""Checking replays. See docs/replays.md."""

from dataclasses import dataclass
from typing import SupportsIndex

from . import _native
from ._arguments import MAX_SEED, utf8, whole_number
from ._level import LevelLike, as_level

_MAX_BOOSTERS = 2**31 - 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Difference:
    """The move at fault, and its number from 1."""

    number: int
    move: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """True if the replay is. `score`, `status` and `boosters` are as played, not as claimed."""

    valid: bool
    score: int
    status: str
    boosters: int
    moves: int
    mismatch: str
    message: str | None
    first_difference: Difference | None

    def __bool__(self) -> bool:
        return self.valid


def verify(
    replay: str | bytes,
    *,
    level: LevelLike | None = None,
    seed: SupportsIndex | None = None,
    max_boosters: SupportsIndex | None = None,
) -> Verdict:
    """Play the text of a replay, and tell whether it gives the result that it claims.

    Whoever sent it chose its level, seed and boosters, so a server should give all three.
    Text that is no replay raises `TercetError`.
    """
    verdict = _native.verify(
        utf8(replay),
        None if level is None else as_level(level)._native,
        None if seed is None else whole_number("seed", seed, MAX_SEED),
        None if max_boosters is None else whole_number("max_boosters", max_boosters, _MAX_BOOSTERS),
    )
    difference = verdict.pop("first_difference")
    return Verdict(**verdict, first_difference=Difference(**difference) if difference else None)
