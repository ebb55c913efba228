"""The Lamplighters, three rooms into a drowned mine. Rooms 4 to 10 use every rule."""

from offseason_rules.core.journal import Value
from offseason_templates.schema.tables import Record
from tools.samples import records

SETTINGS: dict[str, Value] = {"Seed": "tallow-and-brine", "Room": 3, "Retreat Every": 5, "Most Breakage": 0.12}

_SKILLS = {
    "Brannoch Tull": {"Fight": 3, "Fight: Axes": 1, "Climb": 1, "Endure": 2},
    "Ysolde Marrow": {"Lore": 2, "Lore: Runes": 0, "Heal": 1, "Spellcraft": 2},
    "Pip Quarrel": {"Sneak": 3, "Shoot": 2, "Locks": 1, "Climb": 2, "Parley": -1},
    "Sister Oake": {"Heal": 3, "Fight": 1, "Parley": 2, "Search": 1},
    "Dunstan the Porter": {"Endure": 1, "Search": 0},
    "The Tallyman": {"Sneak": 4, "Locks": 3, "Parley": 3},
    "Wat Finch": {"Fight": 1},
}

_NOTES: dict[str, Record] = {
    "Brannoch Tull": {"Notes": "A smith until the mine flooded."},
    "Ysolde Marrow": {"Notes": "Reads every wall.", "GM Notes": "Hears the bell."},
    "Pip Quarrel": {"Notes": "First in, and first out."},
    "Sister Oake": {"Notes": "Counts heads after every door."},
    "Dunstan the Porter": {"Notes": "Paid by the room."},
    "The Tallyman": {"GM Notes": "Follows a room behind."},
    "Wat Finch": {"Notes": "Fell down the ore chute."},
}

_CHARACTERS = records("""
    Name               | Player | Status | Routine     | Str | Int | Wis | Dex | Con | Cha | Crafting | Secret
    Brannoch Tull      | Maya   |        | Front Line  | 4   | 0   | 1   | 1   | 3   | 0   | 12       |
    Ysolde Marrow      | Tom    |        | Scholar     | -1  | 4   | 2   | 1   | 0   | 1   |          |
    Pip Quarrel        | Priya  |        | Scout       | 1   | 1   | 0   | 4   | 1   | 2   | 5        |
    Sister Oake        | Tom    |        | Steady Hand | 2   | 1   | 4   | 0   | 2   | 3   |          |
    Dunstan the Porter |        |        | Hireling    | 2   | 0   | 2   | 0   | 3   | -1  |          |
    The Tallyman       |        |        | Scout       | 0   | 3   | 2   | 5   | 1   | 4   | 8        | yes
    Wat Finch          | Maya   | dead   | Front Line  | 3   | 0   | 0   | 2   | 1   | 1   |          |
""")

