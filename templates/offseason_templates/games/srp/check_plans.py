"""Checking each row of Plans against what its Activity declares."""

from collections.abc import Mapping

from offseason_rules.srp.activities.base import SubjectKind
from offseason_rules.srp.activities.registry import ACTIVITIES
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.games.common.activities import has_its_cells, report
from offseason_templates.games.common.name_lists import Speller, names_in, respell_cells
from offseason_templates.games.common.plan_limits import refuse_over_limits
from offseason_templates.games.common.planning import coming_plans, warn_of_late_plans
from offseason_templates.games.common.skill_list import SKILLS
from offseason_templates.games.srp.plans import Plans, read_plan
from offseason_templates.games.srp.sheets import SOURCE_NAMES, SOURCES, Sources


def check_plans(campaign: Campaign, subjects: Mapping[SubjectKind, Speller]) -> None:
    """Check the plans that are still to come. `subjects` spell each kind of Subject."""
    plans, source, facts = coming_plans(campaign), offered_name(campaign, SOURCE_NAMES), _SheetFacts(campaign)
    warn_of_late_plans(campaign, plans)
    sound = []
    for row in plans:
        activity = ACTIVITIES[row[Plans.activity]]
        subject = subjects[activity.subject_kind] if activity.subject_kind else str
        spellers = {Plans.subject: subject, Plans.source: source}
        if has_its_cells(campaign, row, activity) and respell_cells(campaign, row, spellers):
            sound.append(row)
            plan = read_plan(row)
            report(campaign, row, [*activity.cell_objections(plan, facts), *activity.objections(plan, facts)])
    refuse_over_limits(campaign, sound)


class _SheetFacts:
    """The rules' Facts, answered from a campaign."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def is_character(self, name: str) -> bool:
        return self._campaign.is_character(name)

    def holds(self, character: str, skill: str) -> bool:
        return self._campaign.find(SKILLS, character, skill) is not None

    def taught_by(self, source: str) -> tuple[str, ...] | None:
        row = self._campaign.find(SOURCES.name, source)
        return names_in(row, Sources.skills) if row and not row.broken else None
