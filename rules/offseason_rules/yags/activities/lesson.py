"""Learning from a teacher, who is hired or is another character."""

from collections.abc import Iterator

from offseason_rules.core.activities import Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.yags import study
from offseason_rules.yags.activities.base import Option, Outgrown
from offseason_rules.yags.activities.learning import Learning
from offseason_rules.yags.attributes import EMPATHY
from offseason_rules.yags.facts import Facts
from offseason_rules.yags.life import Life
from offseason_rules.yags.week import Week
from offseason_rules.yags.world import Plan, Task, Teacher


class Lesson(Learning):
    name = "lesson"
    told = "was taught[ {subject}] by {source}"
    help = "A roll each week with the teacher under Source. Subject may be blank if they are listed for only one."
    spellings = ("taught",)
    needs = ("Source",)
    takes = ("Subject", "Weeks", "Modifier", "Equipped")
    learns_from_source = True
    order = 20

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        teacher, subject = plan.task.source, plan.task.subject
        if not facts.is_teacher(teacher):
            yield Objection("Source", f'{self} needs a teacher, and "{teacher}" is not one')
        elif objection := self.subject_objection(plan.task, facts):
            yield objection
        elif not facts.is_character(teacher) and not facts.is_hired_for(teacher, subject):
            yield Objection("Source", f"{teacher} does not teach {subject}. Add that row on Teachers.")
        elif (quality := facts.unlisted_quality(teacher, subject)) is not None and (
            shortfall := study.shortfall(quality, facts.rules)
        ):
            yield Objection("Source", f"{teacher} has quality {quality}, which is {shortfall}", is_warning=True)

    def is_over(self, life: Life, task: Task) -> bool:
        """A lesson for a whole Routine does not apply to the one who gives it."""
        return task.source == life.name or super().is_over(life, task)

    def terms(self, life: Life, task: Task, week: Week) -> Option:
        name, subject = task.source, task.subject
        member = week.lives.get(name)
        teacher = _as_teacher(member, subject, week) if member else week.world.hired[name, subject]
        if teacher.level <= life.level(subject):
            raise Outgrown(f"has no more {subject} to learn from {name}")
        if member and not member.active:
            raise RuleError(f"cannot learn from {name}, who is not active")
        if member and week.has_plans(member):
            raise RuleError(f"found {name} busy")
        return Option(task, teacher.quality, teacher.level, teacher=name)

    def spend(self, life: Life, option: Option, week: Week) -> str:
        teacher, rules = option.task.source, week.world.rules
        students = week.classes[teacher]
        quality = study.class_quality(option.quality, students, rules)
        how = f"taught by {teacher}"
        if students > 1:
            how += f" in a class of {students}"
        if quality < 0:
            life.warn(week.number, f"had no roll, since the class of {teacher} is too large")
            return f"{option.task.subject}, {how}: quality below 0, no roll"
        if shortfall := study.shortfall(quality, rules):
            advice = f"had quality {quality} from {teacher}, which is {shortfall}"
            life.journal.advise(week.number, life.name, advice)
        return self.learn(life, option._replace(quality=quality), week, how)


def _as_teacher(life: Life, subject: str, week: Week) -> Teacher:
    world = week.world
    quality = study.source_quality(life.level(EMPATHY), life.level(world.teach), world.rules)
    return Teacher(life.level(subject), world.fixed_qualities.get((life.name, subject), quality))
