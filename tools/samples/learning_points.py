"""The wardens of Cold Pass, wintering at the toll fort. Their next three months use every rule."""

from offseason_rules.core.journal import Value
from offseason_templates.schema.tables import Record
from tools.samples import records

SETTINGS: dict[str, Value] = {"Seed": "cold pass", "Month": 14}

YSMAY, DORRAN, KESTREL, LORN = "Ysmay Thorne", "Dorran Hale", "Kestrel", "Brother Lorn"
ALDRIC, NELL, WAT, SELK = "Sergeant Aldric", "Nell Carter", "Wat Miller", "Selk"

_HEADERS = ("Name", "Player", "Routine", "Reason", "Mental Total", "TCH", "Level", "XP")
_CHARACTERS: list[tuple[tuple[Value, ...], Record]] = [
    ((YSMAY, "Noor", "Ranger", 12, 45, 14, 3, 620), {"Notes": "Knows every goat track in the pass."}),
    ((DORRAN, "Felix", "Swordsman", 10, 38, None, 2, 460), {"Notes": "A third son, with a name to make."}),
    ((KESTREL, "Felix", "Burglar", 14, 52, 8, 2, 300), {"Notes": "Serving out a sentence."}),
    ((LORN, "Ines", "Healer", 16, 61, 17, 4, 1180), {"Notes": "Keeps the fort's hospice and its bees."}),
    ((ALDRIC, None, "Veteran", 12, 40, 16, 5, 2300), {"Notes": "Drills the levy."}),
    ((NELL, None, "Levy", 11, 42, None, 1, 60), {}),
    ((WAT, None, "Levy", 8, 33, None, 1, 20), {"Updated": 13, "Notes": "Snowed in at the mill for a month."}),
    ((SELK, None, "Spy", 13, 50, None, 3, 700), {"Secret": "yes", "GM Notes": "Counts the garrison for the Margrave."}),
    (("Captain Orme", None, None, 11, 44, 12, 6, 4100), {"Status": "dead", "Notes": "Fell at the bridge."}),
]

_POINTS = {
    YSMAY: {"Archery": 90, "Survival": 58, "Riding": 14, "Teaching": 4},
    DORRAN: {"Sword": 28, "Riding": 17, "Spear": 8},
    KESTREL: {"Stealth": 60, "Climbing": 31, "Locks": 14},
    LORN: {"Medicine": 128, "Herb Lore": 54, "Teaching": 33},
    ALDRIC: {"Spear": 130, "Sword": 57, "Teaching": 9, "Riding": 6},
    NELL: {"Spear": 3, "Riding": 9},
    WAT: {"Spear": 1},
    SELK: {"Stealth": 35, "Locks": 7},
    "Captain Orme": {"Sword": 172},
}


def _plan(month: int, who: str, activity: str, skill: str | None = None, **cells: Value) -> Record:
    return {"Month": month, "Character": who, "Activity": activity, "Skill": skill, **cells}


def _row(routine: str, skill: str, **cells: Value) -> Record:
    return {"Routine": routine, "Skill": skill, **cells}


_CATEGORIES = {
    1: ("Climbing", "Spear", "Stealth", "Survival", "Swimming"),
    2: ("Archery", "Herb Lore", "Locks", "Riding", "Sword"),
    3: ("Medicine",),
}
_NEEDS = {"Riding": "a horse", "Locks": "picks"}
_MADE_UP = "A house rule made up for this sample"

ROWS: dict[str, list[Record]] = {
    "Characters": [{**dict(zip(_HEADERS, cells, strict=True)), **more} for cells, more in _CHARACTERS],
    "Skills": [
        {"Character": name, "Skill": skill, "LP": points}
        for name, skills in _POINTS.items()
        for skill, points in skills.items()
    ],
    "Routines": [
        _row("Ranger", "Riding", Instructor="Ostler Maud", Share=0.5, Until=5, Equipped="yes"),
        _row("Ranger", "Archery"),
        _row("Swordsman", "Sword", Instructor="Master Quillon"),
        _row("Burglar", "Locks", Equipped="yes"),
        _row("Burglar", "Climbing"),
        _row("Healer", "Herb Lore"),
        _row("Veteran", "Sword"),
        _row("Levy", "Spear", Instructor=ALDRIC, Until=5),
        _row("Spy", "Locks", Instructor="The Tinker", Equipped="yes"),
    ],
    "Packages": records("""
        Package | Step | Months | Skill    | Instructor
        Cadet   | 1    | 3      | Sword    | Master Quillon
        Cadet   | 2    | 2      | Archery  |
        Cadet   | 3    | 1      | Climbing |
    """),
    "Plans": [
        _plan(15, YSMAY, "buy", "Swimming", Amount=4),
        _plan(15, DORRAN, "experience", Amount=60),
        _plan(15, DORRAN, "risk", "Sword", Amount=11),
        _plan(15, KESTREL, "critical", "Climbing", Amount=12),
        _plan(15, LORN, "buy", "Herb Lore", Amount=2),
        _plan(15, DORRAN, "away", Share=0.5),
        _plan(15, ALDRIC, "dice", "Sword", Dice="38"),
        _plan(16, "Levy", "on the job", "Survival", Share=0.5),
        _plan(16, KESTREL, "instruction", "Medicine", Instructor=LORN, Months=2),
        _plan(16, KESTREL, "successes", "Medicine", Amount=9),
        _plan(17, DORRAN, "instruction", "Spear", Instructor=ALDRIC),
        _plan(17, YSMAY, "practice", "Survival"),
    ],
    "Instructors": [
        {"Instructor": "Master Quillon", "Skill": "Sword", "Skill Level": 10, "TCH": 10, "Teaching": 3},
        {"Instructor": "Ostler Maud", "Skill": "Riding", "Skill Level": 7, "TCH": 16, "Teaching": 1},
        {"Instructor": ALDRIC, "Skill": "Spear"},
        {"Instructor": "The Tinker", "Skill": "Locks", "Skill Level": 9, "TCH": 6, "Teaching": 0, "Secret": "yes"},
    ],
    "Skill List": [
        {"Skill": skill, "Category": category, "Needs": _NEEDS.get(skill)}
        for category, skills in _CATEGORIES.items()
        for skill in skills
    ],
    "Class Sizes": [
        {"Teaching": teaching, "Category 1": first, "Category 2": second, "Category 3": third, "Origin": _MADE_UP}
        for teaching, first, second, third in ((0, 1, 1, 1), (4, 2, 2, 1), (6, 6, 4, 2))
    ],
}
