"""The Routines sheet."""

from offseason_templates.games.livehack.items import FEATURE_NAMES, ITEM_NAMES, SKILLS_AND_ITEMS
from offseason_templates.games.livehack.settings import CHANCE, TAKE_ZERO
from offseason_templates.schema import standard
from offseason_templates.schema.columns import Names, Offer, optional, required
from offseason_templates.schema.kinds import TEXT
from offseason_templates.schema.tables import Table, columns_of


class Routines:
    routine = required("Routine", "A name of your choice, such as Front Line.", TEXT, spellings=("Name",), width=18)
    improve = optional(
        "Improve",
        "Skills and items in order, with semicolons between, as in Fight; Longsword. They roll for the first that "
        "has good odds. If you leave this blank, they choose from what the Used sheet lists.",
        TEXT,
        names=SKILLS_AND_ITEMS,
        width=40,
    )
    least_chance = optional(
        "Least Chance",
        "They roll or craft only if the chance is at least this, such as 40%. Leave this blank to use the Least "
        "Chance on Settings.",
        CHANCE,
        number_format="0%",
    )
    take_zero = TAKE_ZERO
    craft_item = optional(
        "Craft Item",
        "An item of their own to craft on retreats.",
        TEXT,
        names=Names("item", (ITEM_NAMES,), open=True),
        width=22,
    )
    craft_feature = optional("Craft Feature", "The rating of that item to raise.", TEXT, names=FEATURE_NAMES, width=22)


ROUTINES = Table(
    standard.ROUTINES,
    "What a character rolls for after each room, and crafts on each retreat, while the odds are good.",
    columns_of(Routines),
    key=(Routines.routine,),
    used_by=Offer(standard.CHARACTERS, "Routine"),
)
