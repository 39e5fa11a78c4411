"""Bots play levels, on this machine's threads or on a Dask cluster."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from typing import TYPE_CHECKING, TypedDict, Unpack, overload

from . import _native
from ._level import Level, LevelLike, as_level
from ._results import PlaytestResult, result_from

if TYPE_CHECKING:
    from distributed import Client


class PlaytestOptions(TypedDict, total=False):
    bot: str
    games: int
    seed: int
    first_game: int
    precision: float | None
    threads: int | None
    move_cap: int
    extra_moves: int | None
    simulations: int


def _plain(value: object) -> object:
    """NumPy's numbers as Python's. What JSON cannot hold goes as text, to be refused by name."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Integral):
        return int(value)
    return float(value) if isinstance(value, Real) and math.isfinite(value) else str(value)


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
    levels: LevelLike | Iterable[LevelLike],
    /,
    *,
    client: Client | None = None,
    **options: Unpack[PlaytestOptions],
) -> PlaytestResult | list[PlaytestResult]:
    """Have a bot play one level, or each of several, many times.

    Other Python threads keep running, and Ctrl-C stops it. Neither `client` nor `threads` changes
    the results.

    Args:
        levels: A level, its path or its dict, for one result; or several, for a list in order.
        client: A Dask client, whose workers then play the games.
        bot: "random", "casual" (the default), "greedy" or "expert".
        games: For each level; 1,000 by default. With `precision`, the most.
        seed: Game n depends only on the level, the bot, this and n.
        first_game: The number of the first game.
        precision: Stop once the interval reaches no further than this to each side.
        threads: By default, one for each processor; with a client, one for each task.
        move_cap: Where a game without a move limit stops, as unfinished.
        extra_moves: How far a lost game is played past the limit.
        simulations: The expert's budget for each move.
    """
    if isinstance(levels, Level | str | os.PathLike | Mapping):
        return playtest([levels], client=client, **options)[0]

    if client is None and options.get("threads") is None:
        options["threads"] = os.cpu_count() or 1
    text = json.dumps({name: _plain(value) for name, value in options.items()})
    loaded = [as_level(level) for level in levels]
    totals = [_native.Total(level._native, text) for level in loaded]
    if client is None:
        for level, total in zip(loaded, totals, strict=True):
            total.add(_native.play_tally(level._native, text))
    else:
        from ._cluster import play_on_cluster

        play_on_cluster(client, loaded, totals, json.loads(text))
    return [result_from(total.describe()) for total in totals]
