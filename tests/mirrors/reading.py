"""Finds lists of names in source files and pages, and compares them with a table's."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

QUOTED = r'"([\w$]+)"'
TICKED = r"`([\w$]+)`"
WORDS = r"\w+"
FIRST_COLUMN = r"(?m)^\|([^|]*)\|"
MEMBERS = r"(\w+)\??:"

faults = []


def snake_case(name):
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


@dataclass
class Place:
    """A part of a file. One that is not found has no text, and is reported once."""

    file: str
    line: int
    text: str | None

    def within(self, pattern):
        """The pattern's first group. In a pattern, `...` is as little text as will do."""
        if self.text is None:
            return self
        found = re.search(pattern.replace("...", r"[\s\S]*?"), self.text)
        if not found:
            faults.append(f"{self.file}:{self.line}: nothing matches {pattern}. Has it moved?")
            return Place(self.file, self.line, None)
        return Place(self.file, self.line + self.text.count("\n", 0, found.start(1)), found[1])

    def table(self, heading):
        """The rows of the Markdown table whose first line starts so."""
        return self.within(rf"(?m)^{re.escape(heading)}.*\n.*\n((?:\|.*\n)+)")

    def names(self, *patterns):
        """What the last pattern finds in what those before it find."""
        found = [self.text or ""]
        for pattern in patterns:
            found = [name for text in found for name in re.findall(pattern, text)]
        return found

    def without_comments(self):
        plain = self.text and re.sub(r"//.*|/\*.*?\*/", "", self.text)
        return Place(self.file, self.line, plain)

    def has(self, what, expected, found):
        if self.text is None:
            return
        start = f"{self.file}:{self.line}: {what}"
        faults.extend(f'{start} lacks "{name}"' for name in sorted({*expected} - {*found}))
        faults.extend(f'{start} has a stale "{name}"' for name in sorted({*found} - {*expected}))

    def lists(self, what, expected, *patterns):
        self.has(what, expected, self.names(*patterns))


def file(path):
    return Place(path, 1, (ROOT / path).read_text(encoding="utf-8"))
