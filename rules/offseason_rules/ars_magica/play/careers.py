"""Who is on which package in each year of a run, and who must wait for one to fit."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from offseason_rules.ars_magica.activities.package import PackageYears
from offseason_rules.ars_magica.character.packages import Package
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.package_years import Schedule, Stint, finish_stint, playable_packages, schedule
from offseason_rules.ars_magica.covenant.saga import Plan
from offseason_rules.core.journal import Request


class Begun(NamedTuple):
    """A package that one stretch of a run leaves for the next, and the Routine that its character then had."""

    stint: Stint
    routine: str | None


class Careers:
    """A package is lived within one run, since nothing in the workbook records half of one."""

    def __init__(self, covenant: Covenant, request: Request) -> None:
        self._covenant, self._request = covenant, request
        self._packages = covenant.saga.packages
        self._standing: dict[str, tuple[Package, ...]] = {}
        self._plans: dict[str, list[Plan]] = {}
        for plan in covenant.saga.plans:
            for name in plan.who if isinstance(plan.activity, PackageYears) else ():
                self._plans.setdefault(name, []).append(plan)
        if request.package:
            self._standing_packages(request.package)
        begun: Mapping[str, Begun] = request.unfinished if isinstance(request.unfinished, dict) else {}
        self._schedules: dict[str, Schedule] = {}
        for life in covenant.lives.values():
            stint = self._resume(life, begun[life.name]) if life.name in begun else None
            if life.active and request.selects(life.name):
                self._schedules[life.name] = self._schedule(life, stint)

    def living(self, lives: Iterable[Life], year: int) -> list[Life]:
        """Those who live this year, and need not wait for a package to fit."""
        return [life for life in lives if year <= self._schedules[life.name].last_year]

    def stint(self, life: Life, year: int) -> Stint | None:
        return self._schedules[life.name].stints.get(year)

    def unfinished(self) -> dict[str, Begun]:
        lives = (self._covenant.lives[name] for name in self._schedules)
        return {
            life.name: Begun(stint, life.character.routine)
            for life in lives
            if life.active and (stint := self.stint(life, life.updated)) and stint.end > life.updated
        }

    def _resume(self, life: Life, begun: Begun) -> Stint | None:
        """An Event that stops a character, or changes their Routine, ends their package with its share."""
        is_standing = not (begun.stint.plan or self._request.package)
        if life.active and not (is_standing and life.character.routine != begun.routine):
            return begun.stint
        life.season, life.through = self._covenant.saga.seasons[len(life.lived)], begun.stint.end
        finish_stint(life, life.updated, begun.stint)
        return None

    def _schedule(self, life: Life, begun: Stint | None) -> Schedule:
        request, routine = self._request, life.character.routine
        name = request.package or routine
        standing = self._standing_packages(name) if name and not self._covenant.routine_of(life) else ()
        plans = [*self._plans.get(life.name, ()), *self._plans.get(routine or "", ())]
        last = request.to if request.horizon is None else request.horizon
        if standing and request.seasons and last <= self._covenant.saga.year and life.updated < last:
            # Laying packages now could leave other years over than the run that closes this year would.
            return Schedule({}, life.updated)
        stints, last_year = schedule(begun.end if begun else life.updated, last, standing, plans, self._packages)
        if begun:
            stints |= dict.fromkeys(range(begun.start, begun.end + 1), begun)
        if request.seasons and last_year == last:
            in_open_year, last_year = schedule(last, last + 1, standing, plans, self._packages)
            stints |= in_open_year
        return Schedule(stints, last_year)

    def _standing_packages(self, name: str) -> tuple[Package, ...]:
        if name not in self._standing:
            self._standing[name] = playable_packages(name, self._packages)
        return self._standing[name]
