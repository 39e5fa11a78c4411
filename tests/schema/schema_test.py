"""Holds schema/level.schema.json to the reader. Usage: schema_test.py PATH_TO_TERCET"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft7Validator

TERCET = sys.argv.pop(1)
ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "schema/level.schema.json").read_text(encoding="utf-8"))
KEYS = SCHEMA["properties"]
RULES = KEYS["rules"]["properties"]
SPAWNER = SCHEMA["definitions"]["spawner"]["properties"]
BLOCKER = SCHEMA["definitions"]["blocker"]["properties"]
SPECIAL = SCHEMA["definitions"]["special"]["properties"]
COMBINATION = SCHEMA["definitions"]["combination"]["properties"]
EFFECT = SCHEMA["definitions"]["effect"]
AREA_WORDS, AREA_KEYS, _ = SCHEMA["definitions"]["area"]["anyOf"]
# Far from every real name, so that the reader lists them all and does not suggest one.
UNKNOWN = "zzzzzzzzzzzz"


def level(**keys):
    return {"grid": ["...", "...", "..."], **keys}


def rules(**keys):
    return level(rules=keys)


def spawner(**keys):
    return level(spawners=[keys])


def blocker(**traits):
    return level(pieces={"ice": traits})


def special(**traits):
    return level(specials={"star": traits})


def effect(**keys):
    return special(does=[keys])


def combination(**keys):
    return level(combinations=[keys])


GOOD_LEVELS = [
    level(**{"$schema": "level.schema.json"}),
    level(tercet=1, id=7, name="", meta=[None], moves=1000000, seconds=1, stars=[0, 0, 10**12]),
    level(id="seven", colors={"red": 1, "cyan": 2, "white": 1000000, "blue": 0}),
    level(grid=["r-,G|,\tb*, .^", " @ _ # y:99 ", "wall crate5 MOSS rock", "#r.@"]),
    level(grid=["." * 16] * 15 + [". " * 16], colors=8),
    level(grid=["acorn"], goals={"acorn": "all"}),
    level(jelly=["012", "3 . .", "..."], locks=["1,2,3", "...", "..."], goals={"lock": 2}),
    level(flow=["v v v", ">>v", "V<<"], exits="a3 B3", conveyors=["a1 b1", ["a2", "b2"]]),
    level(spawners=["a1 b1", {}], exits=[], portals=[["a3", "b1"]]),
    level(grid=["old_2x7 ."], pieces={"old_2x": {"spreads": True}}, goals={"old_2x": "all"}),
    spawner(cells="a1", queue=["@", "rock"], weights={".:9": 1, "acorn": 2}, caps={"fuse": 0}),
    spawner(cells=["a1"], queue="r g* acorn", caps={"acorn": 256}),
    blocker(loose=True, exits=True, layers=7, max_layers=7, damaged_by="red blast"),
    rules(match=5, specials="line, flyer", swap="keep", no_moves="end", points={"5": 0, "16": 9}),
    rules(
        play="groups", match=2, hits="each", aim="best", swap_empty=True, points={"2": 1, "256": 9}
    ),
    level(tercet=2, extends=[], moves=None, rules={"hits": None}, specials={"star": None}),
    level(grid=["12..", "5* 5:3 r+star 1+star"], specials={"star": {"colored": True}}),
    spawner(queue=["1", "2-"]),
    special(colored=True, matches=False, family="line", made_by=[7, "cross"], fired_by="hit tap"),
    effect(blast=[{"rows": 31}, "beside", {"picture": ["x . x"]}], every=3, unless="moss"),
    effect(fly=64, does=[{"count": "stars_seen", "by": 2}, {"move": {"piece": "jelly"}}]),
    effect(place={"jelly": 2, ".-": 1, "crate2": 1}, pick=3, **{"in": {"color": "own"}}),
    effect(become="_", keep_layers=True),
    combination(of=["prism", "any"], does=[{"convert": "board", "to": "partner"}]),
    level(boosters={"broom": [{"blast": {"box": 1}, "as": "match"}]}),
    blocker(layers=99, family="cold", size=[16, 1], hit_per_cell=True, stops_lines=True),
    blocker(layers="endless", on={"hit": [{"count": "chips"}], "destroyed": [], "turn": []}),
    blocker(kind="cover", hides=True, needs="red red blue", drained_by="bomb"),
    level(
        grid=["ice12 + .", "++.", "rack:gb . ."],
        goals={"ice": {"pieces": 1}},
        pieces={"ice": {"size": [2, 2], "layers": 20}, "rack": {"needs": ["green", "blue"]}},
    ),
    level(
        covers=["mud2 . .", "+..", "..."],
        floors=["...", "...", ". jam ."],
        goals={"jam": "fill"},
        pieces={
            "mud": {"kind": "cover", "size": [1, 2]},
            "jam": {"kind": "floor", "carried": True},
        },
    ),
    level(fences=[["a1", "b1"]], budget={"rock": 0}, spawners=[{"cooldown": {"fuse": 1}}]),
    level(pieces={f"ice{n}x": {} for n in range(64)}),
    {"budget": {"rock": 5}},
    {"tercet": 2, "colors": 5},
    {"pieces": {"ice": {}}, "spawners": [{"weights": {".": 9, "rock": 1}}], "exits": []},
]

BAD_LEVELS = [
    [],
    {},
    level(**{"$schema": 7}),
    level(tercet=3),
    level(mvoes=5),
    level(id=True),
    level(name=3),
    level(grid=[]),
    level(grid="..."),
    level(grid=[""]),
    level(grid=["."] * 17),
    level(grid=["." * 17]),
    level(grid=[". " * 17]),
    level(grid=[". x ."]),
    level(grid=[". r:0 ."]),
    level(grid=[". r:100 ."]),
    level(grid=[". r*:5 ."]),
    level(grid=[". crate100 ."]),
    level(colors=2),
    level(colors=9),
    level(colors={"red": 1, "blue": 1}),
    level(colors={"red": 1, "blue": 1, "pink": 1}),
    level(colors={"red": 1, "blue": 1, "green": -1}),
    level(moves=0),
    level(moves=1000001),
    level(moves=2.5),
    level(moves="20"),
    level(seconds=0),
    level(goals=["red"]),
    level(goals={"red": 0}),
    level(goals={"red": "all"}),
    level(goals={"fuse": 1}),
    level(grid=["crate ."], goals={"crate": "some"}),
    level(stars=[1, 2]),
    level(stars=[-1, 2, 3]),
    level(jelly=["...", ".4.", "..."]),
    level(locks=["...", ". 11 .", "..."]),
    level(flow=["vvv", "vdv", "vvv"]),
    level(exits=["q1"]),
    level(exits="a17"),
    level(portals=["a3", "b1"]),
    level(portals=[["a3"]]),
    level(conveyors=[["a1"]]),
    level(conveyors=["a1", "b1"]),
    level(conveyors=[["a1", "b1", "a1"]]),
    level(pieces={"crate": {}}),
    level(pieces={"ice2": {}}),
    level(spawners={}),
    spawner(cell="a1"),
    spawner(cells=[]),
    spawner(queue="r #"),
    spawner(queue=["wall"]),
    spawner(weights={"r": 0}),
    spawner(weights={"crate": 1}),
    spawner(caps={"red": 1}),
    spawner(caps={"rock": 257}),
    blocker(hard=True),
    blocker(layers=100),
    blocker(layers="many"),
    blocker(max_layers=100),
    blocker(kind="roof"),
    blocker(family="red"),
    blocker(size=2),
    blocker(size=[2, 17]),
    blocker(size=[2, 2], loose=True),
    blocker(kind="cover", loose=True),
    blocker(needs=["pink"]),
    blocker(needs=["red"] * 17),
    blocker(drained_by=["red"]),
    blocker(hides=True),
    blocker(kind="cover", buried=True),
    blocker(carried=True),
    blocker(on=[]),
    blocker(on={"touch": []}),
    blocker(on={"hit": {"blast": "self"}}),
    level(pieces={f"ice{n}x": {} for n in range(65)}),
    level(covers=["...", ".1.", "..."]),
    level(floors="..."),
    level(fences=["a1", "b1"]),
    level(budget={"fuse": 1}),
    level(budget={"rock": -1}),
    spawner(cooldown={"rock": 0}),
    spawner(cooldown={"red": 1}),
    spawner(queue="r +"),
    level(goals={"red": {"pieces": 1}}),
    level(grid=["crate ."], goals={"crate": "fill"}),
    level(grid=["crate ."], goals={"crate": {}}),
    level(tercet=1, grid=["crate ."], goals={"crate": {"pieces": 1}}),
    level(tercet=1, fences=[]),
    level(tercet=1, spawners=[{"cooldown": {}}]),
    level(tercet=1, pieces={"ice": {"layers": 8}}),
    level(tercet=1, pieces={"ice": {"stops_lines": False}}),
    level(tercet=1, pieces={f"ice{n}x": {} for n in range(17)}),
    {"pieces": {}, "covers": ["."]},
    {"pieces": {}, "fences": [["a1", "b1"]]},
    blocker(max_layers=0),
    blocker(damaged_by=["fire"]),
    blocker(exits=True),
    blocker(loose=True, spreads=True),
    rules(gravity=True),
    rules(match=6),
    rules(specials=["r*"]),
    rules(swap="undo"),
    rules(no_moves="wait"),
    rules(refill="false"),
    rules(points={}),
    rules(points={"3": 60, "four": 120}),
    rules(points={"3": -1}),
    rules(play="taps"),
    rules(match=1, play="groups"),
    level(tercet=1, specials={}),
    level(tercet=1, rules={"aim": "best"}),
    level(extends=""),
    level(extends=[7]),
    level(grid=["9 . ."]),
    spawner(weights={"1": 1}),
    level(specials={"bomb": {}}),
    level(specials={"any": {}}),
    level(specials={f"star_{chr(97 + n)}": {} for n in range(23)}),
    special(matches=True),
    special(made_by=["six"]),
    special(made_by=["5"]),
    special(fired_by=["swipe"]),
    special(does={"blast": "self"}),
    special(does=[{"blast": "self"}] * 17),
    effect(),
    effect(blast="self", fly=1),
    effect(blast="self", pick=1),
    effect(blast="rows"),
    effect(blast=[]),
    effect(blast={"box": 4}),
    effect(blast={"box": 33}),
    effect(blast={"rows": 1, "columns": 1}),
    effect(blast={"picture": ["xx"]}),
    effect(blast={"color": "pink"}),
    effect(fly=65),
    effect(convert="board"),
    effect(place="rock"),
    effect(become="#"),
    effect(become={}),
    effect(count="red"),
    effect(count="stars_seen", every=0),
    combination(does=[]),
    combination(of=["bomb"]),
    combination(of=["gem", "gem"]),
    level(boosters={"broom": {"blast": "self"}}),
    {"moves": 5},
    {"specials": {}, "jelly": ["1"]},
    {"specials": {}, "spawners": ["a1"]},
]


def without_comments(text):
    string_or_comment = r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/'
    return re.sub(string_or_comment, lambda found: found[1] or " ", text, flags=re.DOTALL)


def schema_errors(document):
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(document)]


def defaults(properties):
    return {key: value["default"] for key, value in properties.items() if "default" in value}


def listed_names(choice):
    items = choice["anyOf"][0]["items"]
    return items.get("anyOf", [items])[0]["enum"]


def words(choice):
    return [word for word in choice["enum"] if word is not None]


class SchemaTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def tercet(self, command, document, *options):
        file = self.folder / "level.json"
        file.write_text(json.dumps(document), encoding="utf-8")
        arguments = [TERCET, command, file, "--json", *options]
        return json.loads(subprocess.run(arguments, stdout=subprocess.PIPE, check=False).stdout)

    def reader_errors(self, document):
        return [error["message"] for error in self.tercet("check", document)["errors"]]

    def as_written_back(self, document):
        replay = self.folder / "replay.json"
        self.assertIn("hash", self.tercet("run", document, "--save", replay))
        return json.loads(replay.read_text(encoding="utf-8"))["level"]

    def test_the_schema_is_draft_07(self):
        Draft7Validator.check_schema(SCHEMA)

    def test_every_shipped_level_and_rulebook_is_valid(self):
        files = sorted([*(ROOT / "levels").rglob("*.json"), *(ROOT / "rulebooks").glob("*.json")])
        files = [file for file in files if file.name not in ("pack.json", "es.json")]
        self.assertTrue(files)
        for file in files:
            with self.subTest(file):
                document = json.loads(without_comments(file.read_text(encoding="utf-8")))
                self.assertEqual(schema_errors(document), [])
                if "$schema" in document:
                    self.assertTrue((file.parent / document["$schema"]).is_file())

    def test_both_accept_good_levels(self):
        for document in GOOD_LEVELS:
            with self.subTest(document):
                self.assertEqual(schema_errors(document), [])
                self.assertEqual(self.reader_errors(document), [])

    def test_both_refuse_bad_levels(self):
        for document in BAD_LEVELS:
            with self.subTest(document):
                self.assertTrue(schema_errors(document), "The schema accepts it.")
                self.assertTrue(self.reader_errors(document), "The reader accepts it.")

    def test_both_know_the_same_keys_and_names(self):
        unknown_key = {UNKNOWN: 1}
        for document, known in [
            (level(**unknown_key), KEYS),
            (rules(**unknown_key), RULES),
            (spawner(**unknown_key), SPAWNER),
            (blocker(**unknown_key), BLOCKER),
            (level(colors=unknown_key), KEYS["colors"]["anyOf"][1]["properties"]),
            (level(goals=unknown_key), [*KEYS["goals"]["properties"], "wall", "fuse"]),
            (rules(specials=[UNKNOWN]), listed_names(RULES["specials"])),
            *(
                (rules(**{key: UNKNOWN}), words(RULES[key]))
                for key in RULES
                if "enum" in RULES[key]
            ),
            (special(**unknown_key), SPECIAL),
            (special(made_by=[UNKNOWN]), listed_names(SPECIAL["made_by"])),
            (special(fired_by=[UNKNOWN]), listed_names(SPECIAL["fired_by"])),
            (combination(**unknown_key), COMBINATION),
            (effect(**unknown_key), [kind["required"][0] for kind in EFFECT["oneOf"]]),
            (effect(blast=unknown_key), AREA_KEYS["properties"]),
            (blocker(kind=UNKNOWN), BLOCKER["kind"]["enum"]),
            (blocker(needs=[UNKNOWN]), listed_names(BLOCKER["needs"])),
            (blocker(on=unknown_key), BLOCKER["on"]["properties"]),
            (effect(blast={"color": UNKNOWN}), AREA_KEYS["properties"]["color"]["enum"]),
            (blocker(damaged_by=[UNKNOWN]), listed_names(BLOCKER["damaged_by"])),
        ]:
            with self.subTest(document):
                offered = self.reader_errors(document)[0].split(" Use ")[1].rstrip(".")
                self.assertCountEqual(re.split(", | or ", offered.replace('"', "")), list(known))

    def test_an_unknown_area_is_answered_with_every_kind_of_area(self):
        offered = re.findall(r"\w+", self.reader_errors(effect(blast=UNKNOWN))[0])
        self.assertLessEqual({*AREA_WORDS["enum"], *AREA_KEYS["properties"]}, {*offered})

    def test_the_defaults_are_the_readers(self):
        spelled_out = {**blocker(**defaults(BLOCKER)), **defaults(KEYS), "rules": defaults(RULES)}
        self.assertEqual(self.as_written_back(spelled_out), self.as_written_back(blocker()))
        self.assertEqual(
            self.as_written_back(special(**defaults(SPECIAL))), self.as_written_back(special())
        )

    def test_every_key_has_a_description(self):
        nested = [part["properties"] for part in (KEYS["goals"], BLOCKER["on"], EFFECT, AREA_KEYS)]
        for properties in (KEYS, RULES, SPAWNER, BLOCKER, SPECIAL, COMBINATION, *nested):
            for key, value in properties.items():
                self.assertIn("description", value, key)


if __name__ == "__main__":
    unittest.main()
