import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import FlattenObservation, RecordEpisodeStatistics
from support import LEVELS, POWERUPS, SPARKS, STUCK

from tercet import Level
from tercet.envs import TercetVectorEnv

BOARDS = 5


def assert_same_info(ours, theirs):
    """Gymnasium leaves 0 for the boards that lack a key, so only the others are compared."""
    assert ours.keys() == theirs.keys()
    for key in (key for key in ours if not key.startswith("_")):
        present = theirs[f"_{key}"]
        assert data_equivalence(ours[f"_{key}"], present)
        if key == "final_info":
            assert_same_info(ours[key], theirs[key])
        else:
            assert data_equivalence(ours[key][present], theirs[key][present], exact=True), key


def assert_same(ours, theirs):
    assert data_equivalence(ours[:-1], theirs[:-1], exact=True)
    assert_same_info(ours[-1], theirs[-1])


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("level", "reward", "endings"),
    [
        (LEVELS / "showcase/jelly.json", "points", {"terminated", "truncated"}),
        (LEVELS / "showcase/fuses.json", "win", {"terminated"}),
        (LEVELS / "modes/detect.json", "points", {"truncated"}),
        (Level(STUCK), "points", {"terminated"}),
        (POWERUPS, "points", {"truncated"}),
        (SPARKS, "points", {"truncated"}),
    ],
)
def test_it_equals_gymnasiums_own_vector_environment(mode, level, reward, endings):
    options = {"level": level, "reward": reward, "max_episode_steps": 14, "render_mode": "ansi"}
    ours = gymnasium.make_vec("Tercet-v0", BOARDS, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec("Tercet-v0", BOARDS, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(ours, TercetVectorEnv)
    assert ours.metadata == theirs.metadata
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space

    random, seen = np.random.default_rng(0), set()
    for seed in (3, None, [9, None, 2**70, 0, 1]):
        result = ours.reset(seed=seed)
        assert_same(result, theirs.reset(seed=seed))
        for _ in range(50):
            careful = random.random((BOARDS, 1)) < 0.8
            mask = result[-1]["action_mask"]
            actions = (random.random(mask.shape) + mask * careful).argmax(axis=1)
            result = _, _, terminated, truncated, _ = ours.step(actions)
            assert_same(result, theirs.step(actions))
            seen |= {"terminated"} if terminated.any() else set()
            seen |= {"truncated"} if truncated.any() else set()
            if mode is AutoresetMode.DISABLED and (ended := terminated | truncated).any():
                result = ours.reset(options={"reset_mask": ended})
                assert_same(result, theirs.reset(options={"reset_mask": ended}))
        assert ours.render() == theirs.render()
    assert seen >= endings


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_what_was_returned_is_never_overwritten(mode):
    envs = TercetVectorEnv(BOARDS, max_episode_steps=2, autoreset_mode=mode)
    kept, copies = [envs.reset(seed=0)], []
    for _ in range(6):
        copies.append(copy.deepcopy(kept[-1]))
        kept.append(envs.step(kept[-1][-1]["action_mask"].argmax(axis=1)))
    assert data_equivalence(kept[:-1], copies, exact=True)


@pytest.mark.parametrize("mode", ["vector_entry_point", "sync"])
@pytest.mark.parametrize(("limit", "truncated_at"), [(None, [1000]), (-1, [])])
def test_the_step_limit_means_what_it_does_in_make(mode, limit, truncated_at):
    envs = gymnasium.make_vec("Tercet-v0", 1, mode, max_episode_steps=limit)
    illegal = envs.reset(seed=0)[1]["action_mask"].argmin(axis=1)
    assert [step for step in range(1, 1001) if envs.step(illegal)[3][0]] == truncated_at


def test_the_masks_as_a_tuple_sample_legal_actions():
    envs = gymnasium.make_vec("Tercet-v0", BOARDS)
    _, info = envs.reset(seed=0)
    assert envs.step(envs.action_space.sample(tuple(info["action_mask"])))[4]["accepted"].all()


def test_gymnasiums_wrappers_see_whole_games():
    envs = RecordEpisodeStatistics(FlattenObservation(gymnasium.make_vec("Tercet-v0", BOARDS)))
    observation, info = envs.reset(seed=0)
    for _ in range(30 + 1 + 30):
        observation, _, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
    assert observation.shape == (BOARDS, 8 * 64 + 1)
    assert list(info["episode"]["r"]) == list(info["score"])
    assert list(envs.length_queue) == [30] * (2 * BOARDS)


def test_mistakes_are_reported_and_play_nothing():
    envs = TercetVectorEnv(2, max_episode_steps=1, autoreset_mode="Disabled")
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    legal = envs.reset(seed=0)[1]["action_mask"].argmax(axis=1)
    for actions in ([legal[0], 128], [legal[0]], legal + 0.5, [legal]):
        with pytest.raises(ValueError, match="action"):
            envs.step(actions)
    with pytest.raises(ValueError, match="2 seeds"):
        envs.reset(seed=[1])
    with pytest.raises(ValueError, match="reset_mask"):
        envs.reset(options={"reset_mask": [0, 1]})
    assert envs.step(legal)[0]["moves_left"].tolist() == [[29], [29]]
    with pytest.raises(ResetNeeded):
        envs.step(legal)
    with pytest.raises(ValueError, match="num_envs"):
        TercetVectorEnv(0)
