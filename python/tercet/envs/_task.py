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


def game_seed(seed: int | None, random: np.random.Generator) -> int:
    """A seeded reset deals that seed's game, and later ones draw theirs."""
    return int(random.bit_generator.random_raw()) if seed is None else seed & MAX_SEED


def render(position: _native.Position, mode: str) -> Frame:
    if mode == "ansi":
        return position_text(position, color=True) + "\n"
    # Cairo is loaded only by those who want pictures.
    from ._raster import rasterize

    return rasterize(position)
