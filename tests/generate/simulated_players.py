"""Measures `tercet calibrate` on simulated players, for docs/calibration.md.

Usage: python3 simulated_players.py PATH_TO_TERCET
"""

import json
import math
import random
import subprocess
import sys
import tempfile
from pathlib import Path

LEVELS = 60


def tercet(*arguments):
    command = [sys.argv[1], *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)


def win_rate(file, bot):
    return tercet("playtest", file, "--bot", bot, "--seed", 1)["levels"][0]["win_rate"]


def shifted(rate, log_odds):
    return rate / (rate + (1 - rate) * math.exp(-log_odds))


with tempfile.TemporaryDirectory() as folder:
    dice = random.Random(0)
    rates = []
    for level in range(LEVELS):
        file = Path(folder, f"{level}.json")
        target = dice.uniform(0.1, 0.9)
        tercet("generate", "--win-rate", target, "--seed", level, "--games", 2000, "--output", file)
        rates.append((win_rate(file, "random") + win_rate(file, "greedy")) / 2)

    players = {
        "half random, half greedy": rates,
        "with a hidden effect": [shifted(rate, dice.gauss(0, 0.5)) for rate in rates],
        "shuffled": dice.sample(rates, LEVELS),
    }
    results = Path(folder, "results.csv")
    for name, true_rates in players.items():
        rows = ["level,attempts,wins"]
        for level, rate in enumerate(true_rates):
            attempts = round(10 ** dice.uniform(2, 4))
            rows.append(f"{level},{attempts},{sum(dice.random() < rate for _ in range(attempts))}")
        results.write_text("\n".join(rows))
        fit = tercet("calibrate", results, folder, "--bot", "casual")
        errors = {key: round(100 * fit[key], 1) for key in fit if key.endswith("_error")}
        print(name, errors, "predicts" if fit["predicts"] else "predicts nothing")
