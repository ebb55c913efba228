"""What one character does in the season that is being played, in the light of their whole year."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from offseason_rules.ars_magica.activities.base import Activity, Meeting
from offseason_rules.ars_magica.activities.exposure import Exposure
from offseason_rules.ars_magica.activities.practice import Practice
from offseason_rules.ars_magica.activities.registry import ACTIVITIES
from offseason_rules.ars_magica.activities.worship import CHURCH_LORE, Worship
from offseason_rules.ars_magica.character.routine_year import SEASONS, Rates, SeasonKind, Slot, slots_left, whole_year
from offseason_rules.ars_magica.character.virtues import Way
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.saga import Plan, Routine
from offseason_rules.ars_magica.covenant.task import Share, Task
from offseason_rules.ars_magica.play.planned_seasons import Season, plan_order, planned_seasons, story_seasons
from offseason_rules.ars_magica.play.spending import word_for
from offseason_rules.core.arithmetic import apportion
from offseason_rules.core.journal import AWAY

# The words of Seasons Lived. A FREE season is left for the year's close to fill; one spent AWAY is lost.
FREE = "free"
_LOST = {AWAY, *(each.name for each in ACTIVITIES if each.is_award)}
_REPLACES = {each.name: each.replaces for each in ACTIVITIES if each.name not in _LOST} | {
    each.hosting: each.hosting_replaces for each in ACTIVITIES if isinstance(each, Meeting)
}


class Vocation(Activity):
    """The flat vocational season of a Routine. No plan can name it."""

    name = "vocational"
    way = Way.VOCATIONAL

    def perform(self, life: Life, task: Task, covenant: Covenant) -> None:
        life.study(task.subject, Way.VOCATIONAL, task.amount or 0)


class Timetable:
    """A season plays its own plans. The year's last also plays those with no Season, then what is left of the Routine.

    `plans` are all of the year's. `duties` are the seasons that others now need from this character, as their host.
    """

    def __init__(self, life: Life, routine: Routine | None, plans: Sequence[Plan], covenant: Covenant) -> None:
        self._life, self._routine, self._covenant = life, routine, covenant
        seasons = covenant.saga.seasons
        self._season = seasons[len(life.lived)]
        self._closes_year = self._season == seasons[-1]
        self._lived = {season: word for season, word in zip(seasons, life.lived, strict=False) if word != FREE}
        self._stories: list[Season] = []
        self._planned: list[Season] = []
        self._going_on: list[Plan] = []
        self.duties: list[Task] = []
        self.crowded_out: list[Plan] = []
        # The seasons already lived that no row accounts for, such as those spent as a teacher.
        self._spent = self._lived
        if plans:
            self._take_in(plans)

    def _take_in(self, plans: Sequence[Plan]) -> None:
        self._going_on = sorted((plan for plan in plans if plan.goes_on), key=self._precedence)
        if len(self._going_on) == len(plans):
            return
        past = self._covenant.saga.seasons[: len(self._life.lived)]
        self._stories = story_seasons(plans)
        self._planned = planned_seasons(plans)
        while passed_over := [plan for rows in self._planned for plan in rows if self._is_passed_over(plan, past)]:
            plans = [plan for plan in plans if plan not in passed_over]
            self._planned = planned_seasons(plans)
        accounted = {(rows[0].season, rows[0].activity.name) for rows in (*self._stories, *self._planned)}
        self._spent = {season: word for season, word in self._lived.items() if (season, word) not in accounted}
        to_come = [rows for rows in self._planned if rows[0].season not in past]
        to_come.sort(key=lambda rows: rows[0].for_routine)
        while to_come and len(self._fixed()) > len(SEASONS):
            rows = to_come.pop()
            self._planned.remove(rows)
            self.crowded_out += [plan for plan in rows if not plan.for_routine]

    def _is_passed_over(self, plan: Plan, past: Sequence[str]) -> bool:
        """Whether its season went by without it, or it is their Routine's and a plan of their own is going on."""
        if plan.season in past:
            return self._lived.get(plan.season or "") != plan.activity.name
        going_on = self._plan_going_on(self._season) if plan.for_routine and plan.season == self._season else None
        return going_on is not None and not going_on.for_routine

    def _precedence(self, plan: Plan) -> tuple[object, ...]:
        """Their own come first, and among those a plan for so many seasons. The rest wait their turn by date."""
        return plan.for_routine, plan.seasons is None, self._covenant.calendar.turns(plan)[0], plan_order(plan)

    def _plan_going_on(self, season: str) -> Plan | None:
        calendar = self._covenant.calendar
        turn = calendar.turn(self._covenant.year, season)
        for plan in self._going_on:
            if turn in calendar.turns(plan) and not plan.activity.is_over(self._life, plan, self._covenant):
                return plan
        return None

    def _fixed(self) -> list[str | None]:
        """The name, or None, of each season of the year that is spoken for."""
        planned = [rows[0].season for rows in (*self._stories, *self._planned)]
        return [*planned, *self._spent, *(duty.season for duty in self.duties)]

    def is_free(self, season: str | None) -> bool:
        """Whether one more thing fits in the year, and in this season if one is named."""
        fixed = self._fixed()
        return len(fixed) < len(SEASONS) and (season is None or season not in fixed)

    def _filler(self) -> Plan | None:
        """A plan that goes on takes this season if nothing else has."""
        return self._plan_going_on(self._season) if self._going_on and self.is_free(self._season) else None

    def tasks(self) -> list[Task]:
        tasks = []
        for rows in self._planned:
            if rows[0].season == self._season or (self._closes_year and not rows[0].season):
                tasks += _planned_tasks(rows, rows[0].season, self._covenant)
        if filler := self._filler():
            tasks += _planned_tasks((filler,), self._season, self._covenant)
        tasks += self.duties
        if self._routine and self._closes_year:
            tasks += _routine_tasks(self._routine, self._slots(), self._covenant.rates)
        return tasks

    def word(self, tasks: Sequence[Task]) -> str:
        """What Seasons Lived is to say of this season, in which they had these tasks."""
        if tasks:
            return word_for(tasks[0])
        return next((rows[0].activity.name for rows in self._stories if rows[0].season == self._season), FREE)

    def earlier_loans(self) -> Iterator[tuple[str, str]]:
        """The title and season of each book that they have already had out this year."""
        if not (self._planned or self._going_on):
            return
        planned = {rows[0].season: rows[0] for rows in self._planned}
        for season, word in self._lived.items():
            plan = planned.get(season) or self._plan_going_on(season)
            if plan and plan.source and plan.activity.borrows_source and plan.activity.name == word:
                yield plan.source, season

    def _slots(self) -> tuple[Slot, ...]:
        """The seasons of the routine year that are left."""
        wealth, specials = self._life.character.wealth, self._life.virtue_rules.specials if self._routine else ()
        if not (self._spent or self._stories or self._planned or self._going_on or self.duties):
            return whole_year(wealth, specials)
        words = [*self._spent.values(), *map(word_for, self.duties)]
        kinds = [rows[0].activity.replaces for rows in self._planned]
        if filler := self._filler():
            kinds.append(filler.activity.replaces)
        kinds += [_REPLACES[word] for word in words if word in _REPLACES]
        lost = len(self._stories) + sum(word in _LOST for word in words)
        # An award that was entered late may claim a season that has already been spent.
        lost = min(lost, len(SEASONS) - len(kinds))
        return tuple(slots_left(wealth, lost, kinds, specials))

    def seasons_taken(self) -> int:
        """How many of the year's seasons have gone to stories, plans and duties."""
        return len(SEASONS) - len(self._slots())

    def xp_displaced(self) -> int:
        """The routine XP that stories, plans and duties have taken, which a package gives up."""
        whole, left, rates = whole_year(self._life.character.wealth), self._slots(), self._covenant.rates
        return sum(slot.xp(rates) for slot in whole) - sum(slot.xp(rates) for slot in left)


