import ast
import copy
import dataclasses
import json
import pickle
import re
import tracemalloc
from importlib import metadata, resources
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
import pytest
from support import BLOCKERS, CLASSIC, MANOR, ROOT, TINY, VARIED, played, random_turns

import tercet
from tercet import Event, Game, Level, TercetError, Turn, Waypoint, _native


def test_a_level_reads_alike_from_a_dict_text_and_a_file_saved_on_windows(tmp_path):
    source = {**TINY, "name": "Dégel"}
    text = "// A comment\r\n" + json.dumps(source, ensure_ascii=False, indent=1)
    path = tmp_path / "dé gel.json"
    path.write_text(text, encoding="utf-8-sig")
    level = Level(source)
    assert level == Level(text) == Level.load(path) == Level(level.write())
    assert level != Level(TINY)
    assert len({level, pickle.loads(pickle.dumps(level))}) == 1
    assert (level.name, level.width, level.moves, level.goals) == ("Dégel", 3, 5, {"red": 6})


def test_a_bad_level_names_its_file_and_every_place(tmp_path):
    path = tmp_path / "bad.json"
    path.write_text('{"moevs": 3,\n"grid": ["r zz"]}')
    with pytest.raises(TercetError, match=r"bad\.json: line 1, column 2") as raised:
        Level.load(path)
    problems = pickle.loads(pickle.dumps(raised.value)).problems
    assert [(problem.line, problem.cell) for problem in problems] == [(1, None), (2, "b1")]


@pytest.mark.parametrize("text", [b"", b'{"name": "\xe9"}', b"\xff\xfe{\0", "[]", "a\0b"])
def test_other_text_is_no_level_and_no_replay(text):
    for read in (Level, Game.restore, tercet.verify):
        with pytest.raises(TercetError):
            read(text)


def test_a_huge_file_is_refused_without_being_read(tmp_path):
    path = tmp_path / "huge.json"
    with path.open("wb") as file:
        file.truncate(256 << 20)
    tracemalloc.start()
    try:
        with pytest.raises(TercetError, match="limit of 1048576 bytes"):
            Level.load(path)
        assert tracemalloc.get_traced_memory()[1] < 32 << 20
    finally:
        tracemalloc.stop()


def test_a_turn_builds_its_events_only_when_read_and_is_otherwise_a_plain_dataclass(monkeypatch):
    start = Game(CLASSIC, 1)

    def unread():
        game = start.copy()
        turn = game.play(start.legal_moves()[0])
        game.play(game.legal_moves()[0])
        return turn

    with monkeypatch.context() as patch:
        patch.setattr("tercet._events.Event", None)
        turn = unread()
        assert turn.accepted
    plain = Turn(**{field.name: getattr(turn, field.name) for field in dataclasses.fields(Turn)})
    assert turn.events is plain.events
    assert sum(event.points for event in turn.events) == turn.points > 0
    assert unread() == plain == copy.copy(unread()) == dataclasses.replace(unread())
    assert pickle.loads(pickle.dumps(unread())) == plain
    for show in (repr, dataclasses.asdict):
        assert show(unread()) == show(plain)
    assert not hasattr(unread(), "event")


def test_warnings():
    assert Level.load(BLOCKERS).warnings() == []
    [warning] = Level({**TINY, "goals": {"jelly": 9}, "jelly": ["1..", "...", "..."]}).warnings()
    assert (warning.key, warning.line) == ("goals.jelly", 1)
    [blank] = Level({"grid": ["g,b,,g", "r,g,r", "b,r,b"]}).warnings()
    assert blank.message.startswith("Row 1 has a blank cell in column 3.")


def test_a_move_gives_the_documented_events():
    game = Game(Level(TINY))
    assert game.ids == ((1, 2, 3), (4, 5, 6), (7, 8, 9))
    turn = game.play("b3-b2")
    assert turn.events[0] == Event(
        kind="swap", step=0, cause="swap", id=8, piece="r", cell="b3", to="b2", points=0, goals={}
    )
    assert turn.events[3].cells == ("a2", "b2", "c2")
    assert next(event for event in turn.events if event.kind == "fall").path == (
        Waypoint(cell="a1", tick=0, hop="wait"),
        Waypoint(cell="a2", tick=1, hop="straight"),
    )
    assert (game.played_moves, game.moves_left, game.score) == (("b3-b2",), 4, turn.points)


