"""Playing a campaign forward, everyone in step, a week at a time."""

from functools import partial

from offseason_rules.core.journal import Journal, Request
from offseason_rules.core.names import fold
from offseason_rules.core.packages import Habits
from offseason_rules.core.walk import Company
from offseason_rules.yags.activities.base import Option
from offseason_rules.yags.activities.registry import DEEDS, PURSUITS, TYPED_ROLLS
from offseason_rules.yags.library import Library
from offseason_rules.yags.life import Life
from offseason_rules.yags.timetable import draw_up, pursuits_planned
from offseason_rules.yags.week import Week
from offseason_rules.yags.world import Plan, World


def advance(world: World, request: Request) -> Journal:
    """Every change that living up to `request.to` brings, each with its reason."""
    run = _Run(world, request)
    run.company.play(run.live, run.perform)
    return run.journal


def _deed_order(plan: Plan) -> tuple[int, str, str, str, str, int]:
    """Sorts the deeds of one week, so that the order of their rows makes no difference."""
    task = plan.task
    amount = 1 if task.amount is None else task.amount
    return DEEDS[task.activity].order, task.activity, fold(plan.who), fold(task.subject), fold(task.source), amount


class _Run:
    def __init__(self, world: World, request: Request) -> None:
        self.world, self.dice, self.journal = world, request.dice, request.new_journal()
        self.habits = Habits(world.routines, world.packages, request)
        self.library = Library(world)
        plans = [plan.numbered() for plan in world.plans]
        self.company = Company(
            (Life(character, world.rules, self.journal) for character in world.characters),
            request,
            # A plan that starts later interrupts one that is under way.
            sorted((plan for plan in plans if plan.task.activity not in DEEDS), key=lambda plan: -plan.period),
            sorted((plan for plan in plans if plan.task.activity in DEEDS), key=_deed_order),
        )

    def perform(self, life: Life, week: int, deed: Plan) -> None:
        with life.doing(week, deed.task, takes_time=False):
            DEEDS[deed.task.activity].perform(life, deed, week, self.library)

    def live(self, number: int, playing: list[Life]) -> None:
        for life in playing:
            life.usual = self.habits.follow(life, number) or ()
        planned = partial(pursuits_planned, self.company, number)
        week = Week(number, self.world, self.dice, self.library, self.company.lives, lambda life: bool(planned(life)))
        timetable = draw_up(self.company, week, playing)
        for absent in self.company.sitting_out(week.classes, number):
            absent.warn(number, "taught without being advanced, and so gave up no week for it")
        for life in playing:
            typed_die = self._take_typed_die(life, week)
            why = _spend(life, timetable.get(life.name), week)
            if typed_die and life.name in week.typed_dice:
                with life.doing(number, typed_die.task, takes_time=False):
                    life.warn(number, "made no roll, so the typed die was not used")
            life.close(number, why)

    def _take_typed_die(self, life: Life, week: Week) -> Plan | None:
        """Note the die that their player rolled, and return the plan that gives it."""
        plans = [plan for plan in self.company.plans(life, week.number) if plan.task.activity in TYPED_ROLLS]
        for plan in plans:
            self.company.carry_out(life, week.number, plan)
            week.typed_dice.setdefault(life.name, TYPED_ROLLS[plan.task.activity].face(plan.task))
        return plans[0] if plans else None


def _spend(life: Life, option: Option | None, week: Week) -> str:
    """Live the week, and say how it went."""
    if life.name in week.classes:
        with life.journal.doing(week.number, life.name, "teaching others"):
            life.tell(week.number, "taught, and so did not study")
        return f"taught a class of {week.classes[life.name]}"
    if option is None:
        news = "had nothing left to study" if life.usual else "did not study: no Routine and no Plans"
        life.tell(week.number, news)
        return "nothing to study"
    with life.doing(week.number, option.task):
        return PURSUITS[option.task.activity].spend(life, option, week)
    # Only a preview gets here, which stops at the roll.
    return "left to the dice"
