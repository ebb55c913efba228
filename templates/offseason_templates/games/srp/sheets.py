"""The sheets that hold a campaign: characters, their abilities and skills, routines, texts and gods."""

from dataclasses import replace

from offseason_rules.core.journal import Value
from offseason_rules.srp import skills
from offseason_rules.srp.house_rules import SEASONS
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common import packages, skill_list
from offseason_templates.games.common.hidden_columns import hidden
from offseason_templates.games.common.skill_list import (
    SKILL_NAMES,
    live_column,
    of_character,
    of_listing,
    row_named,
    sound_row,
)
from offseason_templates.games.srp.lists import (
    ABILITY_NAMES,
    LEVEL_LIST,
    LEVEL_NAMES,
    MODIFIER,
    RACES,
    ROLLS,
    Levels,
    Races,
    SkillList,
    SrpSettings,
    house_rules,
    short_level_formula,
)
from offseason_templates.schema import standard
from offseason_templates.schema.columns import Names, Offer, optional, required, with_default
from offseason_templates.schema.formulas import lookup, matching, only, setting
from offseason_templates.schema.kinds import FLAG, TEXT, Choice, Whole
from offseason_templates.schema.period import WHEN, Period
from offseason_templates.schema.tables import Table, columns_of

SEASON = Period("Season", per_year=SEASONS)
TEXT_SOURCE, GOD = "text", "god"
SCORE = Whole(-99, 99999)
SOURCE_NAMES = Names("text or god", (Offer("Sources", "Source"),), can_wait=True)
_RACE_NAMES = Names("race", (Offer(RACES.name, Races.race.header),), open=True)
_SOME_SKILLS = Names("skill", (SKILL_NAMES,), open=True)


def _to_save(campaign: Campaign, character: Row) -> int:
    return skills.still_to_save(character[Characters.saved_er], campaign.derived(house_rules))


class Characters:
    name = standard.NAME
    player = standard.PLAYER
    keeper = standard.KEEPER
    race = optional(
        "Race",
        "Their race. The Races sheet says how high ER can raise each of its abilities.",
        TEXT,
        names=_RACE_NAMES,
        width=12,
    )
    updated = standard.updated_column(SEASON)
    status = standard.STATUS
    routine = packages.ROUTINE_OR_PACKAGE
    faithful = optional(
        "Faithful",
        "Type yes if they are one of the Faithful, of apprentice rank or higher. They then earn spell rolls.",
        FLAG,
    )
    spirit = with_default("Spirit", "Their Spirit, or blank for 0. It rises once a year.", SCORE, default=0)
    spirit_rose = optional("Spirit Rose", "The season of its last rise. Runs fill it in.", WHEN)
    saved_er = with_default(
        "Saved ER",
        "The experience rolls (ER) that they have saved toward raising an ability. General ER that are not spent "
        "are added here.",
        Whole(0, 999999),
        default=0,
    )
    to_save = live_column(
        "To Save",
        "The ER still needed to raise an ability.",
        name,
        f"MAX({setting(SrpSettings.ability_cost.header)}-[@Saved ER],0)",
        _to_save,
    )
    secret = standard.SECRET
    notes = standard.NOTES
    gm_notes = standard.GM_NOTES
    package_began = packages.BEGAN


CHARACTERS = Table(
    standard.CHARACTERS,
    "One row for each character.",
    columns_of(Characters),
    key=(Characters.name,),
    owner=Characters.name,
)


def maximum_of(campaign: Campaign, character: str, ability: str) -> int | None:
    """The highest modifier that ER can buy them: their own Maximum, or else their race's."""
    own = sound_row(campaign, ABILITIES.name, character, ability)
    if own and Abilities.maximum in own:
        return own[Abilities.maximum]
    race = row_named(campaign, CHARACTERS.name, character).get(Characters.race, "")
    racial = sound_row(campaign, RACES.name, race, ability)
    return racial[Races.maximum] if racial else None


def racial_maximum_formula(ability: str) -> str:
    """A formula for the maximum of this row's character's race, which is an error if there is none."""
    row = matching("Races", Race=of_character(Characters.race, "[@Character]") + '&""', Ability=ability)
    return only("Races[Maximum]", row)


class Abilities:
    character = standard.CHARACTER
    ability = required("Ability", "From the Ability List.", TEXT, names=ABILITY_NAMES, width=14)
    modifier = with_default(
        "Modifier",
        "The modifier, or blank for 0. Count only what lasts, whether it is natural or comes from continuous magic.",
        MODIFIER,
        default=0,
    )
    maximum = optional(
        "Maximum",
        "Fill this in only if their maximum differs from their race's, on the Races sheet. If neither is given, ER "
        "cannot raise this ability.",
        MODIFIER,
        spellings=("Max", "Racial Maximum"),
    )
    temporary = optional(
        "Temporary", "Magic that wears off. It is printed, but never added to an experience roll.", MODIFIER
    )
    limit = replace(
        live_column(
            "Limit",
            "The highest that ER can raise this ability. It is their own Maximum, or else their race's.",
            ability,
            f'IF([@Maximum]="",{racial_maximum_formula("[@Ability]")},[@Maximum]+0)',
            lambda campaign, row: maximum_of(campaign, row[standard.CHARACTER], row.key[1]),
        ),
        since=2,
    )


ABILITIES = Table(
    "Abilities",
    "One row for each ability of each character.",
    columns_of(Abilities),
    key=(Abilities.character, Abilities.ability),
    owner=Abilities.character,
)


