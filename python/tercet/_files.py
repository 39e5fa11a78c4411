"""Where the text of a level, and of the rulebooks that it extends, comes from."""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from ._arguments import utf8

Source: TypeAlias = str | bytes | Mapping[str, Any]
Files: TypeAlias = Callable[[str], Source | None] | Mapping[str, Source]

# Well past the engine's limit, so that it refuses a longer file, or an endless one.
_MOST_BYTES_READ = 16 << 20


def text_of(source: Source) -> bytes:
    if isinstance(source, Mapping):
        source = json.dumps(dict(source), ensure_ascii=False)
    return utf8(source)


def read_file(path: str | os.PathLike[str]) -> bytes:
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
