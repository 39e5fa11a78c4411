"""What a move did. docs/events.md says which fields each kind of event sets."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _native


@dataclass(frozen=True, slots=True, kw_only=True)
class Waypoint:
    """Where a falling piece is at one tick, and how it gets there."""

    cell: str
    tick: int
    hop: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """One thing that happened. Fields that its kind does not set are None or empty.

    Later versions add kinds: skip those that you do not know.
    """

    kind: str
    step: int
    cause: str
    points: int
    goals: dict[str, int]
    id: int | None = None
    piece: str | None = None
    cell: str | None = None
    to: str | None = None
    cells: tuple[str, ...] = ()
    shape: str | None = None
    group: int | None = None
    wave: int | None = None
    count: int | None = None
    path: tuple[Waypoint, ...] = ()
    status: str | None = None
    reason: str | None = None
    counter: str | None = None
    tier: str | None = None


def _event_from(event: dict[str, Any]) -> Event:
    event["path"] = tuple(Waypoint(**point) for point in event.get("path", ()))
    return Event(**event)


class _LazyEvents:
    """Fills a turn's `events` when they are first read, which a search never does."""

    __slots__ = ("_played",)

    # Hidden from type checkers, which would then accept any attribute.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name == "events":
                events = tuple(map(_event_from, self._played.events()))
                object.__setattr__(self, name, events)
            return object.__getattribute__(self, name)


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn(_LazyEvents):
    """The result of one move. `refusal` says why it was not accepted, or is "none"."""

    move: str
    accepted: bool
    refusal: str
    steps: int
    cleared: int
    points: int
    events: tuple[Event, ...]


def turn_from(played: _native.Turn) -> Turn:
    turn = Turn(**played.summary())
    object.__delattr__(turn, "events")
    object.__setattr__(turn, "_played", played)
    return turn
