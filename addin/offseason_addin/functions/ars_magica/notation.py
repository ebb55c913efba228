"""Abilities typed as the books print them."""

from typing import Annotated

from offseason_addin.functions.ars_magica.tables import AbilityList
from offseason_addin.worksheet import blame, choice, example, function, items, table_function, text
from offseason_rules.ars_magica.character.ability_list import ABILITIES
from offseason_rules.ars_magica.character.catalogue import Catalogue
from offseason_rules.ars_magica.character.scores import spare_xp
from offseason_rules.ars_magica.notation.abilities import Written, read_abilities, read_ability

_PARTS = ("Ability", "XP", "Score", "Spare", "Bonus", "Specialty")


def _parts(written: Written) -> tuple[int | str, ...]:
    ability = written.ability
    spare, bonus = spare_xp(ability.xp, ability.priced_as_art), ability.puissance + written.other_bonus
    return written.name, ability.xp, ability.score, spare, bonus, written.specialty


@function(
    example("Brawl 5+2 (1) (claws)", gives=76),
    example("Craft (Blacksmith) 5", "Ability", gives="Craft: Blacksmith"),
    example("Single Wepon 3", gives='#typed: unknown Ability "Single Wepon". Did you mean "Single Weapon"?'),
)
def ARM_READ(
    typed: Annotated[str, text('One Ability or Art, such as "Brawl 5+2 (1) (claws)".')],
    part: Annotated[str, choice(f"The part that you want, which is one of {', '.join(_PARTS)}.", _PARTS)] = "XP",
    ability_list: AbilityList = ABILITIES,
) -> int | str:
    """The total XP of an Ability that is typed as the books print it. It can give another part instead."""
    with blame("typed"):
        return _parts(read_ability(typed, Catalogue(ability_list)))[_PARTS.index(part)]


@table_function(
    example(
        "Athletics 2(5), Brawl 5+2 (1) (claws), Creo 10 (1)",
        gives=[_PARTS, ["Athletics", 20, 2, 5, 0, ""], ["Brawl", 76, 5, 1, 2, "claws"], ["Creo", 56, 10, 1, 0, ""]],
    )
)
def ARM_READ_LIST(
    typed: Annotated[list[str], items("The Abilities of a stat block, all in one cell or with one line in each cell.")],
    ability_list: AbilityList = ABILITIES,
) -> list[tuple[int | str, ...]]:
    """A table of the Abilities in a typed list, with the total XP of each."""
    with blame("typed"):
        return [_PARTS, *map(_parts, read_abilities("\n".join(typed), Catalogue(ability_list)))]
