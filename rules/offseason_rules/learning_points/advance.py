"""Playing a campaign forward, everyone in step, a month at a time."""

from collections import defaultdict
from collections.abc import Container, Sequence
from fractions import Fraction
from functools import lru_cache

from offseason_rules.core.dice import LeftToDice
from offseason_rules.core.journal import Journal, Request
from offseason_rules.core.names import fold
from offseason_rules.core.odds import Odds
from offseason_rules.core.packages import Habits
from offseason_rules.core.walk import Company
from offseason_rules.core.wording import counted
from offseason_rules.learning_points.activities.base import Stint
from offseason_rules.learning_points.activities.registry import ACTIVITIES, DEEDS, PURSUITS, TYPED_ROLLS
from offseason_rules.learning_points.classes import Classes
from offseason_rules.learning_points.house_rules import HouseRules
from offseason_rules.learning_points.life import Life
from offseason_rules.learning_points.month import Month, outcome_of
from offseason_rules.learning_points.shares import WHOLE, Slot, divide_month
from offseason_rules.learning_points.training import month_of, month_with_carry, roll_rate
from offseason_rules.learning_points.world import Plan, Task, World


def advance(world: World, request: Request) -> Journal:
    """Every change that living up to `request.to` brings, each with its reason."""
    run = _Run(world, request)
    run.company.play(run.live, run.perform)
    return run.journal


def _plan_order(plan: Plan) -> tuple[int, str, str, str, str, int, Fraction]:
    """Sorts the plans of one month, so that the order of their rows makes no difference."""
    task = plan.task
    names = fold(plan.who), fold(task.skill), fold(task.instructor)
    return ACTIVITIES[task.activity].order, task.activity, *names, task.amount or 0, task.share or Fraction(0)


class _Run:
    def __init__(self, world: World, request: Request) -> None:
        self.world, self.dice, self.journal = world, request.dice, request.new_journal()
        self.habits = Habits(world.routines, world.packages, request)
        plans = sorted((plan.numbered() for plan in world.plans), key=_plan_order)
        self.company = Company(
            (Life(character, world.rules, self.journal) for character in world.characters),
            request,
            (plan for plan in plans if plan.task.activity not in DEEDS),
            (plan for plan in plans if plan.task.activity in DEEDS),
        )

    def perform(self, life: Life, month: int, deed: Plan) -> None:
        with life.doing(month, deed.task, takes_time=False):
            DEEDS[deed.task.activity].perform(life, deed.task, month, self.world.rules)

    def live(self, number: int, playing: list[Life]) -> None:
        for life in playing:
            life.usual = self.habits.follow(life, number) or ()
        plans = {life.name: self._take_plans(life, number, PURSUITS) for life in playing}
        slots = {life.name: self._slots(life, number, plans[life.name]) for life in playing}
        classes = Classes(self.world, self.company.lives, {name: _time_present(each) for name, each in slots.items()})
        month = Month(number, self.world.rules, self.dice, classes, self.world.carries_fractions)
        # Those with a plan of their own get the first places in a class.
        queue = sorted(playing, key=lambda life: all(plan.who != life.name for plan in plans[life.name]))
        stints = {life.name: _stints(life, slots[life.name], month) for life in queue}
        for absent in self.company.sitting_out(sorted(classes.instructors), number):
            absent.warn(number, "instructed without being advanced, and so gave up no rolls for it")
        for life in playing:
            typed = {plan.task.skill: plan.task for plan in self._take_plans(life, number, TYPED_ROLLS)}
            _train(life, slots[life.name], stints[life.name], typed, month)

    def _take_plans(self, life: Life, month: int, activities: Container[str]) -> list[Plan]:
        """A character's plans of these Activities for the month, which are now marked as applied."""
        plans = [plan for plan in self.company.plans(life, month) if plan.task.activity in activities]
        for plan in plans:
            self.company.carry_out(life, month, plan)
        return plans

    def _slots(self, life: Life, month: int, plans: list[Plan]) -> list[Slot]:
        own = _possible(life, month, [plan.task for plan in plans if plan.who == life.name])
        shared = _possible(life, month, [plan.task for plan in plans if plan.who != life.name])
        slots = divide_month(own, shared, ())
        # A Routine that gets no time must not warn of what it lacks.
        if sum(share for _, share in slots) < WHOLE:
            routine = _possible(life, month, life.usual)
            slots = divide_month(own, shared, routine)
        if not slots:
            why = "their Routine has nothing for them" if life.usual else "no Routine and no Plans"
            life.tell(month, f"did not train: {why}")
        return slots


