"""Writing up private notes, so that any magus can use them."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from offseason_rules.ars_magica.activities.lab_work import LabSeason
from offseason_rules.ars_magica.activities.texts import as_one_book
from offseason_rules.ars_magica.activities.writing import LATIN
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.directory import Directory
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.saga import Plan
from offseason_rules.ars_magica.covenant.task import Task
from offseason_rules.ars_magica.laboratory.lab_texts import check_writing_up
from offseason_rules.ars_magica.laboratory.spells import Topic
from offseason_rules.core.activities import Objection
from offseason_rules.core.journal import RuleError


class WriteLabText(LabSeason):
    name = "write lab text"
    told = "wrote up {subject}"
    help = "Write up the character's own spells or effects in Subject, separated by semicolons. Source is the title."
    spellings = ("write lab texts", "write up")
    needs = ("Subject",)
    takes = ("Source",)
    order = 290
    subject_lists_spells = True
    gm_only_cells: ClassVar[dict[str, str]] = {}

    def objections(self, plan: Plan, directory: Directory) -> Iterator[Objection]:
        yield from super().objections(plan, directory)
        if plan.source and directory.is_teacher(plan.source):
            yield Objection("Source", f'"{plan.source}" is a person. Source is the title of the new lab text.')

    def perform(self, life: Life, task: Task, covenant: Covenant) -> None:
        notes = covenant.labs.notes(life.name)
        topics = list(dict.fromkeys(_noted(topic, notes) for topic in covenant.labs.spell_list.topics(task.subject)))
        if covenant.library.find(task.source):
            raise RuleError(f'found "{task.source}" already finished')
        latin, levels = life.held(LATIN).in_use, sum(topic.spell.level for topic in topics)
        check_writing_up(latin, levels)
        book = as_one_book(task.source or f"Lab Texts of {life.name}", topics, life, covenant)
        covenant.library.add(life, book, f"written up by {life.name}: {levels} levels, with Latin {latin}")
        life.tell(f'wrote up "{book.title}"')
        covenant.expose(life, LATIN, "exposure from writing")


def _noted(topic: Topic, notes: Sequence[Topic]) -> Topic:
    """A name with no "effect:" before it means the effect too, if they know no such spell."""
    for meant in (topic, topic._replace(is_effect=True)):
        if meant in notes:
            return meant
    raise RuleError(f"has no notes of {topic} to write up")
