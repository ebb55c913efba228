"""Checking rows that are added to a workbook."""

from offseason_batch.errors import OffseasonError
from offseason_batch.past.corrections import remind_to_replay
from offseason_batch.workbook.workbook import Workbook
from offseason_templates.campaign.checks import check_campaign
from offseason_templates.campaign.problems import Problem


class Additions:
    """Adding rows to a workbook that may have faults already. Only the problems that they bring stop them."""

    def __init__(self, workbook: Workbook) -> None:
        self._workbook, self._campaign = workbook, workbook.campaign
        self._known = {problem.where for problem in (*self._campaign.problems, *self._campaign.warnings)}
        self._known_problems = {problem.where for problem in self._campaign.problems}
        self.warnings: list[Problem] = []

    def __enter__(self) -> "Additions":
        return self

    def check(self) -> None:
        self._campaign.forget()
        check_campaign(self._campaign)
        remind_to_replay(self._workbook)

    def __exit__(self, raised: type[BaseException] | None, *_: object) -> None:
        if raised:
            return
        new = [problem for problem in self._campaign.problems if problem.where not in self._known_problems]
        if blocking := [problem for problem in new if not problem.pending]:
            raise OffseasonError(self._workbook.in_order(blocking))
        waiting = {problem.text: problem for problem in reversed(new)}.values()
        noticed = (warning for warning in self._campaign.warnings if warning.where not in self._known)
        self.warnings = self._workbook.in_order([*waiting, *noticed])
