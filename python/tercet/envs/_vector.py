"""Many games of one level, stepped in one native call."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._errors import TercetError
from .._level import LevelLike
from . import _task
from ._observations import encoding_of
from ._task import Arrays, Frame, Reward

Flags = NDArray[np.bool_]


class TercetVectorEnv(VectorEnv[Arrays, ArrayLike, NDArray[Any]]):
    """Gives what a `SyncVectorEnv` of `TercetEnv`s gives, in each of its autoreset modes."""

    def __init__(
        self,
        num_envs: int,
        level: LevelLike | None = None,
        *,
        reward: Reward = "points",
        one_hot: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        _task.check_choices(reward, render_mode)
        self.num_envs = operator.index(num_envs)
        if self.num_envs < 1:
            raise TercetError(f"num_envs must be at least 1, not {num_envs}.")
        # As in `gymnasium.make`, None is the registered limit, and -1 is no limit.
        if max_episode_steps is None:
            max_episode_steps = _task.MAX_EPISODE_STEPS
        self._step_limit = None if max_episode_steps == -1 else max_episode_steps
        if self._step_limit is not None and self._step_limit < 1:
            raise TercetError(f"max_episode_steps must be at least 1, not {max_episode_steps}.")
        self.level = _task.level_or_classic(level)
        self.render_mode = render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_task.METADATA, "autoreset_mode": self.autoreset_mode}
        self.single_action_space = _task.action_space(self.level)
        self._encoding = encoding_of(self.level, one_hot=one_hot)
        self.plane_names = self._encoding.plane_names
        self.single_observation_space = self._encoding.space
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._reward = reward
        self._boards = _native.Boards(self.level._native, self.num_envs)
        self._randoms: dict[int, np.random.Generator] = {}
        self._steps = np.zeros(self.num_envs, np.int64)
        self._finished = self._flags(False)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Arrays, dict[str, Any]]:
        """Board n gets `seed + n`, or its own from a list. `options["reset_mask"]` picks boards."""
        chosen = np.asarray((options or {}).get("reset_mask", self._flags(True)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise TercetError(f"reset_mask must be an array of {self.num_envs} booleans.")
        if not chosen.all():
            self._require_reset()
        seeds = self._seed_list(seed)
        boards: list[int] = np.flatnonzero(chosen).tolist()
        self._randoms |= {
            board: seeding.np_random(seeds[board])[0]
            for board in boards
            if seeds[board] is not None or board not in self._randoms
        }
        super().reset(seed=seeds[0])
        self._deal(chosen, seeds)
        arrays = self._boards.observe()
        return self._encoding.encode(arrays), _info(arrays, self._flags(False), chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Arrays, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        self._require_reset()
        resting = self._finished.copy()
        if self.autoreset_mode is AutoresetMode.DISABLED and resting.any():
            raise ResetNeeded(f"Reset the boards that have ended: {np.flatnonzero(resting)}.")
        played = self._boards.play(self._action_array(actions), resting)
        self._steps += 1
        self._deal(resting)

        arrays = self._boards.observe()
        accepted = played["accepted"]
        rewards = played["points"] if self._reward == "points" else accepted & arrays["won"]
        terminated = arrays["ended"] & ~resting
        truncated = self._steps >= self._step_limit if self._step_limit else self._flags(False)
        self._finished = terminated | truncated

        final: dict[str, Any] = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._finished.any():
            ended = self._finished.copy()
            final = _final_info(self._encoding.encode(arrays), arrays, accepted, ended)
            accepted = accepted & ~ended
            self._deal(ended)
            arrays = self._boards.observe()
        info = _info(arrays, accepted, self._flags(True)) | final
        observations = self._encoding.encode(arrays)
        return observations, rewards.astype(np.float64), terminated, truncated, info

    def render(self) -> tuple[Frame, ...] | None:  # type: ignore[override]
        if self.render_mode is None:
            return None
        self._require_reset()
        positions = map(self._boards.position, range(self.num_envs))
        return tuple(_task.render(position, self.render_mode) for position in positions)

    def _flags(self, value: bool) -> Flags:
        return np.full(self.num_envs, value)

    def _require_reset(self) -> None:
        if not self._randoms:
            raise ResetNeeded("Call reset for all boards first.")

    def _seed_list(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            return range(int(seed), int(seed) + self.num_envs)
        if len(seed) != self.num_envs:
            raise TercetError(f"There must be {self.num_envs} seeds, not {len(seed)}.")
        return [None if each is None else operator.index(each) for each in seed]

    def _action_array(self, actions: ArrayLike) -> NDArray[np.int64]:
        array = np.asarray(actions)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            raise TercetError(
                f"There must be {self.num_envs} whole numbers as actions,"
                f" not {array.dtype} of shape {array.shape}."
            )
        return np.ascontiguousarray(array, np.int64)

    def _deal(self, chosen: Flags, seeds: Sequence[int | None] | None = None) -> None:
        boards: list[int] = np.flatnonzero(chosen).tolist()
        if not boards:
            return
        dealt = [_task.game_seed(seeds[n] if seeds else None, self._randoms[n]) for n in boards]
        self._boards.deal(boards, dealt)
        self._steps[chosen] = 0
        self._finished[chosen] = False


def _info(arrays: Arrays, accepted: Flags, present: Flags) -> dict[str, Any]:
    """Beside each key, `_key` says which boards have it."""
    values = {key: arrays[key] for key in ("action_mask", "score", "won")} | {"accepted": accepted}
    return values | {f"_{key}": present.copy() for key in values}


def _final_info(batch: Arrays, arrays: Arrays, accepted: Flags, ended: Flags) -> dict[str, Any]:
    observations = np.full(len(ended), None)
    for board in np.flatnonzero(ended):
        observations[board] = {key: rows[board].copy() for key, rows in batch.items()}
    return {
        "final_obs": observations,
        "_final_obs": ended.copy(),
        "final_info": _info(arrays, accepted, ended),
        "_final_info": ended.copy(),
    }
