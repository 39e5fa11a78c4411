"""The two forms of an observation. Each encodes the engine's arrays, of one board or of a batch."""

from typing import Any

import numpy as np
from gymnasium import spaces

from .. import _native
from .._level import Level
from ._task import Arrays

_CATEGORIES = ("color", "special", "blocker", "cover", "floor", "fence")
_PARTS = ("part", "cover_part", "floor_part")


def _highest_remainders(level: Level, limits: dict[str, int]) -> list[int]:
    layers = sum(limit for name, limit in limits.items() if name.endswith("layers"))
    cells = level.width * level.height
    by_word = {"all": layers * cells, "fill": cells}
    counts = (goal["pieces"] if isinstance(goal, dict) else goal for goal in level.goals.values())
    return [by_word[count] if isinstance(count, str) else count for count in counts]


def _highest_values(level: Level, limits: dict[str, int]) -> Arrays:
    by_plane = np.array(list(limits.values()), np.int8)
    highest: Arrays = {
        "board": by_plane[:, None, None] * np.ones((level.height, level.width), np.int8)
    }
    if level.goals:
        highest["goals"] = np.array(_highest_remainders(level, limits), np.int64)
    if level.moves is not None:
        highest["moves_left"] = np.array([level.moves], np.int64)
    return highest


class WholeNumbers:
    """The engine's own numbers."""

    def __init__(self, level: Level) -> None:
        limits = _native.plane_limits(level._native)
        highest = _highest_values(level, limits)
        self.plane_names = tuple(limits)
        self.space: spaces.Space[Any] = spaces.Dict(
            {key: spaces.Box(0, high, dtype=high.dtype.type) for key, high in highest.items()}
        )
        self._keys = tuple(highest)

    def encode(self, arrays: Arrays) -> Arrays:
        return {key: arrays[key] for key in self._keys}


class OneHot:
    """For a neural network: a plane for each category, and each count as a share of its highest."""

    def __init__(self, level: Level) -> None:
        limits = _native.plane_limits(level._native)
        # For each new plane: its name, its source, and the category that it marks, or else 0.
        planes: list[tuple[str, int, int]] = []
        for source, (name, limit) in enumerate(limits.items()):
            if name in _CATEGORIES + _PARTS:
                planes += [(f"{name}_{number}", source, number) for number in range(1, limit + 1)]
            else:
                planes.append((name, source, 0))
        self.plane_names = tuple(name for name, _, _ in planes)
        self._sources = np.array([source for _, source, _ in planes])
        self._categories = np.array([number for _, _, number in planes], np.int8)[:, None, None]

        highest = _highest_values(level, limits)
        highest["board"] = highest["board"][self._sources]
        self._highest = {key: high.astype(np.float32) for key, high in highest.items()}
        self.space: spaces.Space[Any] = spaces.Dict(
            {key: spaces.Box(0, 1, high.shape, np.float32) for key, high in highest.items()}
        )

    def encode(self, arrays: Arrays) -> Arrays:
        planes = arrays["board"].take(self._sources, axis=-3)
        numbers = arrays | {"board": planes}
        shares = {key: numbers[key].astype(np.float32) / top for key, top in self._highest.items()}
        np.copyto(shares["board"], planes == self._categories, where=self._categories > 0)
        return shares


def encoding_of(level: Level, *, one_hot: bool) -> WholeNumbers | OneHot:
    return OneHot(level) if one_hot else WholeNumbers(level)
