"""The examples in a new workbook. Each row says how much of it is the game's own."""

from offseason_templates.games.common.packages import OUR_EXAMPLE
from offseason_templates.games.livehack.characters import SKILL_LIST
from offseason_templates.games.livehack.packages import PACKAGES
from offseason_templates.schema.tables import Record

_SKILLS = (
    ("Climb", "Str", OUR_EXAMPLE),
    ("Endure", "Con", OUR_EXAMPLE),
    ("Fight", "Str", "The game names this skill. The Attribute is our example"),
    ("Lore", "Int", OUR_EXAMPLE),
    ("Notice", "Wis", OUR_EXAMPLE),
    ("Parley", "Cha", OUR_EXAMPLE),
    ("Shoot", "Dex", OUR_EXAMPLE),
    ("Smith", "Int", OUR_EXAMPLE),
    ("Sneak", "Dex", OUR_EXAMPLE),
)

STARTER_ROWS: dict[str, list[Record]] = {
    SKILL_LIST.name: [dict(zip(SKILL_LIST.by_header, skill, strict=True)) for skill in _SKILLS],
    PACKAGES.table.name: [
        *PACKAGES.examples("Town Guard", (8, "Fight; Endure"), (4, "Notice; Fight")),
        *PACKAGES.examples("Hunter", (6, "Shoot; Notice"), (6, "Sneak; Climb")),
        *PACKAGES.examples("Scholar", (8, "Lore; Notice"), (4, "Parley; Lore")),
    ],
}
