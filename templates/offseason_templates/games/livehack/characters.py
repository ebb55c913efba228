"""The sheets that hold the party and its skills: Characters, Skill List and Skills."""

from dataclasses import replace

from offseason_rules.livehack.improving import ATTRIBUTES
from offseason_rules.livehack.specialties import broad, spelled
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.games.common import packages, skill_list
from offseason_templates.games.common.name_lists import Speller
from offseason_templates.games.common.skill_list import (
    SKILL_NAMES,
    of_character_among,
    of_listing,
    row_named,
)
from offseason_templates.games.livehack.odds_columns import improvement_chance_column, improvement_net_column
from offseason_templates.games.livehack.settings import BONUS, ROOM
from offseason_templates.schema import standard
from offseason_templates.schema.columns import Column, Names, calculated, optional, required, with_default
from offseason_templates.schema.formulas import quoted
from offseason_templates.schema.kinds import Choice, Whole
from offseason_templates.schema.tables import Table, columns_of

_LONG_NAMES = ("Strength", "Intelligence", "Wisdom", "Dexterity", "Constitution", "Charisma")
_ATTRIBUTE_COLUMNS = {
    short: with_default(short, f"{long}, as a bonus. Blank is 0.", Whole(-99, 99), default=0, spellings=(long,))
    for short, long in zip(ATTRIBUTES, _LONG_NAMES, strict=True)
}


class Characters:
    name = standard.NAME
    player = standard.PLAYER
    keeper = standard.KEEPER
    updated = standard.updated_column(ROOM)
    status = standard.STATUS
    routine = packages.ROUTINE_OR_PACKAGE
    attributes = _ATTRIBUTE_COLUMNS
    crafting = optional(
        "Crafting",
        "Their whole bonus to craft any item. An item's Craft Skill is used instead if it gives more.",
        BONUS,
    )
    secret = standard.SECRET
    notes = standard.NOTES
    gm_notes = standard.GM_NOTES
    package_began = packages.BEGAN


CHARACTERS = Table(
    standard.CHARACTERS,
    "One row for each member of the party.",
    columns_of(Characters),
    key=(Characters.name,),
    owner=Characters.name,
)


class SkillList:
    skill = skill_list.LISTED_SKILL
    attribute = required(
        "Attribute",
        "The bonus to improve this skill and its specialties.",
        Choice(ATTRIBUTES, dict(zip(_LONG_NAMES, ATTRIBUTES, strict=True))),
    )
    origin = skill_list.ORIGIN


SKILL_LIST = Table(
    skill_list.SKILL_LIST,
    "Your dungeon's skills, and the attribute of each. Specialties need no row here.",
    columns_of(SkillList),
    key=(SkillList.skill,),
    reference=True,
)


def skill_name(campaign: Campaign) -> Speller:
    """A function that spells a listed skill, or any specialty of one."""
    listed = offered_name(campaign, Names("skill", (SKILL_NAMES,)))
    return lambda text: spelled(text, listed(broad(spelled(text))))


def _attribute_of(campaign: Campaign, skill: str) -> str:
    return row_named(campaign, SKILL_LIST.name, broad(skill))[SkillList.attribute]


def attribute_score(campaign: Campaign, character: str, skill: str) -> int:
    """A character's score in the attribute of a skill."""
    return row_named(campaign, CHARACTERS.name, character)[Characters.attributes[_attribute_of(campaign, skill)]]


def attribute_column(help_text: str) -> Column[str | None]:
    """The short name of the attribute of this row's Skill, or of the skill that its specialty narrows."""

    def attribute(campaign: Campaign, row: Row) -> str | None:
        skill = row.get(skill_list.SKILL)
        return _attribute_of(campaign, skill) if skill else None

    listed = of_listing(SkillList.attribute, 'LEFT([@Skill],FIND(":",[@Skill]&":")-1)')
    return calculated(
        "Attribute", help_text, f'IF([@Skill]="","",IFERROR(PROPER(LEFT(TRIM({listed}),3)),""))', attribute
    )


def _attribute_score_formula() -> str:
    names = ",".join(map(quoted, Characters.attributes))
    position = f"MATCH([@Attribute],{{{names}}},0)"
    return f"{of_character_among(Characters.attributes.values(), position, '[@Character]')}+0"


# A formula for this row's character's score in this row's Attribute.
ATTRIBUTE_SCORE = _attribute_score_formula()


def _skill_bonus(campaign: Campaign, skill: Row) -> int | None:
    return attribute_score(campaign, skill[Skills.character], skill[Skills.skill])


class Skills:
    character = standard.CHARACTER
    skill = replace(
        skill_list.SKILL,
        help="A name from the Skill List. For a specialty, add a colon and its name, as in Fight: Swords.",
        names=Names(
            "skill",
            (SKILL_NAMES,),
            skill_name,
            also_known='COUNTIF(SkillList[Skill],TRIM(LEFT({cell},FIND(":",{cell}&":")-1)))>0',
        ),
    )
    rating = required("Rating", "Its bonus, which may be negative.", BONUS, spellings=("Level", "Score"))
    attribute = attribute_column("From the Skill List.")
    bonus = calculated(
        "Bonus",
        "Their bonus on a roll to improve this skill. Only the attribute counts.",
        f'IF([@Attribute]="","",IFERROR({ATTRIBUTE_SCORE},""))',
        _skill_bonus,
    )
    net = improvement_net_column(bonus, rating)
    chance = improvement_chance_column(net)


SKILLS = Table(
    skill_list.SKILLS,
    "One row for each skill or specialty that a character knows. They can improve a skill at 0, but not one "
    "that has no row.",
    columns_of(Skills),
    key=(Skills.character, Skills.skill),
    owner=Skills.character,
)
