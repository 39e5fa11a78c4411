"""A match-3 engine: levels, games, replays and playtests.

The Gymnasium environments are in `tercet.envs`.
"""

from . import _native
from ._compare import Change, ComparedLevel, Comparison, compare
from ._errors import Problem, TercetError
from ._events import Event, Turn, Waypoint
from ._game import Game, TapGroup, Thing
from ._import import Imported, ImportedLevel, draft_mapping, import_levels
from ._learn import LearnedBot, learn
from ._level import Level, OwnPiece, OwnSpecial
from ._playtest import TargetCheck, check_targets, playtest
from ._results import GoalResult, PlaytestResult, Unaided, WinCount
from ._seeds import Deal, DealSurvey, seeds
from ._verify import Difference, Verdict, verify

__version__: str = _native.version

__all__ = [
    "Change",
    "ComparedLevel",
    "Comparison",
    "Deal",
    "DealSurvey",
    "Difference",
    "Event",
    "Game",
    "GoalResult",
    "Imported",
    "ImportedLevel",
    "LearnedBot",
    "Level",
    "OwnPiece",
    "OwnSpecial",
    "PlaytestResult",
    "Problem",
    "TapGroup",
    "TargetCheck",
    "TercetError",
    "Thing",
    "Turn",
    "Unaided",
    "Verdict",
    "Waypoint",
    "WinCount",
    "check_targets",
    "compare",
    "draft_mapping",
    "import_levels",
    "learn",
    "playtest",
    "seeds",
    "verify",
]
