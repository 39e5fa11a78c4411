import json
import os
import pickle
import re

import pytest
from support import CLASSIC, POWERUPS, ROOT, SPARKS

import tercet
from tercet import Game, Level, OwnSpecial, TapGroup, TercetError

HEIR = {"extends": "../rules/a.json", "grid": ["r r g"]}


@pytest.fixture
def heir(tmp_path):
    """The path of a level, whose rulebook is not yet written."""
    for folder in ("levels", "rules"):
        (tmp_path / folder).mkdir()
    path = tmp_path / "levels" / "heir.json"
    path.write_text(json.dumps(HEIR))
    return path


def test_the_manuals_example_uses_a_booster_and_taps(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs" / "python.md").read_text()
    names = {"tercet": tercet}
    exec(re.search(r"## Rulebooks.*?```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert re.match("use:arrow:e5.* tap:", " ".join(names["game"].played_moves))
    assert tercet.verify(names["game"].save(), level=POWERUPS, max_boosters=1)


def test_a_level_lists_its_own_specials_and_boosters():
    level, classic = Level.load(SPARKS), Level.load(CLASSIC)
    assert (level.play_mode, level.boosters) == ("groups", ("wand",))
    disco = OwnSpecial(name="disco", family=None, colored=True, fired_by=("hit", "tap"))
    assert (level.specials[0], level.specials[2].family) == (disco, "rocket")
    assert (classic.play_mode, classic.specials, classic.boosters) == ("swaps", (), ())


def test_groups_taps_and_counters_are_listed_and_survive_pickling():
    game = Game(SPARKS)
    assert game.groups()[1] == TapGroup(color="blue", cells=("d2", "c3", "d3"), makes=("spark",))
    assert " ".join(game.legal_taps()) == "a1 b1 c1 d1 d2 c3 d3 a4"
    assert game.play("b1-b2").refusal == "cannot_swap"
    events = game.play("use:wand:d4").events
    assert [event.counter for event in events if event.kind == "count"] == ["wishes"]
    game.play(game.legal_moves()[0])
    assert pickle.loads(pickle.dumps(game)).counters == {"sparks": 2, "wishes": 1}


def test_a_loaded_level_needs_its_files_no_more(heir, tmp_path):
    rulebook = tmp_path / "rules" / "a.json"
    rulebook.write_text('{"moves": 1,\n"goals": {"red": 999}}')
    level = Level.load(heir)
    rulebook.unlink()
    twin = pickle.loads(pickle.dumps(level))
    assert (twin, twin.moves) == (level, 1)
    assert (
        [each.message for each in level.warnings()]
        == [each.message for each in twin.warnings()]
        != []
    )


def test_rulebooks_come_from_a_dict_or_a_function():
    texts = {"rules/a.json": '{"extends": "宝石.json"}', "rules/宝石.json": {"moves": 4}}
    for files in (texts, texts.get):
        assert Level(HEIR, path="levels/one.json", files=files).moves == 4


def test_what_goes_wrong_with_a_rulebook_is_named(heir, tmp_path):
    rulebook = tmp_path / "rules" / "a.json"
    with pytest.raises(TercetError, match=r"heir\.json: .*a\.json.*no such file"):
        Level.load(heir)
    os.mkfifo(rulebook)
    with pytest.raises(TercetError, match=r"a\.json"):
        Level.load(heir)
    rulebook.unlink()
    rulebook.write_text('{\n"moevs": 3}')
    with pytest.raises(TercetError, match=rf"^{re.escape(str(rulebook))}\W+line 2") as raised:
        Level.load(heir)
    assert [problem.file for problem in raised.value.problems] == [str(rulebook)]
    with pytest.raises(TercetError, match="extends"):
        Level(heir.read_text(), path=heir)


def test_mistakes_in_files_come_out_as_they_are():
    with pytest.raises(ZeroDivisionError):
        Level(HEIR, files=lambda _: 1 / 0)
    for files in ("rules", lambda _: 3):
        with pytest.raises(TypeError):
            Level(HEIR, files=files)
