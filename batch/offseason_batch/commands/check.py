"""`offseason check`: look for mistakes, and change nothing."""

from pathlib import Path

from offseason_batch.past.corrections import remind_to_replay
from offseason_batch.workbook.workbook import Workbook
from offseason_templates.campaign.preview import plan_warnings
from offseason_templates.campaign.problems import Problem


def check(path: Path) -> list[Problem]:
    """The warnings. Problems are raised."""
    workbook = Workbook(path)
    workbook.require_sound()
    remind_to_replay(workbook)
    campaign = workbook.campaign
    return workbook.in_order([*campaign.warnings, *plan_warnings(campaign)])
