"""SRP

These functions cover experience rolls (ER), skill rolls and saving for abilities in Simple Role Playing.
"""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from offseason_addin.worksheet import (
    alone,
    blame,
    example,
    flag,
    function,
    is_key,
    or_never,
    settings,
    sheet,
    text,
    whole,
)
from offseason_addin.worksheet.advancing import AdvanceTable, advance_function
from offseason_addin.worksheet.options import HEADER, options_function
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold, nearest, unknown
from offseason_rules.srp import skills
from offseason_rules.srp.house_rules import (
    LEVEL_SPELLINGS,
    LEVELS,
    HouseRules,
    Level,
    experience_rolls,
    season_of_year,
    year_of,
)
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.srp import lists
from offseason_templates.games.srp.game import GAME
from offseason_templates.games.srp.lists import SrpSettings
from offseason_templates.games.srp.sheets import CHARACTERS, Characters
from offseason_templates.schema.game import Track
from offseason_templates.schema.kinds import Whole

_PRINTED = HouseRules()
_SETTINGS = settings(
    "The Settings table with its header row, for your house rules.",
    exactly=[
        replace(setting, kind=Whole(0, 999))
        for setting in (SrpSettings.sure_total, SrpSettings.automatic_under, SrpSettings.ability_cost)
    ],
)
_LEVELS = sheet("The Levels table with its header row, if you have changed it.", lists.LEVEL_LIST)


def _levels(campaign: Campaign) -> tuple[Level, ...]:
    return tuple(lists.house_rules(campaign).levels.values())


Settings = Annotated[HouseRules, alone(GAME, _SETTINGS, lists.house_rules)]
Levels = Annotated[tuple[Level, ...], alone(GAME, _LEVELS, _levels, is_key)]
Skill = Annotated[int, whole("The skill's base score.", least=-99, most=999)]
Target = Annotated[int, whole("The score that they want.", least=-99, most=999)]
Modifier = Annotated[int, whole("The ability's lasting modifier, without temporary magic.", least=-99, most=99)]
Automatic = Annotated[bool, flag("TRUE if the skill gets the automatic rise while it is low enough.")]


@function(example(18, 3, gives=0.25), example(24, 3, gives=0.2), example(3, 5, gives=0.95), example(19, -1, gives=0))
def SRP_CHANCE(skill: Skill, modifier: Modifier, settings: Settings = _PRINTED) -> Fraction:
    """The chance that one experience roll raises a skill."""
    return skills.chance(skill, modifier, settings)


@function(
    example(18, 3, 16, gives=19),
    example(18, 3, 15, gives=18),
    example(24, 3, 17, gives=25, note="A total of 20 always gains."),
    example(3, 5, 1, gives=3, note="A natural 1 always fails."),
)
def SRP_SKILL_AFTER(
    skill: Skill,
    modifier: Modifier,
    die: Annotated[int, whole("What the d20 showed.", least=1, most=skills.DIE)],
    settings: Settings = _PRINTED,
) -> int:
    """A skill's score after a player's experience roll."""
    return skill + skills.gains(skill, modifier, die, settings.sure_total)


@function(
    example(15, 20, 3, gives=17.69, places=2),
    example(15, 20, -1, gives="never"),
    example(6, 11, 0, True, gives=6, note="There are four automatic rises, and then a roll that gains half the time."),
)
def SRP_SEASONS_TO(
    skill: Skill, target: Target, modifier: Modifier, automatic: Automatic = False, settings: Settings = _PRINTED
) -> Fraction | str:
    """The seasons that it takes on average to reach a score, with one ER a season and no rise in the ability."""
    return or_never(skills.seasons_to(skill, target, modifier, automatic, settings))


@function(
    example(18, 19, 3, 2, gives=0.4375, note="They have two tries, at 25% each."), example(18, 20, 3, 2, gives=0.05)
)
def SRP_REACH_CHANCE(
    skill: Skill,
    target: Target,
    modifier: Modifier,
    seasons: Annotated[int, whole("The seasons, with one ER for this skill in each.", least=0, most=350)],
    automatic: Automatic = False,
    settings: Settings = _PRINTED,
) -> Fraction:
    """The chance that a skill reaches a target within so many seasons."""
    return skills.chance_to_reach(skill, target, modifier, seasons, automatic, settings)


