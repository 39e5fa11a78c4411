"""A game in progress."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self, SupportsIndex, cast

from . import _native
from ._arguments import MAX_SEED, options_text, utf8, whole_number
from ._bots import BotLike, as_bot
from ._events import Turn, turn_from
from ._level import Level, LevelLike, as_level
from ._text import position_text


@dataclass(frozen=True, slots=True, kw_only=True)
class TapGroup:
    """Gems that one tap would take. It would leave one of `makes`, picked at random."""

    color: str
    cells: tuple[str, ...]
    makes: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Thing:
    """A blocker, a cover or a floor on the board. `cell` is the top left one of its `cells`.

    `piece` is its token, as in "rack:gb", and `needs` are the colors that it still needs.
    """

    tier: str
    name: str
    piece: str
    cell: str
    cells: tuple[str, ...]
    layers: int
    needs: tuple[str, ...]


class Game:
    """Deals a level. The same level, seed and moves give the same game in every language.

    Boards are tuples of rows from the top, so `grid[3][2]` is the cell c4.
    """

    # Each seed of `reseed`, after how many moves. None if the game follows from no deal.
    _reseeds: tuple[tuple[int, int], ...] | None = ()

    def __init__(self, level: LevelLike, seed: SupportsIndex = 0) -> None:
        self._level = as_level(level)
        self._native = _native.Game(self._level._native, whole_number("seed", seed, MAX_SEED))
        self._seen: dict[str, Any] | None = None

    @classmethod
    def _of(cls, level: Level, native: _native.Game) -> Self:
        game = cls.__new__(cls)
        game._level, game._native, game._seen = level, native, None
        return game

    @classmethod
    def _shown(cls, level: Level, native: _native.Game) -> Self:
        """The game that a playtest shows to a function."""
        game = cls._of(level, native)
        game._reseeds = None
        return game

    @classmethod
    def restore(cls, replay: str | bytes) -> Self:
        """Play the text of a replay to its end. It must be true."""
        native = _native.Game.restore(utf8(replay))
        return cls._of(Level._of(native.level()), native)

    def save(self) -> str:
        """The text of a replay, which holds the level, the seed and the moves.

        A game that was reseeded has none, and raises `TercetError`.
        """
        return self._native.save()

    def copy(self) -> Self:
        """For undo or search. The copy has the same ids and the same future."""
        copy = self._of(self._level, self._native.copy())
        copy._reseeds = self._reseeds
        return copy

    def reseed(self, seed: SupportsIndex) -> None:
        """Give the position other refills to come, so that a search cannot see the real ones."""
        number = whole_number("seed", seed, MAX_SEED)
        self._native.reseed(number)
        self._seen = None
        if self._reseeds is not None:
            self._reseeds += ((self._native.move_count(), number),)

    def hint(
        self, *, bot: BotLike = "skilled", seed: SupportsIndex = 0, simulations: int | None = None
    ) -> list[str]:
        """Each legal move once, the best first, as a bot sees them. Empty once the game ends.

        `bot` is a name, or a bot file's path or dict. `seed` decides the refills that it imagines,
        and ties. `simulations` is the expert's budget.
        """
        if callable(bot):
            raise TypeError("A function ranks no moves. Give a bot's name, or a bot file.")
        options = {"bot": as_bot(bot), "seed": whole_number("seed", seed, MAX_SEED)}
        return self._native.hint(options_text({**options, "simulations": simulations}))

    def play(self, move: str) -> Turn:
        """Play "c4-d4", "tap:c4", "hammer:c4" or any other move.

        A refused move changes nothing and is no error. Text that is no move on this board is.
        """
        if not isinstance(move, str):
            raise TypeError(f'A move is text such as "c4-d4", not {type(move).__name__}.')
        self._seen = None
        return turn_from(self._native.play(move))

    def legal_swaps(self) -> list[str]:
        """Each legal swap once, upper or left cell first. Empty once the game ends."""
        return list(self._read("legal"))

    def legal_taps(self) -> list[str]:
        """Each cell that may be tapped, as in "c4", in reading order. Empty once the game ends."""
        return list(self._read("taps"))

    def legal_moves(self) -> list[str]:
        """Every move that a turn may be spent on: the swaps, then the taps, as in "tap:c4"."""
        return self.legal_swaps() + [f"tap:{cell}" for cell in self.legal_taps()]

    def groups(self) -> list[TapGroup]:
        """Those that may be tapped, in reading order of their first cells."""
        return [TapGroup(**group) for group in self._native.position().groups()]

    def things(self) -> list[Thing]:
        """Each blocker, cover and floor, by its top left cell, and from the top down."""
        return [Thing(**thing) for thing in self._native.position().things()]

    def to_svg(self) -> str:
        """A picture of the board, as the text of an SVG file."""
        return self._native.position().svg()

    @property
    def level(self) -> Level:
        return self._level

    @property
    def seed(self) -> int:
        return int(self._read("seed"))

    @property
    def played_moves(self) -> tuple[str, ...]:
        """The moves accepted so far."""
        return self._native.moves()

    @property
    def grid(self) -> tuple[tuple[str, ...], ...]:
        """The pieces' tokens, such as "r", "b*" and "crate2"; "_" is empty and "#" a gap.

        A large piece has its token on its top left cell, and "+" on its others.
        """
        return self._tokens("grid")

    @property
    def covers(self) -> tuple[tuple[str, ...], ...]:
        """Tokens as in `grid`, with "." for none."""
        return self._tokens("covers")

    @property
    def floors(self) -> tuple[tuple[str, ...], ...]:
        """Tokens as in `grid`, with "." for none."""
        return self._tokens("floors")

    @property
    def ids(self) -> tuple[tuple[int, ...], ...]:
        """The pieces as events name them; 0 for a cell without one."""
        return tuple(self._read("ids"))

    @property
    def jelly(self) -> tuple[tuple[int, ...], ...]:
        """The layers on each cell."""
        return self._native.position().jelly()

    @property
    def locks(self) -> tuple[tuple[int, ...], ...]:
        """The layers on each cell."""
        return self._native.position().locks()

    @property
    def score(self) -> int:
        return int(self._read("score"))

    @property
    def stars(self) -> int:
        return int(self._read("stars"))

    @property
    def moves_left(self) -> int | None:
        """None if the level has no move limit."""
        return cast(int | None, self._read("moves_left"))

    @property
    def goals(self) -> dict[str, int]:
        """What remains of each."""
        return dict(self._read("goals"))

    @property
    def counters(self) -> dict[str, int]:
        """The value of each counter that the level's effects name."""
        return dict(self._read("counters"))

    @property
    def status(self) -> str:
        """One of "playing", "won", "lost", "over" and "stuck"."""
        return str(self._read("status"))

    @property
    def reason(self) -> str:
        """Why the game ended, or "none"."""
        return str(self._read("reason"))

    @property
    def hash(self) -> str:
        """Of the position, as 16 hexadecimal digits."""
        return str(self._read("hash"))

    def _described(self) -> dict[str, Any]:
        if self._seen is None:
            self._seen = self._native.describe()
        return self._seen

    def _read(self, key: str) -> Any:
        return self._described()[key]

    def _tokens(self, key: str) -> tuple[tuple[str, ...], ...]:
        rows = self._described().get(key) or [". " * self._level.width] * self._level.height
        return tuple(tuple(row.split()) for row in rows)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[object, ...]]:
        if self._reseeds is None:
            raise TypeError("A playtest's game follows from no seed, so it cannot be pickled.")
        return _replayed, (self.level, self.seed, self.played_moves, self._reseeds)

    def __repr__(self) -> str:
        return f"<Game of {self.level.name!r}, seed {self.seed}, {self.status}, score {self.score}>"

    def __str__(self) -> str:
        return position_text(self._native.position(), color=False)

    def _repr_svg_(self) -> str:
        return self.to_svg()


def _replayed(
    level: Level, seed: int, moves: tuple[str, ...], reseeds: tuple[tuple[int, int], ...] = ()
) -> Game:
    game = Game(level, seed)
    played = 0
    for until, new_seed in (*reseeds, (len(moves), None)):
        for move in moves[played:until]:
            game.play(move)
        played = until
        if new_seed is not None:
            game.reseed(new_seed)
    return game
