"""The Ars Magica rules that also stand in the workbook as native formulas."""

from offseason_rules.ars_magica.character.ability_list import ACCELERATED, ART
from offseason_rules.ars_magica.character.scores import ABILITY_COST, ART_COST
from offseason_templates.schema.formulas import count_where, equals, lookup, sum_where, yes_counts


def _count_listed(ability: str, kind: str) -> str:
    return f'COUNTIFS(AbilityList[Ability],TRIM({ability}),AbilityList[Type],"{kind}")'


def is_art(ability: str) -> str:
    return f"{_count_listed(ability, ART)}>0"


def _count_of_type(ability: str, kind: str) -> str:
    family = f'LEFT({ability},FIND(":",{ability}&":")-1)'
    return f"{_count_listed(ability, kind)}+{_count_listed(family, kind)}"


def is_of_type(ability: str, kind: str) -> str:
    """Whether the Ability List gives this type to an Ability, or to its family, as Craft is that of Craft: Smith."""
    return f"{_count_of_type(ability, kind)}>0"


def cost(ability: str) -> str:
    """What the first point of score costs."""
    return f"IF({_count_listed(ability, ART)}+{_count_of_type(ability, ACCELERATED)},{ART_COST},{ABILITY_COST})"


def spare_xp(xp: str, score: str) -> str:
    """It needs no look-up: only what is priced as an Art can have a score for less XP than an Ability pays."""
    return f"{xp}-{xp_for(score, f'IF({xp}+0<{xp_for(score)},{ART_COST},{ABILITY_COST})')}"


def score(xp: str, first_point: str | int = ABILITY_COST) -> str:
    return f"INT((SQRT(1+8*{xp}/{first_point})-1)/2)"


def xp_for(score: str, first_point: str | int = ABILITY_COST) -> str:
    return f"{first_point}*{score}*({score}+1)/2"


def _owned(character: str, ability: str) -> str:
    return f"Abilities[Character],{equals(character)},Abilities[Ability],{equals(ability)}"


def owned(header: str, character: str, ability: str) -> str:
    """A number from a character's row of Abilities, or 0 if they have none."""
    return f"SUMIFS(Abilities[{header}],{_owned(character, ability)})"


def has_flag(header: str, character: str, ability: str) -> str:
    """Whether a character's row of Abilities says yes, in any of the ways that the reader accepts."""
    return f"{'+'.join(yes_counts(_owned(character, ability), f'Abilities[{header}]'))}>0"


def virtues_of(character: str) -> str:
    """A character's Virtues, as they are typed."""
    return f'{lookup("Characters[Virtues]", "Characters[Name]", character)}&""'


def virtue_list(character: str) -> str:
    """A character's Virtues with no spaces, and each name between semicolons."""
    listed = f'";"&{lookup("Characters[Virtues]", "Characters[Name]", character)}&";"'
    for separator in ('","', '"("', '":"', '"."', "CHAR(10)"):
        listed = f'SUBSTITUTE({listed},{separator},";")'
    return f'SUBSTITUTE({listed}," ","")'


def virtue_bonus(header: str, listed: str) -> str:
    """The sum of a column of the Virtues sheet over the Virtues in a `virtue_list`."""
    return sum_where(f'ISNUMBER(SEARCH(";"&SUBSTITUTE(Virtues[Name]," ","")&";",{listed}))', f"Virtues[{header}]")


def count_virtues_with(header: str, typed: str) -> str:
    """How many Virtues that fill in this column may be named in a text. It errs toward more."""
    return count_where(f"ISNUMBER(SEARCH(Virtues[Name],{typed}))", f"Virtues[{header}]")
