"""The house rules, and the lists that the other sheets draw their names from."""

from dataclasses import replace

from offseason_rules.core.names import fold
from offseason_rules.srp.house_rules import ABILITIES, LEVEL_SPELLINGS, LEVELS, HouseRules, Level
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.games.common import skill_list
from offseason_templates.games.common.name_lists import Speller
from offseason_templates.schema.columns import Names, Offer, optional, required, with_default
from offseason_templates.schema.formulas import quoted
from offseason_templates.schema.kinds import FLAG, TEXT, YES, Whole
from offseason_templates.schema.tables import Cells, Table, columns_of

ABILITY_NAMES = Names("ability", (Offer("Ability List", "Ability"),))
_LISTED_LEVELS = Names("level", (Offer("Levels", "Level"),))
MODIFIER = Whole(-99, 99)
ROLLS = Whole(0, 99)
_PRINTED = HouseRules()


def _as_listed(campaign: Campaign, level: str) -> str:
    """A level that is spelled as in the game's text gets its name on Levels. A row of the GM's own comes first."""
    return level if campaign.find(LEVEL_LIST.name, level) else LEVEL_SPELLINGS.get(fold(level), level)


def level_name(campaign: Campaign) -> Speller:
    listed = offered_name(campaign, _LISTED_LEVELS)
    return lambda text: listed(_as_listed(campaign, text))


def short_level_formula(level: str) -> str:
    """A formula for a level's name, with the game's longer spellings cut short."""
    formula = f"LOWER(TRIM({level}))"
    for spelling, name in LEVEL_SPELLINGS.items():
        formula = f"SUBSTITUTE({formula},{quoted(spelling)},{quoted(name)})"
    return formula


LEVEL_NAMES = replace(
    _LISTED_LEVELS, resolver=level_name, also_known=f"COUNTIF(Levels[Level],{short_level_formula('{cell}')})>0"
)


class SrpSettings:
    usual_level = with_default(
        "Usual Level",
        "A name from Levels, for a season that no Routine or plan describes.",
        TEXT,
        default=_PRINTED.usual_level,
    )
    sure_total = with_default(
        "Sure Total",
        "A skill roll of this total or more gains, unless the die shows 1.",
        Whole(1, 999),
        default=_PRINTED.sure_total,
    )
    automatic_under = with_default(
        "Automatic Under",
        "Once a season, 1 ER raises a skill that is under this.",
        Whole(0, 999),
        default=_PRINTED.automatic_under,
    )
    ability_cost = with_default(
        "Ability Cost", "The ER that raise an ability by 1.", Whole(1, 999), default=_PRINTED.ability_cost
    )
    spirit_rise = with_default(
        "Spirit Rise",
        "How much Spirit rises each year. Type 0 if you would rather change Spirit yourself.",
        Whole(0, 9),
        default=_PRINTED.spirit_rise,
    )


HOUSE_RULES = columns_of(SrpSettings)


class SkillList:
    skill = skill_list.LISTED_SKILL
    ability = required("Ability", "Its modifier is added to this skill's rolls.", TEXT, names=ABILITY_NAMES, width=14)
    faithful_spell = optional(
        "Faithful Spell", "Type yes if it is a spell of the Faithful, on which spell rolls can be spent.", FLAG
    )
    origin = skill_list.ORIGIN


SKILL_LIST = Table(
    skill_list.SKILL_LIST,
    "Your campaign's skills and spells, and the ability of each.",
    columns_of(SkillList),
    key=(SkillList.skill,),
    reference=True,
)


class AbilityList:
    ability = required("Ability", "Its name.", TEXT, spellings=("Name",), width=18)


ABILITY_LIST = Table(
    "Ability List",
    "The abilities that ER can raise. Add your own, but never Spirit or hits.",
    columns_of(AbilityList),
    key=(AbilityList.ability,),
    rows=lambda: [{AbilityList.ability: name} for name in ABILITIES],
    reference=True,
)


class Races:
    race = required("Race", "Its name, repeated for each ability.", TEXT, width=18)
    ability = required("Ability", "From the Ability List.", TEXT, names=ABILITY_NAMES, width=14)
    maximum = required(
        "Maximum", "The highest modifier that ER can buy for anyone of this race.", MODIFIER, spellings=("Max",)
    )


RACES = Table(
    "Races",
    "Each race's maxima, with a row for each ability. The game's text gives none.",
    columns_of(Races),
    key=(Races.race, Races.ability),
    used_by=Offer("Characters", "Race"),
    since=2,
)


class Levels:
    level = required("Level", "How busy the season was.", TEXT, width=18)
    er = required("ER", "The general experience rolls that it earns.", ROLLS)
    special_training = optional(
        "Special Training",
        "Type yes if a text or a god gives one more ER in such a season, for one of the skills that it teaches.",
        FLAG,
    )


def _level_cells(level: Level) -> Cells:
    special_training = YES if level.special_training else None
    return {Levels.level: level.name, Levels.er: level.rolls, Levels.special_training: special_training}


LEVEL_LIST = Table(
    "Levels",
    "The experience rolls (ER) that each kind of season earns.",
    columns_of(Levels),
    key=(Levels.level,),
    rows=lambda: map(_level_cells, LEVELS),
    reference=True,
)


def skill_name(campaign: Campaign) -> Speller:
    return offered_name(campaign, Names("skill", (skill_list.SKILL_NAMES,)))


def ability_name(campaign: Campaign) -> Speller:
    return offered_name(campaign, ABILITY_NAMES)


def house_rules(campaign: Campaign) -> HouseRules:
    rows = campaign.rows(LEVEL_LIST.name)
    levels = [Level(row[Levels.level], row[Levels.er], Levels.special_training in row) for row in rows]
    usual = campaign.find(LEVEL_LIST.name, _as_listed(campaign, campaign.setting(SrpSettings.usual_level)))
    return HouseRules(
        levels={level.name: level for level in levels},
        usual_level=usual[Levels.level] if usual else "",
        sure_total=campaign.setting(SrpSettings.sure_total),
        automatic_under=campaign.setting(SrpSettings.automatic_under),
        ability_cost=campaign.setting(SrpSettings.ability_cost),
        spirit_rise=campaign.setting(SrpSettings.spirit_rise),
    )
