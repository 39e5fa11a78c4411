import random
from pathlib import Path

ROOT = Path(__file__).parents[2]
LEVELS = ROOT / "levels"
CLASSIC = LEVELS / "classic.json"
BLOCKERS = LEVELS / "blockers.json"
POWERUPS = LEVELS / "powerups.json"
GROUPS = LEVELS / "groups.json"
SPARKS = ROOT / "tests" / "languages" / "sparks.json"
CAMPAIGN = LEVELS / "campaign"
MANOR = LEVELS / "manor.json"
THINGS = ROOT / "tests" / "languages" / "things.json"
# Between them, every mode, and every mechanic but those of the two above.
VARIED = [*sorted(LEVELS.glob("showcase/*.json")), *sorted(LEVELS.glob("modes/*.json"))]
VARIED += [BLOCKERS, POWERUPS, GROUPS, SPARKS]

# The example in docs/events.md.
TINY = {"moves": 5, "goals": {"red": 6}, "grid": ["g b g", "r g r", "b r b"]}
STUCK = {"grid": ["r"]}


def random_turns(game, count, seed=0):
    choices = random.Random(seed)
    for _ in range(count):
        if game.status == "playing":
            yield game.play(choices.choice(game.legal_moves()))


def played(game, count, seed=0):
    list(random_turns(game, count, seed))
    return game
