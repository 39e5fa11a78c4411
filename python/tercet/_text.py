"""A position as text for people."""

import re
from collections.abc import Callable, Sequence
from string import ascii_lowercase

from . import _native

# Places in a terminal's 256 colors, by a gem's letter.
_SHADES = {"r": 196, "o": 208, "y": 220, "g": 40, "b": 33, "p": 135, "c": 44, "w": 250}


def _painted(token: str) -> str:
    gem = re.match(r"[a-z](?!\w)", token)
    shade = _SHADES.get(gem[0]) if gem else None
    return f"\x1b[1;38;5;{shade}m{token}\x1b[0m" if shade else token


def _table(rows: Sequence[str], paint: Callable[[str], str] = str) -> list[str]:
    tokens = [row.split() for row in rows]
    widths = [max(map(len, column)) for column in zip(*tokens, strict=True)]

    def line(label: object, row: Sequence[str], paint: Callable[[str], str]) -> str:
        cells = (paint(t) + " " * (width - len(t)) for t, width in zip(row, widths, strict=True))
        return f"{label!s:>2}  {' '.join(cells)}".rstrip()

    letters = line("", ascii_lowercase[: len(widths)], str)
    return [letters, *(line(number, row, paint) for number, row in enumerate(tokens, 1))]


def position_text(position: _native.Position, *, color: bool) -> str:
    seen = position.describe()
    lines = _table(seen["grid"], _painted if color else str)
    for heading, layers in (("jelly", position.jelly()), ("locks", position.locks())):
        if any(map(any, layers)):
            lines += ["", heading.capitalize(), *_table(seen[heading])]
    tiers = {thing["tier"] for thing in position.things()}
    for tier in ("cover", "floor"):
        if tier in tiers:
            lines += ["", f"{tier.capitalize()}s", *_table(seen[f"{tier}s"])]
    facts = [seen["status"].capitalize(), f"score {seen['score']}"]
    if seen["moves_left"] is not None:
        facts.append(f"moves left {seen['moves_left']}")
    facts += [f"{goal} {remaining}" for goal, remaining in seen["goals"].items()]
    lines += ["", ", ".join(facts)]
    if counts := [f"{counter} {value}" for counter, value in seen["counters"].items()]:
        lines.append(f"Counted: {', '.join(counts)}")
    return "\n".join(lines)
