from pathlib import Path

import gymnasium

import tercet
import tercet.envs

path = "game/levels/swaps.json"
text = Path(path).read_text("utf-8")
try:
    tercet.Level(text)
except tercet.TercetError:
    print("a level needs its rulebooks")
level = tercet.Level(text, path=path, files=lambda name: Path(name).read_text("utf-8"))
comet = level.specials[0]
print(f"special {comet.name} of {comet.family}, booster {level.boosters[0]}, {len(level.pieces)} pieces, {len(level.fences)} fence")
assert level.play_mode == "swaps" and level.target == (0.25, 0.75)

game = tercet.Game(level, seed=7)
print(f"{len(game.legal_moves()) - 1} swaps, and a tap on {game.legal_taps()[0]}")
print(f"{len(game.hint(bot='game/bot.json'))} hints")
turn = game.play("tap:a1")
game.play("use:rake:c3")
print(f"the tap gives {turn.points} points; {game.counters['bells']} bells; {game.hash}")
assert [thing.name for thing in game.things()] == ["web", "paint", "rack"]
assert game.covers[5][3] and game.floors[5][3]
game.copy().reseed(1)

groups = tercet.Level.load("game/levels/groups.json")
print(f"{sum(len(group.cells) for group in tercet.Game(groups).groups())} cells in groups")
result = tercet.playtest(level, bot="game/bot.json", games=20, deal=3, boosters={"rake": 1}, start_with={"comet": 1}, set={"moves": 5})
if result.unaided:
    print(f"a playtest of {result.games} games, with boosters")

assert tercet.playtest(level, bot=lambda seen: seen.legal_moves()[0], games=2).games == 2
assert tercet.check_targets("game/pack.json", games=20, tolerance=0.5).outside is not None
assert not tercet.compare(groups, groups.with_settings({"moves": 4}), games=20).changed
assert len(tercet.seeds(level, deals=3, games=5, range=(0, 1), count=2).seeds) == 2
assert tercet.learn(["saves/replay-log.json", *sorted(Path("replays").glob("[a-b]*.json"))]).bot["weights"]
assert tercet.import_levels("import/sheet.csv", "import/mapping.json").levels[0].level.moves == 11
assert tercet.draft_mapping("import/sheet.csv")

# A trained policy depends on the meaning of each action and plane.
env = gymnasium.make("Tercet-v0", level=level)
observation, info = env.reset(seed=7)
assert env.unwrapped.move_of(72) == "tap:a1" and info["action_mask"][72] == 1
planes = dict(zip(env.unwrapped.plane_names, (int(plane.sum()) for plane in observation["board"])))
assert planes == {
    "color": 104, "special": 6, "blocker": 14, "layers": 4, "fuse": 0, "jelly": 0, "locks": 0, "gap": 0, "tap": 1, "part": 1,
    "needs_green": 2, "needs_blue": 2, "cover": 8, "cover_layers": 3, "floor": 6, "floor_layers": 5, "fence": 1,
}, planes

env = gymnasium.make("Tercet-v0", level=level, one_hot=True)
observation, info = env.reset(seed=7)
names = list(env.unwrapped.plane_names)
assert len(names) == 93 and [names.index(name) for name in ("special_1", "layers", "cover_1", "fence_3")] == [8, 35, 46, 92]
assert sum(color * observation["board"][color - 1].sum() for color in range(1, 9)) == planes["color"]
