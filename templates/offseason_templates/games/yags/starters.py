"""The examples in a new workbook. They are ours, and not the game's."""

from offseason_templates.games.yags.packages import PACKAGES
from offseason_templates.schema.kinds import YES

STARTER_ROWS = {
    PACKAGES.table.name: [
        *PACKAGES.examples("Town Guard", (24, "Melee"), (16, "Awareness"), (12, "Brawl")),
        *PACKAGES.examples("Hunter", (20, "Bow"), (16, "Survival"), (16, "Stealth")),
        *PACKAGES.examples("Smith's Apprentice", (36, "Blacksmith", None, None, YES), (16, "Strength")),
        *PACKAGES.examples("Militia Drill", (8, "Melee"), (5, "Athletics")),
    ]
}
