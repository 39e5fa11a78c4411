"""What the single and the vector environment have in common."""

from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .. import _native
from .._arguments import MAX_SEED
from .._errors import TercetError
from .._level import Level, LevelLike, as_level
from .._text import position_text

Arrays: TypeAlias = dict[str, NDArray[Any]]
Reward: TypeAlias = Literal["points", "win"]
Frame: TypeAlias = str | NDArray[np.uint8]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}
# An illegal action costs no move, and some levels have no limit.
MAX_EPISODE_STEPS = 1000


def level_or_classic(level: LevelLike | None) -> Level:
    return as_level(Path(__file__).with_name("classic.json") if level is None else level)


def check_choices(reward: str, render_mode: str | None) -> None:
    if reward not in ("points", "win"):
        raise TercetError(f'reward must be "points" or "win", not {reward!r}.')
    if render_mode not in (None, *METADATA["render_modes"]):
        raise TercetError(f'render_mode must be "ansi" or "rgb_array", not {render_mode!r}.')


def action_space(level: Level) -> spaces.Space[np.int64]:
    return spaces.Discrete(_native.action_count(level._native))


def plane_names(level: Level) -> tuple[str, ...]:
    return tuple(_native.plane_limits(level._native))


def _highest_remainders(level: Level, limits: dict[str, int]) -> list[int]:
    layers = sum(limit for name, limit in limits.items() if name.endswith("layers"))
    cells = level.width * level.height
    by_word = {"all": layers * cells, "fill": cells}
    counts = (goal["pieces"] if isinstance(goal, dict) else goal for goal in level.goals.values())
    return [by_word[count] if isinstance(count, str) else count for count in counts]


def observation_space(level: Level) -> spaces.Space[Any]:
    limits = _native.plane_limits(level._native)
    by_plane = np.array(list(limits.values()), np.int8)
    highest = by_plane[:, None, None] * np.ones((level.height, level.width), np.int8)
    parts: dict[str, spaces.Space[Any]] = {"board": spaces.Box(0, highest, dtype=np.int8)}
    if level.goals:
        parts["goals"] = spaces.Box(0, np.array(_highest_remainders(level, limits)), dtype=np.int64)
    if level.moves is not None:
        parts["moves_left"] = spaces.Box(0, level.moves, (1,), np.int64)
    return spaces.Dict(parts)


def observation_in(arrays: Arrays) -> Arrays:
    return {key: arrays[key] for key in ("board", "goals", "moves_left") if key in arrays}


def game_seed(seed: int | None, random: np.random.Generator) -> int:
    """A seeded reset deals that seed's game, and later ones draw theirs."""
    return int(random.bit_generator.random_raw()) if seed is None else seed & MAX_SEED


def render(position: _native.Position, mode: str) -> Frame:
    if mode == "ansi":
        return position_text(position, color=True) + "\n"
    # Cairo is loaded only by those who want pictures.
    from ._raster import rasterize

    return rasterize(position)
