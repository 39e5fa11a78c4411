"""Trains Stable-Baselines3's PPO on a small level, and compares it with three of the bots.

Usage: masked_ppo.py [STEPS]
"""

import sys
from typing import Any

import gymnasium
import torch
from gymnasium import spaces
from gymnasium.wrappers import TransformObservation
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.policies import MultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

import tercet
from tercet.envs import TercetEnv

LEVEL = {"colors": 5, "moves": 8, "goals": {"red": 18}, "grid": ["......"] * 6}
SWAPS = 2 * 6 * 6
GAMES = 2000
UNSEEN = 1_000_000  # The seed of the first deal on which the trained policy is judged.


def make_env() -> gymnasium.Env[Any, Any]:
    """Adds the legal swaps to the observation, since PPO shows a policy nothing else."""
    env = TercetEnv(LEVEL, reward="win", one_hot=True)
    assert isinstance(env.observation_space, spaces.Dict)
    space = spaces.Dict({**env.observation_space, "legal": spaces.MultiBinary(SWAPS)})
    return TransformObservation(env, lambda seen: seen | {"legal": env.action_masks()}, space)


class Network(BaseFeaturesExtractor):
    """Gives a logit for each swap, and then the position's value. All cells share their weights."""

    def __init__(self, space: spaces.Dict) -> None:
        super().__init__(space, SWAPS + 1)
        self.cells = nn.Sequential(nn.Conv2d(len(space["board"].sample()), 12, 1))
        for inputs in (12, 24, 24):
            self.cells.extend(nn.Sequential(nn.Conv2d(inputs, 24, 3, padding=1), nn.ReLU()))
        self.swaps = nn.Conv2d(24, 2, 1)
        self.value = nn.Sequential(nn.Linear(24 + 2, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(self, seen: dict[str, torch.Tensor]) -> torch.Tensor:
        cells = self.cells(seen["board"])
        logits = self.swaps(cells).flatten(1).masked_fill(seen["legal"] == 0, -1e8)
        value = self.value(torch.cat([cells.mean((2, 3)), seen["goals"], seen["moves_left"]], 1))
        return torch.cat([logits, value], 1)


class Columns(nn.Module):
    def __init__(self, columns: slice) -> None:
        super().__init__()
        self.columns = columns

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return features[:, self.columns]


class MaskedPolicy(MultiInputActorCriticPolicy):
    """Takes the network's outputs as they are. A further layer would undo the mask."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        options |= {"net_arch": [], "features_extractor_class": Network}
        super().__init__(*arguments, **options)
        self.add_module("action_net", Columns(slice(SWAPS)))
        self.add_module("value_net", Columns(slice(SWAPS, None)))


def wins(model: PPO, seed: int) -> bool:
    env = make_env()
    observation, info = env.reset(seed=seed)
    ended = False
    while not ended:
        action, _ = model.predict(observation, deterministic=True)
        observation, _, ended, _, info = env.step(action)
    return bool(info["won"])


def report(player: str, win_rate: float) -> None:
    margin = 1.96 * (win_rate * (1 - win_rate) / GAMES) ** 0.5
    print(f"{player} wins {win_rate:.1%} +- {margin:.1%}")


def main() -> None:
    torch.set_num_threads(1)
    envs = make_vec_env(make_env, n_envs=64, seed=0)
    model = PPO(MaskedPolicy, envs, 1e-3, n_steps=32, batch_size=256, n_epochs=3, seed=0)
    model.learn(int(sys.argv[1]) if len(sys.argv) > 1 else 400_000)

    report("PPO", sum(wins(model, seed=UNSEEN + game) for game in range(GAMES)) / GAMES)
    for bot in ("random", "casual", "greedy"):
        report(bot, tercet.playtest(LEVEL, bot=bot, games=GAMES, threads=1).win_rate)


if __name__ == "__main__":
    main()