def _possible(life: Life, month: int, tasks: Sequence[Task]) -> list[Task]:
    """The tasks, but for those that are finished or have no equipment, and any class that the character gives."""
    possible = []
    for task in tasks:
        if task.instructor == life.name or (task.until is not None and life.level(task.skill) >= task.until):
            continue
        if task.lacks:
            with life.doing(month, task, takes_time=False):
                life.warn(month, f"needs {task.lacks} to train in {task.skill}: put yes in Equipped")
        else:
            possible.append(task)
    return possible


def _time_present(slots: Sequence[Slot]) -> Fraction:
    return WHOLE - sum(share for task, share in slots if PURSUITS[task.activity].is_absence)


def _stints(life: Life, slots: Sequence[Slot], month: Month) -> list[Stint]:
    stints = []
    for task, share in slots:
        with life.doing(month.number, task):
            stints += PURSUITS[task.activity].spend(life, task, share, month)
    return stints


def _train(life: Life, slots: Sequence[Slot], stints: Sequence[Stint], typed: dict[str, Task], month: Month) -> None:
    """Roll for each skill trained, and close the character's month. `typed` has a player's own rolls, by skill."""
    told = []
    if life.name in month.classes.instructors:
        with life.journal.doing(month.number, life.name, "instructing others"):
            told.append("instructed")
    for skill in dict.fromkeys(stint.skill for stint in stints):
        # A skill has one set of rolls, which a preview puts down to the first task that trains it.
        with life.doing(month.number, next(task for task, _ in slots if task.skill == skill)):
            own = [stint for stint in stints if stint.skill == skill]
            told.append(_roll_for(life, skill, own, typed.pop(skill, None), month))
    for skill, task in typed.items():
        with life.doing(month.number, task, takes_time=False):
            life.warn(month.number, f"did not train in {skill}, so its typed rolls were not used")
    life.close(month.number, "; ".join(told) or "no training")


def _roll_for(life: Life, skill: str, stints: Sequence[Stint], typed: Task | None, month: Month) -> str:
    """Make a month's rolls in one skill, and say for the Ledger how they went."""
    earned, working = _rolls_earned(stints, life.name in month.classes.instructors, month.rules)
    if carried := life.carried.get(skill, Fraction(0)):
        working += f", + {carried} carried"
    rolls, left_over = month_with_carry(earned, carried)
    working += f" = {counted(rolls, 'roll')}"
    if month.carries_fractions:
        life.carry(month.number, skill, left_over)
    if typed:
        points, shown = TYPED_ROLLS[typed.activity].outcome(life, typed, rolls, month)
    else:
        life.journal.expect(lambda: _average_odds(skill, earned, life.character.mental_total))
        if earned and life.journal.is_preview:
            # Even a month that is short of a whole roll brings one nearer.
            raise LeftToDice
        points, shown = outcome_of(life, month.throw(life, skill, rolls))
    if points:
        life.gain(month.number, skill, points, f"{working}; {shown}: {points} LP")
        return f"{skill}: {points} LP"
    if rolls:
        return f"{skill}, {working}; {shown}: no LP"
    if not earned:
        life.warn(month.number, f"earned no part of a roll in {skill}")
    return f"{skill}, {working}"


def _rolls_earned(stints: Sequence[Stint], instructing: bool, rules: HouseRules) -> tuple[Fraction, str]:
    """The month's rolls in one skill, unrounded, and their working."""
    unrounded = sum((stint.share * stint.full_month for stint in stints), Fraction(0))
    working = " and ".join(
        stint.working if stint.share == WHOLE else f"{stint.working} × {stint.share} month" for stint in stints
    )
    if instructing:
        working += f", × {rules.instructor_share} for instructing"
    return roll_rate(unrounded, instructing, rules), working


@lru_cache(maxsize=1024)
def _average_odds(skill: str, earned: Fraction, mental_total: int) -> Odds:
    """The odds of such a month, over many of them: 2¼ rolls are three in one month out of four, and else two."""
    whole, fraction = month_with_carry(earned)
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for rolls, how_often in ((whole, 1 - fraction), (whole + 1, fraction)):
        if how_often:
            for points, chance in Odds.from_ways(skill, month_of(rolls, mental_total)).chances.items():
                chances[points] += how_often * chance
    return Odds(skill, dict(chances), "LP")
