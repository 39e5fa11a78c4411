"""Fits a bot file to the moves in replays. See docs/bots.md."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._bots import as_bot
from ._errors import naming_file, warn
from ._files import Source, json_files_in, read_file, text_of
from ._game import Game
from ._results import with_floats

if TYPE_CHECKING:
    from distributed import Client

ReplayLike: TypeAlias = Game | Source | os.PathLike[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class LearnedBot:
    """With the names that `tercet learn --json` uses.

    `bot` is the dict of a bot file. `agreement` is the share of the held-out moves that were its
    first choice.
    """

    bot: dict[str, Any]
    unseen_weights: tuple[str, ...]
    games: int
    moves: int
    held_out_games: int
    held_out_moves: int
    games_over_limit: int
    agreement: float
    agreement_by_bot: dict[str, float]


def learn(
    replays: ReplayLike | Iterable[ReplayLike],
    /,
    *,
    name: str = "learned",
    client: Client | None = None,
) -> LearnedBot:
    """Fit a bot to players' games, and test it on every fifth, which the fit does not see.

    Each is a game; the text, dict or path of a replay or of a player's export; or a folder of such
    files. With a Dask client, one of its workers does the fitting.
    """
    as_bot({"name": name})  # A bad name should not wait for the fit.
    is_single = isinstance(replays, Game | str | bytes | os.PathLike | Mapping)
    texts = _labeled_texts([replays] if is_single else replays)  # type: ignore[list-item, arg-type]
    if client is None:
        found = fit(texts, name)
    else:
        from ._cluster import call_on_worker

        found = call_on_worker(client, fit, list(texts), name)
    del found["interrupted"]
    found["agreement_by_bot"] = {
        bot: float(rate) for bot, rate in found["agreement_by_bot"].items()
    }
    return LearnedBot(**with_floats(found))


def fit(texts: Iterable[tuple[str, bytes]], name: str) -> dict[str, Any]:
    learner = _native.Learner()
    for label, text in texts:
        with naming_file(label):
            learner.add(text)
    return learner.learn(name)


def _labeled_texts(replays: Iterable[ReplayLike]) -> Iterator[tuple[str, bytes]]:
    # A file that counted twice could be both fitted and held out.
    seen: set[str] = set()
    for number, replay in enumerate(replays, 1):
        if isinstance(replay, os.PathLike) or (isinstance(replay, str) and not _is_json(replay)):
            for file, text in _replay_files(os.fspath(replay)):
                if realpath(file) not in seen:
                    seen.add(realpath(file))
                    yield file, text
        else:
            yield f"Replay {number}", text_of(replay.save() if isinstance(replay, Game) else replay)


def _is_json(text: str) -> bool:
    return "{" in text and '"' in text


def _replay_files(path: str) -> Iterator[tuple[str, bytes]]:
    """A folder may hold other files too, but a replay in it must be sound."""
    if not Path(path).is_dir():
        yield path, read_file(path)
        return
    for file in json_files_in(path):
        text = read_file(file)
        kind, _, _ = _native.identify(text)
        if kind in ("replay", "player's export of replays", "file"):
            yield file, text
        else:
            warn(f"{file}: This is a {kind}, not a replay, so it was passed over.")
