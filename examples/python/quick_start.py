"""Plays a level's first legal move, up to 20 times."""

import sys

import tercet

if len(sys.argv) != 2:
    sys.exit("Give one argument: LEVEL_FILE")
level = tercet.Level.load(sys.argv[1])
game = tercet.Game(level, seed=7)

while game.status == "playing" and len(game.played_moves) < 20:
    turn = game.play(game.legal_moves()[0])
    falls = sum(event.kind == "fall" for event in turn.events)
    print(f"{turn.move}: {turn.cleared} gems cleared, {falls} fell, {turn.points} points")

print(game)
print("The replay is true:", tercet.verify(game.save(), level=level, seed=7).valid)
print(tercet.playtest(level, bot="greedy", games=200))
print("hash", game.hash)
