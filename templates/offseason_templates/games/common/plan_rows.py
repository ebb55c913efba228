"""Reading and checking Plans, for a game whose roster is a walk.Company."""

from collections.abc import Callable, Collection, Mapping
from typing import TypedDict

from offseason_rules.core.activities import Activity
from offseason_rules.core.journal import ACTIVE
from offseason_rules.core.names import fold
from offseason_rules.core.walk import PackageStart
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.hidden_columns import hidden
from offseason_templates.games.common.packages import BEGAN
from offseason_templates.games.common.planning import is_anyone_active, is_to_come, warn_of_late_plans
from offseason_templates.schema.columns import AnyColumn, calculated
from offseason_templates.schema.standard import (
    ACTIVITY,
    APPLIED,
    CHARACTER,
    CHARACTERS,
    NAME,
    PLANS,
    ROUTINE,
    ROUTINES,
    STATUS,
)


class MemberFields(TypedDict):
    name: str
    updated: int
    active: bool
    routine: str | None
    package_start: PackageStart | None


class PlannedFields(TypedDict):
    number: int
    period: int
    who: str
    applied: bool


def member_fields(campaign: Campaign, row: Row) -> MemberFields:
    """The arguments of walk.Member, from a row of Characters."""
    return MemberFields(
        name=row[NAME],
        updated=campaign.updated(row),
        active=row[STATUS] == ACTIVE,
        routine=row[ROUTINE],
        package_start=PackageStart.read(row.get(BEGAN, "")),
    )


def planned_fields(campaign: Campaign, row: Row) -> PlannedFields:
    """The arguments of walk.Planned, from a row of Plans."""
    period = row[campaign.game.period.column]
    return PlannedFields(number=campaign.ticket(row), period=period, who=row[CHARACTER], applied=APPLIED in row)


def routine_rows(campaign: Campaign) -> dict[str, list[Row]]:
    """The rows of each Routine that someone is on, under its name as Characters has it."""
    by_name: dict[str, list[Row]] = {}
    for row in campaign.rows(ROUTINES):
        by_name.setdefault(fold(row.get(ROUTINE, "")), []).append(row)
    in_use = {name for row in campaign.rows(CHARACTERS) if (name := row[ROUTINE])}
    return {name: by_name[fold(name)] for name in in_use if fold(name) in by_name}


def open_plans(campaign: Campaign, deeds: Collection[str], length: Callable[[Row], int]) -> list[Row]:
    """The plans that a run may still need. `deeds` are the Activities that take no time, and are never too late.

    A plan that has begun is history once nobody active is left to finish it, however long it was meant to last.
    """

    def is_open(row: Row) -> bool:
        who, start = row[CHARACTER], row[campaign.game.period.column]
        if start <= campaign.now and not is_anyone_active(campaign, who):
            return False
        if row[ACTIVITY] in deeds:
            return APPLIED not in row
        return is_to_come(campaign, who, start + length(row) - 1)

    return list(filter(is_open, campaign.rows(PLANS)))


def warn_of_lost_time(campaign: Campaign, still_open: list[Row], deeds: Collection[str]) -> None:
    """Warn of plans that were typed after all of their periods were played, or some of them."""
    warn_of_late_plans(campaign, still_open)
    period = campaign.game.period
    for row in still_open:
        who, start = row[CHARACTER], row[period.column]
        if APPLIED not in row and row[ACTIVITY] not in deeds and not is_to_come(campaign, who, start):
            text = f"{who} has already lived {period.label(start)}, so only what is left of this plan is applied"
            campaign.warn(row, period.column, text)


def by_activity(formulas: Mapping[type[Activity], str]) -> str:
    """The formula for this row's Activity. Any other has no value."""
    formula = "NA()"
    for activity, each in formulas.items():
        formula = f'IF([@Activity]="{activity.name}",{each},{formula})'
    return formula


def preview_step(
    header: str, help_text: str, formula: str, number_format: str | None = None, width: int | None = None
) -> AnyColumn:
    """A column of a handout's Plans, which is blank wherever it cannot be worked out."""
    guarded = f'IF([@Character]="","",IFERROR({formula},""))'
    return calculated(header, help_text, guarded, number_format=number_format, width=width)


def hidden_preview_step(header: str, help_text: str, formula: str) -> AnyColumn:
    return hidden(preview_step(header, help_text, formula))
