"""Gymnasium environments. Importing this registers "Tercet-v0". See docs/gymnasium.md."""

import gymnasium

from . import _task
from ._single import TercetEnv
from ._vector import TercetVectorEnv

__all__ = ["TercetEnv", "TercetVectorEnv"]

gymnasium.register(
    "Tercet-v0",
    entry_point="tercet.envs:TercetEnv",
    vector_entry_point="tercet.envs:TercetVectorEnv",
    max_episode_steps=_task.MAX_EPISODE_STEPS,
)
