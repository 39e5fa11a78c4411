"""Prints each bot's hint for a level's first board, with the seed 7."""

import sys

from tercet import Game

game = Game(sys.argv[1], 7)
for bot in ("random", "casual", "greedy", "expert", "skilled"):
    print(*game.hint(bot=bot, seed=7))
