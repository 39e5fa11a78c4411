"""Gymnasium environments. Importing this registers "Tercet-v0". See docs/gymnasium.md."""

import gymnasium

from ._single import TercetEnv
from ._vector import TercetVectorEnv

__all__ = ["TercetEnv", "TercetVectorEnv"]

gymnasium.register(
    "Tercet-v0",
    entry_point="tercet.envs:TercetEnv",
    vector_entry_point="tercet.envs:TercetVectorEnv",
    # An illegal swap costs no move, and some levels have no limit.
    max_episode_steps=1000,
)
