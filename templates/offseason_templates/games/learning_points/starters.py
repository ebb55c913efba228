"""The examples in a new workbook. Each row says how much of it is the game's own."""

from offseason_templates.games.common.packages import OUR_EXAMPLE
from offseason_templates.games.learning_points.lists import SKILL_LIST
from offseason_templates.games.learning_points.packages import PACKAGES
from offseason_templates.schema.kinds import YES
from offseason_templates.schema.tables import Record

_NAMED = "The game names this skill. The Category is our example"
_SKILLS = (
    ("Archery", 1, None, OUR_EXAMPLE),
    ("First Aid", 2, None, OUR_EXAMPLE),
    ("Hiking", 1, None, _NAMED),
    ("Medicine", 3, None, OUR_EXAMPLE),
    ("Observation", 1, None, OUR_EXAMPLE),
    ("Riding", 1, "a mount", OUR_EXAMPLE),
    ("Stealth", 2, None, OUR_EXAMPLE),
    ("Survival", 2, None, _NAMED),
    ("Sword", 2, None, OUR_EXAMPLE),
)

STARTER_ROWS: dict[str, list[Record]] = {
    SKILL_LIST.name: [dict(zip(SKILL_LIST.by_header, skill, strict=True)) for skill in _SKILLS],
    PACKAGES.table.name: [
        *PACKAGES.examples("Town Guard", (6, "Sword"), (4, "Observation"), (2, "First Aid")),
        *PACKAGES.examples("Hunter", (5, "Archery"), (4, "Survival"), (3, "Stealth")),
        *PACKAGES.examples("Courier", (8, "Riding", None, YES), (4, "Hiking")),
    ],
}
