"""All that an Activity can reach while a run is under way."""

from functools import cached_property

from offseason_rules.ars_magica.character.scores import Factor
from offseason_rules.ars_magica.character.virtues import Way
from offseason_rules.ars_magica.covenant.calendar import Calendar
from offseason_rules.ars_magica.covenant.laboratories import Laboratories
from offseason_rules.ars_magica.covenant.library import Library
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.saga import Plan, Routine, Saga
from offseason_rules.ars_magica.covenant.task import Share
from offseason_rules.core.journal import Request
from offseason_rules.core.names import fold


class Covenant:
    """The saga while a run is under way. `year` is the one being played."""

    def __init__(self, saga: Saga, request: Request) -> None:
        self.saga, self.dice, self.journal = saga, request.dice, request.new_journal()
        self.calendar = Calendar(saga.seasons)
        self.rates = saga.rules.rates
        self.lives = {each.name: Life(each, saga.catalogue, self.journal) for each in saga.characters}
        self.library = Library(saga)
        self.labs = Laboratories(saga.magi, self.lives, self.journal)
        self.year = saga.year
        self._factors_from = {fold(each.name): each.virtue_rules.for_pupils for each in saga.characters}
        self._routines = {} if request.package else saga.routines

    @cached_property
    def lab_plans(self) -> dict[str, list[Plan]]:
        """Each character's own plans for the laboratory."""
        plans: dict[str, list[Plan]] = {}
        for plan in self.saga.plans:
            for name in plan.who if plan.activity.is_for_magi else ():
                plans.setdefault(name, []).append(plan)
        return plans

    def routine_of(self, life: Life) -> Routine | None:
        """None for someone who is on a package, or on nothing."""
        return self._routines.get(life.character.routine or "")

    def bulk_routine(self, life: Life) -> Routine | None:
        """Their Routine, if this year is lived in bulk. For one who is no magus, it is an ordinary Routine."""
        routine = self.routine_of(life)
        return routine if routine and routine.in_bulk and life.arts_are_open and life.through is None else None

    def factors_from(self, name: str | None) -> tuple[Factor, ...]:
        """What the Flaws of a teacher or author do to the XP of those who learn from them."""
        return self._factors_from.get(fold(name), ()) if name else ()

    def expose(self, life: Life, subject: str, how: str, share: Share = Share()) -> None:
        """Give the exposure that a season brings when it brings no other XP."""
        if self.saga.catalogue.has(subject):
            life.study(subject, Way.EXPOSURE, share.of(self.rates.exposure), how)
