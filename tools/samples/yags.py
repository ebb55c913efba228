"""The company of the Grey Heron, laid up for the winter in Saltmarket. Their next eight weeks use every rule."""

from offseason_rules.core.journal import Value
from offseason_rules.yags.attributes import AVERAGE
from offseason_templates.schema.tables import Record
from tools.samples import records

SETTINGS: dict[str, Value] = {"Seed": "grey heron", "Week": 40}

ISOLDE, TAM, BRANNOCH, WREN = "Isolde Marrack", "Tam Fenwick", "Brannoch", "Wren Ashby"
PIP, JORY, HESTER, VANE = "Pip", "Jory Tull", "Hester Quill", "Corvin Vane"
RUTTER, HERBAL, MEMOIR = "A Rutter of the Grey Coast", "Ship's Fevers", "The Drowned Kings"
SOUNDINGS = "Soundings off Saltmarket"


def _character(name: str, player: str | None, routine: str | None, levels: str, more: Record) -> Record:
    attributes = dict(zip(AVERAGE, map(int, levels.split()), strict=True))
    return {"Name": name, "Player": player, "Routine": routine, **attributes, **more}


def _plan(week: int, who: str, activity: str, subject: str | None = None, **cells: Value) -> Record:
    return {"Week": week, "Character": who, "Activity": activity, "Subject": subject, **cells}


def _routine(name: str, *steps: Record) -> list[Record]:
    return [{"Routine": name, "Step": number, **step} for number, step in enumerate(steps, start=1)]


# Strength, Health, Agility, Dexterity, Perception, Intelligence, Empathy, Will, Luck and Size.
_CHARACTERS = [
    _character(ISOLDE, "Maya", "Captain", "3 3 3 3 4 4 4 4 3 5", {"Notes": "Owns the Heron, and owes for her."}),
    _character(TAM, "Owen", "Swordsman", "4 4 4 3 3 3 2 3 3 5", {"Open XP": 1, "Notes": "Means to be first mate."}),
    _character(WREN, "Priya", "Scholar", "2 3 3 4 4 5 3 3 3 4", {"Study Modifier": 2, "Notes": "Forgets nothing."}),
    _character(BRANNOCH, "Owen", "Smith", "4 4 2 4 3 3 3 3 2 6", {"Notes": "Rents a corner of the harbour forge."}),
    _character(HESTER, None, None, "2 3 2 4 4 4 5 3 3 5", {"Notes": "Ship's surgeon, and no friend of leeches."}),
    _character(PIP, None, "Deckhand", "2 3 4 3 3 3 3 2 4 4", {"Notes": "Ship's boy."}),
    _character(JORY, None, "Deckhand", "4 4 3 3 3 2 3 3 3 6", {"Updated": 38, "Notes": "Back late from gaol."}),
    _character(VANE, None, "Informer", "3 3 4 4 4 4 4 4 3 5", {"Secret": "yes", "GM Notes": "Paid by the Excise."}),
    _character("Old Saul", None, None, "2 2 2 3 3 3 4 4 1 5", {"Status": "retired", "Notes": "Keeps the Anchor."}),
]

# Each skill's level, and its XP toward the next.
_SKILLS = {
    ISOLDE: {
        "Navigation": (7, 2),
        "Sailing": (6, 0),
        "Charm": (4, 3),
        "Teach": (7, 0),
        "Author": (4, 0),
        "Law": (1, 1),
    },
    TAM: {"Melee": (3, 2), "Brawl": (4, 0), "Sailing": (3, 1), "Athletics": (3, 0), "Awareness": (2, 2)},
    WREN: {"Ancient History": (8, 4), "Author": (10, 0), "Law": (2, 0), "Navigation": (1, 0), "Awareness": (3, 1)},
    BRANNOCH: {"Blacksmith": (5, 4), "Carpentry": (3, 0), "Brawl": (6, 1), "Swim": (1, 0)},
    HESTER: {"Medicine": (7, 0), "Author": (3, 0), "Teach": (3, 0), "Charm": (2, 1)},
    PIP: {"Sailing": (1, 1), "Stealth": (3, 0), "Athletics": (2, 0)},
    JORY: {"Sailing": (2, 0), "Brawl": (3, 2), "Swim": (2, 0)},
    VANE: {"Guile": (6, 3), "Stealth": (5, 0), "Sleight": (3, 1)},
    "Old Saul": {"Sailing": (8, 0), "Charm": (3, 0)},
}

