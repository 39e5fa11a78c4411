import re

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support import CLASSIC, MANOR, THINGS

from tercet import Game, Level, OwnPiece, Thing
from tercet.envs import TercetEnv


def test_a_level_lists_its_pieces_fences_and_goals():
    level = Level.load(THINGS)
    bell, mist, rack, _ = level.pieces
    assert rack == OwnPiece(
        name="rack",
        family="shelves",
        tier="piece",
        width=2,
        height=2,
        layers=3,
        needs=("red", "blue", "blue"),
        endless=False,
        hides=False,
    )
    assert (bell.endless, mist.tier, mist.hides) == (True, "cover", True)
    assert level.fences == (("d1", "e1"), ("e2", "e1"))
    assert level.goals == {"rack": {"pieces": 1}, "mist": "all", "turf": "fill"}


def test_a_game_shows_what_is_left_of_each_thing():
    game = Game(THINGS)
    assert game.play("d1-e1").refusal == "fenced"
    worn = {(e.tier, e.cause, e.cells) for e in game.play("c1-c2").events if e.kind == "wear"}
    assert worn == {("floor", "match", ()), ("cover", "drain", ("d4", "e4"))}
    assert game.things()[1] == Thing(
        tier="piece",
        name="rack",
        piece="rack:bb",
        cell="a3",
        cells=("a3", "b3", "a4", "b4"),
        layers=2,
        needs=("blue", "blue"),
    )
    assert (game.covers[3], game.floors[1][0]) == ((".", ".", ".", "mist9", "+"), "turf")
    assert re.search("rack:bb.*Covers.*mist9.*Floors.*turf", str(game), re.DOTALL)


def test_a_level_without_things_has_blank_covers():
    game = Game(CLASSIC)
    assert game.things() == []
    assert np.shape(game.covers) == np.shape(game.grid)
    assert {token for row in game.covers + game.floors for token in row} == {"."}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("path", [THINGS, MANOR], ids=lambda path: path.stem)
def test_check_env(path):
    check_env(gymnasium.make("Tercet-v0", level=path).unwrapped)


def test_the_planes_of_things_follow_the_usual_ones():
    env = TercetEnv(THINGS)
    observation, _ = env.reset(seed=0)
    planes = dict(zip(env.plane_names, observation["board"], strict=True))
    assert env.plane_names[7:11] == ("gap", "part", "needs_red", "needs_blue")
    assert planes["cover_layers"][3].tolist() == [0, 0, 0, 12, 12]
    assert planes["color"][3].tolist() == [0, 0, 4, 0, 0]
    assert env.observation_space["goals"].high.tolist() == [1, (7 + 12 + 7) * 20, 20]
    envs = gymnasium.make_vec("Tercet-v0", num_envs=2, level=THINGS)
    assert envs.unwrapped.plane_names == env.plane_names
    np.testing.assert_array_equal(envs.reset(seed=0)[0]["board"][1], observation["board"])
