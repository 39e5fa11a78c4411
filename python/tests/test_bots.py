"""Hints, reseeding, bot files and functions as bots."""

import copy
import json
import pickle

import pytest
from support import BLOCKERS, CLASSIC, GROUPS, MANOR, STUCK, TINY, played

from tercet import Game, TercetError, learn, playtest


@pytest.mark.parametrize("level", [BLOCKERS, GROUPS, MANOR])
def test_a_hint_ranks_every_legal_move_and_changes_nothing(level):
    game = Game(level, 7)
    before = game.save()
    assert sorted(game.hint()) == sorted(game.legal_moves())
    assert game.hint() == game.hint(bot="skilled") != game.hint(bot="random")
    assert game.save() == before


def test_a_hint_takes_a_bot_file_and_names_bad_options(tmp_path):
    game, bot = Game(BLOCKERS, 7), {"tercet_bot": 1, "weights": {"goals": -5, "gems": -5}}
    (tmp_path / "shy.json").write_text(json.dumps(bot))
    assert game.hint(bot=tmp_path / "shy.json") == game.hint(bot=bot) != game.hint(bot="casual")
    assert playtest(BLOCKERS, bot=str(tmp_path / "shy.json"), games=5).bot == "shy"
    assert Game(STUCK).hint() == []
    with pytest.raises(TercetError, match="simulations"):
        game.hint(simulations=0)
    with pytest.raises(TercetError, match=r"classic\.json"):
        game.hint(bot=CLASSIC)
    with pytest.raises(TypeError, match="function"):
        game.hint(bot=print)


def test_a_reseeded_game_has_another_future_and_pickles_but_has_no_replay():
    game = played(Game(CLASSIC, 7), 2)
    other = game.copy()
    other.reseed(1)
    assert other.grid == game.grid
    assert played(other, 2).grid != played(game, 2).grid
    other.reseed(2**64 - 1)
    twins = [pickle.loads(pickle.dumps(other.copy())), copy.deepcopy(other)]
    played(other, 3)
    for twin in twins:
        assert (played(twin, 3).hash, twin.ids) == (other.hash, other.ids)
        with pytest.raises(TercetError, match="reseeded"):
            twin.save()
    assert Game.restore(game.save()).hash == game.hash
    with pytest.raises(TercetError, match="seed"):
        game.reseed(-1)


def test_a_function_plays_and_may_use_and_keep_its_game():
    kept = []

    def searching(game):
        move = game.hint(bot="greedy")[0]
        assert game.copy().play(move).points == game.play(move).points
        kept.append(game)
        return move

    result = playtest(BLOCKERS, bot=searching, games=10, threads=3)
    assert result.bot == "function"
    assert result.moves_played + result.extra_moves_played == len(kept)
    assert result.wins > playtest(BLOCKERS, bot="random", games=10).wins
    assert result == playtest(BLOCKERS, bot=lambda game: game.hint(bot="greedy")[0], games=10)
    assert kept[0].score < played(kept[0], 3).score
    with pytest.raises(TercetError, match="no replay"):
        kept[0].save()
    with pytest.raises(TypeError, match="cannot be pickled"):
        pickle.dumps(kept[0].copy())


def test_a_function_cannot_see_the_refills():
    foreseen, seen = [], []

    def peeking(game):
        seen.append(game.grid)
        move = game.legal_moves()[0]
        game.play(move)
        foreseen.append(game.grid)
        return move

    playtest(CLASSIC, bot=peeking, games=1)
    assert sum(map(tuple.__eq__, foreseen, seen[1:])) < len(seen) / 4


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        ("a1-c3", TercetError, 'In game 5, the bot chose "a1-c3", which is refused: not_neighbors'),
        ("hammer:a1", TercetError, 'game 5.*"hammer:a1", but it must give a swap or a tap'),
        ("jump", TercetError, 'game 5.*"jump"'),
        ("h8-h9", TercetError, "game 5.*off the board"),
        (None, TypeError, "not NoneType"),
    ],
)
def test_a_bad_move_is_named(move, error, cause):
    with pytest.raises(error, match=cause):
        playtest(TINY, bot=lambda game: move, first_game=5)


@pytest.mark.parametrize("error", [LookupError("mine"), KeyboardInterrupt()])
def test_what_a_function_raises_reaches_the_caller(error):
    def failing(game):
        raise error

    with pytest.raises(type(error)) as caught:
        playtest(CLASSIC, bot=failing, games=10**9)
    assert caught.value is error


def test_learning_reads_each_game_of_players_exports_once(tmp_path):
    games = [played(Game(BLOCKERS, seed), 12, seed) for seed in range(15)]
    saved = [json.loads(game.save()) for game in games]
    keys = ("rules_revision", "seed", "moves", "result")
    replays = [{"level": 0, **{key: each[key] for key in keys}} for each in saved]
    for name, count in (("early", 6), ("late", 15)):
        log = {"tercet_replay_log": 1, "levels": [saved[0]["level"]], "replays": replays[:count]}
        (tmp_path / f"{name}.json").write_text(json.dumps(log))
    assert learn(tmp_path) == learn(games)


def test_learning_names_the_limit_that_a_long_file_is_over(tmp_path):
    path = tmp_path / "long.json"
    path.write_text(" " * (16 << 20) + Game(BLOCKERS).save())
    with pytest.raises(TercetError, match="limit of 16777216 bytes"):
        learn(path)


def test_learning_takes_games_texts_and_folders_and_gives_a_bot(tmp_path):
    games = [played(Game(BLOCKERS, seed), 12, seed) for seed in range(15)]
    for number, game in enumerate(games):
        (tmp_path / f"{number}.json").write_text(game.save())
    learned = learn(games, name="testers")
    assert (learned.games, learned.held_out_games) == (12, 3)
    assert learn([tmp_path, tmp_path / "3.json"], name="testers") == learned
    assert playtest(BLOCKERS, bot=learned.bot, games=5).bot == "testers"
    with pytest.raises(TercetError, match="Replay 2: "):
        learn([games[0].save(), games[1].save().replace('"seed": "1"', '"seed": "2"')])
    with pytest.raises(TercetError, match="game"):
        learn([])
