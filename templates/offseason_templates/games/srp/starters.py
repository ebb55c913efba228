"""The examples in a new workbook. The game's text names no skill, so all of them are ours."""

from offseason_templates.games.common.packages import OUR_EXAMPLE
from offseason_templates.games.srp.lists import SKILL_LIST
from offseason_templates.games.srp.packages import PACKAGES
from offseason_templates.schema.kinds import YES
from offseason_templates.schema.tables import Record

_SKILLS = (
    ("Bargain", "Appeal", None),
    ("Bless", "Focus", YES),
    ("Bow", "DAM", None),
    ("Command", "Appeal", None),
    ("History", "Study", None),
    ("Letters", "Study", None),
    ("Ride", "Learn", None),
    ("Sword", "DAM", None),
    ("Track", "Learn", None),
    ("Watch", "Focus", None),
)

STARTER_ROWS: dict[str, list[Record]] = {
    SKILL_LIST.name: [dict(zip(SKILL_LIST.by_header, (*skill, OUR_EXAMPLE), strict=True)) for skill in _SKILLS],
    PACKAGES.table.name: [
        *PACKAGES.examples("Town Guard", (2, "trained", "Sword; Watch; Command"), (5, "normal", "Watch; Sword")),
        *PACKAGES.examples("Hunter", (5, "normal", "Track; Bow"), (2, "active", "Bow; Track; Ride; Watch")),
        *PACKAGES.examples("Scholar", (4, "trained", "Letters; History; Bargain"), (3, "sequestered", "History")),
    ],
}
