"""A match-3 engine: levels, games, replays and playtests.

The Gymnasium environments are in `tercet.envs`.
"""

from . import _native
from ._errors import Problem, TercetError
from ._events import Event, Turn, Waypoint
from ._game import Game, TapGroup
from ._level import Level, OwnSpecial
from ._playtest import playtest
from ._results import GoalResult, PlaytestResult
from ._verify import Difference, Verdict, verify

__version__: str = _native.version

__all__ = [
    "Difference",
    "Event",
    "Game",
    "GoalResult",
    "Level",
    "OwnSpecial",
    "PlaytestResult",
    "Problem",
    "TapGroup",
    "TercetError",
    "Turn",
    "Verdict",
    "Waypoint",
    "playtest",
    "verify",
]
