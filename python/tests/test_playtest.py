import dataclasses
import json
import subprocess
import sys

import numpy as np
import pytest
from support import BLOCKERS, CLASSIC, STUCK

from tercet import Level, TercetError, playtest


def test_random_play_has_the_known_means():
    result = playtest(CLASSIC, bot="random", games=5000)
    assert (result.games, result.moves_played) == (5000, 150_000)
    assert result.mean_legal == pytest.approx(9.85, abs=0.15)
    assert result.mean_cleared == pytest.approx(4.82, abs=0.06)
    assert type(result.win_rate) is float
    assert repr(result) == "<PlaytestResult of 'Classic': 5,000 games, with no goals to win>"
    assert json.loads(json.dumps(dataclasses.asdict(result)))["name"] == "Classic"


def test_threads_change_nothing_and_ranges_add_up():
    whole = playtest(BLOCKERS, games=500, seed=2**64 - 1, threads=1)
    assert playtest([STUCK, BLOCKERS], games=500, seed=2**64 - 1, threads=3)[1] == whole
    parts = [playtest(BLOCKERS, games=250, first_game=n, seed=2**64 - 1) for n in (0, 250)]
    assert sum(part.cleared for part in parts) == whole.cleared
    assert playtest(STUCK) == playtest(Level(STUCK))
    assert playtest(str(BLOCKERS), games=np.int64(500)) != whole


def test_precision_is_not_held_to_the_default_number_of_games():
    low, high = playtest(BLOCKERS, precision=np.float32(0.015)).interval
    assert 0.025 < high - low <= 0.03


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bot": "gredy"}, "greedy"),
        ({"games": 0}, "games"),
        ({"gmes": 5}, "gmes"),
        ({"seed": -1}, "seed"),
        ({"threads": 0}, "threads"),
        ({"precision": 5}, "precision"),
        ({"precision": float("nan")}, "precision"),
        ({"games": [1]}, "games"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(TercetError, match=cause):
        playtest(CLASSIC, **options)


# The playtest would take days. The other thread can stop it only if it runs meanwhile.
INTERRUPTED = """
import os, signal, sys, threading, time, tercet

def interrupt():
    start = time.process_time()
    while time.process_time() < start + 0.5:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=interrupt).start()
try:
    tercet.playtest(sys.argv[1], games=10**12, threads=2)
except KeyboardInterrupt:
    print("stopped, then played", tercet.playtest(sys.argv[1], games=5).games)
"""


def test_other_threads_run_and_ctrl_c_stops_it():
    command = [sys.executable, "-c", INTERRUPTED, BLOCKERS]
    assert subprocess.check_output(command, text=True, timeout=60) == "stopped, then played 5\n"