ROWS: dict[str, list[Record]] = {
    "Skill List": records("""
        Skill      | Attribute
        Fight      | Str
        Climb      | Str
        Shoot      | Dex
        Sneak      | Dex
        Locks      | Dex
        Endure     | Con
        Lore       | Int
        Spellcraft | Int
        Heal       | Wis
        Search     | Wis
        Parley     | Cha
    """),
    "Characters": [{**row, **_NOTES[str(row["Name"])]} for row in _CHARACTERS],
    "Skills": [
        {"Character": name, "Skill": skill, "Rating": rating}
        for name, skills in _SKILLS.items()
        for skill, rating in skills.items()
    ],
    "Items": records("""
        Character          | Item         | Skill      | Familiarity | Broken
        Brannoch Tull      | Bearded Axe  | Fight      | 2           |
        Brannoch Tull      | Mail Shirt   |            |             |
        Ysolde Marrow      | Rowan Wand   | Spellcraft | 1           |
        Pip Quarrel        | Crossbow     | Shoot      | 1           |
        Pip Quarrel        | Lockpicks    | Locks      | 2           |
        Sister Oake        | Iron Staff   | Fight      | -1          |
        Dunstan the Porter | Sling        | Shoot      |             |
        Dunstan the Porter | Old Lantern  | Search     |             | 2
        The Tallyman       | Skeleton Key | Locks      | 3           |
    """),
    "Item Ratings": records("""
        Character          | Item         | Feature           | Rating
        Brannoch Tull      | Bearded Axe  | Damage            | 5
        Brannoch Tull      | Bearded Axe  | Damage: Sharpness | 0
        Brannoch Tull      | Mail Shirt   | Armour            | 1
        Ysolde Marrow      | Rowan Wand   | Power             | 2
        Pip Quarrel        | Crossbow     | Damage            | 3
        Pip Quarrel        | Crossbow     | Range             | 1
        Pip Quarrel        | Lockpicks    | Finesse           | 0
        Sister Oake        | Iron Staff   | Damage            | 1
        Dunstan the Porter | Sling        | Damage            | 1
        The Tallyman       | Skeleton Key | Finesse           | 2
    """),
    "Routines": [
        *records("""
        Routine     | Improve                                   | Craft Item | Craft Feature
        Front Line  | Fight; Fight: Axes; Bearded Axe; Climb    | Mail Shirt | Armour
        Scholar     | Spellcraft; Lore: Runes; Rowan Wand; Lore |            |
        Scout       | Sneak; Crossbow; Locks; Shoot             |            |
        Hireling    |                                           |            |
    """),
        {"Routine": "Steady Hand", "Improve": "Heal; Iron Staff; Search", "Least Chance": 0.6, "Take Zero": "yes"},
    ],
    "Rooms": records("""
        Room | Description               | Challenge | Retreat | GM Notes
        1    | The winding house         | yes       |         |
        2    | The ore chute             | yes       | yes     |
        3    | The miners' chapel        |           |         |
        4    | The flooded gallery       | yes       |         | Eels under the third trestle.
        5    | The pump room             | yes       | yes     |
        6    | The empty stables         |           |         | Nothing here but the sound of the bell.
        7    | The overseer's strongroom | yes       |         |
        8    | The bell shaft            | yes       | yes     |
        9    | The salt cathedral        | yes       |         |
    """),
    "Used": records("""
        Room | Character          | Used
        4    | Dunstan the Porter | Endure; Sling
        4    | Ysolde Marrow      | Lore: Runes; Heal
        5    | Dunstan the Porter | Sling; Search
        7    | Sister Oake        |
    """),
    "Packages": records("""
        Package     | Step | Rooms | Improve
        Torchbearer | 1    | 3     | Search; Climb
        Torchbearer | 2    | 4     | Fight; Fight: Axes
    """),
    "Plans": [
        *records("""
        Room | Character          | Activity | Subject | With         | Roll | GM Roll
        4    | Pip Quarrel        | improve  | Parley  |              | 20   | 3
        4    | Dunstan the Porter | learn    | Shoot   | Pip Quarrel  |      |
        5    | Ysolde Marrow      | learn    | Sneak   | The Tallyman |      |
        7    | Scout              | improve  | Locks   |              |      |
        7    | Ysolde Marrow      | pass     |         |              |      |
        9    | Brannoch Tull      | improve  | Endure  |              |      |
    """),
        *records("""
        Room | Character     | Activity | Subject     | Feature           | With        | Bonus | Take Zero | Roll
        5    | Brannoch Tull | craft    | Bearded Axe | Damage: Sharpness |             |       |           |
        5    | Pip Quarrel   | craft    | Lockpicks   | Finesse           |             |       |           | -14
        5    | Ysolde Marrow | craft    | Rowan Wand  | Power: Wards      |             | 9     | yes       |
        8    | Brannoch Tull | craft    | Iron Staff  | Damage            | Sister Oake |       |           |
    """),
    ],
}
