"""Native formulas for what a line of a package stands for, and for an Ability's one spelling.

They know the Ability List's names and Other Spellings, and "Craft: Smith". Any looser form, which
the command would still understand, comes out blank, for the Builder to ask for the listed one.
"""

from typing import NamedTuple

from offseason_rules.ars_magica.character.ability_list import LANGUAGE
from offseason_templates.games.common.working import Step, Working
from offseason_templates.schema.formulas import literal


class Spelled(NamedTuple):
    """An Ability's proper name, and its position in the Ability List."""

    name: Step
    listing: Step


def slot_default(working: Working, line: Step) -> Step:
    """The Ability that a line goes to when nothing is chosen, as `packages.read_slot` has it."""
    opening = f'FIND("<",{line})'
    inside = working.then(line, f'IFERROR(MID({line},{opening}+1,LEN({line})-{opening}-1),"")')
    wanted = f"MID({inside},5,99)"
    first = f"IFERROR(MATCH({wanted},AbilityList[Type],0),MATCH({wanted},AbilityList[Parameter],0))"
    family = f'TRIM(SUBSTITUTE(LEFT({line},{opening}-1),":",""))'
    later = f'IF(AND(LEN({inside})=1,LOWER({inside})<>"a"),": "&{inside},"")'
    whole_slot = working.then(
        line, f'IF(LOWER(LEFT({inside},4))="any ",IFERROR(INDEX(AbilityList[Ability],{first}),{line}),{inside})'
    )
    first_option = f'TRIM(LEFT({line},FIND("|",{line}&"|")-1))'
    return working.then(line, f'IF({inside}="",{first_option},IF({opening}=1,{whole_slot},{family}&{later}))')


def spelled(working: Working, typed: Step) -> Spelled:
    value = f'TRIM(MID({typed},FIND(":",{typed})+1,200))'
    word = f'IF(ISNUMBER(SEARCH(" {LANGUAGE}:",{typed})),{value},{typed})'
    key = working.then(typed, literal(word))
    known = f"MATCH({key},AbilityList[Ability],0)"
    for pattern in (f"{key}", f'{key}&";*"', f'"*; "&{key}', f'"*; "&{key}&";*"'):
        known = f"IFERROR({known},MATCH({pattern},AbilityList[Other Spellings],0))"
    found = working.then(typed, f'IFERROR({known},"")')
    before_colon = literal(f'LEFT({typed},FIND(":",{typed})-1)')
    family = f'IFERROR(MATCH({before_colon},AbilityList[Ability],0),"")'
    listing = working.then(typed, f'IF({found}="",{family},{found})')
    listed = working.then(listing, f"INDEX(AbilityList[Ability],{listing})")
    parameter = working.then(listing, f'INDEX(AbilityList[Parameter],{listing})&""')
    with_value = f'IF(OR({parameter}="",{value}=""),"",{listed}&": "&{value})'
    without_lore = f'IF(LOWER(RIGHT({typed},5))=" lore",LEFT({typed},LEN({typed})-5),{typed})'
    is_spelled_out = f"LOWER(LEFT({typed},LEN({listed})))=LOWER({listed})"
    rest = f'TRIM(SUBSTITUTE(MID({typed},LEN({listed})+1,200),":","",1))'
    as_value = working.then(
        listing, f'IF(LOWER({parameter})="{LANGUAGE}",{word},{listed}&": "&IF({is_spelled_out},{rest},{without_lore}))'
    )
    is_the_listing = f'OR({parameter}="",LOWER({typed})=LOWER({listed}))'
    name = working.then(listing, f'IF({found}="",{with_value},IF({is_the_listing},{listed},{as_value}))')
    return Spelled(name, listing)
