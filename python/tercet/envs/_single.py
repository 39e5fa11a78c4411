"""One game as a Gymnasium environment."""

import operator
from string import ascii_lowercase
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from .. import _native
from .._arguments import whole_number
from .._errors import TercetError
from .._game import Game
from .._level import LevelLike
from . import _task
from ._observations import encoding_of
from ._task import Arrays, Frame, Reward

_TAP_PLANE = 2


class TercetEnv(gymnasium.Env[Arrays, np.int64]):
    """A level, or by default the classic game. An action is a swap or tap; an episode is a game."""

    metadata = _task.METADATA

    def __init__(
        self,
        level: LevelLike | None = None,
        *,
        reward: Reward = "points",
        one_hot: bool = False,
        render_mode: str | None = None,
    ) -> None:
        _task.check_choices(reward, render_mode)
        # SyncVectorEnv writes to it.
        self.metadata = dict(self.metadata)
        self.level = _task.level_or_classic(level)
        self.render_mode = render_mode
        self.action_space = _task.action_space(self.level)
        self._encoding = encoding_of(self.level, one_hot=one_hot)
        self.observation_space = self._encoding.space
        self.plane_names = self._encoding.plane_names
        self._reward = reward
        self._game: Game | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        super().reset(seed=seed)
        self._game = Game(self.level, _task.game_seed(seed, self.np_random))
        observation, _, info = self._observe(accepted=False)
        return observation, info

    def step(self, action: SupportsIndex) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        accepted, points = _native.play_action(self._current(), operator.index(action))
        observation, ended, info = self._observe(accepted=accepted)
        reward = points if self._reward == "points" else accepted and info["won"]
        return observation, float(reward), ended, False, info

    def render(self) -> Frame | None:  # type: ignore[override]
        if self.render_mode is None:
            return None
        return _task.render(self._current().position(), self.render_mode)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        return np.asarray(_native.observe(self._current())["action_mask"][0], np.bool_)

    def game(self) -> Game:
        """A copy of the episode's game, to look at, search from or save as a replay."""
        return Game._of(self.level, self._current().copy())

    def move_of(self, action: SupportsIndex) -> str:
        """An action as a move's text, such as "c4-d4" or "tap:c4"."""
        height, width = self.level.height, self.level.width
        last = _native.action_count(self.level._native) - 1
        plane, cell = divmod(whole_number("action", action, last), height * width)
        row, column = divmod(cell, width)
        if plane == _TAP_PLANE:
            return f"tap:{ascii_lowercase[column]}{row + 1}"
        to_row, to_column = row + plane, column + 1 - plane
        if to_row == height or to_column == width:
            raise TercetError(f"Action {action} leads off the board.")
        return f"{ascii_lowercase[column]}{row + 1}-{ascii_lowercase[to_column]}{to_row + 1}"

    swap_of = move_of

    def _current(self) -> _native.Game:
        if self._game is None:
            raise ResetNeeded("Call reset first.")
        return self._game._native

    def _observe(self, *, accepted: bool) -> tuple[Arrays, bool, dict[str, Any]]:
        arrays = {key: batch[0] for key, batch in _native.observe(self._current()).items()}
        info = {
            "action_mask": arrays["action_mask"],
            "score": int(arrays["score"]),
            "won": bool(arrays["won"]),
            "accepted": accepted,
        }
        return self._encoding.encode(arrays), bool(arrays["ended"]), info
