"""Checking Plans and Routines: what each Activity directs, the instructors named, and how months are shared."""

from collections.abc import Sequence
from fractions import Fraction

from offseason_rules.core.names import fold
from offseason_rules.learning_points.activities.registry import ACTIVITIES, DEEDS, PURSUITS
from offseason_rules.learning_points.world import Task
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.games.common.activities import has_its_cells, report
from offseason_templates.games.common.name_lists import respell_cells
from offseason_templates.games.common.plan_limits import refuse_over_limits
from offseason_templates.games.common.plan_rows import warn_of_lost_time
from offseason_templates.games.learning_points.lists import SKILL_LIST, SkillList
from offseason_templates.games.learning_points.load import live_plans, planned_task, routine_task, share_of
from offseason_templates.games.learning_points.plans import ANY_INSTRUCTOR, INSTRUCTOR, ROUTINES, SHARE, Plans, Routines
from offseason_templates.games.learning_points.roster import CHARACTERS, INSTRUCTORS, Characters, Instructors


def check_step(campaign: Campaign, row: Row) -> None:
    """Check one row of a Routine or a package."""
    _check_task(campaign, row, routine_task(campaign, row))


def check_routines(campaign: Campaign) -> None:
    routines: dict[str, list[Row]] = {}
    for row in campaign.rows(ROUTINES.name):
        check_step(campaign, row)
        routines.setdefault(fold(row[Routines.routine]), []).append(row)
    for rows in routines.values():
        _check_shares(campaign, rows, rows[0][Routines.routine])


def check_plans(campaign: Campaign) -> None:
    coming = live_plans(campaign)
    warn_of_lost_time(campaign, coming, DEEDS)
    spellers = {Plans.instructor: offered_name(campaign, ANY_INSTRUCTOR)}
    rows = [
        row
        for row in coming
        if has_its_cells(campaign, row, ACTIVITIES[row[Plans.activity]]) and respell_cells(campaign, row, spellers)
    ]
    for row in rows:
        reason = ACTIVITIES[row[Plans.activity]].one_character_only
        if reason and not campaign.is_character(row[Plans.character]):
            campaign.problem(row, Plans.character, reason)
        _check_task(campaign, row, planned_task(campaign, row))
    refuse_over_limits(campaign, rows)
    _check_months(campaign, [row for row in rows if row[Plans.activity] in PURSUITS])


def _check_months(campaign: Campaign, rows: Sequence[Row]) -> None:
    """Check that these plans, which all take time, overfill nobody's month."""
    by_character: dict[str, list[Row]] = {}
    for row in sorted(rows, key=lambda row: row[Plans.month]):
        by_character.setdefault(row[Plans.character], []).append(row)
    for who, own in by_character.items():
        # A month can only get fuller where a plan starts.
        for month in dict.fromkeys(row[Plans.month] for row in own):
            running = [row for row in own if 0 <= month - row[Plans.month] < row[Plans.months]]
            _check_shares(campaign, running, f"month {month} of {who}")


def _check_shares(campaign: Campaign, rows: Sequence[Row], whose: str) -> None:
    """Check rows that divide one month between them."""
    stated = [row for row in rows if SHARE in row]
    total = sum(filter(None, map(share_of, stated)), Fraction(0))
    if total > 1:
        campaign.problem(stated[-1], SHARE, f"the shares of {whose} add up to {float(total) * 100:.4g}%, over 100%")
    elif total == 1 and (blank := next((row for row in rows if SHARE not in row), None)):
        campaign.problem(blank, SHARE, f"the other shares of {whose} add up to 100%, and leave no time for this")


def _check_task(campaign: Campaign, row: Row, task: Task) -> None:
    """Check a row of Plans or of Routines, and give its Instructor's name the proper spelling."""
    report(campaign, row, ACTIVITIES[task.activity].objections(task))
    if not task.instructor:
        return
    listed = campaign.find(SKILL_LIST.name, task.skill)
    if listed and not listed.broken and SkillList.category not in listed:
        campaign.problem(listed, SkillList.category, f"{task.skill} needs a Category before anyone can instruct in it")
    if character := campaign.find(CHARACTERS.name, task.instructor):
        row[INSTRUCTOR] = character[Characters.name]
        require_tch(campaign, task.instructor)
    elif hired := campaign.find(INSTRUCTORS.name, task.instructor, task.skill):
        row[INSTRUCTOR] = hired[Instructors.instructor]
    else:
        text = f"{task.instructor} does not teach {task.skill}. Add that row on Instructors."
        campaign.problem(row, INSTRUCTOR, text)


def require_tch(campaign: Campaign, instructor: str) -> None:
    """Report an instructor who is a character and has no TCH."""
    character = campaign.find(CHARACTERS.name, instructor)
    if character and not character.broken and Characters.tch not in character:
        campaign.problem(character, Characters.tch, f"{character[Characters.name]} needs a TCH to instruct")
