"""What every season in the laboratory has in common: its Lab Total, its helpers and its exposure."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from offseason_rules.ars_magica.activities.base import Activity, Holds, Meeting
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.directory import Directory
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.saga import Plan
from offseason_rules.ars_magica.covenant.task import Task
from offseason_rules.ars_magica.laboratory.applies import read_applies
from offseason_rules.ars_magica.laboratory.arts import ARTS, Arts, art_named
from offseason_rules.ars_magica.laboratory.lab_total import Project, Work, lab_total
from offseason_rules.ars_magica.laboratory.magus import MAGIC_THEORY, Magus
from offseason_rules.ars_magica.laboratory.shortfall import Shortfall
from offseason_rules.ars_magica.laboratory.totals import Total
from offseason_rules.ars_magica.laboratory.vis import Stock, season_cost
from offseason_rules.core.activities import Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold

# The cells of Plans that any work with a Lab Total takes.
IN_THE_LAB = ("Applies", "Exposure")


class Bench:
    """One magus's season of work, with all that is settled before the work itself is known."""

    def __init__(self, life: Life, task: Task, covenant: Covenant, helpers: tuple[Magus, ...] = ()) -> None:
        require_open_arts(life)
        assert task.plan
        self.life, self.task, self.plan, self.covenant = life, task, task.plan, covenant
        self.labs = labs = covenant.labs
        self.applies = read_applies(task.plan.applies or "", labs.spell_list, labs.known_virtues)
        self.magus = labs.magus(life)
        self.totals: list[Total] = []
        lab = labs.lab(life)
        self.lab = replace(lab, bonus=lab.bonus + self.applies.bonus, helpers=helpers, days_lost=self.applies.days_lost)

    def project(self, arts: Arts, work: Work = Work.OTHER) -> Project:
        """Work in these Arts, with what the GM judges to fit it."""
        applies = self.applies
        # A similar spell may be one that an earlier season failed to bring.
        similar = [spell.level for spell in applies.similar_spells if spell in self.life.spells]
        return Project(
            arts,
            work,
            focus=applies.focus,
            specialty=applies.specialty,
            similar_level=max([applies.similar_level, *similar]),
            applying=frozenset(name for virtue in applies.virtues for name in (virtue, f"Major {virtue}")),
            shape_bonus=applies.shape_bonus,
            craft=applies.craft,
        )

    def total(self, project: Project) -> Total:
        self.totals.append(lab_total(self.magus, self.lab, project))
        return self.totals[-1]

    def find_vis(self, arts: Sequence[str], pawns: int) -> dict[Stock, int]:
        """Where the vis for work that needs so many pawns would come from. Raises RuleError if it cannot."""
        return self.labs.vis.find(self.life.name, arts, season_cost(self.magus, pawns))

    def spend_vis(self, found: Mapping[Stock, int], purpose: str) -> None:
        self.labs.vis.spend(self.life, found, f"used by {self.life.name} {purpose}")

    def warn_of_idle_terms(self) -> None:
        """Say what Applies names that could not count."""
        held = {virtue.name for worker in (self.magus, *self.lab.helpers) for virtue in worker.virtues}
        for name in self.applies.virtues:
            if held.isdisjoint((name, f"Major {name}")):
                self.life.warn(f"does not have {name}, so it did not count in the Lab Total")
        for spell in self.applies.similar_spells:
            if spell not in self.life.spells:
                self.life.warn(f"does not know {spell}, so it did not count as a similar spell")


