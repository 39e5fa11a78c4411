"""Which deals of a level are easy or hard. See docs/experiments.md."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Any, Unpack

from . import _native
from ._arguments import MAX_SEED, share, whole_number
from ._bots import as_bot, bot_name
from ._errors import TercetError
from ._jobs import Job, check_options, play_jobs
from ._level import LevelLike, as_level
from ._playtest import GameOptions
from ._results import WinCount, with_floats

if TYPE_CHECKING:
    from distributed import Client

# So that memory does not grow with the number of deals.
_DEALS_AT_A_TIME = 2000


@dataclass(frozen=True, slots=True, kw_only=True)
class Deal(WinCount):
    seed: int


@dataclass(frozen=True, slots=True, kw_only=True)
class DealSurvey:
    """With the names that `tercet seeds --json` uses.

    `deals` has the easiest first. `seeds` are those within the `range`, as fresh games confirm.
    `explained` is the share of the outcome that the deal decides.
    """

    name: str
    id: str | None
    bot: str
    games: int
    wins: int
    win_rate: float
    explained: float | None
    deals: tuple[Deal, ...]
    range: tuple[float, float] | None
    seeds: tuple[Deal, ...]


def seeds(
    level: LevelLike,
    /,
    *,
    deals: int = 200,
    first_deal: int = 0,
    games: int = 200,
    range: tuple[float, float] | None = None,
    count: int = 10,
    client: Client | None = None,
    **options: Unpack[GameOptions],
) -> DealSurvey:
    """Play `games` of each of `deals` seeds, and find `count` whose win rates are in `range`.

    The other options are as for `playtest`, but `set` takes one value for each key.
    """
    if unknown := sorted(options.keys() - GameOptions.__optional_keys__):
        raise TercetError(f'seeds has no option "{unknown[0]}".')
    played = as_level(level)
    if settings := options.get("set"):
        played = played.with_settings(settings)
    if not played.goals:
        raise TercetError("This level has no goals, so no deal of it can be won.")
    bot = as_bot(options.get("bot", "casual"))
    check_options([played], options)

    def play(wanted: list[int], first_game: int, games: int) -> list[tuple[int, int]]:
        part = {**options, "first_game": first_game, "games": games, "extra_moves": 0}
        counts: list[tuple[int, int]] = []
        while batch := wanted[len(counts) : len(counts) + _DEALS_AT_A_TIME]:
            jobs = [Job(played, bot, {**part, "deal": seed}) for seed in batch]
            play_jobs(jobs, client)
            counts += [job.count() for job in jobs]
        return counts

    found = _native.survey_deals(
        whole_number("deals", deals, _native.max_deals, least=1),
        whole_number("first_deal", first_deal, MAX_SEED - _native.max_deals),
        whole_number("games", games, _native.max_games_of_deal, least=2),
        None if range is None else _rates(range),
        whole_number("count", count, _native.max_deals, least=1),
        play,
    )
    del found["interrupted"]
    found |= {key: tuple(map(_deal, found[key])) for key in ("deals", "seeds")}
    level_id = played._native.id or None
    return DealSurvey(name=played.name, id=level_id, bot=bot_name(bot), **with_floats(found))


def _rates(rates: Sequence[float]) -> tuple[float, float]:
    if (
        isinstance(rates, Real)
        or len(rates) != 2
        or share("range", rates[0]) > share("range", rates[1])
    ):
        raise TercetError(
            f"range must be a lower and a higher rate, as in (0.4, 0.6), not {rates}."
        )
    return float(rates[0]), float(rates[1])


def _deal(found: dict[str, Any]) -> Deal:
    return Deal(**with_floats({**found, "seed": int(found["seed"])}))
