"""Shares a playtest among Dask's workers, as short ranges of games whose tallies add up exactly."""

# mypy: allow-untyped-calls

import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar
from uuid import uuid4

import cloudpickle  # type: ignore[import-untyped]
from distributed import Client, Future, as_completed

from . import _native
from ._arguments import options_text
from ._jobs import Job, play_tally
from ._level import Level

_Result = TypeVar("_Result")

# Long beside the cost of a task, and short enough to lose with a worker, or to wait for on Ctrl-C.
_SECONDS_PER_RANGE = 0.5
# A level's first range tells how fast its games go.
_FIRST_RANGE = 8
_RANGES_PER_THREAD = 3


def _check_version(version: str) -> None:
    if version != _native.version:
        raise RuntimeError(
            f"A worker has Tercet {_native.version} and the client {version}. Bots change between"
            " versions, so install the same one on both."
        )


def _check_client(client: Client) -> None:
    if client.asynchronous:
        raise ValueError("Tercet waits for its results, so it cannot use an asynchronous client.")


def play_range(version: str, level: bytes, options: str, function: bytes) -> tuple[str, float]:
    """Runs on a worker. Gives a tally, and the seconds that it took."""
    _check_version(version)
    read, choose = Level(level), cloudpickle.loads(function)
    start = time.perf_counter()
    return play_tally(read, options, choose), time.perf_counter() - start


def run_call(version: str, call: bytes) -> Any:
    """Runs on a worker."""
    _check_version(version)
    function, arguments = cloudpickle.loads(call)
    return function(*arguments)


def call_on_worker(client: Client, function: Callable[..., _Result], *arguments: Any) -> _Result:
    _check_client(client)
    call = cloudpickle.dumps((function, arguments))
    future = client.submit(run_call, _native.version, call, key=f"tercet_call-{uuid4().hex}")
    try:
        result: _Result = future.result()
        return result
    finally:
        future.release()


def _pickled(function: object) -> bytes:
    try:
        return bytes(cloudpickle.dumps(function))
    except Exception as error:
        raise TypeError(f"The bot cannot be pickled, so no worker can play it: {error}") from error


@dataclass(eq=False)
class _LevelRun:
    text: bytes
    function: bytes
    options: dict[str, Any]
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


def play_on_cluster(client: Client, jobs: Sequence[Job]) -> None:
    """Fills their totals. Dask plays again what a lost worker held, and each range counts once."""
    _check_client(client)
    functions = {id(job.function): job.function for job in jobs}
    pickles = {key: _pickled(function) for key, function in functions.items()}
    ready = deque(
        _LevelRun(job.level._whole_text(), pickles[id(job.function)], job.options, job.total)
        for job in jobs
    )
    for run in ready:
        run.start_round()
    running: dict[Future[tuple[str, float]], _LevelRun] = {}
    finished = as_completed(loop=client.loop)

    def hand_out() -> None:
        # Workers come and go. With none yet, the waiting tasks ask an adaptive cluster for some.
        threads = max(sum(client.nthreads().values()), 1)
        while ready and len(running) < threads * _RANGES_PER_THREAD:
            run = ready.popleft()
            # Many jobs keep all threads busy without being split for that.
            if games := run.take_range(1 if len(ready) > threads * _RANGES_PER_THREAD else threads):
                first_game = int(run.options.get("first_game") or 0)
                part = {"first_game": first_game + games.start, "games": len(games)}
                text = options_text({**run.options, **part, "precision": None})
                key = f"tercet_playtest-{uuid4().hex}"
                future = client.submit(
                    play_range, _native.version, run.text, text, run.function, key=key
                )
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