class LabSeason(Activity):
    """A season in a laboratory, whether of work or of help. If it cannot be done, it is practice in Magic Theory."""

    gm_only_cells: ClassVar[dict[str, str]] = {"Applies": "only the GM judges what applies to a Lab Total"}
    subject_holds = Holds.TEXT
    is_for_magi = True
    subject_lists_spells: ClassVar[bool] = False

    def objections(self, plan: Plan, directory: Directory) -> Iterator[Objection]:
        if not directory.catalogue.has(MAGIC_THEORY):
            yield Objection("Activity", f"{self} needs {MAGIC_THEORY} on the Ability List")
        for header, cell in (("Subject", plan.subject), ("Source", plan.source), ("Amount", plan.amount)):
            if cell is not None and header not in (*self.needs, *self.takes):
                yield Objection(header, f"{self} takes no {header}. Clear this cell.")
        try:
            read_applies(plan.applies or "", directory.spell_list, directory.lab_virtues)
        except RuleError as error:
            yield Objection("Applies", str(error))
        try:
            used = {art for each in self.arts_used(plan, directory) for art in (*each.techniques, *each.forms)}
        except RuleError as error:
            yield Objection("Subject", str(error))
            return
        try:
            exposure = _exposure(plan)
        except RuleError as error:
            yield Objection("Exposure", str(error))
            return
        if used and exposure not in (MAGIC_THEORY, *used):
            allowed = ", ".join(art for art in ARTS if art in used)
            yield Objection("Exposure", f"exposure goes to {MAGIC_THEORY} or to an Art used: {allowed}")

    def arts_used(self, plan: Plan, directory: Directory) -> Iterable[Arts]:
        """The Arts of the work, if the plan alone tells. Raises RuleError if its Subject cannot be read."""
        if self.subject_lists_spells:
            return [spell.arts for spell in directory.spell_list.spells(plan.subject or "")]
        return ()

    def practised_instead(self, task: Task) -> str:
        return MAGIC_THEORY

    def expose(self, life: Life, task: Task, covenant: Covenant) -> None:
        subject = _exposure(task.plan) if task.plan and life.arts_are_open else MAGIC_THEORY
        covenant.expose(life, subject, "exposure in the laboratory")


class LabWork(LabSeason):
    """A season of a magus's own work, at which others may assist."""

    def prepare(self, life: Life, task: Task, covenant: Covenant) -> None:
        covenant.labs.helpers.expect_work(life.name, task.season)

    def perform(self, life: Life, task: Task, covenant: Covenant) -> None:
        bench = Bench(life, task, covenant, covenant.labs.helpers.take(life.name, task.season))
        try:
            self.work(bench)
        except Shortfall as shortfall:
            shortfall.working = "; ".join(dict.fromkeys(f"Lab Total {total.working}" for total in bench.totals))
            raise
        bench.warn_of_idle_terms()
        self.expose(life, task, covenant)

    def work(self, bench: Bench) -> None:
        """Raises RuleError, having changed nothing, if the work cannot be done."""
        raise NotImplementedError


class LabMeeting(LabWork, Meeting):
    """Work that is done on the character in Source, and takes their season too."""

    source_holds = Holds.CHARACTER

    def objections(self, plan: Plan, directory: Directory) -> Iterator[Objection]:
        yield from super().objections(plan, directory)
        yield from needs_someone_else(plan)

    def admit(self, life: Life, task: Task, covenant: Covenant) -> None:
        require_open_arts(life)
        if task.source == life.name:
            raise RuleError("cannot be their own Source")
        if not covenant.lives[task.source or ""].active:
            raise RuleError(f"found {task.source} no longer active")

    def host(self, life: Life, task: Task, covenant: Covenant) -> None:
        routine = covenant.routine_of(life)
        subject = MAGIC_THEORY if life.is_gifted or not routine else routine.exposure_1
        if life.is_gifted or routine:
            covenant.expose(life, subject, f"exposure while {self.hosting}")


def require_open_arts(life: Life) -> None:
    if not life.arts_are_open:
        raise RuleError("is no magus, and has not had their Arts opened")


def needs_someone_else(plan: Plan) -> Iterator[Objection]:
    if plan.source in plan.who:
        cure = "Leave it blank for their own." if "Source" in plan.activity.takes else ""
        yield Objection("Source", f"for {plan.activity}, Source must be someone else. {cure}".rstrip())


def _exposure(plan: Plan) -> str:
    if plan.exposure is None or fold(plan.exposure) == fold(MAGIC_THEORY):
        return MAGIC_THEORY
    return art_named(plan.exposure)
