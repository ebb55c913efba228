"""What a whole roster's Abilities would come to."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from offseason_addin.functions.ars_magica import tables
from offseason_addin.functions.ars_magica.ageless_saga import ageless_saga
from offseason_addin.worksheet import blame, blame_ranges, example, items, table_function, text, whole
from offseason_addin.worksheet.advancing import AdvanceTable, Line
from offseason_addin.worksheet.campaigns import (
    as_in_a_file,
    numbered,
    other_table_names,
    other_tables,
    tables_in_a_formula,
)
from offseason_rules.ars_magica.character.packages import find_packages
from offseason_rules.ars_magica.character.virtues import Special
from offseason_rules.core.journal import Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.ranges import Range
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.games.ars_magica import lookups
from offseason_templates.games.ars_magica.game import GAME
from offseason_templates.games.ars_magica.roster import rules_of
from offseason_templates.games.ars_magica.sheets import CHARACTERS, Characters
from offseason_templates.schema.columns import Names
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import CHARACTER_NAMES

_TABLE = AdvanceTable(GAME, level="Score")
_HEADER = _TABLE.header
# The tables that ARM_ADVANCE has an argument for, in order.
_NAMED = ("Characters", "Abilities", "Routines", "Packages", "Settings", "Teachers", "Books", "Ability List", "Virtues")
_OTHER_TABLES = other_tables(
    GAME,
    _NAMED,
    "Any other table with its header row, such as Plans. If you give one, everyone also ages, with your dice.",
)


def _abilities_after(campaign: Campaign, years: int) -> Iterator[Line]:
    """A line for each Ability in an ageless saga. Anyone whose XP depends on aging gets one line that says so."""
    specials = {row[Characters.name]: rules_of(campaign, row).specials for row in campaign.rows(CHARACTERS.name)}
    lines: dict[Value, list[Line]] = {name: [] for name in specials}
    for line in _TABLE.lines(campaign, Date(campaign.now + years)):
        lines[line[0]].append(line)
    for name, its_specials in specials.items():
        if virtue := its_specials.get(Special.SLOWED_BY_AGE):
            yield name, f"cannot tell: with {virtue}, XP depends on aging. Add the Plans table", "?", "?", "?"
        else:
            yield from lines[name]


@table_function(
    example(
        "Soldier 5",
        [["Name", "Wealth"], ["Odo", "Wealthy"], ["Ida", "Poor"]],
        [["Character", "Ability", "XP"], ["Odo", "Brawl", 5]],
        gives=[
            _HEADER,
            ["Odo", "Athletics", 20, 20, 2],
            ["Odo", "Brawl", 27, 32, 3],
            ["Odo", "Single Weapon", 53, 53, 4],
            ["Ida", "Athletics", 10, 10, 1],
            ["Ida", "Brawl", 13, 13, 1],
            ["Ida", "Single Weapon", 27, 27, 2],
        ],
    )
)
def ARM_APPLY_PACKAGE(
    package: Annotated[str, text('A package, such as "Soldier 3". A name with no number means the longest version.')],
    characters: tables.CharactersRange,
    abilities: tables.AbilitiesRange,
    packages: tables.PackagesRange = None,
    who: Annotated[Sequence[str], items("The names of those who take it. Blank is everyone active.")] = (),
    ability_list: tables.AbilityListRange = None,
    virtues: tables.VirtuesRange = None,
) -> list[Line]:
    """A table of what each active character would gain from one package, counting Wealth, Affinity and Virtues.

    Type this in an empty corner of your workbook:
    `=ARM_APPLY_PACKAGE("Soldier 5", Characters[#All], Abilities[#All], Packages[#All])`.
    """
    with blame_ranges(
        characters=characters, abilities=abilities, packages=packages, ability_list=ability_list, virtues=virtues
    ) as given:
        campaign = ageless_saga(given, package)
    with blame("who"):
        takers = frozenset(map(offered_name(campaign, Names("character", (CHARACTER_NAMES,))), who))
    with blame("package"):
        longest = find_packages(package, campaign.derived(lookups.packages))[0]
        lines = _TABLE.lines(campaign, Date(campaign.now + longest.years), takers, package)
        return [_HEADER, *(line for line in lines if line[2])]


@table_function(
    example(
        3,
        [["Name", "Routine"], ["Odo", "Guard"]],
        [["Character", "Ability", "XP", "Affinity"], ["Odo", "Bows", 15, "yes"]],
        [["Routine", "Vocational", "Practice", "Exposure 1", "Exposure 2"], ["Guard", "Bows", "Brawl", "Swim", "Swim"]],
        gives=[_HEADER, ["Odo", "Bows", 33, 48, 3], ["Odo", "Brawl", 12, 12, 1], ["Odo", "Swim", 12, 12, 1]],
    )
)
def ARM_ADVANCE(
    years: Annotated[int, whole("How many more years everyone lives.", least=0, most=100)],
    characters: tables.CharactersRange,
    abilities: tables.AbilitiesRange,
    routines: tables.RoutinesRange = None,
    packages: tables.PackagesRange = None,
    settings: tables.SettingsRange = None,
    teachers: tables.TeachersRange = None,
    books: tables.BooksRange = None,
    ability_list: tables.AbilityListRange = None,
    virtues: tables.VirtuesRange = None,
    *table: Annotated[Range | None, _OTHER_TABLES],
) -> list[Line]:
    """A table of everyone's Abilities after more years of their Routine or package.

    Type this in an empty corner of your workbook to see five years ahead: `=ARM_ADVANCE(5, Characters[#All],
    Abilities[#All], Routines[#All], Packages[#All], Settings[#All], Teachers[#All], Books[#All], AbilityList[#All],
    Virtues[#All])`.

    In that form no dice are rolled. Each active character lives that many years, and nobody ages or dies. Plans and
    Books Read are ignored. A package gives nothing for the years that are too few to finish it.

    To see exactly what `offseason advance` would do, add your other tables after Virtues, in any order. The whole
    formula is below. Everyone then follows their plans and ages, with your campaign's dice. The answer
    gains a row for each change in a Characteristic, Decrepitude, Warping or Status, with the new value in the XP
    column. In this form one call plays at most 2,000 character-years, such as 20 characters for 100 years. Its tables
    may have 2,000 rows in all, and Events on 8 different dates within those years.
    """
    named = {
        "characters": characters,
        "abilities": abilities,
        "routines": routines,
        "packages": packages,
        "settings": settings,
        "teachers": teachers,
        "books": books,
        "ability_list": ability_list,
        "virtues": virtues,
    }
    if any(table):
        in_full = {name: as_in_a_file(GAME, each.table, each.lines) for name, each in named.items() if each}
        return _TABLE.as_the_command_plays(years, **in_full, **numbered(table))
    with blame_ranges(**named) as given:
        campaign = ageless_saga(given)
    with blame("characters"):
        return [_HEADER, *_abilities_after(campaign, years)]


_EVERY_TABLE = f"{tables_in_a_formula(GAME, _NAMED)}, {tables_in_a_formula(GAME, other_table_names(GAME, _NAMED))}"
ARM_ADVANCE.details.append(f"`=ARM_ADVANCE(5, {_EVERY_TABLE})`")
