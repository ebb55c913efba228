"""Studying a skill alone."""

from collections.abc import Iterator

from offseason_rules.core.activities import Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.yags.activities.base import Option
from offseason_rules.yags.activities.learning import Learning
from offseason_rules.yags.facts import Facts
from offseason_rules.yags.life import Life
from offseason_rules.yags.week import Week
from offseason_rules.yags.world import Plan, Task


class Study(Learning):
    name = "study"
    told = "studied {subject} alone"
    help = "A roll each week in the skill under Subject, with no teacher and no book."
    spellings = ("alone", "self-study")
    needs = ("Subject",)
    takes = ("Weeks", "Modifier", "Equipped")
    order = 10

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        task = plan.task
        if objection := self.subject_objection(task, facts):
            yield objection
        elif task.lacks:
            text = f"studying {task.subject} alone needs {task.lacks}. It is skipped until Equipped says yes."
            yield Objection("Equipped", text, is_warning=True)

    def terms(self, life: Life, task: Task, week: Week) -> Option:
        if task.lacks:
            raise RuleError(f"needs {task.lacks} to study {task.subject} alone: put yes in Equipped")
        return Option(task, week.world.rules.alone_quality)

    def spend(self, life: Life, option: Option, week: Week) -> str:
        return self.learn(life, option, week, "alone")
