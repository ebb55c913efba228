"""Checking Plans and Routines as their Activities direct, and filling in what a plan leaves to be understood."""

from dataclasses import replace

from offseason_rules.yags.activities.registry import ACTIVITIES, DEEDS
from offseason_rules.yags.facts import Facts
from offseason_rules.yags.world import Plan
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.activities import has_its_cells, report
from offseason_templates.games.common.name_lists import respell_cells
from offseason_templates.games.common.plan_limits import refuse_over_limits
from offseason_templates.games.common.plan_rows import warn_of_lost_time
from offseason_templates.games.yags.facts import CampaignFacts
from offseason_templates.games.yags.load import coming_plans, is_written, plan_of, step_of
from offseason_templates.games.yags.plans import Plans, teacher_or_book


def check_step(campaign: Campaign, row: Row) -> None:
    """Check a step of a Routine or a package, as if it were a plan for everyone on it."""
    step = Plan(number=campaign.ticket(row), period=0, who=row.key[0], task=step_of(campaign, row))
    report(campaign, row, ACTIVITIES[step.task.activity].objections(step, CampaignFacts(campaign, [])))


def check_plans(campaign: Campaign) -> None:
    rows = _rows_to_check(campaign)
    facts, spellers = CampaignFacts(campaign, rows), {Plans.source: teacher_or_book(campaign)}
    by_week: dict[tuple[str, str, int], list[Plan]] = {}
    for row in rows:
        activity = ACTIVITIES[row[Plans.activity]]
        if activity.learns_from_source and not respell_cells(campaign, row, spellers):
            continue
        plan = _completed(campaign, row, facts)
        report(campaign, row, activity.objections(plan, facts))
        by_week.setdefault((activity.name, plan.who, plan.period), []).append(plan)
    for (name, _, _), plans in by_week.items():
        for plan, objection in ACTIVITIES[name].joint_objections(plans, facts):
            report(campaign, campaign.ticketed(plan.number), [objection])
    refuse_over_limits(campaign, rows)


def _rows_to_check(campaign: Campaign) -> list[Row]:
    """The plans that are still to come and have the right cells, earliest first. The rest are reported or history."""
    coming = coming_plans(campaign)
    warn_of_lost_time(campaign, coming, DEEDS)
    rows = []
    for row in sorted(coming, key=lambda row: row[Plans.week]):
        if not is_written(campaign, row):
            if has_its_cells(campaign, row, ACTIVITIES[row[Plans.activity]]):
                rows.append(row)
        elif Plans.applied not in row:
            text = f'{row[Plans.character]} has finished "{row[Plans.source]}", so this does nothing'
            campaign.warn(row, Plans.source, text)
    return rows


def _completed(campaign: Campaign, row: Row, facts: Facts) -> Plan:
    """A row's plan, with what its Activity fills in. The row then reads as if that had been typed."""
    plan = plan_of(campaign, row)
    task = ACTIVITIES[plan.task.activity].completed(plan, facts)
    if task.subject:
        row[Plans.subject] = task.subject
    if task.amount is not None:
        row[Plans.amount] = task.amount
    if task.pace:
        row[Plans.pace] = task.pace
    return replace(plan, task=task)
