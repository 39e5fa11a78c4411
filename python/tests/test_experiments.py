"""Packs, targets, settings, comparisons and deals. tests/languages has them beside the command."""

import json
import pickle

import pytest
from support import BLOCKERS, CAMPAIGN, CLASSIC, MANOR, POWERUPS, TINY

from tercet import Level, TercetError, check_targets, compare, playtest, seeds


@pytest.fixture
def pack(tmp_path):
    level = Level.load(BLOCKERS)
    (tmp_path / "a.json").write_text(level.with_settings({"name": "A", "moves": 2}).write())
    (tmp_path / "b.json").write_text(level.with_settings({"name": "B", "target": [0, 1]}).write())
    listing = {"levels": ["b.json", "a.json"], "bot": "greedy", "curve": [0.5]}
    (tmp_path / "pack.json").write_text(json.dumps({"tercet_pack": 1, "name": "Mine", **listing}))
    return tmp_path / "pack.json"


def test_a_pattern_that_holds_a_pack_gives_each_level_once():
    paths = sorted(CAMPAIGN.glob("*.json"))
    files = [result.file for result in playtest(paths, games=1)]
    assert files == [str(path) for path in paths if path.name not in ("pack.json", "es.json")]


def test_a_pack_gives_its_order_its_bot_and_its_targets(pack):
    for source in (pack, pack.parent):
        results = playtest(source, games=20)
        assert [(each.name, each.bot, each.target) for each in results] == [
            ("B", "greedy", (0, 1)),
            ("A", "greedy", 0.5),
        ]
    assert playtest(pack, games=1, bot="random")[0].standing is None
    (pack.parent / "a.json").unlink()
    with pytest.raises(TercetError, match=r"pack\.json: It lists .*a\.json"):
        playtest(pack)


def test_checking_targets_names_the_levels_that_are_off(pack):
    check = check_targets(pack, games=50)
    assert not check
    assert [(each.name, each.standing) for each in check.outside] == [("A", "too_hard")]
    assert check_targets(pack, games=50, tolerance=0.5)
    with pytest.warns(UserWarning, match="targets are for the greedy bot"):
        check_targets(pack, games=1, bot="random")
    with pytest.raises(TercetError, match="No level has a target"):
        check_targets(CLASSIC)
    with pytest.raises(TercetError, match="not all for the same bot"):
        check_targets([pack, CLASSIC])


def test_a_target_survives_writing_and_pickling():
    level = Level({**TINY, "target": [0.3, 0.5]})
    assert Level(level.write()).target == pickle.loads(pickle.dumps(level)).target == (0.3, 0.5)
    assert (Level({**TINY, "target": 1}).target, Level(TINY).target) == (1.0, None)


def test_settings_change_a_level_for_one_run():
    level = Level.load(MANOR)
    short = level.with_settings({"moves": 3, "stars": [1, 2, 3]})
    assert (short.moves, short.pieces) == (3, level.pieces)
    results = playtest(level, games=5, set={"moves": range(3, 5), "stars": [[1, 2, 3]]})
    assert [result.set["moves"] for result in results] == [3, 4]
    assert results[0].cleared == playtest(short, games=5).cleared
    assert playtest(level, games=1, set={"moves": 3}).moves == 3
    with pytest.raises(TercetError, match='no "sofa"'):
        level.with_settings({"pieces.sofa.layers": 2})


def test_aids_are_reported_with_and_without():
    aided = playtest(BLOCKERS, bot="random", games=40, boosters={"hammer": 2})
    plain = playtest(BLOCKERS, bot="random", games=40)
    assert (aided.unaided.wins, plain.unaided) == (plain.wins, None)
    assert aided.unaided.saved_by_more_moves == plain.saved_by_more_moves > 0
    assert aided.boosters_spent > 0
    with pytest.warns(UserWarning, match="Only 1 of 2 levels") as caught:
        playtest([BLOCKERS, POWERUPS], games=1, boosters=["arrow"])
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"boosters": ["arrow"]}, "arrow"),
        ({"start_with": {"bomb": -1}}, "start_with"),
        ({"deal": -1}, "deal"),
        ({"bot": {"weights": {"gols": 1}}}, "goals"),
        ({"set": {"moves": 0}}, "With moves=0"),
        ({"set": {"pieces.sofa.layers": 2}}, "sofa"),
        ({"tolerance": 4}, "tolerance"),
        ({"cohort": "payers"}, "needs a calibration"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(TercetError, match=cause):
        playtest(BLOCKERS, **options)


def test_comparing_with_earlier_results_finds_the_edit(pack):
    earlier = playtest(pack, games=60)
    assert compare(pack, pack).alike_count == 2
    edited = pack.parent / "a.json"
    edited.write_text(Level.load(edited).with_settings({"moves": 60}).write())
    found = compare(earlier, pack, games=60)
    assert [(each.name, each.bot, each.before.wins) for each in found.changed] == [
        ("A", "greedy", 0)
    ]
    assert [(each.name, each.difference) for each in found.unchanged] == [("B", 0)]
    assert [each.name for each in compare(earlier, earlier[:1]).removed] == ["A"]
    with pytest.raises(TercetError, match="nothing can be played"):
        compare(earlier, earlier, deal=1)
    with pytest.raises(TercetError, match="No level is on both sides"):
        compare(earlier, [CLASSIC, MANOR])


def test_seeds_rank_deals_as_playtests_of_them_do():
    survey = seeds(BLOCKERS, deals=4, games=20, seed=9, bot="random")
    wins = [
        playtest(BLOCKERS, deal=deal.seed, games=20, seed=9, bot="random").wins
        for deal in survey.deals
    ]
    assert [deal.wins for deal in survey.deals] == wins == sorted(wins, reverse=True)
    with pytest.raises(ZeroDivisionError):
        seeds(BLOCKERS, bot=lambda game: 1 / 0)
    for options in ({"games": 1}, {"range": (0.6, 0.4)}, {"deal": 3}):
        with pytest.raises(TercetError, match=next(iter(options))):
            seeds(BLOCKERS, **options)
    with pytest.raises(TercetError, match="no goals"):
        seeds(CLASSIC)
