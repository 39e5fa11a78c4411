"""Names each place that repeats one of the library's tables, and lacks a name or has a stale one.

Usage: mirrors_test.py TERCET_TABLES
"""

import json
import re
import subprocess
import sys

from reading import FIRST_COLUMN, MEMBERS, QUOTED, TICKED, WORDS, faults, file, snake_case

TABLES = json.loads(subprocess.run(sys.argv[1:], check=True, capture_output=True).stdout)


def names(table, *left_out):
    return [name for name in TABLES[table] if name not in left_out]


PALETTE = names("Color", "none", "random")
MATCH_SHAPES = ["row", "column", "square", "group"]
BLAST_SHAPES = names("Shape", "none", "square", "group")
COMMON_FIELDS = set.intersection(*map(set, TABLES["fields"].values()))
ALL_FIELDS = set.union(*map(set, TABLES["fields with cells"].values()))
OWN_FIELDS = {kind: {*keys} - COMMON_FIELDS for kind, keys in TABLES["fields with cells"].items()}


def check_cpp():
    event = file("include/tercet/event.hpp").within(r"struct Event \{(...)friend")
    event.without_comments().lists("Event", ALL_FIELDS, r"(\w+)(?: =.*|\{\});")
    bots = file("apps/cli/arguments/bot_choice.cpp")
    for help_text in (
        bots.within(r'"BOT",\s*"(.*?) \(default'),
        bots.within(r'"BOTS",\s*"(.*?) \(or a'),
        file("apps/cli/calibrate/calibrate.cpp").within(r'bot.help =\s*"(.*?) \(or bot'),
    ):
        help_text.lists("Bot", [*names("Bot"), "or"], r"(?:^|\))[^(]*", WORDS)
    style = file("apps/results/page/style.css").within(r"(--random:.*)")
    style.lists("Bot", names("Bot"), r"--(\w+)")


def check_c():
    header = file("include/tercet/tercet.h")
    header.within(r"const char\* status; (/\*.*)").lists("Status", names("Status"), QUOTED)
    header.within(r"const char\* tier; +(/\*.*)").lists("Tier", names("Tier"), QUOTED)
    event = header.within(r"struct tercet_event \{(...)\}").without_comments()
    event.lists("tercet_event", ALL_FIELDS, r"(\w+)(?<!_count);")
    filled = file("src/capi/snapshots.cpp").within(r"tercet_event c_event...return \{(...)\n\}")
    filled.lists("c_event", ALL_FIELDS, r"\.(\w+)(?<!_count) =")


def check_typescript_events(source):
    union = source.within(r"type TurnEvent =(...>);\n")
    of_piece = source.within(r"type OfPiece<...\{(...)\}").names(MEMBERS)
    kinds = []
    for form, quoted, members in union.names(r"\| (Of\w*)<([^{>]*)(\{[^}]*\})?"):
        fields = re.findall(MEMBERS, members) + (of_piece if form == "OfPiece" else [])
        for kind in re.findall(QUOTED, quoted):
            kinds.append(kind)
            union.has(f'the event "{kind}"', OWN_FIELDS.get(kind, fields), fields)
    union.has("EventKind", names("EventKind"), kinds)
    source.within(r"interface Happening<Kind> \{(...)\}").lists("Event", COMMON_FIELDS, MEMBERS)


def check_typescript():
    events = file("web/lib/events.ts").without_comments()
    for table in ("Status", "EndReason", "Refusal", "Tier"):
        events.within(rf"type {table} =(...);").lists(table, names(table), QUOTED)
    events.within(r"\bhop:(...);").lists("Hop", names("Hop"), QUOTED)
    events.within(r"\bcause:(...);").lists("Cause", names("Cause"), QUOTED)
    events.within(r"type BlastShape =(...);").lists("Shape", BLAST_SHAPES, QUOTED)
    events.within(r'"match",...shape:(...);').lists("Shape", MATCH_SHAPES, QUOTED)
    check_typescript_events(events)
    mismatch = file("web/lib/verify.ts").within(r"\bmismatch:(...);")
    mismatch.lists("Mismatch", names("Mismatch"), QUOTED)
    file("web/lib/playtest.ts").within(r"type Bot =(...);").lists("Bot", names("Bot"), QUOTED)


