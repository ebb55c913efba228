"""The Gain column of Plans: the mean LP of a whole month, or what an award or a purchase says."""

from offseason_rules.learning_points.activities.away import Away
from offseason_rules.learning_points.activities.buy import Buy
from offseason_rules.learning_points.activities.experience import Experience
from offseason_rules.learning_points.activities.instruction import Instruction
from offseason_rules.learning_points.activities.practice import OnTheJob, Practice
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.steps import tenths
from offseason_templates.games.common.live_gain import (
    gain_column,
    gain_guards,
    hidden_step,
    is_doing,
    number,
    number_in,
    text_in,
    working_column,
)
from offseason_templates.games.common.skill_list import of_character, of_skill, row_named, sound_row
from offseason_templates.games.learning_points.roster import (
    CHARACTERS,
    INSTRUCTORS,
    Characters,
    Instructors,
    Skills,
    chance_formula,
    level_in,
    mean_points,
)
from offseason_templates.schema.formulas import matching
from offseason_templates.schema.standard import ACTIVITY, CHARACTER

_UNITS = {Experience.name: "XP", Buy.name: "LP"}
_CLASS = matching("Instructors", Instructor="[@Instructor]", Skill="[@Skill]")
_LEVEL = of_skill(Skills.skill_level, "[@Character]", "[@Skill]")
_ALONE = of_character(Characters.rolls_alone, "[@Character]")
_INSTRUCTED = f"MAX({of_character(Characters.reason, '[@Character]')}+SUMIFS(Instructors[Extra Rolls],{_CLASS}),0)"


def _level(campaign: Campaign, plan: Row) -> int:
    return level_in(campaign, plan[CHARACTER], text_in(plan, "Skill"))


def _lesson_rolls(campaign: Campaign, plan: Row) -> int | None:
    listed = sound_row(campaign, INSTRUCTORS.name, text_in(plan, "Instructor"), text_in(plan, "Skill"))
    highest = campaign.value(listed, Instructors.pupils_up_to) if listed else None
    if listed is None or highest is None or _level(campaign, plan) > highest:
        return None
    reason = row_named(campaign, CHARACTERS.name, plan[CHARACTER])[Characters.reason]
    return max(reason + int(campaign.value(listed, Instructors.extra_rolls)), 0)


def _rolls(campaign: Campaign, plan: Row) -> float | None:
    if text_in(plan, "Share"):
        return None
    if plan[ACTIVITY] in (Practice.name, OnTheJob.name):
        return campaign.value(row_named(campaign, CHARACTERS.name, plan[CHARACTER]), Characters.rolls_alone)
    return _lesson_rolls(campaign, plan) if plan[ACTIVITY] == Instruction.name else None


def _gain(campaign: Campaign, plan: Row) -> str | None:
    if plan[ACTIVITY] == Away.name:
        return ""
    if unit := _UNITS.get(plan[ACTIVITY]):
        return None if (amount := number_in(plan, "Amount")) is None else f"{amount} {unit}"
    if (rolls := _rolls(campaign, plan)) is None:
        return None
    mental_total = row_named(campaign, CHARACTERS.name, plan[CHARACTER])[Characters.mental_total]
    return f"{tenths(mean_points(rolls, mental_total))} LP in a whole month"


WORKING = (
    working_column(
        "Rolls",
        "The rolls that a whole month gives. It is blank if the plan has a Share, or if the instructor has no row "
        "on Instructors.",
        f'IF([@Share]<>"",NA(),IF({is_doing(Practice, OnTheJob)},{_ALONE},'
        f"IF({is_doing(Instruction)},[@Lesson Rolls],NA())))",
        _rolls,
    ),
    *gain_guards("Skill", "Instructor"),
    hidden_step("Level Now", "Their Skill Level today.", _LEVEL, _level),
    hidden_step(
        "Lesson Rolls",
        "The rolls of a whole month with this instructor, if they are far enough ahead.",
        f'IF(COUNTIFS({_CLASS},Instructors[Pupils Up To],">="&[@Level Now])>0,{_INSTRUCTED},NA())',
        _lesson_rolls,
    ),
)
GAIN = gain_column(
    "What it gives on average, at today's scores. Other plans in the month take some of that, and instructing "
    "halves it.",
    f'IF({is_doing(Away)},"",IF({is_doing(Experience)},{number("[@Amount]")}&" XP",'
    f'IF({is_doing(Buy)},{number("[@Amount]")}&" LP",'
    f"ROUND({number('[@Rolls]')}*{chance_formula(of_character(Characters.mental_total, '[@Character]'))},1)"
    '&" LP in a whole month")))',
    _gain,
    width=24,
)
