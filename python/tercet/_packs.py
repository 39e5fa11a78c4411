"""Packs on the disk. docs/packs.md describes their files."""

import os
from collections.abc import Iterable
from pathlib import Path

from . import _native
from ._bots import BotChoice, as_bot, calibrated
from ._errors import TercetError, naming_file
from ._files import read_file, resolve_path

PACK_FILE_NAME = "pack.json"


class Pack:
    def __init__(self, path: str) -> None:
        self.path = path
        with naming_file(path):
            self.native = _native.Pack.read(read_file(path))
        self.files = [self.locate(listed) for listed in self.native.paths()]
        if missing := [file for file in self.files if not Path(file).is_file()]:
            raise TercetError(f"{path}: It lists {missing[0]}, but there is no such file.")

    def locate(self, listed: str) -> str:
        return resolve_path(self.path, listed)

    def companions(self) -> list[str]:
        """Where its bot, its calibration, its translations and its theme's file would lie."""
        theme = self.native.theme and f"{self.native.theme}/theme.json"
        paths = [self.native.bot, self.native.calibration, *self.native.languages(), theme]
        return [self.locate(path) for path in paths if path]

    def bot_choice(self, cohort: str | None) -> BotChoice:
        """What its targets refer to."""
        if self.native.calibration:
            return calibrated(self.locate(self.native.calibration), cohort or self.native.cohort)
        with naming_file(self.path):
            return BotChoice(as_bot(self.native.bot or "casual", self.locate))


def is_pack_file(path: str | os.PathLike[str]) -> bool:
    """By what it holds, or else by its name. A pipe is none, since it can be read only once."""
    if not Path(path).is_file():
        return False
    text, is_named_so = read_file(path), Path(path).name == PACK_FILE_NAME
    if not is_named_so and b"tercet_pack" not in text.lower():
        return False
    kind, _, _ = _native.identify(text)
    return kind == "pack" or (is_named_so and kind == "file")


def shared_bot_choice(packs: Iterable[Pack | None], cohort: str | None) -> BotChoice | None:
    """That of all the packs, with the casual bot for None. There is none if they differ."""
    choices = [pack.bot_choice(cohort) if pack else BotChoice() for pack in dict.fromkeys(packs)]
    first = choices[0] if choices else BotChoice()
    return first if all(choice == first for choice in choices) else None
