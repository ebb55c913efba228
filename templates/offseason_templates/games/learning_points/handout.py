"""The columns of a handout's Plans that show what a month would gain. Gain is blank for an Activity not named here."""

from offseason_rules.learning_points.activities.buy import Buy
from offseason_rules.learning_points.activities.instruction import Instruction
from offseason_rules.learning_points.activities.practice import OnTheJob, Practice
from offseason_rules.learning_points.activities.registry import PURSUITS
from offseason_templates.games.common.hidden_columns import with_keys
from offseason_templates.games.common.live_gain import (
    number,
)
from offseason_templates.games.common.plan_rows import by_activity, hidden_preview_step, preview_step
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
from offseason_templates.schema.formulas import equals, matching, setting


def _mine(column: AnyColumn) -> str:
    return of_character(column, "[@Character]")


def _instructor(column: AnyColumn, on_the_roster: str) -> str:
    return f"IF([@Instructor Rows]>0,SUMIFS(Instructors[{column.header}],{_CLASS}),{on_the_roster})"


_CLASS = matching("Instructors", Instructor="[@Instructor]", Skill="[@Skill]")
_TAKES_TIME = "OR(" + ",".join(f'[@Activity]="{activity}"' for activity in PURSUITS) + ")"
_ALONGSIDE = f'Plans[Character],{equals("[@Character]")},Plans[Month],"<="&[@Month],Plans[Last Month],">="&[@Month]'
_UNSTATED = f'COUNTIFS({_ALONGSIDE})-COUNTIFS({_ALONGSIDE},Plans[Share],">0")'
_ALONE = f"{_mine(Characters.reason)}/{setting(Rates.practice_divisor.header)}"
_PUPILS_UP_TO = _instructor(
    Instructors.pupils_up_to,
    f"{of_skill(Skills.skill_level, '[@Instructor]', '[@Skill]')}-{category_formula('[@Skill]')}",
)
_EXTRA_ROLLS = _instructor(Instructors.extra_rolls, modifier_formula("[@Instructor TCH]"))
_INSTRUCTED = (
    f"IF({of_skill(Skills.skill_level, '[@Character]', '[@Skill]')}>[@Pupils Up To]+0,[@Rolls Alone],"
    f"MAX({_mine(Characters.reason)}+[@Extra Rolls],0))"
)
_IS_NEW = f"{of_skill(Skills.lp, '[@Character]', '[@Skill]')}=0"
_COST = f"[@Amount]*{setting(Rates.point_cost.header)}+IF({_IS_NEW},{setting(Rates.new_skill_cost.header)},0)"
_MEAN = f"[@Rolls]*{chance_formula(_mine(Characters.mental_total))}"

_SHOWN = (
    preview_step(
        "Last Month",
        "When it ends, if it takes time.",
        f'IF({_TAKES_TIME},[@Month]+IF([@Months]="",1,[@Months])-1,"")',
    ),
    preview_step(
        "Time",
        "Its share of the first month, beside your other plans. A plan for your whole Routine may take some.",
        f'IF([@Last Month]="","",IF([@Share]<>"",[@Share]+0,'
        f"MAX(1-SUMIFS(Plans[Share],{_ALONGSIDE}),0)/[@Plans Without Share]))",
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
        + by_activity({Practice: "[@Rolls Alone]", OnTheJob: "[@Rolls Alone]", Instruction: "[@Lesson Rolls]"})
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
_HIDDEN = (
    hidden_preview_step("Plans Without Share", "How many of your plans for that month have no Share.", _UNSTATED),
    hidden_preview_step("Instructor Rows", "1 if the class has a row on Instructors.", f"COUNTIFS({_CLASS})"),
    hidden_preview_step(
        "Instructor TCH", "The TCH of a character who instructs.", number(of_character(Characters.tch, "[@Instructor]"))
    ),
    hidden_preview_step("Pupils Up To", "The highest Skill Level that the instructor can take on.", _PUPILS_UP_TO),
    hidden_preview_step("Rolls Alone", "The rolls of a whole month alone.", _ALONE),
    hidden_preview_step(
        "Lesson Rolls", "The rolls of a whole month in this class.", f'IF([@Extra Rolls]="",NA(),{_INSTRUCTED})'
    ),
)
PLAN_PREVIEW = with_keys((*_SHOWN, *_HIDDEN), "Character", "Instructor", "Skill")
