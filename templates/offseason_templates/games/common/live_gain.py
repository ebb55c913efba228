"""The grey columns of Plans that answer as the GM types: Gain, and the working that keeps its formula short.

They take one row alone, at today's scores. Whatever needs the other rows, or a rule that a short formula cannot hold,
is left to the preview, and Gain then says that it cannot tell.
"""

from collections.abc import Callable
from functools import partial

from offseason_rules.core.activities import Activity
from offseason_rules.core.journal import RuleError, Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.hidden_columns import hidden
from offseason_templates.games.common.skill_list import on_roster
from offseason_templates.schema.columns import AnyColumn, calculated
from offseason_templates.schema.formulas import literal, quoted, without_literals
from offseason_templates.schema.kinds import YES
from offseason_templates.schema.standard import APPLIED, CHARACTER

CANNOT_TELL = "cannot tell"

Compute = Callable[[Campaign, Row], Value]


_TO_COME, _PLAIN_NAMES = "To Come", "Plain Names"


def plan_step(header: str, help_text: str, formula: str, compute: Compute, width: int | None = None) -> AnyColumn:
    """It is blank where the formula is an error, or `compute` gives None, or the row is not To Come."""
    guarded = f'IF([@{_TO_COME}]="","",IFERROR({formula},""))'
    return calculated(header, help_text, guarded, partial(_if_to_come, compute), width=width, since=2)


def working_column(header: str, help_text: str, formula: str, compute: Compute, width: int | None = None) -> AnyColumn:
    """A `plan_step` toward Gain, whose look-ups are right only while the row has Plain Names."""
    return plan_step(header, help_text, without_literals(formula), compute, width)


def hidden_step(header: str, help_text: str, formula: str, compute: Compute) -> AnyColumn:
    return hidden(working_column(header, help_text, formula, compute))


def gain_column(help_text: str, formula: str, compute: Compute, width: int) -> AnyColumn:
    """It cannot tell where the formula is an error, or `compute` gives None, or the row lacks Plain Names."""

    def result(campaign: Campaign, plan: Row) -> Value:
        if APPLIED in plan:
            return None
        is_plain = campaign.value(plan, plan.table.by_header[_PLAIN_NAMES])
        value = _if_to_come(compute, campaign, plan) if is_plain else None
        return CANNOT_TELL if value is None else value

    known = f'IFERROR(IF([@{_PLAIN_NAMES}]="",NA(),{without_literals(formula)}),{quoted(CANNOT_TELL)})'
    help_text += f" If this says {CANNOT_TELL}, the GM can look on the Seasons sheet."
    help_text += " That also shows whether the plan will go ahead."
    return calculated(
        "Gain", help_text, f'IF(OR([@Character]="",[@Applied]<>""),"",{known})', result, width=width, since=2
    )


def gain_guards(*names: str) -> tuple[AnyColumn, AnyColumn]:
    """The hidden columns that all the others ask first. `names` head the cells that are looked up, beside Character.

    Asking once whether those hold a wildcard keeps every look-up short.
    """
    headers = (CHARACTER.header, *names)
    typed = "&".join(f"[@{header}]" for header in headers)
    return (
        hidden(
            calculated(
                _TO_COME,
                "yes if the row is for one character, and has not been applied.",
                yes_if(f'AND([@Character]<>"",[@Applied]="",{on_roster("[@Character]")})'),
                partial(_if_to_come, lambda campaign, plan: YES),
            )
        ),
        hidden(
            plan_step(
                _PLAIN_NAMES,
                "yes if no name here has a * ? or ~ in it, which a look-up would take to match other names.",
                yes_if(f"{literal(typed)}=TRIM({typed})"),
                lambda _, plan: None if any(sign in text_in(plan, each) for each in headers for sign in "*?~") else YES,
            )
        ),
    )


def _if_to_come(compute: Compute, campaign: Campaign, plan: Row) -> Value:
    try:
        return compute(campaign, plan) if APPLIED not in plan and campaign.is_character(plan[CHARACTER]) else None
    except RuleError:
        return None


def yes_if(condition: str) -> str:
    return f'IF({condition},"{YES}","")'


def is_doing(*activities: type[Activity]) -> str:
    """A formula for whether this row's Activity is one of these."""
    tests = [f"[@Activity]={quoted(each.name)}" for each in activities]
    return tests[0] if len(tests) == 1 else f"OR({','.join(tests)})"


def number(cell: str) -> str:
    """A formula for a cell's number, which is an error while the cell is blank."""
    return f'VALUE({cell}&"")'


def text_in(plan: Row, header: str) -> str:
    """A plan's cell. Plans is declared with the columns that read it, so they know its others only by header."""
    return str(plan.get(plan.table.by_header[header], ""))


def number_in(plan: Row, header: str) -> int | None:
    """As `text_in`, for a whole number."""
    value: int | None = plan.get(plan.table.by_header[header])
    return value
