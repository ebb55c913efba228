"""Playing a saga forward, everyone in step, a season at a time."""

from collections.abc import Sequence

from offseason_rules.ars_magica.activities.aging_die import AgingDie, ExtraAging
from offseason_rules.ars_magica.activities.base import Meeting
from offseason_rules.ars_magica.activities.package import PackageYears
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.package_years import finish_stint
from offseason_rules.ars_magica.covenant.saga import Plan, Saga
from offseason_rules.ars_magica.covenant.task import Share, Task
from offseason_rules.ars_magica.play import magi_winter
from offseason_rules.ars_magica.play.bulk_years import live_in_bulk
from offseason_rules.ars_magica.play.careers import Careers
from offseason_rules.ars_magica.play.planned_seasons import story_seasons
from offseason_rules.ars_magica.play.seating import seated_tasks
from offseason_rules.ars_magica.play.spending import doing, spend
from offseason_rules.ars_magica.play.timetable import FREE, Timetable, usual_years
from offseason_rules.ars_magica.play.walkers import Booking, Walker, company_of
from offseason_rules.ars_magica.play.winter import grow_older
from offseason_rules.core.journal import AWAY, Journal, Request, RuleError

SEASONS_LIVED = "Seasons Lived"


def advance(saga: Saga, request: Request) -> Journal:
    """Every change that living up to the date of the request brings, each with its reason."""
    run = _Run(saga, request)
    run.company.play(run.live, run.award)
    run.covenant.journal.unfinished = run.careers.unfinished()
    return run.covenant.journal


