"""Who does what in a week: the first thing on each character's list that can be done, and the classes that makes."""

from collections.abc import Iterator, Sequence

from offseason_rules.core.journal import RuleError
from offseason_rules.core.walk import Company
from offseason_rules.yags.activities.base import Option, Outgrown
from offseason_rules.yags.activities.registry import PURSUITS
from offseason_rules.yags.life import Life
from offseason_rules.yags.week import Week
from offseason_rules.yags.world import Plan, Task


def pursuits_planned(company: Company[Life, Plan], week: int, life: Life) -> list[Plan]:
    """A character's plans that would take this week, in the order in which they are tried."""
    return [
        plan
        for plan in company.plans(life, week)
        if plan.task.activity in PURSUITS and not PURSUITS[plan.task.activity].is_over(life, plan.task)
    ]


def draw_up(company: Company[Life, Plan], week: Week, playing: Sequence[Life]) -> dict[str, Option]:
    """What each character does, by name, with `week.classes` filled in. Teachers and the idle are left out.

    Teaching takes the teacher's week, so students are seated before their teacher's own wish is heard.
    """
    options = {life.name: _options(company, week, life) for life in playing}
    wishes = {name: wish for name, each in options.items() if (wish := next(each, None))}
    settled: dict[str, Option] = {}
    while wishes:
        wanted = {wish.teacher for wish in wishes.values()}
        # Where each wants to learn from the next, all round a ring, the first by name is the student.
        for name in [name for name in wishes if name not in wanted] or [next(iter(wishes))]:
            teacher = wishes[name].teacher
            if teacher in settled:
                _report(week.lives[name], week, wishes[name].task, f"found {teacher} busy")
                if wish := next(options[name], None):
                    wishes[name] = wish
                else:
                    del wishes[name]
            else:
                settled[name] = wishes.pop(name)
                if teacher:
                    week.classes[teacher] += 1
                    wishes.pop(teacher, None)
    return settled


def _options(company: Company[Life, Plan], week: Week, life: Life) -> Iterator[Option]:
    """What a character can do this week, best first. Each obstacle that is met on the way is reported."""
    plans = pursuits_planned(company, week.number, life)
    for plan in plans:
        company.carry_out(life, week.number, plan)
    for plan in plans:
        try:
            yield PURSUITS[plan.task.activity].option(life, plan.task, week)
        except RuleError as obstacle:
            _report(life, week, plan.task, str(obstacle))
    for step in life.usual:
        pursuit = PURSUITS[step.activity]
        if pursuit.is_over(life, step):
            continue
        try:
            yield pursuit.option(life, step, week)
        except RuleError as obstacle:
            if step.until is not None or not isinstance(obstacle, Outgrown):
                _report(life, week, step, str(obstacle))


def _report(life: Life, week: Week, task: Task, obstacle: str) -> None:
    with life.doing(week.number, task, takes_time=False):
        life.warn(week.number, obstacle)
