import copy
import json
import pickle
import re

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from support import BLOCKERS, CLASSIC, SPARKS, STUCK, TINY, VARIED

import tercet
from tercet import Game, Level
from tercet.envs import TercetEnv

# Boards of one, two and four words, at and between their limits.
SIZES = [(8, 8), (3, 7), (12, 10), (7, 9), (16, 16), (13, 5), (2, 11)]
SIZED = [
    Level({"name": f"{w}x{h}", "colors": 8, "grid": ["#" + "." * (w - 1)] + ["." * w] * (h - 1)})
    for w, h in SIZES
]
WITHOUT_TAPS = Level(
    {"name": "untapped", "specials": {"mine": {"colored": True}}, "grid": [". .+mine . ."] * 4}
)
ONE_GROUP = Level({"name": "one group", "rules": {"play": "groups"}, "grid": ["r" * 16] * 16})
EVERY_KIND = [*map(Level.load, VARIED), *SIZED, Level(STUCK), WITHOUT_TAPS, ONE_GROUP]


def name_of(level):
    return level.name


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("level", EVERY_KIND, ids=name_of)
def test_check_env(level):
    check_env(gymnasium.make("Tercet-v0", level=level).unwrapped)


def planes_from_tokens(game):
    own = json.loads(game.level.write()).get("pieces", {})
    blockers = ["wall", "crate", "moss", "rock", "acorn", *sorted(own)]
    specials = [special.name for special in game.level.specials]
    planes = np.zeros((9, game.level.height, game.level.width), np.int8)
    planes[5], planes[6] = game.jelly, game.locks
    for (row, column), token in np.ndenumerate(game.grid):
        cell = planes[:, row, column]
        letter, _, name = token.rpartition("+")
        if name in specials:
            cell[:2] = " roygbpcw".index(letter), 6 + specials.index(name)
        elif blocker := re.fullmatch(r"([a-z_]{2,})(\d?)", token):
            cell[2] = blockers.index(blocker[1]) + 1
            cell[3] = int(blocker[2] or own.get(blocker[1], {}).get("layers", 1))
        elif gem := re.fullmatch(r"([roygbpcw])(?:([-|*^])|:(\d+))?", token):
            cell[0] = "roygbpcw".index(gem[1]) + 1
            cell[1] = "-|*^".index(gem[2]) + 1 if gem[2] else 0
            cell[4] = int(gem[3] or 0)
        else:
            cell[1], cell[7] = {"@": (5, 0), "#": (0, 1), "_": (0, 0)}[token]
    sizes = {cell: len(group.cells) for group in game.groups() for cell in group.cells}
    for cell in game.legal_taps():
        planes[8, int(cell[1:]) - 1, ord(cell[0]) - ord("a")] = min(sizes.get(cell, 1), 127)
    fired_by = {cause for special in game.level.specials for cause in special.fired_by}
    return planes if game.level.play_mode == "groups" or "tap" in fired_by else planes[:8]


@pytest.mark.parametrize("level", EVERY_KIND, ids=name_of)
def test_an_episode_is_the_game_of_its_seed(level):
    env, game = TercetEnv(level), Game(level, 11)
    observation, info = env.reset(seed=11)
    env.action_space.seed(0)
    for _ in range(25):
        assert observation in env.observation_space
        np.testing.assert_array_equal(observation["board"], planes_from_tokens(game))
        assert list(observation.get("goals", [])) == list(game.goals.values())
        assert observation.get("moves_left", [None])[0] == game.moves_left
        assert (info["score"], info["won"]) == (game.score, game.status == "won")
        legal = np.flatnonzero(info["action_mask"])
        assert sorted(map(env.move_of, legal)) == sorted(game.legal_moves())
        assert list(np.flatnonzero(env.action_masks())) == list(legal)
        if game.status != "playing":
            break
        action = env.action_space.sample(info["action_mask"])
        observation, reward, terminated, _, info = env.step(action)
        assert reward == game.play(env.move_of(action)).points
        assert terminated == (game.status != "playing")
    assert env.game().save() == game.save()


