"""Bots play levels, to tell how hard they are and whether they are on their targets."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypedDict, Unpack, overload

from . import _native
from ._arguments import share
from ._bots import BotChoice, BotFunction, BotLike, bot_name, choose_bot
from ._errors import TercetError, warn
from ._files import PathLike
from ._jobs import Job, check_options, play_jobs
from ._level import LevelLike
from ._packs import shared_bot_choice
from ._results import PlaytestResult, result_from
from ._search import FoundLevel, Levels, find_levels, is_one_level
from ._settings import Variant, has_several, variants_of

if TYPE_CHECKING:
    from distributed import Client


class GameOptions(TypedDict, total=False):
    bot: BotLike | BotFunction
    seed: int
    threads: int | None
    move_cap: int
    simulations: int
    boosters: Mapping[str, int] | Sequence[str]
    start_with: Mapping[str, int] | Sequence[str]
    set: Mapping[str, Any] | None


class PlayOptions(GameOptions, total=False):
    games: int
    first_game: int
    precision: float | None
    extra_moves: int | None
    deal: int | None
    calibration: PathLike | Mapping[str, Any] | None
    cohort: str | None


class PlaytestOptions(PlayOptions, total=False):
    tolerance: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class TargetCheck:
    """True unless a level is `outside`: off its target by more than noise explains."""

    levels: tuple[PlaytestResult, ...]
    outside: tuple[PlaytestResult, ...]

    def __bool__(self) -> bool:
        return not self.outside


@overload
def playtest(  # type: ignore[overload-overlap]  # A str or dict is one level.
    levels: LevelLike, /, *, client: Client | None = None, **options: Unpack[PlaytestOptions]
) -> PlaytestResult: ...
@overload
def playtest(
    levels: Iterable[LevelLike],
    /,
    *,
    client: Client | None = None,
    **options: Unpack[PlaytestOptions],
) -> list[PlaytestResult]: ...
def playtest(
    levels: Levels, /, *, client: Client | None = None, **options: Unpack[PlaytestOptions]
) -> PlaytestResult | list[PlaytestResult]:
    """Have a bot play one level, or each of several, many times.

    Other Python threads keep running, and Ctrl-C stops it. Neither `client` nor `threads` changes
    the results.

    Args:
        levels: A level, its path or its dict, for one result. A pack, a folder or a list of any
            of these gives a list in order.
        client: A Dask client, whose workers then play the games.
        bot: "random", "casual", "greedy", "skilled" or "expert"; a bot file's path or dict; or a
            function from a game to a move. By default the pack's, or else the casual one.
        games: For each level; 1,000 by default. With `precision`, the most.
        seed: Game n depends only on the level, the bot, this and n.
        first_game: The number of the first game.
        precision: Stop once the interval reaches no further than this to each side.
        threads: By default, one for each processor; with a client, one for each task.
        move_cap: Where a game without a move limit stops, as unfinished.
        extra_moves: How far a lost game is played past the limit.
        simulations: The expert's budget for each move.
        deal: Gives every game this seed, so that only the player varies.
        boosters: What the bot may spend in each game, as in {"hammer": 1}.
        start_with: Specials to put on the first board, as in {"bomb": 2}.
        set: Changes the levels for this run, as in {"moves": 22}. A list or a range of values
            gives a list, with a result for each.
        calibration: The path or dict of a file from `tercet calibrate`; by default the pack's.
        cohort: One cohort of the calibration's players.
        tolerance: How near to a target of one rate is near enough; by default the pack's, or 0.02.
    """
    found = find_levels(levels)
    usual = usual_choice(found, options)
    choice = choose_bot(options, usual)
    # A target says nothing about other players, aids or one deal.
    has_aids = options.get("boosters") or options.get("start_with")
    is_held = choice == usual and not has_aids and options.get("deal") is None
    results = _play(found, choice, options, client, is_held=is_held)
    return results[0] if is_one_level(levels) and not has_several(options.get("set")) else results


def check_targets(
    levels: Levels, /, *, client: Client | None = None, **options: Unpack[PlaytestOptions]
) -> TargetCheck:
    """Playtest levels and hold them to their targets, like `tercet playtest --expect targets`."""
    found = find_levels(levels)
    usual = usual_choice(found, options)
    if usual is None and options.get("bot") is None and options.get("calibration") is None:
        raise TercetError(
            "These levels' targets are not all for the same bot or calibration. Take one pack at a"
            " time, or give a bot or a calibration."
        )
    choice = choose_bot(options, usual)
    if usual and usual.bot != choice.bot and any(each.pack for each in found):
        whom = "players" if usual.calibration else f"the {bot_name(usual.bot)} bot"
        warn(f"The targets are for {whom}, but the {bot_name(choice.bot)} bot is held to them.")
    results = _play(found, choice, options, client, is_held=True, needs_targets=True)
    outside = (result for result in results if result.standing in ("too_hard", "too_easy"))
    return TargetCheck(levels=tuple(results), outside=tuple(outside))


def usual_choice(found: Sequence[FoundLevel], options: Mapping[str, Any]) -> BotChoice | None:
    """What the levels' packs agree on, unless the options have a calibration of their own."""
    if options.get("calibration") is not None:
        return None
    return shared_bot_choice((each.pack for each in found), options.get("cohort"))


def _play(
    found: Sequence[FoundLevel],
    choice: BotChoice,
    options: Mapping[str, Any],
    client: Client | None,
    *,
    is_held: bool,
    needs_targets: bool = False,
) -> list[PlaytestResult]:
    tolerance = options.get("tolerance")
    if tolerance is not None and (tolerance := share("tolerance", tolerance)) == 0:
        raise TercetError("tolerance must be above 0.")
    variants = variants_of(found, options.get("set"))
    check_options((variant.found.level for variant in variants), options)
    targets = [variant.found.target() if is_held else None for variant in variants]
    if needs_targets and not any(targets):
        raise TercetError(
            'No level has a target. Give each a "target", or list them in a pack that has a'
            ' "curve".'
        )

    jobs = [Job(variant.found.level, choice.bot, options) for variant in variants]
    play_jobs(jobs, client)
    rows = list(zip(variants, jobs, targets, strict=True))
    trials = [
        (target, tolerance or variant.found.tolerance(), job.count())
        for variant, job, target in rows
        if target
    ]
    standings = iter(_native.judge_targets(trials, choice.calibration))
    return [
        result_from(_described(variant, job, choice) | (next(standings) if target else {}))
        for variant, job, target in rows
    ]


def _described(variant: Variant, job: Job, choice: BotChoice) -> dict[str, Any]:
    result = job.total.describe()
    result["bot"] = bot_name(choice.bot)
    result |= {"file": variant.found.file, "set": variant.settings}
    result["chapter"] = variant.found.chapter()
    if choice.calibration and result["goals"]:
        result["predicted_win_rate"] = choice.calibration.predict(result["win_rate"])
        result["predicted_interval"] = tuple(map(choice.calibration.predict, result["interval"]))
    return result
