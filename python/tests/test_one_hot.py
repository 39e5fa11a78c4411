import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from support import MANOR, THINGS, TINY, VARIED

from tercet.envs import TercetEnv

CATEGORIES = {"color", "special", "blocker", "cover", "floor", "fence"}
CATEGORIES |= {"part", "cover_part", "floor_part"}


def test_a_small_board_is_what_the_manual_says():
    env = TercetEnv({**TINY, "jelly": ["...", "...", "..2"]}, one_hot=True)
    observation, _ = env.reset(seed=0)
    planes = dict(zip(env.plane_names, observation["board"], strict=True))
    assert {name for name, plane in planes.items() if plane.any()} == {
        *("color_1", "color_4", "color_5", "jelly")
    }
    assert planes["color_1"].tolist() == [[0, 0, 0], [1, 0, 1], [0, 1, 0]]
    assert planes["jelly"][2, 2] == pytest.approx(2 / 3)
    assert (observation["goals"], observation["moves_left"]) == ([1], [1])


@pytest.mark.parametrize("level", [*VARIED, MANOR, THINGS], ids=lambda path: path.stem)
def test_it_loses_nothing_of_the_usual_observation(level):
    usual, one_hot = TercetEnv(level), TercetEnv(level, one_hot=True)
    (numbers, info), (encoded, _) = usual.reset(seed=3), one_hot.reset(seed=3)
    for _ in range(10):
        assert encoded in one_hot.observation_space
        assert encoded.keys() == numbers.keys()
        planes = dict(zip(one_hot.plane_names, encoded["board"], strict=True))
        limits = usual.observation_space["board"].high[:, 0, 0].tolist()
        for name, plane, limit in zip(usual.plane_names, numbers["board"], limits, strict=True):
            if name in CATEGORIES:
                for number in range(1, limit + 1):
                    assert (planes.pop(f"{name}_{number}") == (plane == number)).all()
            else:
                assert (np.rint(planes.pop(name) * limit) == plane).all()
        assert not planes
        for key in numbers.keys() - {"board"}:
            assert (np.rint(encoded[key] * usual.observation_space[key].high) == numbers[key]).all()
        action = info["action_mask"].argmax()
        numbers, *outcome, info = usual.step(action)
        encoded, *same_outcome, _ = one_hot.step(action)
        assert outcome == same_outcome


@pytest.mark.filterwarnings("error")
def test_check_env():
    check_env(gymnasium.make("Tercet-v0", level=THINGS, one_hot=True).unwrapped)


def test_many_boards_give_what_single_ones_give_also_as_they_end():
    options = {"level": THINGS, "one_hot": True, "max_episode_steps": 2}
    mode = {"autoreset_mode": AutoresetMode.SAME_STEP}
    ours = gymnasium.make_vec("Tercet-v0", 3, **mode, **options)
    theirs = gymnasium.make_vec("Tercet-v0", 3, "sync", mode, **options)
    assert ours.observation_space == theirs.observation_space
    observations, info = ours.reset(seed=0)
    assert data_equivalence(observations, theirs.reset(seed=0)[0], exact=True)
    for _ in range(2):
        actions = info["action_mask"].argmax(axis=1)
        (observations, *_, info), (expected, *_, their_info) = (
            envs.step(actions) for envs in (ours, theirs)
        )
        assert data_equivalence(observations, expected, exact=True)
    assert data_equivalence(info["final_obs"], their_info["final_obs"], exact=True)


def test_the_mask_is_where_maskable_ppo_looks_for_it():
    env = gymnasium.make("Tercet-v0", one_hot=True)
    _, info = env.reset(seed=0)
    assert (env.get_wrapper_attr("action_masks")() == info["action_mask"]).all()
