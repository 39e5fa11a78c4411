"""Trains a linear policy for the classic game with REINFORCE, and plays it against random swaps."""

import itertools

import numpy as np
from numpy.typing import NDArray

from tercet.envs import TercetVectorEnv

Floats = NDArray[np.floating]
SIDE, MOVES, REACH = 8, 30, 2  # A gem sees REACH cells to each side.
WINDOW = list(itertools.product(range(2 * REACH + 1), repeat=2))
FEATURES = 2 * len(WINDOW) + 1


def features_of(board: NDArray[np.int8]) -> Floats:
    """For each swap: which cells near its two gems have their colors, and how low it lies."""
    color = board[:, 0]
    padded = np.pad(color, [(0, 0), (REACH, REACH), (REACH, REACH)])
    alike = np.stack([padded[:, y : y + SIDE, x : x + SIDE] == color for y, x in WINDOW], -1)
    depth = np.indices(color.shape, np.float32)[1][..., None] / SIDE
    right, down = (np.concatenate([alike, np.roll(alike, -1, axis), depth], -1) for axis in (2, 1))
    return np.stack([right, down], 1).reshape(len(board), 2, -1, FEATURES)


def play(weights: Floats, games: int, seed: int, learning_rate: float = 0) -> NDArray[np.int64]:
    """Plays one game on each board, learning from each move's points. Gives the scores."""
    envs = TercetVectorEnv(games)
    observation, info = envs.reset(seed=seed)
    random = np.random.default_rng(seed)
    for _ in range(MOVES):
        features = features_of(observation["board"])
        logits = np.einsum("gdcf,df->gdc", features, weights).reshape(games, -1)
        logits[info["action_mask"] == 0] = -1e9
        actions = np.argmax(logits + random.gumbel(size=logits.shape), axis=1)
        observation, points, _, _, info = envs.step(actions)
        if learning_rate:
            odds = np.exp(logits - logits.max(axis=1, keepdims=True))
            surprise = np.eye(logits.shape[1])[actions] - odds / odds.sum(axis=1, keepdims=True)
            advantage = np.log1p(points) - np.log1p(points).mean()
            credit = (surprise * advantage[:, None]).reshape(features.shape[:3]).astype(np.float32)
            weights += learning_rate / games * np.einsum("gdc,gdcf->df", credit, features)
    return np.asarray(info["score"])


def main() -> None:
    weights = np.zeros((2, FEATURES), np.float32)  # All legal swaps are as likely: `random`.
    before = play(weights, games=500, seed=1_000_000)
    for batch in range(20):
        play(weights, games=128, seed=128 * batch, learning_rate=2)
    after = play(weights, games=500, seed=1_000_000)
    for name, scores in (("random", before), ("trained", after)):
        print(f"{name} scores {scores.mean():.0f} +- {scores.std() / len(scores) ** 0.5:.0f}")


if __name__ == "__main__":
    main()
