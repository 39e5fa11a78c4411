from pathlib import Path

import gymnasium

import tercet
import tercet.envs


def show(label, game):
    swaps = game.legal_swaps()
    print(
        f"{label}: {game.status}, score {game.score}, {game.moves_left} moves left, {len(swaps)} swaps from {swaps[0]}, "
        f"b2 is {game.grid[1][1]} with id {game.ids[1][1]}, {game.hash}"
    )


seed = 2**64 - 1
try:
    tercet.Level({})
except tercet.TercetError as error:
    if error.problems[0].message and tercet.__version__:
        print("an empty level is an error")
level = tercet.Level(tercet.Level.load("levels/every-key.json").write())
game = tercet.Game(level, seed=seed)
turn = game.play("c2-d2")
first = turn.events[0]
if first.kind == "swap":
    print(f"c2-d2: {turn.points} points in {turn.steps} steps, {turn.cleared} gems; piece {first.id}, {first.piece}, swaps")
if game.play("a2-h8").refusal == "not_neighbors":
    print("a2-h8 is refused")
copy = game.copy()
game.play("hammer:a8")
show("copy", copy)
show("restored", tercet.Game.restore(game.save()))

for boosters in (9, 2):
    verdict = tercet.verify(Path("replays/every-key.json").read_text("utf-8"), level=level, seed=seed, max_boosters=boosters)
    print(f"with {boosters} boosters: {'valid' if verdict.valid else 'invalid'}, mismatch {verdict.mismatch}, score {verdict.score}")

# A trained policy depends on the meaning of each action and plane.
env = gymnasium.make("Tercet-v0", level=level, reward="points")
observation, info = env.reset(seed=seed)
assert observation["board"].shape == (8, 8, 8) and info["action_mask"][10] == 1
assert [int(plane.sum()) for plane in observation["board"]] == [239, 15, 43, 15, 90, 6, 6, 2]
assert env.step(10)[1] == turn.points
envs = gymnasium.make_vec("Tercet-v0", num_envs=3, level=level)
assert envs.step(envs.reset(seed=0)[1]["action_mask"].argmax(axis=1))[4]["accepted"].all()

result = tercet.playtest(level, bot="greedy", games=20, seed=3, threads=2)
if result.interval[0] <= result.win_rate:
    print(f"a playtest of {result.games} games")
