"""Writing a book, and giving up on one."""

from collections.abc import Iterator

from offseason_rules.core.activities import Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold, nearest, unknown
from offseason_rules.yags.activities.base import Deed, Option, Pursuit
from offseason_rules.yags.facts import Facts, TitleUse
from offseason_rules.yags.house_rules import STEADY, HouseRules
from offseason_rules.yags.library import Library
from offseason_rules.yags.life import Life
from offseason_rules.yags.week import Week
from offseason_rules.yags.world import Plan, Task
from offseason_rules.yags.writing import Draft, highest_level, writing_weeks

# Longer than any campaign can last.
UNTIL_DONE = 1_000_000


class Writing(Pursuit):
    name = "writing"
    told = "wrote {source}"
    help = (
        "Writing a book. Put its title under Source, the knowledge under Subject, and its level under Amount. If "
        "Weeks is blank, it lasts until the book is done. To go on with a book, give only its title."
    )
    needs = ("Source",)
    takes = ("Subject", "Amount", "Weeks", "Pace")
    writes_source = True
    order = 50

    def usual_weeks(self, rules: HouseRules) -> int:
        return UNTIL_DONE

    def completed(self, plan: Plan, facts: Facts) -> Task:
        """A plan that goes on with a book takes what it leaves out from the draft, or from the first plan."""
        task = plan.task
        begun = next((use for use in facts.uses_of_title(plan) if use.writer == plan.who), None)
        if begun is None:
            return task
        level = begun.level if task.amount is None else task.amount
        return task._replace(subject=task.subject or begun.subject, amount=level, pace=task.pace or begun.pace)

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        title, uses = plan.task.source, facts.uses_of_title(plan)
        rival = next((use for use in uses if use.writer != plan.who), None)
        if not facts.is_character(plan.who):
            yield Objection("Character", "a book has one author: name a character")
        elif rival or facts.is_teacher(title):
            where = f"at {rival.cells['Title']}" if rival else "a person"
            yield Objection("Source", f'"{title}" is already {where}. Give this book another title.')
        elif uses:
            yield from _disagreements(plan.task, uses[0])
        else:
            yield from self._new_book_objections(plan, facts)

    def _new_book_objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        subject, level, rules = plan.task.subject, plan.task.amount, facts.rules
        if not subject:
            yield Objection("Subject", f"Subject must be filled in for {self}")
        if level is None:
            yield Objection("Amount", f"Amount must be filled in for {self}")
        if not subject or level is None:
            return
        yield from book_subject_objections(subject, facts)
        try:
            writing_weeks(level, rules=rules)
        except RuleError as error:
            yield Objection("Amount", str(error))
        skill = facts.level(plan.who, subject)
        if level > highest_level(skill, rules):
            text = f"a book of level {level} needs {subject} {level + rules.author_margin}, and {plan.who} has {skill}"
            yield Objection("Amount", f"{text}. No week is spent on it until then.", is_warning=True)

    def is_over(self, life: Life, task: Task) -> bool:
        draft = life.drafts.get(fold(task.source))
        return draft is not None and draft.finished

    def option(self, life: Life, task: Task, week: Week) -> Option:
        level, rules = _draft(task, week).level, week.world.rules
        if level > highest_level(life.level(task.subject), rules):
            raise RuleError(f'needs {task.subject} {level + rules.author_margin} to write "{task.source}"')
        return Option(task)

    def spend(self, life: Life, option: Option, week: Week) -> str:
        return week.library.write(life, week.number, _draft(option.task, week))


class StopWriting(Deed):
    name = "stop writing"
    told = "stopped writing {source}"
    help = "The draft under Source joins Books as it stands, at a lower level and quality. It takes no time."
    needs = ("Source",)
    order = 120

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        title, begun = plan.task.source, facts.drafts_of(plan.who)
        if not facts.is_planned_title(title) and fold(title) not in map(fold, begun):
            yield Objection("Source", unknown("draft", title, nearest(title, begun), "Name a book being written."))

    def perform(self, life: Life, plan: Plan, week: int, library: Library) -> None:
        library.stop(life, week, plan.task.source)


def book_subject_objections(subject: str, facts: Facts) -> Iterator[Objection]:
    """What is wrong with the Subject of any book, whether written or planned."""
    if not facts.is_knowledge(subject):
        yield Objection("Subject", f"books teach only knowledges, and the Skill List does not make {subject} one")


def _draft(task: Task, week: Week) -> Draft:
    pace = week.world.paces[task.pace] if task.pace else STEADY
    return Draft(task.source, task.subject, task.amount or 0, pace)


def _disagreements(task: Task, begun: TitleUse) -> Iterator[Objection]:
    compared = (
        ("Subject", "Subject", task.subject, begun.subject),
        ("Amount", "Level", task.amount, begun.level),
        ("Pace", "Pace", task.pace, begun.pace),
    )
    for header, detail, planned, first in compared:
        if planned != first:
            text = f'"{task.source}" was begun with another {detail}, at {begun.cells[detail]}. Make them agree.'
            yield Objection(header, text)