def _ability(campaign: Campaign, skill: Row) -> str:
    return row_named(campaign, skill_list.SKILL_LIST, skill[Skills.skill])[SkillList.ability]


def _modifier(campaign: Campaign, skill: Row) -> int:
    row = sound_row(campaign, ABILITIES.name, skill[Skills.character], _ability(campaign, skill))
    return row[Abilities.modifier] if row else 0


def _chance(campaign: Campaign, skill: Row) -> float:
    return float(skills.chance(skill[Skills.score], _modifier(campaign, skill), campaign.derived(house_rules)))


def _seasons(campaign: Campaign, skill: Row) -> Value:
    score = skill[Skills.score]
    mean = skills.seasons_to(score, score + 1, _modifier(campaign, skill), False, campaign.derived(house_rules))
    return "never" if mean is None else float(round(mean, 2))


_LOWEST_DIE = f"MAX(MIN([@Score]+1,{setting(SrpSettings.sure_total.header)}+0)-[@Modifier],2)"


class Skills:
    character = standard.CHARACTER
    skill = replace(skill_list.SKILL, spellings=("Spell",))
    score = required("Score", "The base skill.", SCORE, spellings=("Level", "Rating"))
    ability = replace(
        live_column(
            "Ability", "From the Skill List.", skill, f"TRIM({of_listing(SkillList.ability, '[@Skill]')})", _ability
        ),
        width=14,
    )
    modifier = live_column(
        "Modifier",
        "That ability's lasting modifier.",
        ability,
        f"SUMIFS(Abilities[Modifier],{matching('Abilities', Character='[@Character]', Ability='[@Ability]')})",
        _modifier,
    )
    chance = live_column(
        "Chance",
        "The chance that one experience roll gains 1.",
        modifier,
        f"MAX({skills.DIE + 1}-{_LOWEST_DIE},0)/{skills.DIE}",
        _chance,
        "0%",
    )
    seasons = live_column(
        "Seasons",
        "How many seasons the next point takes on average, at one roll a season.",
        chance,
        'IF([@Chance]=0,"never",ROUND(1/[@Chance],2))',
        _seasons,
        "0.0",
    )


SKILLS = Table(
    skill_list.SKILLS,
    "One row for each skill or spell that a character holds. Only these can be rolled.",
    columns_of(Skills),
    key=(Skills.character, Skills.skill),
    owner=Skills.character,
)


def _level_used(campaign: Campaign, routine: Row) -> str:
    return routine[Routines.level] or campaign.derived(house_rules).usual_level


def _routine_rolls(campaign: Campaign, routine: Row) -> int:
    return row_named(campaign, LEVEL_LIST.name, _level_used(campaign, routine))[Levels.er]


class Routines:
    routine = required("Routine", "A name of your choice, such as Guard.", TEXT, spellings=("Name",), width=18)
    level = optional(
        "Level",
        "How busy the season is, from the Levels sheet. Leave this blank to use the Usual Level on Settings.",
        TEXT,
        names=LEVEL_NAMES,
        width=14,
    )
    er = live_column(
        "ER",
        "The general experience rolls (ER) that such a season earns.",
        routine,
        f"IFERROR({lookup('Levels[ER]', 'Levels[Level]', '[@Level Used]')},"
        f"INDEX(Levels[ER],MATCH({short_level_formula('[@Level Used]')},Levels[Level],0)))+0",
        _routine_rolls,
    )
    skills = optional(
        "Skills",
        "Skills in order, with semicolons between, as in Sword; Ride. The first that is low enough rises "
        "automatically. The others are rolled for as long as the ER last.",
        TEXT,
        names=_SOME_SKILLS,
        width=44,
    )
    save = with_default(
        "Save",
        "How many ER to save toward an ability each season, before any general roll. ER that are left over are "
        "saved anyway.",
        ROLLS,
        default=0,
    )
    abilities = optional(
        "Abilities",
        "The abilities that saved ER buy, in order. Each is raised to its maximum before the next.",
        TEXT,
        names=replace(ABILITY_NAMES, open=True),
        width=20,
    )
    source = optional("Source", "A text or god for special training.", TEXT, names=SOURCE_NAMES, width=28)
    level_used = hidden(
        live_column(
            "Level Used",
            "Its Level, or else the Usual Level.",
            routine,
            f'IF([@Level]="",{setting(SrpSettings.usual_level.header)},[@Level])',
            _level_used,
        )
    )


ROUTINES = Table(
    standard.ROUTINES,
    "An ordinary season: how busy it is, and where its ER go.",
    columns_of(Routines),
    key=(Routines.routine,),
    used_by=Offer(standard.CHARACTERS, "Routine"),
)


class Sources:
    source = required("Source", "The title, or the god's name.", TEXT, spellings=("Name", "Title"), width=30)
    kind = required("Kind", "A text or a god.", Choice((TEXT_SOURCE, GOD), {"book": TEXT_SOURCE}))
    skills = required("Skills", "What it teaches, separated by semicolons.", TEXT, names=_SOME_SKILLS, width=44)
    limit = optional(
        "Limit", "A text helps only while the reader's skill is under this number. Leave this blank for a god.", SCORE
    )
    secret = standard.SECRET


SOURCES = Table("Sources", "The texts and gods that give special training.", columns_of(Sources), key=(Sources.source,))
