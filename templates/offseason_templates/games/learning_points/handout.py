"""The columns of a handout's Plans that show what a month would gain. Gain is blank for an Activity not named here."""

from offseason_rules.learning_points.activities.buy import Buy
from offseason_rules.learning_points.activities.instruction import Instruction
from offseason_rules.learning_points.activities.practice import OnTheJob, Practice
from offseason_rules.learning_points.activities.registry import PURSUITS
from offseason_templates.games.common.plan_rows import by_activity, preview_step
from offseason_templates.games.common.skill_list import of_character, of_skill
from offseason_templates.games.learning_points.lists import Rates
from offseason_templates.games.learning_points.roster import (
    Characters,
    Instructors,
    Skills,
    category_formula,
    chance_formula,
    modifier_formula,
)
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.formulas import equals, setting


def _mine(column: AnyColumn) -> str:
    return of_character(column, "[@Character]")


def _instructor(column: AnyColumn, on_the_roster: str) -> str:
    listed = f"Instructors[Instructor],{equals('[@Instructor]')},Instructors[Skill],{equals('[@Skill]')}"
    return f"IF(COUNTIFS({listed})>0,SUMIFS(Instructors[{column.header}],{listed}),{on_the_roster})"


_TAKES_TIME = "OR(" + ",".join(f'[@Activity]="{activity}"' for activity in PURSUITS) + ")"
_ALONGSIDE = f'Plans[Character],{equals("[@Character]")},Plans[Month],"<="&[@Month],Plans[Last Month],">="&[@Month]'
_UNSTATED = f'COUNTIFS({_ALONGSIDE})-COUNTIFS({_ALONGSIDE},Plans[Share],">0")'
_ALONE = f"{_mine(Characters.reason)}/{setting(Rates.practice_divisor.header)}"
_PUPILS_UP_TO = _instructor(
    Instructors.pupils_up_to,
    f"{of_skill(Skills.skill_level, '[@Instructor]', '[@Skill]')}-{category_formula('[@Skill]')}",
)
_EXTRA_ROLLS = _instructor(Instructors.extra_rolls, modifier_formula(of_character(Characters.tch, "[@Instructor]")))
_INSTRUCTED = (
    f"IF({of_skill(Skills.skill_level, '[@Character]', '[@Skill]')}>{_PUPILS_UP_TO},{_ALONE},"
    f"MAX({_mine(Characters.reason)}+[@Extra Rolls],0))"
)
_IS_NEW = f"{of_skill(Skills.lp, '[@Character]', '[@Skill]')}=0"
_COST = f"[@Amount]*{setting(Rates.point_cost.header)}+IF({_IS_NEW},{setting(Rates.new_skill_cost.header)},0)"
_MEAN = f"[@Rolls]*{chance_formula(_mine(Characters.mental_total))}"

PLAN_PREVIEW = (
    preview_step(
        "Last Month",
        "When it ends, if it takes time.",
        f'IF({_TAKES_TIME},[@Month]+IF([@Months]="",1,[@Months])-1,"")',
    ),
    preview_step(
        "Time",
        "Its share of the first month, beside your other plans. A plan for your whole Routine may take some.",
        f'IF([@Last Month]="","",IF([@Share]<>"",[@Share]+0,MAX(1-SUMIFS(Plans[Share],{_ALONGSIDE}),0)/({_UNSTATED})))',
        "0%",
    ),
    preview_step(
        "Extra Rolls", "What the instructor's TCH adds to your Reason.", by_activity({Instruction: _EXTRA_ROLLS})
    ),
    preview_step(
        "Rolls",
        "A fraction carries to the next month. With an instructor who is not far enough ahead, you get the rolls of "
        "practice. You get half as many if you instruct too.",
        "ROUND([@Time]*"
        + by_activity({Practice: _ALONE, OnTheJob: _ALONE, Instruction: f'IF([@Extra Rolls]="",NA(),{_INSTRUCTED})'})
        + ",6)",
        "0.00",
    ),
    preview_step(
        "Cost",
        "The XP that a purchase takes.",
        by_activity({Buy: _COST}),
    ),
    preview_step(
        "Gain",
        "The mean LP of one month today, given equipment and a place in class; or the LP bought, if you can pay.",
        f'IF([@Cost]<>"",IF([@Cost]>{_mine(Characters.spare_xp)},0,[@Amount]+0),IF([@Rolls]="","",{_MEAN}))',
        "0.00",
    ),
)
