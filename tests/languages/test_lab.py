"""Python's lab against `tercet --json`, which must be on the PATH."""

import dataclasses
import json
import shutil
import subprocess
from pathlib import Path

import pytest

import tercet

LEVELS = Path(__file__).parents[2] / "levels"
BLOCKERS = LEVELS / "blockers.json"


def command(*words):
    run = subprocess.run(["tercet", *map(str, words), "--json"], capture_output=True, text=True)
    assert run.returncode in (0, 1), run.stderr
    return json.loads(run.stdout)


def assert_same(ours, theirs):
    """Each of our fields has their value, or is None where they have no such key."""
    if dataclasses.is_dataclass(ours):
        for field in dataclasses.fields(ours):
            assert_same(getattr(ours, field.name), theirs.get(field.name))
    elif isinstance(ours, list | tuple):
        for one, other in zip(ours, theirs, strict=True):
            assert_same(one, other)
    else:
        # JSON has seeds as text.
        assert (str(ours) if type(ours) is int and type(theirs) is str else ours) == theirs


@pytest.fixture
def pack(tmp_path):
    """A folder whose pack has its own order, and a calibration for a bot file."""
    folder = tmp_path / "pack"
    folder.mkdir()
    files = sorted(LEVELS.glob("campaign/1[1-5]*.json"), reverse=True)
    for file in files:
        shutil.copy(file, folder)
    fit = {"tercet_calibration": 2, "bot": {"overlooks": 0.7}, "intercept": -0.5, "slope": 0.8}
    (folder / "fit.json").write_text(json.dumps(fit))
    listing = {"levels": [file.name for file in files], "curve": [0.9, [0.3, 0.5]]}
    listing |= {"calibration": "fit.json", "chapters": [{"name": "Late", "first": files[2].name}]}
    (folder / "pack.json").write_text(json.dumps({"tercet_pack": 1, "name": "Mine", **listing}))
    return folder


@pytest.mark.filterwarnings("ignore:.*does not list")
def test_packs_and_targets(pack):
    shutil.copy(BLOCKERS, pack / "0-unlisted.json")
    for source in (pack, pack / "pack.json", LEVELS):
        ours = tercet.playtest(source, games=5)
        assert_same(ours, command("playtest", source, "--games", 5)["levels"])
    ours = tercet.check_targets(pack / "pack.json", games=200, tolerance=0.01)
    theirs = command(
        "playtest", pack / "pack.json", "--games=200", "--tolerance=1%", "--expect=targets"
    )
    assert_same(ours.levels, theirs["levels"])
    assert (
        [each.file for each in ours.outside] == [each["file"] for each in theirs["outside"]] != []
    )


def test_targets_are_left_out_where_they_do_not_apply(pack):
    fit = pack / "fit.json"
    for option, value in (("deal", 0), ("boosters", "hammer"), ("calibration", fit)):
        ours = tercet.playtest(pack, games=5, **{option: value})
        assert_same(ours, command("playtest", pack, "--games=5", f"--{option}={value}")["levels"])
        assert ours[0].standing is None


def test_settings_and_aids():
    options = {"deal": 3, "boosters": {"hammer": 2}, "start_with": ["bomb"], "bot": "skilled"}
    ours = tercet.playtest(BLOCKERS, games=20, set={"moves": [9, 14], "colors": 5}, **options)
    words = ["--deal=3", "--boosters=hammer=2", "--start-with=bomb", "--bot=skilled", "--games=20"]
    theirs = command("playtest", BLOCKERS, "--set=moves=9,14", "--set=colors=5", *words)
    assert_same(ours, theirs["levels"])


def test_comparing(pack, tmp_path):
    saved, table, before = tmp_path / "saved.json", tmp_path / "saved.csv", tmp_path / "before"
    saved.write_text(json.dumps(command("playtest", pack, "--games=100", "--csv", table)))
    shutil.copytree(pack, before)
    edited = next(pack.glob("12*"))
    edited.write_text(tercet.Level.load(edited).with_settings({"moves": 4}).write())
    for old in (before, saved, table):
        ours = tercet.compare(old, pack, games=100)
        assert_same(ours, command("compare", old, pack, "--games=100"))
        assert [change.file for change in ours.changed] == [str(edited)]


def test_seeds():
    ours = tercet.seeds(
        BLOCKERS, deals=6, first_deal=5, games=20, range=(0.2, 0.9), count=1, set={"moves": 15}
    )
    words = ["--deals=6", "--first-deal=5", "--games=20", "--range=0.2:0.9", "--count=1"]
    assert_same(ours, command("seeds", BLOCKERS, "--set=moves=15", *words))
    assert ours.seeds


def test_learning(tmp_path):
    command("playtest", BLOCKERS, "--games=15", "--save-games", tmp_path / "games")
    assert_same(tercet.learn(tmp_path / "games"), command("learn", tmp_path / "games"))
