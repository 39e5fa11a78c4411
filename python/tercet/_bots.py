"""Who plays: a built-in bot, a bot file, a function, or what a pack or a calibration says."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._arguments import options_text
from ._errors import TercetError, naming_file
from ._files import PathLike, Source, read_file, text_of

if TYPE_CHECKING:
    from ._game import Game

BotLike: TypeAlias = PathLike | Mapping[str, Any]
BotFunction: TypeAlias = Callable[["Game"], str]
# A built-in bot's name, every key of a bot file, or a function.
Bot: TypeAlias = str | dict[str, Any] | BotFunction


def as_bot(bot: BotLike | BotFunction, locate: Callable[[str], str] = str) -> Bot:
    """Text is a name unless it looks like a path. `locate` tells where such a file lies."""
    if callable(bot):
        return bot
    if isinstance(bot, os.PathLike) or (isinstance(bot, str) and {*"./"} & {*bot}):
        path = locate(os.fspath(bot))
        with naming_file(path):
            return _native.read_bot(read_file(path), Path(path).stem)
    return _native.bot_in(options_text({"bot": bot}))


def bot_name(bot: Bot) -> str:
    if callable(bot):
        return "function"
    return bot if isinstance(bot, str) else str(bot["name"])


@dataclass(frozen=True, slots=True, eq=False)
class BotChoice:
    bot: Bot = "casual"
    calibration: _native.Calibration | None = None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BotChoice) or self.bot != other.bot:
            return False
        if self.calibration and other.calibration:
            return self.calibration.equals(other.calibration)
        return self.calibration is other.calibration


def calibrated(source: PathLike | Mapping[str, Any], cohort: str | None) -> BotChoice:
    """A calibration brings its own bot."""

    def read(text: Source) -> BotChoice:
        calibration = _native.Calibration.read(text_of(text), str(cohort or ""))
        return BotChoice(calibration.bot(), calibration)

    if isinstance(source, Mapping):
        return read(source)
    with naming_file(source):
        return read(read_file(source))


def choose_bot(options: Mapping[str, Any], usual: BotChoice | None) -> BotChoice:
    """By the options `bot`, `calibration` and `cohort`. What they leave open is as usual."""
    choice = usual or BotChoice()
    named = None if options.get("bot") is None else as_bot(options["bot"])
    if options.get("calibration") is not None:
        choice = calibrated(options["calibration"], options.get("cohort"))
        if named is not None and named != choice.bot:
            raise TercetError(
                f"This calibration is for the {bot_name(choice.bot)} bot, and says nothing about"
                f" the {bot_name(named)} bot. Leave out bot."
            )
    elif named is not None and named != choice.bot:
        choice = BotChoice(named)
    if options.get("cohort") and not choice.calibration:
        raise TercetError("A cohort needs a calibration, from the options or from the pack.")
    return choice