def usual_years(covenant: Covenant) -> dict[str, tuple[Task, ...]]:
    """The tasks of a year with no plans, for each character whose Routine involves nobody else and no book.

    Such a year is always the same and needs no Timetable, which spares most of a roster most of the work.
    """
    saga, years = covenant.saga, {}
    sources = {plan.source for plan in saga.plans} | {routine.source for routine in saga.routines.values()}
    for name, life in covenant.lives.items():
        routine = covenant.routine_of(life)
        if routine and not (routine.source or routine.in_bulk or name in sources):
            slots = whole_year(life.character.wealth, life.virtue_rules.specials)
            years[name] = _routine_tasks(routine, slots, covenant.rates)
    return years


def _planned_tasks(rows: Season, season: str | None, covenant: Covenant) -> list[Task]:
    """Rows that share a season share its worth, unless they give their own amounts."""
    amounts = {plan.number: plan.amount for plan in rows}
    if (whole := rows[0].activity.whole_amount(covenant)) is not None:
        blanks = [plan.number for plan in rows if plan.amount is None]
        left = max(whole - sum(plan.amount or 0 for plan in rows), 0)
        amounts.update(zip(blanks, apportion(left, [1] * len(blanks)), strict=True))
    return [
        Task(plan.activity, plan.subject or "", amounts[plan.number], plan.source, season, plan, Share(at, len(rows)))
        for at, plan in enumerate(rows)
    ]


@lru_cache(maxsize=1024)
def _routine_tasks(routine: Routine, slots: tuple[Slot, ...], rates: Rates) -> tuple[Task, ...]:
    tasks = []
    for slot in sorted(slots, key=lambda slot: (list(SeasonKind).index(slot.kind), slot.goes_to)):
        if slot.kind is SeasonKind.WORSHIP:
            tasks.append(Task(Worship(), CHURCH_LORE, slot.xp(rates)))
            continue
        subject = getattr(routine, slot.goes_to)
        if slot.worth is not SeasonKind.VOCATIONAL:
            tasks.append(Task(Practice() if slot.worth is SeasonKind.PRACTICE else Exposure(), subject, slot.xp(rates)))
        elif routine.study and routine.source:
            tasks.append(Task(routine.study, subject, routine.quality, routine.source))
        else:
            tasks.append(Task(Vocation(), subject, rates.vocational if routine.quality is None else routine.quality))
    return tuple(tasks)
