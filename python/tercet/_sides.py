"""One side of a comparison: levels to play, or the results of an earlier playtest."""

import csv
import io
import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from . import _native
from ._bots import Bot, bot_name
from ._errors import TercetError, naming_file
from ._files import read_file
from ._level import Level
from ._results import PlaytestResult
from ._search import FoundLevel, Levels, find_levels, is_path
from ._settings import Variant, variants_of

SideLike: TypeAlias = Levels | PlaytestResult | Iterable[PlaytestResult]


@dataclass(slots=True)
class Row:
    """One level, for one bot and one combination of settings."""

    name: str
    file: str | None
    id: str | None
    bot: str
    set: str | None
    count: tuple[int, int] = (0, 0)  # Games and wins.
    to_play: tuple[Level, Bot] | None = None


@dataclass(slots=True)
class Side:
    rows: list[Row] = field(default_factory=list)
    found: list[FoundLevel] = field(default_factory=list)  # Empty for earlier results.
    variants: list[Variant] = field(default_factory=list)

    def seat(self, bots: Sequence[Bot]) -> None:
        """Makes the rows of its levels."""
        for variant in self.variants:
            level, file = variant.found.level, variant.found.file
            for bot in bots:
                row = _row(level.name, file, level._native.id, bot_name(bot), variant.settings)
                row.to_play = level, bot
                self.rows.append(row)


def load_side(source: SideLike, settings: Mapping[str, Any] | None) -> Side:
    if is_path(source) and Path(source).is_file():
        kind, _, _ = _native.identify(read_file(source))
        if kind in ("saved playtest", "playtest table"):
            with naming_file(source):
                return Side(_saved_rows(Path(source), is_table=kind == "playtest table"))
    is_single = isinstance(source, PlaytestResult | Level | str | os.PathLike | Mapping)
    items: list[Any] = [source] if is_single else list(source)  # type: ignore[arg-type]
    results = [item for item in items if isinstance(item, PlaytestResult)]
    if not results:
        found = find_levels(items)
        return Side([], found, variants_of(found, settings))
    if len(results) < len(items):
        raise TypeError("One side of a comparison has either levels or results, but not both.")
    return Side([_row(r.name, r.file, r.id, r.bot, r.set, (r.games, r.wins)) for r in results])


def _row(
    name: str,
    file: str | None,
    level_id: str | None,
    bot: str,
    settings: Mapping[str, Any] | str,
    count: tuple[int, int] = (0, 0),
) -> Row:
    text = settings if isinstance(settings, str) else _settings_text(settings)
    return Row(
        name or Path(file or "").stem, file or None, level_id or None, bot, text or None, count
    )


def _settings_text(settings: Mapping[str, Any]) -> str:
    """As a table of results has it: "moves=22 rules.aim=best"."""
    compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    return " ".join(
        f"{key}={value if isinstance(value, str) else compact(value)}"
        for key, value in settings.items()
    )


def _saved_row(entry: Mapping[str, Any]) -> Row:
    name, file, level_id, bot = (str(entry.get(key) or "") for key in ("name", "file", "id", "bot"))
    games, wins = int(str(entry["games"])), int(str(entry["wins"]))
    if not (0 < games < 2**64 and 0 <= wins <= games):
        raise ValueError("Each level needs at least one game, and no more wins than games.")
    return _row(name, file, level_id, bot, entry.get("set") or "", (games, wins))


def _saved_rows(path: Path, *, is_table: bool) -> list[Row]:
    """What `tercet playtest` printed with --json, or wrote with --csv."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    try:
        entries = _table_entries(text) if is_table else json.loads(text)["levels"]
        rows = [_saved_row(entry) for entry in entries]
    except (ValueError, LookupError, TypeError, AttributeError, csv.Error) as error:
        raise TercetError(f"These are not the whole results of a playtest ({error!r}).") from None
    if not rows:
        raise TercetError("These results have no levels.")
    return rows


def _table_entries(text: str) -> list[dict[str, str]]:
    # A spreadsheet may have saved it again, with the separator of its own language.
    separator = next((letter for letter in text if letter in ",;\t"), ",")
    return [
        # Without the apostrophe that kept a cell from being a formula.
        {column: re.sub(r"^'(?=[-=+@])", "", cell or "") for column, cell in row.items() if column}
        for row in csv.DictReader(io.StringIO(text), delimiter=separator)
    ]


def pair_rows(
    before: Sequence[Row], after: Sequence[Row]
) -> tuple[list[tuple[Row, Row]], list[Row], list[Row]]:
    """The pairs, the removed and the added.

    Rows are paired by level, among those of the same bot and settings. If each side has only one
    bot, or one combination of settings, those need not be the same.
    """
    sides = before, after
    by_bot = any(len({row.bot for row in side}) > 1 for side in sides)
    by_set = any(len({row.set for row in side}) > 1 for side in sides)
    groups: dict[tuple[str, str], tuple[list[Row], list[Row]]] = {}
    for place, side in enumerate(sides):
        for row in side:
            key = row.bot if by_bot else "", (row.set or "") if by_set else ""
            groups.setdefault(key, ([], []))[place].append(row)
    old_folder, new_folder = (
        os.path.commonprefix([row.file or "" for row in side]).rfind("/") + 1 for side in sides
    )

    def labels(rows: Sequence[Row], folder: int) -> list[tuple[str, str, str]]:
        return [(row.id or "", (row.file or "")[folder:], row.name) for row in rows]

    pairs, removed, added = [], [], []
    for _, (old, new) in sorted(groups.items()):
        both, gone, fresh = _native.pair_levels(labels(old, old_folder), labels(new, new_folder))
        pairs += [(old[one], new[other]) for one, other in both]
        removed += [old[place] for place in gone]
        added += [new[place] for place in fresh]
    return pairs, removed, added