@function(example(-1, gives=19), example(0, gives="no limit"))
def SRP_CEILING(modifier: Modifier, settings: Settings = _PRINTED) -> int | str:
    """The highest score that experience rolls can reach with this modifier."""
    ceiling = skills.ceiling(modifier, settings)
    return "no limit" if ceiling is None else ceiling


@function(
    example("very active", gives=5),
    example("Trained during season", gives=3, note="The game's own wording is accepted too."),
    example("normal", 2, True, gives=5),
    example("active", 0, True, gives=4, note="Special training counts only in a normal season."),
)
def SRP_ROLLS(
    level: Annotated[str, text("How busy the season was: sequestered, normal, trained, active or very active.")],
    criticals: Annotated[int, whole("How many different skills had a critical.", least=0)] = 0,
    training: Annotated[bool, flag("TRUE for a worshipper, or the reader of a text that still teaches them.")] = False,
    levels: Levels = LEVELS,
) -> int:
    """All of a season's experience rolls, including those tied to a skill. The Faithful get as many spell rolls too."""
    by_name = {fold(each.name): each for each in levels}
    if fold(level) not in by_name:
        level = LEVEL_SPELLINGS.get(fold(level), level)
    with blame("level"):
        if fold(level) not in by_name:
            names = [each.name for each in levels]
            raise RuleError(unknown("level", level[:30], nearest(level, names), f"The levels are {', '.join(names)}."))
    return experience_rolls(by_name[fold(level)], criticals, training)


@function(example(11, 4, gives=1), example(0, 2, gives=8), example(3, 0, gives="never"))
def SRP_SEASONS_TO_ABILITY(
    saved: Annotated[int, whole("The ER saved so far.", least=0)],
    each_season: Annotated[int, whole("The ER saved each season.", least=0)],
    settings: Settings = _PRINTED,
) -> int | str:
    """The seasons until a character has saved enough ER to raise an ability, or "never"."""
    return or_never(skills.seasons_to_ability(saved, each_season, settings))


@function(example(7, gives="year 1, season 7"), example(8, gives="year 2, season 1"))
def SRP_DATE(season: Annotated[int, whole("A season's number, as in the workbook.")]) -> str:
    """The year and season that a season number stands for, with seven seasons in a year."""
    return f"year {year_of(season)}, season {season_of_year(season)}"


SRP_OPTIONS = options_function(
    GAME,
    "SRP_OPTIONS",
    __name__,
    example(
        "Ada",
        [["Name", "Spirit"], ["Ada", 1]],
        [["Character", "Skill", "Score"], ["Ada", "Swim", 12]],
        None,
        None,
        [["Skill", "Ability"], ["Swim", "Learn"]],
        gives=[HEADER, ["season 1", 1, "roll", "Swim", "", 0.4, "Swim +1 at 40%"]],
        note="With no modifier, a die of 13 or more is over 12.",
    ),
)

SRP_ADVANCE = advance_function(
    AdvanceTable(GAME, also=(Track(CHARACTERS.name, Characters.saved_er.header),)),
    "SRP_ADVANCE",
    __name__,
    """The answer has a row for each skill, with its gain and its new score. An ability, Spirit, Saved ER or a Status
    gets a row if it changed, with its new value under Score.""",
    example(
        3,
        [["Name", "Routine"], ["Ada", "Diver"]],
        [["Character", "Skill", "Score"], ["Ada", "Swim", 4]],
        [["Routine", "Skills"], ["Diver", "Swim"]],
        [["Skill", "Ability"], ["Swim", "Learn"]],
        gives=[["Character", "Skill", "Gain", "Score"], ["Ada", "Swim", 3, 7], ["Ada", "Saved ER", 3, 3]],
        note="A skill under 10 rises without a roll, once a season. She saves the other ER of each normal season.",
    ),
)
