"""What a change did to win rates. See docs/experiments.md."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Unpack

from . import _native
from ._arguments import options_text
from ._bots import Bot, BotChoice, bot_name, choose_bot
from ._errors import TercetError
from ._jobs import Job, check_options, play_jobs
from ._playtest import PlayOptions, usual_choice
from ._results import WinCount, with_floats
from ._sides import Row, Side, SideLike, load_side, pair_rows

if TYPE_CHECKING:
    from distributed import Client


@dataclass(frozen=True, slots=True, kw_only=True)
class ComparedLevel:
    """A level as one side has it. `set` is text, as in "moves=22"."""

    name: str
    file: str | None
    id: str | None
    bot: str
    set: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Change(ComparedLevel):
    """The `difference` is the win rate after, less the one before."""

    difference: float
    interval: tuple[float, float]
    before: WinCount
    after: WinCount
    predicted_difference: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Comparison:
    """With the names that `tercet compare --json` uses. `changed` has the largest first."""

    changed: tuple[Change, ...]
    unchanged: tuple[Change, ...]
    alike_count: int
    added: tuple[ComparedLevel, ...]
    removed: tuple[ComparedLevel, ...]
    mean_difference: float
    mean_interval: tuple[float, float]
    noise: float


def compare(
    before: SideLike,
    after: SideLike,
    /,
    *,
    client: Client | None = None,
    **options: Unpack[PlayOptions],
) -> Comparison:
    """List the levels whose win rates differ by more than noise explains.

    Each side is whatever `playtest` takes or gives, or the path of what `tercet playtest` printed
    with --json or wrote with --csv. The options are those of `playtest`.
    """
    if "tolerance" in options:
        raise TercetError("compare holds no level to a target, so it has no tolerance.")
    old, new = (load_side(side, options.get("set")) for side in (before, after))
    calibration = _seat_bots(old, new, options)
    levels = [variant.found.level for variant in old.variants + new.variants]
    check_options(levels, options)
    if not levels and (idle := sorted(options.keys() - {"bot", "calibration", "cohort"})):
        raise TercetError(f"Both sides are results, so nothing can be played with {idle[0]}.")
    pairs, removed, added = pair_rows(old.rows, new.rows)
    if not pairs:
        raise TercetError(
            "No level is on both sides. Levels are known by their ids, or else by their paths or"
            " names. Where a side has several bots or settings, those must be the same too."
        )

    unlike = [pair for pair in pairs if not _play_alike(*pair)]
    _play_rows([row for pair in unlike for row in pair], {**options, "extra_moves": 0}, client)
    alike = len(pairs) - len(unlike)
    found = _native.compare_rates([(one.count, other.count) for one, other in unlike], alike)
    changes = [
        _change(row, difference, calibration)
        for (_, row), difference in zip(unlike, found.pop("differences"), strict=True)
    ]
    changed = dict.fromkeys(found.pop("changed"))
    return Comparison(
        changed=tuple(changes[place] for place in changed),
        unchanged=tuple(change for place, change in enumerate(changes) if place not in changed),
        alike_count=alike,
        added=tuple(ComparedLevel(**_naming(row)) for row in added),
        removed=tuple(ComparedLevel(**_naming(row)) for row in removed),
        **with_floats(found),
    )


def _seat_bots(old: Side, new: Side, options: Mapping[str, Any]) -> _native.Calibration | None:
    usual = usual_choice(new.found or old.found, options) or BotChoice()
    choice = choose_bot(options, usual)
    bots, name = [choice.bot], bot_name(choice.bot)
    if options.get("bot") is not None or options.get("calibration") is not None:
        for side in (old, new):
            side.rows = [row for row in side.rows if row.bot == name] or side.rows
    elif bool(old.rows) != bool(new.rows):
        # Levels are played by the bots of the results that they are compared with.
        names = dict.fromkeys(row.bot for row in old.rows + new.rows)
        bots = [choice.bot if each == name else _built_in(each) for each in names]
    for side in (old, new):
        side.seat(bots)
    return choice.calibration if bots == [choice.bot] else None


def _built_in(name: str) -> Bot:
    try:
        return _native.bot_in(options_text({"bot": name}))
    except TercetError:
        raise TercetError(f'These results are of the bot "{name}". Give it as bot.') from None


def _play_alike(one: Row, other: Row) -> bool:
    if not one.to_play or not other.to_play:
        return False
    return _native.plays_alike(one.to_play[0]._native, other.to_play[0]._native)


def _play_rows(rows: list[Row], options: Mapping[str, Any], client: Client | None) -> None:
    jobs = [(row, Job(*row.to_play, options)) for row in rows if row.to_play]
    play_jobs([job for _, job in jobs], client)
    for row, job in jobs:
        row.count = job.count()


def _naming(row: Row) -> dict[str, Any]:
    return {"name": row.name, "file": row.file, "id": row.id, "bot": row.bot, "set": row.set}


def _change(row: Row, found: dict[str, Any], players: _native.Calibration | None) -> Change:
    before, after = (WinCount(**with_floats(found.pop(side))) for side in ("before", "after"))
    predicted = None
    if players:
        predicted = players.predict(after.win_rate) - players.predict(before.win_rate)
    return Change(
        **_naming(row),
        **with_floats(found),
        before=before,
        after=after,
        predicted_difference=predicted,
    )
