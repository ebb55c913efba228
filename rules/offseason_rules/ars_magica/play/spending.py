"""Spending a season on a task, or on the next best thing."""

from contextlib import AbstractContextManager

from offseason_rules.ars_magica.activities.base import CaughtUp, Meeting
from offseason_rules.ars_magica.character.virtues import Way
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.legal_study import require_legal, why_illegal
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.task import Task
from offseason_rules.ars_magica.laboratory.shortfall import Shortfall
from offseason_rules.core.journal import RuleError


def word_for(task: Task) -> str:
    """What Seasons Lived and a preview call a task."""
    return task.activity.hosting if task.is_hosting and isinstance(task.activity, Meeting) else task.activity.name


def doing(life: Life, task: Task) -> AbstractContextManager[None]:
    """See Journal.doing."""
    plan = task.plan.number if task.plan else None
    return life.journal.doing(life.year, life.name, word_for(task), task.subject, task.source or "", plan, task.season)


def spend(life: Life, task: Task, covenant: Covenant) -> None:
    # A forecast spends millions of seasons and keeps no doings, so it is spared the cost of describing each.
    if life.journal.doings is None:
        _spend(life, task, covenant)
    else:
        with doing(life, task):
            _spend(life, task, covenant)


def _spend(life: Life, task: Task, covenant: Covenant) -> None:
    """One source does not stop a long run: a season that cannot go as planned becomes practice."""
    life.season, life.plan = task.season, task.plan
    if isinstance(task.seat, RuleError):
        _fall_back(life, task, task.seat, covenant)
    elif task.is_hosting and isinstance(task.activity, Meeting):
        task.activity.host(life, task, covenant)
    else:
        try:
            if task.activity.way:
                require_legal(life, task.subject, task.activity.way)
            task.activity.perform(life, task, covenant)
        except RuleError as obstacle:
            _fall_back(life, task, obstacle, covenant)
        else:
            if task.plan and task.plan.until and task.activity.is_over(life, task.plan, covenant):
                noun = task.activity.noun or task.activity.name
                life.tell(f"came to the end of the {noun} that was planned from {task.plan.year}")
    life.plan = None
    # A plan that goes on keeps the number of the run that began it.
    if task.plan and not (task.plan.goes_on and task.plan.applied):
        life.carry_out(task.plan.number)


def _fall_back(life: Life, task: Task, obstacle: RuleError, covenant: Covenant) -> None:
    subject = task.activity.practised_instead(task)
    if isinstance(obstacle, CaughtUp) and (routine := covenant.routine_of(life)):
        # Practice in the subject of the class would in time take a pupil past the teacher.
        subject = routine.practice
    if not _may_practise(life, subject):
        if not (legal := _something_legal(life, covenant)):
            life.warn(f"{obstacle}, and has no Ability to practise instead")
            return
        subject = legal
    if life.ability(subject).art:
        way, quality = Way.EXPOSURE, covenant.rates.exposure
    else:
        way, quality = Way.PRACTICE, covenant.rates.practice
    why, news = str(obstacle), str(obstacle)
    if isinstance(obstacle, Shortfall):
        why, news = "; ".join(filter(None, (why, obstacle.working))), f"fell short: {obstacle}"
    life.study(subject, way, task.share.of(quality), f"{way} ({why})", share=task.share)
    life.warn(f"{news}, so the season became {way} in {subject}")


def _may_practise(life: Life, name: str) -> bool:
    return life.catalogue.has(name) and not why_illegal(life, name, Way.PRACTICE)


def _something_legal(life: Life, covenant: Covenant) -> str | None:
    """Their Routine's Practice Ability, or else their best Ability that is not a language."""
    routine = covenant.routine_of(life)
    own = sorted(life.abilities, key=lambda name: (life.catalogue.is_language(name), -life.abilities[name].xp, name))
    choices = [routine.practice, *own] if routine else own
    return next((name for name in choices if _may_practise(life, name) and not life.ability(name).art), None)