def check_python():
    event = file("python/tercet/_events.py").within(r'class Event:\s*"""..."""\n\n(...)\n\n')
    event.lists("Event", ALL_FIELDS, r"(?m)^    (\w+):")
    status = file("python/tercet/_game.py").within(r'def status...One of(...)"""')
    status.lists("Status", names("Status"), QUOTED)
    file("python/tercet/_level.py").within(r"Its `tier` is(.*)").lists(
        "Tier", names("Tier"), QUOTED
    )
    file("python/tercet/_playtest.py").within(r' bot: (".*)').lists("Bot", names("Bot"), QUOTED)


def check_csharp():
    source = file("csharp/Tercet.cs").without_comments()
    filled = ("Status", "EndReason", "Refusal", "EventKind", "Cause", "Shape", "Hop", "Mismatch")
    filled += ("Tier",)
    for table in (*filled, "Bot"):
        enum = source.within(rf"enum {table} \{{(...)\}}")
        expected = names(table) + (["unknown"] if table in filled else [])
        enum.has(table, expected, [snake_case(name) for name in enum.names(WORDS)])
    event = source.within(r"class TurnEvent \{(...)\n  \}")
    event.has("TurnEvent", ALL_FIELDS, [snake_case(name) for name in event.names(r"(\w+) \{ get")])
    raw = source.within(r"struct Event \{(...)\}")
    raw.lists("Native.Event", ALL_FIELDS, r"(\w+)(?<!Count)[,;]")


def check_schema():
    place = file("schema/level.schema.json")
    schema = json.loads(place.text)
    top, parts = schema["properties"], schema["definitions"]
    rules, blocker = top["rules"]["properties"], parts["blocker"]["properties"]
    place.has("properties", names("keys "), top)
    place.has("rules", names("keys rules."), rules)
    place.has("blocker", names("keys pieces.*."), blocker)
    place.has("spawner", names("keys spawners.*."), parts["spawner"]["properties"])
    place.has("tercet", range(1, TABLES["level version"] + 1), top["tercet"]["enum"])
    place.has("colors", PALETTE, top["colors"]["anyOf"][1]["properties"])
    place.has("special", names("keys specials.*."), parts["special"]["properties"])
    place.has("effect", names("effect keys"), parts["effect"]["properties"])
    made = rules["specials"]["anyOf"][0]["items"]["anyOf"][0]
    place.has("rules.specials", names("made specials"), made["enum"])
    causes = [*PALETTE, "match", "blast"]
    as_list, as_text = blocker["damaged_by"]["anyOf"]
    place.has("damaged_by", causes, as_list["items"]["enum"])
    place.has("damaged_by as a text", causes, re.findall(r"\w{2,}", as_text["pattern"]))
    # These hold other names too, so only one that is missing shows.
    counted = {*PALETTE, *names("made specials")}
    place.has("goals", counted, counted & {*top["goals"]["properties"]})
    place.has("pieces", counted, counted & {*parts["newName"]["not"]["enum"]})


def check_studio():
    types = file("web/studio/engine/types.ts").without_comments()

    def interface(name):
        return types.within(rf"interface {name} \{{(...)\n\}}")

    # No control sets the first four, and the others are painted.
    keys = names("keys ", "$schema", "tercet", "meta", "extends", "grid", "jelly", "locks")
    others = types.within(r"type Key =(...);").names(QUOTED)
    interface("Keys").has("Keys or Key", keys, interface("Keys").names(MEMBERS) + others)
    without_control = ("hits", "aim", "swap_empty")
    interface("Rules").lists("Rules", names("keys rules.", *without_control), MEMBERS)
    traits = file("web/studio/rules/types.ts").without_comments()
    traits = traits.within(r"interface Traits \{(...)\n\}")
    traits.lists("Traits", names("keys pieces.*."), MEMBERS)
    interface("Spawner").lists("Spawner", names("keys spawners.*."), MEMBERS)
    tokens = file("web/studio/board/tokens.ts")
    tokens.within(r"const colors =(...);").lists("Color", PALETTE, QUOTED)
    marks = tokens.within(r"const specials...=(...);")
    marks.lists("Special", [*names("Special", "none", "prism"), "gem", "fuse"], r': "(\w+)')
    made = file("web/studio/panels/RulesPanel.vue").within(r"const specials =(...);")
    made.lists("specials", names("made specials"), MEMBERS)
    bots = file("web/studio/state/settings.ts").within(r"const bots...=(...);")
    bots.lists("Bot", names("Bot"), QUOTED)