ROWS: dict[str, list[Record]] = {
    "Characters": _CHARACTERS,
    "Skills": [
        {"Character": name, "Skill": skill, "Level": level, "XP": xp}
        for name, skills in _SKILLS.items()
        for skill, (level, xp) in skills.items()
    ],
    "Routines": [
        *_routine(
            "Captain",
            {"Subject": "Law", "Source": "Harbour Dues and Customs"},
            {"Subject": "Charm", "Until": 6},
            {"Subject": "Will"},
        ),
        *_routine(
            "Swordsman",
            {"Subject": "Melee", "Until": 5, "Source": "Serjeant Oakes"},
            {"Subject": "Navigation", "Source": RUTTER},
            {"Subject": "Athletics", "Until": 5},
            {"Subject": "Strength"},
        ),
        *_routine(
            "Scholar",
            {"Subject": "Law", "Until": 5, "Source": "Advocate Lisle"},
            {"Subject": "Ancient History", "Equipped": "yes"},
        ),
        *_routine(
            "Smith",
            {"Subject": "Strength", "Until": 5},
            {"Subject": "Blacksmith", "Equipped": "yes", "Modifier": 1},
        ),
        *_routine(
            "Deckhand",
            {"Subject": "Swim", "Until": 2, "Equipped": "yes"},
            {"Subject": "Melee", "Until": 3, "Source": "Serjeant Oakes"},
            {"Subject": "Athletics"},
        ),
        *_routine("Informer", {"Subject": "Sleight", "Source": "Mother Lamprey"}, {"Subject": "Stealth"}),
    ],
    "Packages": records("""
        Package   | Step | Weeks | Subject   | Until | Source         | Equipped
        Ship Hand | 1    | 8     | Sailing   |       |                | yes
        Ship Hand | 2    | 3     | Melee     | 3     | Serjeant Oakes |
        Ship Hand | 3    | 2     | Athletics |       |                |
    """),
    "Plans": [
        _plan(41, TAM, "award", "Melee"),
        _plan(41, TAM, "award", "Sailing"),
        _plan(41, TAM, "award", "Awareness"),
        _plan(41, TAM, "award", "Swim"),
        _plan(41, TAM, "open award", Amount=2),
        _plan(41, TAM, "spend", "Luck", Amount=2),
        _plan(41, ISOLDE, "award", "Sailing", Stretched="yes"),
        _plan(41, ISOLDE, "award", "Charm"),
        _plan(41, ISOLDE, "award", "Law"),
        _plan(41, PIP, "fast learning", "Ride"),
        _plan(41, TAM, "die", Amount=17),
        _plan(41, WREN, "writing", "Ancient History", Source=MEMOIR, Weeks=4, Amount=5),
        _plan(45, WREN, "stop writing", Source=MEMOIR),
        _plan(41, HESTER, "writing", "Medicine", Source=HERBAL, Amount=2, Pace="rushed"),
        _plan(43, HESTER, "training", "Will"),
        _plan(47, HESTER, "study", "Charm", Weeks=2),
        _plan(42, "Deckhand", "lesson", "Sailing", Source=ISOLDE, Weeks=2),
        _plan(44, ISOLDE, "writing", "Navigation", Source=SOUNDINGS, Amount=2),
        _plan(45, TAM, "away", Weeks=1),
        _plan(47, WREN, "reading", "Navigation", Source=SOUNDINGS),
    ],
    "Teachers": [
        {"Teacher": "Serjeant Oakes", "Skill": "Melee", "Level": 7, "Empathy": 4, "Teach": 8, "Notes": "6d a week."},
        {"Teacher": "Advocate Lisle", "Skill": "Law", "Level": 6, "Quality": 5, "Notes": "A shilling a week."},
        {"Teacher": ISOLDE, "Skill": "Sailing"},
        {"Teacher": "Mother Lamprey", "Skill": "Sleight", "Level": 8, "Empathy": 5, "Teach": 4, "Secret": "yes"},
    ],
    "Books": [
        {"Title": RUTTER, "Subject": "Navigation", "Level": 3, "Quality": 7, "Notes": "Salt-stained."},
        {"Title": "Harbour Dues and Customs", "Subject": "Law", "Level": 3, "Quality": 6},
        {"Title": "The Excise Ledgers", "Subject": "Law", "Level": 5, "Quality": 6, "Secret": "yes"},
    ],
    "Training": [{"Character": BRANNOCH, "Attribute": "Strength", "XP": 14, "Weeks": 2}],
    "Skill List": [{"Skill": "Sailing", "Needs": "a boat"}],
}