def test_only_a_level_with_taps_has_their_actions():
    assert TercetEnv(WITHOUT_TAPS).action_space.n == 2 * 16
    env = TercetEnv(SPARKS)
    assert (env.action_space.n, env.move_of(2 * 16 + 6)) == (3 * 16, "tap:c2")


def test_a_tap_that_fires_a_special_takes_no_group():
    special = {"colored": True, "fired_by": ["tap"]}
    level = {"rules": {"play": "groups"}, "specials": {"mine": special}, "grid": ["r r+mine r r g"]}
    observation, _ = TercetEnv({**level, "locks": ["...1."]}).reset(seed=0)
    assert observation["board"][8].tolist() == [[4, 1, 4, 0, 0]]


def test_an_illegal_action_costs_a_step_but_no_move():
    env = gymnasium.make("tercet.envs:Tercet-v0")
    assert env.unwrapped.level == Level.load(CLASSIC)
    first, info = env.reset(seed=1)
    illegal = np.flatnonzero(info["action_mask"] == 0)
    for step in range(1000):
        observation, reward, terminated, truncated, info = env.step(illegal[step % len(illegal)])
        assert (reward, terminated, truncated, info["accepted"]) == (0, False, step == 999, False)
    assert data_equivalence(observation, first)


def test_the_win_reward_is_given_once():
    env = TercetEnv(Level({**TINY, "goals": {"red": 3}}), reward="win")
    _, info = env.reset(seed=0)
    [action] = (n for n in np.flatnonzero(info["action_mask"]) if env.swap_of(n) == "b2-b3")
    assert [env.step(n)[1:3] for n in (2, action, action)] == [(0, False), (1, True), (0, True)]


def test_what_was_returned_is_never_overwritten():
    env = TercetEnv(BLOCKERS)
    kept = env.reset(seed=0)
    before = copy.deepcopy(kept)
    assert not data_equivalence(env.step(kept[1]["action_mask"].argmax())[0], kept[0])
    env.reset()
    assert data_equivalence(kept, before)


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_its_own_way(twin_of):
    env = TercetEnv(BLOCKERS)
    _, info = env.reset(seed=0)
    action = env.step(info["action_mask"].argmax())[4]["action_mask"].argmax()
    assert data_equivalence(twin_of(env).step(action), env.step(action))


def test_mistakes_are_reported():
    env = TercetEnv()
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset()
    for action in (-1, 128):
        with pytest.raises(ValueError, match="from 0 to 127"):
            env.step(action)
    with pytest.raises(tercet.TercetError, match="off the board"):
        env.swap_of(7)
    for option in ("reward", "render_mode"):
        with pytest.raises(tercet.TercetError, match=option):
            TercetEnv(**{option: "human"})


def test_ansi_is_the_games_text_in_color():
    env = TercetEnv(BLOCKERS, render_mode="ansi")
    env.reset(seed=0)
    assert "\x1b[1;38;5;196mr\x1b[0m" in env.render()
    assert re.sub("\x1b.*?m", "", env.render()) == f"{env.game()}\n"


def test_rgb_array_shows_each_gem_in_its_cell():
    env = TercetEnv(Level({"grid": ["g b g r", "r g r b", "b r b g"]}), render_mode="rgb_array")
    env.reset(seed=0)
    frame = env.render()
    assert frame.shape == (3 * 40 + 48, 4 * 40 + 48, 3)
    strongest = frame[44:-24:40, 44:-24:40].argmax(axis=2)
    assert tuple(tuple("rgb"[channel] for channel in row) for row in strongest) == env.game().grid


def test_both_renderings_show_own_specials_and_what_effects_bring():
    pictures, text = (TercetEnv(SPARKS, render_mode=mode) for mode in ("rgb_array", "ansi"))
    pictures.reset(seed=0)
    frame = pictures.render()
    spark, disco, gem = (
        frame[24 + 40 * y :, 24 + 40 * x :][:40, :40] for x, y in ((0, 0), (0, 3), (1, 0))
    )
    assert spark.max() > 200 and (spark != disco).any() and (disco != gem).any()
    text.reset(seed=0)
    text.step(2 * 16)
    assert re.search("disco.*Jelly.*Locks.*Counted: sparks 2, wishes 0", text.render(), re.DOTALL)
