"""What a playtest tells. docs/lab.md explains the figures, and docs/cli.md their names."""

import re
from dataclasses import dataclass, field
from typing import Any

_FLOATS = re.compile(
    r"(win_rate|attempts_|mean_|saved_).*"
    r"|interval|target|target_range|difference|noise|explained|range|agreement"
)


@dataclass(frozen=True, slots=True, kw_only=True)
class GoalResult:
    """How many games ended with one goal unmet, and what remained of it in them."""

    goal: str
    failed: int
    missing: int
    mean_missing: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class WinCount:
    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]


@dataclass(frozen=True, slots=True, kw_only=True)
class Unaided(WinCount):
    """The same games once more, without `boosters` and `start_with`."""

    near_misses: int
    saved_by_more_moves: float | None


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class PlaytestResult:
    """One bot's games of one level, with the names that `tercet playtest --json` uses."""

    name: str
    id: str | None
    bot: str
    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]
    attempts_per_win: float | None
    near_misses: int
    lost_to_fuse: int
    stuck: int
    unfinished: int
    shuffled_games: int
    goals: tuple[GoalResult, ...]
    scores: dict[str, int | None]
    winning_scores: dict[str, int | None]
    moves: int | None
    best_5_percent_moves: int | None
    median_moves: int | None
    win_rate_by_moves: tuple[float, ...]
    wins_by_move: tuple[int, ...]
    moves_played: int
    mean_legal: float
    mean_cleared: float
    mean_steps: float
    legal_swaps: int
    legal_taps: int = 0
    cleared: int
    steps: int
    shuffles: int
    extra_moves_played: int
    jelly_left: tuple[tuple[int, ...], ...]
    blockers_left: tuple[tuple[int, ...], ...]
    saved_by_more_moves: float | None = None
    boosters_spent: int = 0
    unaided: Unaided | None = None
    set: dict[str, Any] = field(default_factory=dict)
    predicted_win_rate: float | None = None
    predicted_interval: tuple[float, float] | None = None
    # These tell where the level came from, and not how it played, so == leaves them out.
    file: str | None = field(default=None, compare=False)
    chapter: str | None = field(default=None, compare=False)
    target: float | tuple[float, float] | None = field(default=None, compare=False)
    target_range: tuple[float, float] | None = field(default=None, compare=False)
    standing: str | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        if not self.goals:
            return f"<PlaytestResult of {self.name!r}: {self.games:,} games, with no goals to win>"
        low, high = self.interval
        return (
            f"<PlaytestResult of {self.name!r}: {self.bot} wins {self.win_rate:.1%}"
            f" ({low:.1%} to {high:.1%}) of {self.games:,} games>"
        )


def _as_floats(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(float, value))
    return None if value is None else float(value)


def with_floats(figures: dict[str, Any]) -> dict[str, Any]:
    """JSON writes a rate of 1.0 as 1."""
    return {
        name: _as_floats(value) if _FLOATS.fullmatch(name) else value
        for name, value in figures.items()
    }


def result_from(result: dict[str, Any]) -> PlaytestResult:
    result["goals"] = tuple(GoalResult(**with_floats(goal)) for goal in result["goals"])
    if result["unaided"]:
        result["unaided"] = Unaided(**with_floats(result["unaided"]))
    return PlaytestResult(**with_floats(result))
