"""The household of a lakeside toll keep, three seasons into its second year. Seasons 11 to 14 use every rule."""

from offseason_rules.core.journal import Value
from offseason_templates.schema.tables import Record
from tools.samples import records

SETTINGS: dict[str, Value] = {"Seed": "reeds-and-ferry-bells", "Season": 10}

_SKILLS = {
    "Orsola Venn": {"Sword": 18, "Shield": 14, "Ride": 9, "Command": 11, "Swim": 6},
    "Teo Lanternwright": {"Letters": 15, "History": 12, "Herb Lore": 11, "Meditate": 13, "Bargain": 7},
    "Brother Anselm": {"Preach": 14, "Meditate": 16, "Mend Wounds": 12, "Calm Waters": 8, "Ward": 10, "Swim": 11},
    "Nia Reedcutter": {"Bow": 24, "Track": 15, "Swim": 17, "Bargain": 19, "Herb Lore": 3},
    "Old Gaspar": {"Boating": 19, "Bargain": 12, "Swim": 8},
    "The Grey Heron": {"Sword": 21, "Disguise": 17, "Poisons": 13},
}
# Each is the lasting modifier and the racial maximum.
_ABILITIES = {
    "Orsola Venn": {"DAM": (3, 5), "Appeal": (1, 5), "Learn": (2, 5)},
    "Teo Lanternwright": {"Study": (4, 5), "Focus": (3, 5), "Appeal": (0, 5)},
    "Brother Anselm": {"Focus": (3, 5), "Appeal": (2, 5), "Learn": (0, 5)},
    "Nia Reedcutter": {"DAM": (3, 3), "Learn": (3, 6), "Appeal": (-1, 4), "Study": (5, 6)},
    "Old Gaspar": {"Learn": (1, 5), "Appeal": (1, 5)},
    "The Grey Heron": {"DAM": (4, 5), "Appeal": (3, 5), "Study": (2, 5)},
}
_TEMPORARY = {("Orsola Venn", "DAM"): 2}
_NOTES: dict[str, Record] = {
    "Orsola Venn": {"Notes": "Captain of the keep. Her borrowed gauntlet adds to DAM, but not to experience."},
    "Teo Lanternwright": {"Notes": "Keeps the toll books, and reads when he should not."},
    "Brother Anselm": {"Notes": "Apprenticed at the lake shrine last spring.", "GM Notes": "The Lady is watching."},
    "Nia Reedcutter": {"Notes": "Knows every channel in the marsh, and offends every merchant on it."},
    "Old Gaspar": {"Notes": "The ferryman. Anyone may play him."},
    "The Grey Heron": {"GM Notes": "Lodges at the keep as a wool factor."},
}
_CHARACTERS = records("""
    Name              | Player | Race     | Routine    | Faithful | Spirit | Spirit Rose | Saved ER | Secret
    Orsola Venn       | Maya   | Human    | Guard      |          | 4      | 7           | 6        |
    Teo Lanternwright | Tom    | Human    | Clerk      |          | 3      | 7           | 11       |
    Brother Anselm    | Tom    | Human    | Acolyte    | yes      | 6      | 9           | 2        |
    Nia Reedcutter    | Priya  | Fen-folk | Marsh Work |          | 2      | 7           | 13       |
    Old Gaspar        |        | Human    | Ferry      |          | 5      | 7           |          |
    The Grey Heron    |        | Human    | Lying Low  |          | 7      | 7           | 4        | yes
""")

ROWS: dict[str, list[Record]] = {
    "Skill List": records("""
        Skill       | Ability | Faithful Spell
        Sword       | DAM     |
        Shield      | DAM     |
        Bow         | DAM     |
        Bargain     | Appeal  |
        Command     | Appeal  |
        Disguise    | Appeal  |
        Preach      | Appeal  |
        Boating     | Learn   |
        Ride        | Learn   |
        Swim        | Learn   |
        Track       | Learn   |
        Herb Lore   | Study   |
        History     | Study   |
        Letters     | Study   |
        Poisons     | Study   |
        Meditate    | Focus   |
        Calm Waters | Focus   | yes
        Mend Wounds | Focus   | yes
        Ward        | Focus   | yes
    """),
    "Characters": [{**row, **_NOTES[str(row["Name"])]} for row in _CHARACTERS],
    "Abilities": [
        {
            "Character": name,
            "Ability": ability,
            "Modifier": modifier,
            "Maximum": maximum,
            "Temporary": _TEMPORARY.get((name, ability)),
        }
        for name, abilities in _ABILITIES.items()
        for ability, (modifier, maximum) in abilities.items()
    ],
    "Skills": [
        {"Character": name, "Skill": skill, "Score": score}
        for name, skills in _SKILLS.items()
        for skill, score in skills.items()
    ],
    "Routines": records("""
        Routine    | Level       | Skills                        | Save | Abilities    | Source
        Guard      | trained     | Sword; Ride; Shield; Command  |      | DAM          |
        Clerk      | normal      | Letters; Bargain              | 1    | Study; Focus | A Marsh Herbal
        Acolyte    | normal      | Mend Wounds; Preach; Meditate |      | Focus        | The Lady of the Reeds
        Marsh Work | active      | Bargain; Bow; Track           |      | DAM; Learn   |
        Ferry      |             | Boating; Swim                 |      |              |
        Lying Low  | normal      | Disguise; Sword               |      | Appeal       | The Apothecary's Daybook
    """),
    "Sources": records("""
        Source                   | Kind | Skills                      | Limit | Secret
        A Marsh Herbal           | text | Herb Lore                   | 12    |
        Annals of the Lake Towns | text | History; Letters            | 16    |
        The Lady of the Reeds    | god  | Meditate; Swim; Calm Waters |       |
        The Apothecary's Daybook | text | Poisons; Herb Lore          | 18    | yes
    """),
    "Packages": records("""
        Package    | Step | Seasons | Level   | Skills              | Abilities
        Toll Guard | 1    | 2       | trained | Sword; Shield; Swim |
        Toll Guard | 2    | 5       | normal  | Bargain; Sword      | DAM
    """),
    "Races": records("""
        Race  | Ability | Maximum
        Human | DAM     | 5
        Human | Appeal  | 5
        Human | Learn   | 5
        Human | Study   | 5
        Human | Focus   | 5
    """),
    "Plans": records("""
        Season | Character         | Activity  | Subject     | Source                   | ER | Die
        11     | Orsola Venn       | critical  | Sword       |                          |    | 16
        11     | Teo Lanternwright | level     | active      |                          |    |
        11     | Teo Lanternwright | save      |             |                          |    |
        11     | Teo Lanternwright | ability   | Focus       |                          |    |
        11     | Nia Reedcutter    | roll      | Bow         |                          |    | 17
        11     | Nia Reedcutter    | roll      | Herb Lore   |                          |    | 1
        12     | Guard             | level     | very active |                          |    |
        12     | Orsola Venn       | spirit    |             |                          |    |
        12     | Orsola Venn       | automatic | Swim        |                          |    |
        12     | Brother Anselm    | critical  | Preach      |                          |    |
        13     | Teo Lanternwright | training  | History     | Annals of the Lake Towns |    |
        13     | Old Gaspar        | level     | sequestered |                          |    |
        14     | Orsola Venn       | save      |             |                          | 2  |
    """),
}