@pytest.mark.parametrize("path", [*VARIED, MANOR], ids=lambda path: path.stem)
def test_the_documented_view_follows_the_game_by_events_alone(path):
    page = (ROOT / "docs" / "python.md").read_text()
    names = {}
    exec(re.search(r"## Animating.*?```python\n(.*?)```", page, re.DOTALL)[1], names)
    game = Game(path, 3)
    sprites = names["sprites_of"](game)
    for turn in random_turns(game, 30):
        for event in turn.events:
            names["animate"](sprites, event)
        assert sprites == names["sprites_of"](game)
    assert game.played_moves


def test_refused_and_unreadable_moves_change_nothing():
    game = Game(CLASSIC)
    before = game.hash
    assert game.play("a1-c3").refusal == "not_neighbors"
    for move, reason in (("a1-a9", "off the board"), ("jump", "jump")):
        with pytest.raises(TercetError, match=reason):
            game.play(move)
    with pytest.raises(TypeError, match="c4-d4"):
        game.play(3)
    assert (game.hash, game.played_moves) == (before, ())


def test_seeds():
    assert Game(CLASSIC, np.uint64(2**64 - 1)).seed == 2**64 - 1
    for seed in (-1, 2**64):
        with pytest.raises(TercetError, match="seed must be from 0"):
            Game(CLASSIC, seed)


@pytest.mark.parametrize(
    "twin_of",
    [
        Game.copy,
        copy.copy,
        copy.deepcopy,
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: Game.restore(game.save()),
    ],
)
def test_a_twin_has_the_same_future_and_its_own_life(twin_of):
    game = played(Game(BLOCKERS, 2**63 + 5), 3)
    assert game.play("hammer:e5").accepted
    twin = twin_of(game)
    turns = list(random_turns(twin, 4))
    assert len(game.played_moves) == 4
    assert list(random_turns(game, 4)) == turns
    assert (twin.hash, twin.ids, twin.level) == (game.hash, game.ids, game.level)


def test_verify():
    game = played(Game(CLASSIC, 7), 3)
    game.play("shuffle")
    replay = game.save()
    verdict = tercet.verify(replay, level=CLASSIC, seed=7, max_boosters=1)
    assert verdict
    assert (verdict.score, verdict.moves, verdict.boosters) == (game.score, 4, 1)
    assert tercet.verify(replay, level=BLOCKERS).mismatch == "level"
    assert tercet.verify(replay, seed=0).mismatch == "seed"
    difference = tercet.verify(replay, max_boosters=0).first_difference
    assert difference == tercet.Difference(number=4, move="shuffle")

    forged = json.loads(replay)
    forged["result"]["score"] += 1000
    verdict = tercet.verify(json.dumps(forged))
    assert not verdict
    assert verdict.score == game.score
    with pytest.raises(TercetError):
        Game.restore(json.dumps(forged))


def test_text():
    assert str(Game(Level({**TINY, "jelly": ["...", ".2.", "..."]}))).splitlines() == [
        *["    a b c", " 1  g b g", " 2  r g r", " 3  b r b", ""],
        *["Jelly", "    a b c", " 1  . . .", " 2  . 2 .", " 3  . . .", ""],
        "Playing, score 0, moves left 5, red 6",
    ]


def test_the_notebook_picture_shows_each_gem_with_the_games_art():
    level = Level(TINY)
    svg = ElementTree.fromstring(Game(level)._repr_svg_())
    used = [use.get("href") for use in svg.findall(".//{*}use")]
    assert "".join(name.removeprefix("#gems-")[0] for name in used) == "gbgrgrbrb"
    red = svg.find(".//{*}symbol[@id='gems-red']/{*}image").get("href")
    assert unquote(red.split(",", 1)[1]) == (ROOT / "assets/gems/red.svg").read_text()
    assert level._repr_svg_() == Game(level).to_svg()


def test_the_package_has_its_version_and_true_stubs():
    assert tercet.__version__ == metadata.version("tercet")
    package = resources.files("tercet")
    assert (package / "py.typed").is_file()

    def declared(body):
        names = (getattr(node, "name", None) or getattr(node, "target", None) for node in body)
        return {getattr(name, "id", name) for name in names if name}

    def public(names):
        return {name for name in names if not name.startswith("_")}

    stub = ast.parse((package / "_native.pyi").read_text()).body
    assert public(declared(stub)) == public(dir(_native))
    for node in stub:
        if isinstance(node, ast.ClassDef):
            assert public(declared(node.body)) == public(dir(getattr(_native, node.name)))
