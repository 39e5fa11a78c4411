"""Where the text of levels, of the rulebooks that they extend and of other files comes from."""

import json
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from . import _native
from ._arguments import utf8

PathLike: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = str | bytes | Mapping[str, Any]
Files: TypeAlias = Callable[[str], Source | None] | Mapping[str, Source]

# One more than the engine's largest limit, so that it refuses a longer file, or an endless one.
_MOST_BYTES_READ = (16 << 20) + 1


def text_of(source: Source) -> bytes:
    if isinstance(source, Mapping):
        source = json.dumps(dict(source), ensure_ascii=False)
    return utf8(source)


def read_file(path: PathLike) -> bytes:
    with Path(path).open("rb") as file:
        return file.read(_MOST_BYTES_READ)


def read_rulebook(path: str) -> bytes | None:
    """A level chose this path, and reading a pipe or a device might never end."""
    return read_file(path) if Path(path).is_file() else None


def opener(files: Files, opened: dict[str, bytes]) -> Callable[[bytes], bytes | str]:
    """As the native module wants it: it gives a file's bytes, or why not. It fills `opened`."""
    find = files.get if isinstance(files, Mapping) else files
    if not callable(find):
        raise TypeError(f"files must be a function or a dict, not {type(files).__name__}.")

    def open_file(wanted: bytes) -> bytes | str:
        path = os.fsdecode(wanted)
        try:
            source = find(path)
        except OSError as error:
            return f"{error.strerror or error}."
        if source is None:
            return "There is no such file."
        opened[path] = text_of(source)
        return opened[path]

    return open_file


def resolve_path(file: str, named: str) -> str:
    """Where a path leads that stands in this file."""
    return os.fsdecode(_native.resolve_path(os.fsencode(Path(file).as_posix()), named))


def name_order(path: str) -> str:
    """Sorts in any letter case, with level9 before level10."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), path).lower()


def json_files_in(folder: str, seen: set[Path] | None = None) -> list[str]:
    """In and below it, in `name_order`. It leaves out what is hidden, and reads no folder twice."""
    home = Path(folder).resolve()
    seen = {*home.parents} if seen is None else seen
    if home in seen:
        return []
    seen.add(home)
    visible = (entry for entry in Path(folder).iterdir() if not entry.name.startswith("."))
    files = []
    for entry in sorted(visible, key=lambda entry: name_order(entry.name)):
        if entry.is_dir():
            files += json_files_in(entry.as_posix(), seen)
        elif entry.suffix.lower() == ".json" and entry.is_file():
            files.append(entry.as_posix())
    return files
