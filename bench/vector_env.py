"""Measures the vector environment beside `plain`: python vector_env.py YARDSTICK"""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import gymnasium
import numpy as np

BOARDS = 1024
STEPS = 620  # Twenty games on each board, and the steps that deal them.
ROUNDS = 7
TARGET = 2


def plain() -> float:
    output = subprocess.check_output([sys.argv[1], "plain", "6000"])
    return float(json.loads(output)["moves_per_second"])


def environment() -> float:
    """Moves a second, with the choice of a random legal action. Steps that deal do not count."""
    level = Path(__file__).parents[1] / "levels" / "classic.json"
    envs = gymnasium.make_vec("tercet.envs:Tercet-v0", BOARDS, level=level)
    _, info = envs.reset(seed=0)
    random = np.random.default_rng(0)
    moves = 0
    # Processor time, which is also what the yardstick counts.
    start = time.process_time()
    for _ in range(STEPS):
        mask = info["action_mask"]
        noise = random.bit_generator.random_raw(mask.size // 8).view(np.uint8).reshape(mask.shape)
        _, _, _, _, info = envs.step(((noise | 1) * mask.view(np.uint8)).argmax(axis=1))
        moves += int(np.count_nonzero(info["accepted"]))
    return moves / (time.process_time() - start)


def main() -> None:
    plains, rates = [plain()], []
    for _ in range(ROUNDS):
        rates.append(environment())
        plains.append(plain())
    ratios = [rate / ((plains[n] + plains[n + 1]) / 2) for n, rate in enumerate(rates)]
    print(f"yardstick plain: {median(plains):,.0f} moves a second.")
    print(
        f"Vector environment, {BOARDS:,} boards of classic: {median(rates):,.0f} steps a second,"
        f" {median(ratios):.2f} times plain ({min(ratios):.2f} to {max(ratios):.2f});"
        f" target {TARGET} {'met' if median(ratios) >= TARGET else 'MISSED'}."
    )


if __name__ == "__main__":
    main()
