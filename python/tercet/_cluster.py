"""Shares a playtest among Dask's workers, as short ranges of games whose tallies add up exactly."""

# mypy: allow-untyped-calls

import json
import math
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from distributed import Client, Future, as_completed

from . import _native
from ._level import Level

# Long beside the cost of a task, and short enough to lose with a worker, or to wait for on Ctrl-C.
_SECONDS_PER_RANGE = 0.5
# A level's first range tells how fast its games go.
_FIRST_RANGE = 8
_RANGES_PER_THREAD = 3


def play_range(version: str, level: bytes, options: str) -> tuple[str, float]:
    """Runs on a worker. Gives a tally, and the seconds that it took."""
    if version != _native.version:
        raise RuntimeError(
            f"A worker has Tercet {_native.version} and the client {version}. Bots change between"
            " versions, so install the same one on both."
        )
    read = _native.Level.read(level)
    start = time.perf_counter()
    return _native.play_tally(read, options), time.perf_counter() - start


@dataclass(eq=False)
class _LevelRun:
    text: bytes
    total: _native.Total
    checkpoint: int = 0
    round_size: int = 0
    handed_out: int = 0
    seconds: float = 0

    def start_round(self) -> None:
        self.checkpoint = self.total.next_checkpoint()
        self.round_size = self.checkpoint - self.handed_out

    def add(self, tally: str, seconds: float) -> None:
        self.total.add(tally)
        self.seconds += seconds
        if self.total.games() == self.checkpoint:
            self.start_round()

    def take_range(self, threads: int) -> range:
        """Empty while the level waits for results."""
        if self.seconds > 0:
            timely = math.ceil(self.total.games() / self.seconds * _SECONDS_PER_RANGE)
            size = min(timely, math.ceil(self.round_size / threads))
        else:
            size = 0 if self.handed_out > self.total.games() else _FIRST_RANGE
        games = range(self.handed_out, min(self.handed_out + size, self.checkpoint))
        self.handed_out = games.stop
        return games


def play_on_cluster(
    client: Client,
    levels: Sequence[Level],
    totals: Sequence[_native.Total],
    options: dict[str, Any],
) -> None:
    """Fills `totals`. Dask plays again what a lost worker held, and each range is added once."""
    if client.asynchronous:
        raise ValueError("playtest waits for its result, so it cannot use an asynchronous client.")
    first_game = int(options.get("first_game") or 0)
    texts = [level._whole_text() for level in levels]
    ready = deque(_LevelRun(text, total) for text, total in zip(texts, totals, strict=True))
    for run in ready:
        run.start_round()
    running: dict[Future[tuple[str, float]], _LevelRun] = {}
    finished = as_completed(loop=client.loop)

    def hand_out() -> None:
        # Workers come and go. With none yet, the waiting tasks ask an adaptive cluster for some.
        threads = max(sum(client.nthreads().values()), 1)
        while ready and len(running) < threads * _RANGES_PER_THREAD:
            run = ready.popleft()
            if games := run.take_range(threads):
                part = {"first_game": first_game + games.start, "games": len(games)}
                text = json.dumps({**options, **part, "precision": None})
                key = f"tercet_playtest-{uuid4().hex}"
                future = client.submit(play_range, _native.version, run.text, text, key=key)
                running[future] = run
                finished.add(future)
                ready.append(run)

    try:
        hand_out()
        for batch in finished.batches():
            for future, played in zip(batch, client.gather(batch), strict=True):
                run = running.pop(future)
                future.release()
                run.add(*played)
                if run not in ready:
                    ready.append(run)
            hand_out()
    finally:
        for future in running:
            future.release()