class _Run:
    def __init__(self, saga: Saga, request: Request) -> None:
        self.saga, self.request = saga, request
        self.covenant = Covenant(saga, request)
        self.careers = Careers(self.covenant, request)
        self.company = company_of(self.covenant, request)
        self._usual_years = usual_years(self.covenant)
        self._plans_by_year: dict[int, dict[str, list[Plan]]] = {}
        self.awards: dict[tuple[str | None, int], list[Plan]] = {}
        for plan in saga.plans:
            for name in plan.who if plan.activity.is_award else ():
                self.awards.setdefault((name, plan.year), []).append(plan)

    def award(self, walker: Walker, turn: int, booking: Booking) -> None:
        plan = booking.plan
        of_that_year = [
            each for name in (walker.name, walker.routine) for each in self.awards.get((name, plan.year), ())
        ]
        rows = next(rows for rows in story_seasons(of_that_year) if plan in rows)
        # A row that is added to an award already given takes no part of its bonus.
        share = Share(rows.index(plan), 0 if any(row.applied for row in rows) else len(rows))
        task = Task(plan.activity, plan.subject or "", plan.amount, plan.source, plan.season, plan, share)
        life = walker.at(turn)
        life.plan = plan
        with doing(life, task):
            plan.activity.perform(life, task, self.covenant)
        life.plan = None

    def live(self, turn: int, walkers: list[Walker]) -> None:
        year, season = self.covenant.calendar.date(turn)
        self.covenant.year = year
        lives = self.careers.living([walker.life for walker in walkers], year)
        for life in lives:
            life.year, life.season, life.through = year, season, None
        self.covenant.labs.open_season(year, season, lives)
        plans = self._years_plans(lives, year, turn)
        if season == self.saga.seasons[-1]:
            self._last_season(turn, lives, plans)
        else:
            self._earlier_season(turn, lives, plans)
        for walker in walkers:
            walker.updated, walker.active = turn, walker.life.active

    def _years_plans(self, lives: Sequence[Life], year: int, turn: int) -> dict[str, list[Plan]]:
        """Each season sees all of its year's plans, so they are looked up once a year."""
        plans = self._plans_by_year.setdefault(year, {})
        for life in lives:
            if life.name not in plans:
                plans[life.name] = self._plans(life.name, turn)
        return plans

    def _plans(self, name: str, turn: int) -> list[Plan]:
        return [booking.plan for booking in self.company.plans(self.company.lives[name], turn)]

    def _earlier_season(self, turn: int, lives: Sequence[Life], plans: dict[str, list[Plan]]) -> None:
        hosts = {plan.source for life in lives for plan in plans[life.name]}
        busy = [life for life in lives if plans[life.name] or life.name in hosts]
        timetables, tasks = self._draw_up(turn, busy, plans) if busy else ({}, {})
        for life in busy:
            for task in tasks[life.name]:
                spend(life, task, self.covenant)
        year, season = self.covenant.calendar.date(turn)
        for life in lives:
            life.lived.append(timetables[life.name].word(tasks[life.name]) if life.name in tasks else FREE)
        if year > self.request.to:
            for life in lives:
                life.season = season
                lived = "; ".join(map(": ".join, zip(self.saga.seasons, life.lived, strict=False)))
                life.set(SEASONS_LIVED, lived, f"{season} {year}: {life.lived[-1]}")

    def _last_season(self, turn: int, lives: Sequence[Life], plans: dict[str, list[Plan]]) -> None:
        busy = [life for life in lives if plans[life.name] or not self._has_usual_year(life)]
        timetables, tasks = self._draw_up(turn, busy, plans)
        # Worked out first, since the season itself may end a plan that goes on.
        in_bulk = {}
        for life in busy:
            if stint := self.careers.stint(life, life.year):
                stint.displaced += timetables[life.name].xp_displaced()
            elif routine := self.covenant.bulk_routine(life):
                in_bulk[life.name] = routine, timetables[life.name].seasons_taken()
        for life in busy:
            for task in tasks[life.name]:
                if task.season:
                    spend(life, task, self.covenant)
        for life, task in sorted(self._lab_tasks(busy, tasks), key=lambda each: each[1].activity.order):
            if not task.season:
                spend(life, task, self.covenant)
        for life in lives:
            if life.name not in timetables:
                for task in self._usual_years[life.name]:
                    spend(life, task, self.covenant)
            else:
                self._spend_the_rest(life, tasks[life.name], timetables[life.name])
                if life.name in in_bulk:
                    live_in_bulk(life, *in_bulk[life.name], self.covenant)
                else:
                    self._tell_if_idle(life, tasks[life.name], plans[life.name])
            self._close_year(life, plans[life.name])

    def _has_usual_year(self, life: Life) -> bool:
        """Whether their Routine fills the whole year, if they have no plans."""
        is_all_free = life.lived.count(FREE) == len(life.lived)
        return life.name in self._usual_years and is_all_free and not self.careers.stint(life, life.year)

    def _spend_the_rest(self, life: Life, tasks: Sequence[Task], timetable: Timetable) -> None:
        """Spend the seasons that have no date and no laboratory, and warn of each plan that got none."""
        for task in tasks:
            if not (task.season or task.activity.is_for_magi):
                spend(life, task, self.covenant)
        life.season = None
        for plan in timetable.crowded_out:
            with doing(life, Task(plan.activity, plan.subject or "", None, plan.source, plan.season, plan)):
                life.warn(f"had no season left for the {plan.activity} that was planned")

    def _draw_up(
        self, turn: int, lives: Sequence[Life], plans: dict[str, list[Plan]]
    ) -> tuple[dict[str, Timetable], dict[str, list[Task]]]:
        """Settle what each of these does, as things stand when the season opens."""
        timetables = {}
        for life in lives:
            stint = self.careers.stint(life, life.year)
            life.through = stint.end if stint else None
            routine = None if stint or self.covenant.bulk_routine(life) else self.covenant.routine_of(life)
            timetables[life.name] = Timetable(life, routine, plans[life.name], self.covenant)
        self.covenant.library.open_season(loan for each in timetables.values() for loan in each.earlier_loans())
        tasks = seated_tasks(self.covenant, timetables)
        for life, task in self._lab_tasks(lives, tasks):
            if not (task.is_hosting or isinstance(task.seat, RuleError)):
                task.activity.prepare(life, task, self.covenant)
        if self.request.who:
            self._warn_of_split_classes(turn, tasks)
        return timetables, tasks

    def _lab_tasks(self, lives: Sequence[Life], tasks: dict[str, list[Task]]) -> list[tuple[Life, Task]]:
        if not self.covenant.lab_plans:
            return []
        return [(life, task) for life in lives for task in tasks[life.name] if task.activity.is_for_magi]

    def _warn_of_split_classes(self, turn: int, tasks: dict[str, list[Task]]) -> None:
        """A class is smaller than it should be if its teacher, or another pupil, is left out of the run."""
        split: set[str | None] = set()
        for life in self.covenant.lives.values():
            if life.active and not self.request.selects(life.name):
                split |= {life.name, *(plan.source for plan in self._plans(life.name, turn))}
                if routine := self.saga.routines.get(life.character.routine or ""):
                    split.add(routine.source)
        for name, own in tasks.items():
            for task in own:
                if task.source and task.source in split and isinstance(task.activity, Meeting):
                    life = self.covenant.lives[name]
                    life.season = task.season
                    life.warn(f"was advanced without the rest of {task.source}'s class, so only those named count")

    def _tell_if_idle(self, life: Life, tasks: Sequence[Task], plans: Sequence[Plan]) -> None:
        if life.through or not all(task.is_hosting for task in tasks):
            return
        earlier = set(life.lived) - {FREE}
        if not any(not plan.goes_on or plan.activity.name in earlier for plan in plans):
            lack = "no package fits before the planned one" if life.character.routine else "no Routine and no Plans"
            apart = ", apart from teaching" if tasks or earlier - {AWAY} else ""
            life.tell(f"only aged{apart}: {lack}")

    def _close_year(self, life: Life, plans: Sequence[Plan]) -> None:
        if is_touched := magi_winter.is_touched_by_magic(life, self.covenant):
            with life.journal.doing(life.year, life.name, magi_winter.DEED, takes_time=False):
                magi_winter.before_aging(life, self.covenant)
        longevity = life.longevity
        aging = self._age(life, plans)
        if is_touched:
            with life.journal.doing(life.year, life.name, magi_winter.DEED, takes_time=False):
                magi_winter.after_aging(life, longevity, self.covenant)
        if stint := self.careers.stint(life, life.year):
            plan = stint.plan.number if stint.plan else None
            with life.journal.doing(life.year, life.name, PackageYears.name, source=stint.package.name, plan=plan):
                if life.year == stint.end or not life.active:
                    finish_stint(life, life.year, stint)
        if life.character.lived and life.updated == life.character.updated:
            life.set(SEASONS_LIVED, None, "year closed")
        life.updated, life.lived = life.year, []
        why = f"age {life.age}; {aging}" if aging else f"age {life.age}"
        life.journal.lived(life.year, life.name, why, life.through)

    def _age(self, life: Life, plans: Sequence[Plan]) -> str:
        """Age them through the winter, and return the working. A preview stops at the roll, and has none."""
        typed_die, extra_rolls = None, []
        for plan in plans:
            if isinstance(plan.activity, ExtraAging):
                extra_rolls.append(plan)
            if isinstance(plan.activity, AgingDie) and not typed_die:
                typed_die = plan
        die_plan = typed_die.number if typed_die else None
        with life.journal.doing(life.year, life.name, "aging", plan=die_plan, takes_time=False):
            return grow_older(life, self.saga.rules, self.request.dice, typed_die, extra_rolls)
        return ""
