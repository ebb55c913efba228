"""The workbook's tables as arguments."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from offseason_addin.worksheet import alone, is_key, settings, sheet
from offseason_rules.ars_magica.character.ability_list import Listing
from offseason_rules.ars_magica.character.packages import Package
from offseason_rules.ars_magica.character.virtues import VIRTUES, Virtue
from offseason_rules.core.names import fold
from offseason_templates.campaign.ranges import Range
from offseason_templates.games.ars_magica import library, lists, lookups, plans, sheets
from offseason_templates.games.ars_magica.game import GAME
from offseason_templates.games.ars_magica.teachers import TEACHERS
from offseason_templates.games.ars_magica.teachers import Teachers as TeacherColumns
from offseason_templates.schema.cells import Raw
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.kinds import Text, Whole

PRINTED_VIRTUES = {fold(virtue.name): virtue for virtue in VIRTUES}


class _AnyType(Text):
    """A type of Ability that a package requires. A function takes a saga's own types as well as the printed ones."""

    def read(self, raw: Raw) -> str | None:
        name = (super().read(raw) or "None").title()
        return None if name == "None" else name


# Nobody ages in a function, and everyone starts level, so these columns cannot change an answer.
_AGING_AND_NOTES = (
    sheets.Characters.player,
    sheets.Characters.born,
    sheets.Characters.updated,
    *(each for each in sheets.Characters.characteristics if each.header != "Com"),
    *sheets.Characters.aging_points,
    sheets.Characters.decrepitude_points,
    sheets.Characters.apparent_age,
    sheets.Characters.extra_years,
    sheets.Characters.living_conditions,
    sheets.Characters.longevity,
    sheets.Characters.secret,
    sheets.Characters.notes,
    sheets.Characters.gm_notes,
)
_EFFECTS_ON_AGING_AND_WRITING: tuple[AnyColumn, ...] = (
    *(lists.Virtues.effects[name] for name in ("writing", "aging", "living_conditions", "survival", "aging_starts")),
    lists.Virtues.unaging,
)
_ANY_REQUIREMENT = replace(lists.Packages.requires, kind=_AnyType())

SETTINGS = settings("The Settings table with its header row, for your house rules.", GAME.house_rules)
_PACKAGES = sheet(
    "The Packages table with its header row, for your own packages.",
    lists.PACKAGES,
    exactly=[lists.Packages.years, _ANY_REQUIREMENT],
)
_ABILITY_LIST = sheet("The Ability List table with its header row, for your own Abilities.", lists.ABILITY_LIST)
_VIRTUES = sheet(
    "The Virtues table with its header row, for your own Virtues.",
    lists.VIRTUE_LIST,
    ignoring=_EFFECTS_ON_AGING_AND_WRITING,
)

# One table, as the rules' own values. A package may name Abilities from a list that is given beside it.
Packages = Annotated[tuple[Package, ...], alone(GAME, _PACKAGES, lookups.packages, is_key)]
AbilityList = Annotated[
    tuple[Listing, ...], alone(GAME, _ABILITY_LIST, lambda campaign: lookups.catalogue(campaign).listings, is_key)
]
VirtueTable = Annotated[Mapping[str, Virtue], alone(GAME, _VIRTUES, lookups.virtues, is_key)]

# Tables that are joined into one campaign.
SettingsRange = Annotated[Range | None, SETTINGS]
PackagesRange = Annotated[Range | None, _PACKAGES]
AbilityListRange = Annotated[Range | None, _ABILITY_LIST]
VirtuesRange = Annotated[Range | None, _VIRTUES]
CharactersRange = Annotated[
    Range, sheet("The Characters table with its header row.", sheets.CHARACTERS, ignoring=_AGING_AND_NOTES)
]
AbilitiesRange = Annotated[
    Range,
    sheet(
        "The Abilities table with its header row. Rows for anyone who is not in characters are ignored.",
        sheets.ABILITIES,
        ignoring=[sheets.Abilities.last_gain],
    ),
]
RoutinesRange = Annotated[Range | None, sheet("The Routines table with its header row.", plans.ROUTINES)]
TeachersRange = Annotated[
    Range | None,
    sheet(
        "The Teachers table with its header row, if a Routine names a teacher from outside the roster.",
        TEACHERS,
        ignoring=[TeacherColumns.secret],
    ),
]
BooksRange = Annotated[
    Range | None,
    sheet(
        "The Books table with its header row, if a Routine names a book.",
        library.BOOKS,
        ignoring=[library.Books.secret],
        exactly=[replace(library.Books.level, kind=Whole(0))],
    ),
]
