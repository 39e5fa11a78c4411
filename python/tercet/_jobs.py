"""One bot's games of one level, on this machine's threads or on a Dask cluster."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _native
from ._arguments import options_text
from ._bots import Bot, BotFunction
from ._errors import warn
from ._game import Game
from ._level import Level

if TYPE_CHECKING:
    from distributed import Client

# Python sees to these, and the engine reads all other options.
_OWN_OPTIONS = ("bot", "set", "calibration", "cohort", "tolerance")


def _engine_options(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in _OWN_OPTIONS}


def check_options(levels: Iterable[Level], options: Mapping[str, Any]) -> None:
    """Also that some level has each booster and special, with a warning if not all do."""
    if natives := [level._native for level in levels]:
        for message in _native.check_aids(natives, options_text(_engine_options(options))):
            warn(message)


class Job:
    def __init__(self, level: Level, bot: Bot, options: Mapping[str, Any]) -> None:
        self.level = level
        self.function = bot if callable(bot) else None
        self.options = _engine_options(options) | ({} if callable(bot) else {"bot": bot})
        self.total = _native.Total(level._native, options_text(self.options))

    def count(self) -> tuple[int, int]:
        return self.total.games(), self.total.wins()


def play_tally(level: Level, options: str, function: BotFunction | None) -> str:
    if function is None:
        return _native.play_tally(level._native, options)

    def choose(shown: _native.Game) -> str:
        move = function(Game._shown(level, shown))
        if not isinstance(move, str):
            raise TypeError(f'A bot gives a move such as "c4-d4", not {type(move).__name__}.')
        return move.encode(errors="replace").decode()

    return _native.play_tally_by(level._native, options, choose)


def play_jobs(jobs: Sequence[Job], client: Client | None) -> None:
    """Fills their totals."""
    if client is not None:
        from ._cluster import play_on_cluster

        play_on_cluster(client, jobs)
        return
    for job in jobs:
        threads = job.options.get("threads") or os.cpu_count() or 1
        text = options_text({**job.options, "threads": threads})
        job.total.add(play_tally(job.level, text, job.function))
