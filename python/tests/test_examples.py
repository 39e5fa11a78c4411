import re
import subprocess
import sys

from support import BLOCKERS, ROOT

from tercet import Game


def run(example, *arguments):
    command = [sys.executable, ROOT / "examples" / "python" / example, *arguments]
    return subprocess.check_output(command, text=True).splitlines()


def test_the_quick_start_ends_with_the_hash_of_the_moves_that_it_lists():
    lines = run("quick_start.py", BLOCKERS)
    game = Game(BLOCKERS, 7)
    for move in re.findall(r"(\S+): \d+ gems", "\n".join(lines)):
        game.play(move)
    assert game.status != "playing" or len(game.played_moves) == 20
    assert "The replay is true: True" in lines
    assert lines[-1] == f"hash {game.hash}"


def test_the_trained_policy_beats_random_by_far_more_than_chance():
    (random, random_error), (trained, trained_error) = (
        map(int, re.findall(r"\d+", line)) for line in run("train.py")
    )
    assert trained - random > 5 * (random_error + trained_error)
