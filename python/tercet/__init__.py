"""A match-3 engine: levels, games, replays and playtests.

The Gymnasium environments are in `tercet.envs`.
"""

from . import _native
from ._errors import Problem, TercetError
from ._events import Event, Turn, Waypoint
from ._game import Game, TapGroup, Thing
from ._import import Imported, ImportedLevel, draft_mapping, import_levels
from ._level import Level, OwnPiece, OwnSpecial
from ._playtest import playtest
from ._results import GoalResult, PlaytestResult
from ._verify import Difference, Verdict, verify

__version__: str = _native.version

__all__ = [
    "Difference",
    "Event",
    "Game",
    "GoalResult",
    "Imported",
    "ImportedLevel",
    "Level",
    "OwnPiece",
    "OwnSpecial",
    "PlaytestResult",
    "Problem",
    "TapGroup",
    "TercetError",
    "Thing",
    "Turn",
    "Verdict",
    "Waypoint",
    "draft_mapping",
    "import_levels",
    "playtest",
    "verify",
]