def check_events_page():
    page = file("docs/events.md")
    page.table("| Field |").lists("Event", ALL_FIELDS, FIRST_COLUMN, TICKED)
    page.within(r"\| `cause` \|(.*)").lists("Cause", names("Cause"), TICKED)
    page.within(r"Of a match:(.*)").lists("Shape", MATCH_SHAPES, TICKED)
    page.table("| `shape` | Covers").lists("Shape", BLAST_SHAPES, FIRST_COLUMN, TICKED)
    page.table("| `hop` |").lists("Hop", names("Hop"), FIRST_COLUMN, TICKED)
    kinds = page.table("| Kind |")
    kinds.lists("EventKind", names("EventKind"), FIRST_COLUMN, TICKED)
    for kind in {*kinds.names(FIRST_COLUMN, TICKED)} & {*TABLES["fields"]}:
        row = kinds.within(rf"(?m)^\| `{kind}` \|([^|]*)")
        row.lists(f'the event "{kind}"', {*TABLES["fields"][kind]} - COMMON_FIELDS, TICKED)


def check_level_page():
    page = file("docs/level-format.md")
    for section, heading, table in (
        ("Keys", "| Key |", "keys "),
        ("Rules", "| Key in `rules` |", "keys rules."),
        ("Your own blockers", "| Trait |", "keys pieces.*."),
        ("Spawners", "| Key |", "keys spawners.*."),
        ("Your own specials, combinations and boosters", "| Trait of", "keys specials.*."),
        ("Your own specials, combinations and boosters", "| Effect |", "effects"),
    ):
        rows = page.within(rf"\n## {section}\n(...)\n## ").table(heading)
        rows.lists(f'the table under "{section}"', names(table), FIRST_COLUMN, TICKED)
    page.within(r"start of the palette:(...)\.").lists("Color", PALETTE, WORDS)
    page.within(r"\| `specials` \| Those(.*)").lists("specials", names("made specials"), QUOTED)


def check_other_pages():
    cli = file("docs/cli.md")
    cli.within(r"\| `status` \|(.*)").lists("Status", names("Status"), TICKED)
    cli.within(r"\| `reason` \|(.*)").lists("EndReason", names("EndReason"), TICKED)
    cli.within(r"`refusal` is(...)\n\n").lists("Refusal", names("Refusal"), TICKED)
    cli.within(r"\| `--bot BOTS` \|(.*?);").lists("Bot", names("Bot"), TICKED)
    rules = file("docs/rules.md")
    endings = rules.table("| Status | Reason |")
    endings.lists("Status", names("Status", "playing"), FIRST_COLUMN, TICKED)
    endings.lists("EndReason", names("EndReason", "none"), r"(?m)^\|[^|]*\|([^|]*)", TICKED)
    moves = rules.table("| Move | Does |")
    moves.lists("MoveKind", names("MoveKind", "swap"), FIRST_COLUMN, r"`(\w+)")
    mismatches = file("docs/replays.md").table("| Mismatch |")
    mismatches.lists("Mismatch", names("Mismatch", "none"), FIRST_COLUMN, TICKED)
    file("docs/bots.md").table("| Bot |").lists("Bot", names("Bot"), FIRST_COLUMN, TICKED)
    file("docs/python.md").within(r"\| `bot` \|(.*)").lists("Bot", names("Bot"), QUOTED)
    planes = file("docs/gymnasium.md")
    planes.within(r"A gem's color:(.*)").lists("Color", PALETTE, r"\d (\w+)")
    planes.within(r"Its special:(.*)").lists("Special", names("Special", "none"), r"\d (\w+)")


check_cpp()
check_c()
check_typescript()
check_python()
check_csharp()
check_schema()
check_studio()
check_events_page()
check_level_page()
check_other_pages()
if faults:
    sys.exit("\n".join(faults))
