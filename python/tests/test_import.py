import base64
import gzip
import json
import struct
import zlib
from pathlib import Path

import pytest

import tercet

ROOT = Path(__file__).parents[2]
TILES = {"tiles": {"1": ".", "2": "crate"}}


def tmx(path, data, compression):
    path.write_text(
        f"""<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
        <properties><property name="moves" type="int" value="7"/></properties>
        <layer name="Board" width="3" height="1">
        <data encoding="base64" compression="{compression}">{base64.b64encode(data).decode()}</data>
        </layer></map>"""
    )
    return path


def test_the_example_gives_its_levels_in_order():
    example = ROOT / "examples/import"
    imported = tercet.import_levels(example / "levels.csv", example / "mapping.json", folder="out")
    assert len(imported.levels) == 6
    assert imported.warnings == ()
    first = imported.levels[0]
    assert first.path == Path("out/01-first-jelly.json")
    assert first.level == tercet.Level(first.text)
    assert first.level.goals == {"jelly": "all"}


def test_a_level_extends_its_rulebook_from_the_folder_that_it_is_for(tmp_path):
    (tmp_path / "rules.json").write_text('{"pieces": {"vase": {"layers": 2}}}')
    (tmp_path / "a.csv").write_bytes(b"\xef\xbb\xbfname;Caf\xc3\xa9\r\n.;vase;.;\r\n")
    mapping = {"level": {"extends": str(tmp_path / "rules.json")}}
    (made,) = tercet.import_levels(tmp_path / "a.csv", mapping, folder=tmp_path / "out").levels
    assert json.loads(made.text)["extends"] == "../rules.json"
    assert made.level.name == "Café"
    assert [piece.name for piece in made.level.pieces] == ["vase"]


@pytest.mark.parametrize(("name", "pack"), [("zlib", zlib.compress), ("gzip", gzip.compress)])
def test_tiled_layers_are_unpacked_no_further_than_their_size(tmp_path, name, pack):
    path = tmx(tmp_path / "a.tmx", pack(struct.pack("<3I", 1, 2 | 1 << 31, 1)), name)
    (made,) = tercet.import_levels(path, TILES).levels
    assert json.loads(made.text) == {"tercet": 1, "moves": 7, "grid": [". crate ."]}
    with pytest.raises(tercet.TercetError, match="3 tiles, and its data has more"):
        tercet.import_levels(tmx(path, pack(bytes(1 << 20)), name), TILES)


def test_an_unmapped_tile_has_its_cell_and_a_line_in_the_draft(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("1,1\n1,9\n")
    with pytest.raises(tercet.TercetError) as raised:
        tercet.import_levels(path, TILES)
    (problem,) = raised.value.problems
    assert (problem.file, problem.line, problem.cell) == (str(path), 2, "b2")
    assert json.loads(tercet.draft_mapping(path))["tiles"] == {"1": "?", "9": "?"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"r,caf\xe9", "not UTF-8"),
        (b'r,g\n"r,g', "line 2.*not valid CSV"),
        (b"<map><layer></map>", "not valid XML: mismatched tag"),
        (b'<!DOCTYPE map [<!ENTITY a "b">]><map/>', "declares an entity"),
        (b"<a>" * 100, "limit of 64"),
    ],
)
def test_a_broken_file_says_why(tmp_path, text, cause):
    (tmp_path / "a").write_bytes(text)
    with pytest.raises(tercet.TercetError, match=cause):
        tercet.import_levels(tmp_path / "a")
