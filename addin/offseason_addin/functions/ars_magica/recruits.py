"""New characters, built from packages."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Annotated

from offseason_addin.functions.ars_magica import tables
from offseason_addin.functions.ars_magica.arguments import Affinity, Age, WealthArgument
from offseason_addin.worksheet import blame, example, function, items, table_function, whole
from offseason_rules.ars_magica.character.ability_list import ABILITIES
from offseason_rules.ars_magica.character.catalogue import Catalogue
from offseason_rules.ars_magica.character.packages import read_choices, standard_packages
from offseason_rules.ars_magica.character.scores import spare_xp
from offseason_rules.ars_magica.character.virtues import Wealth, read_virtues
from offseason_rules.ars_magica.creation import build
from offseason_rules.ars_magica.creation.career import read_career
from offseason_rules.core.journal import Value
from offseason_rules.core.names import split_list

_HEADER = ("Ability", "XP", "Score", "Spare", "Notes")


@function(example(17, gives=22), example(32, "Wealthy", gives=29), example(13, "Poor", gives=25))
def ARM_AGE(
    package_years: Annotated[int, whole("The total years of their packages, not counting childhood.", least=0)],
    wealth: WealthArgument = Wealth.ORDINARY,
) -> int:
    """The age of a new character. The Wealthy learn faster and so start younger; the Poor start older."""
    return build.starting_age(package_years, wealth)


@function(example([[29], [30], [36], [41], [46]], gives=[[5], [6], [7], [8], [9]]), example(25, True, gives=7))
def ARM_CAP(age: Age, affinity: Affinity = False) -> int:
    """The highest score that a new character of this age can have in an Ability."""
    return build.score_cap(age, affinity)


@table_function(
    example(
        "Social Childhood; Courtier 3; Rider 3 x2; Soldier 5; Soldier 3",
        *[None] * 3,
        "French",
        "Knight",
        gives=[
            _HEADER,
            ["Animal Handling", 30, 3, 0, "Age 22"],
            ["Athletics", 20, 2, 5, ""],
            ["Brawl", 30, 3, 0, ""],
            ["Charm", 20, 2, 5, ""],
            ["Etiquette", 30, 3, 0, ""],
            ["Folk Ken", 20, 2, 5, ""],
            ["French", 75, 5, 0, ""],
            ["Guile", 15, 2, 0, ""],
            ["Intrigue", 5, 1, 0, ""],
            ["Ride", 60, 4, 10, ""],
            ["Single Weapon", 70, 4, 20, ""],
        ],
        note="This is Sir Edwin, from Grogs.",
    )
)
def ARM_BUILD(
    career: Annotated[Sequence[str], items('A childhood and packages, such as "Rider 3 x2", in one cell or many.')],
    wealth: WealthArgument = Wealth.ORDINARY,
    affinities: Annotated[Sequence[str], items("The Abilities with an Affinity.")] = (),
    packages: tables.Packages = standard_packages(),
    choices: Annotated[
        Sequence[str], items('Your choices within packages, such as "English; Single Weapon=Bows".')
    ] = (),
    virtues: Annotated[Sequence[str], items("The character's Virtues and Flaws.")] = (),
    loose_years: Annotated[
        int, whole("Extra years that belong to no package.", least=0, most=build.MOST_LOOSE_YEARS)
    ] = 0,
    excess_to: Annotated[Sequence[str], items("The Abilities that take any XP over the cap.")] = (),
    ability_list: tables.AbilityList = ABILITIES,
    virtue_table: tables.VirtueTable = tables.PRINTED_VIRTUES,
) -> list[Sequence[Value]]:
    """A table of a new character's Abilities, as offseason recruit builds them.

    Read the Notes column from the top, as a separate list. It gives the age, any warnings, and what was chosen or
    moved for you. XP from Virtues and loose years goes to the lowest Abilities that can take it. To place that XP
    yourself, or to age a character who is older than 35, use `offseason recruit`.
    """
    catalogue = Catalogue(ability_list)
    with blame("career"):
        lived = read_career(_joined(career), packages)
    with blame("affinities"):
        gifted = [catalogue.name(name) for name in split_list(_joined(affinities))]
    with blame("choices"):
        chosen = read_choices(_joined(choices), catalogue)
    with blame("excess_to"):
        takers = tuple(catalogue.name(name) for name in split_list(_joined(excess_to)))
    with blame("virtues"):
        typed = read_virtues(_joined(virtues), virtue_table)
        gifted += map(catalogue.name, typed.affinities)
        wealth = typed.wealth_with(wealth)
    granted = build.granted_abilities((*(each.name for each in typed.listed), *typed.unlisted), catalogue)
    recipe = build.Recipe(
        lived, wealth, tuple(gifted), typed.listed, chosen, loose_years, excess_to=takers, supernatural=granted
    )
    with blame("career"):
        built = build.build(recipe, catalogue)
    lines = [
        (name, each.xp, each.score, spare_xp(each.xp, each.priced_as_art)) for name, each in built.abilities.items()
    ]
    notes = [f"Age {built.age}", *built.warnings, *built.remarks]
    return [_HEADER, *((*(line or [None] * 4), note) for line, note in zip_longest(lines, notes))]


def _joined(cells: Sequence[str]) -> str:
    return "; ".join(cells)
