"""Copying Lab Texts that have been written up."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from offseason_rules.ars_magica.activities.base import Holds
from offseason_rules.ars_magica.activities.copying import SCRIBE
from offseason_rules.ars_magica.activities.lab_work import LabSeason
from offseason_rules.ars_magica.activities.texts import Texts, needs_lab_text, topics_in
from offseason_rules.ars_magica.character.sources import LAB_NOTES
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.directory import Directory
from offseason_rules.ars_magica.covenant.legal_study import require_copyist
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.saga import Plan
from offseason_rules.ars_magica.covenant.task import Task
from offseason_rules.ars_magica.laboratory.lab_texts import check_copying
from offseason_rules.core.activities import Objection
from offseason_rules.core.names import fold


class CopyLabText(LabSeason):
    name = "copy lab text"
    told = "copied the lab text {source}"
    help = "Copy the lab text in Source. Subject may pick some of its spells, with semicolons between them."
    spellings = ("copy lab texts",)
    needs = ("Source",)
    takes = ("Subject", "Seasons")
    order = 291
    subject_lists_spells = True
    gm_only_cells: ClassVar[dict[str, str]] = {}
    source_holds = Holds.TEACHER_OR_BOOK

    def objections(self, plan: Plan, directory: Directory) -> Iterator[Objection]:
        yield from super().objections(plan, directory)
        yield from needs_lab_text(plan, directory, topics_in(plan, directory.spell_list))
        source = fold(plan.source or "")
        if source in directory.roster or any(book.kind == LAB_NOTES for book in directory.topics(source)):
            yield Objection("Source", "only a lab text that has been written up can be copied")

    def practised_instead(self, task: Task) -> str:
        return SCRIBE

    def perform(self, life: Life, task: Task, covenant: Covenant) -> None:
        texts = Texts(life, task.source, covenant, is_read=False)
        topics = covenant.labs.spell_list.topics(task.subject) or tuple(texts.authors)
        for topic in topics:
            texts.require_any([topic], task.source)
        book = next(book for book in covenant.library.topics_on_shelf(task.source) if book.is_for_the_lab)
        require_copyist(life, book)
        scribe, levels = life.held(SCRIBE).in_use, sum(topic.spell.level for topic in topics)
        check_copying(scribe, levels)
        if book.is_part or len(topics) < len(texts.authors):
            title = covenant.library.free_title(f"From {book.title}")
            book = replace(book, title=title, subject="; ".join(map(str, topics)), level=None, is_part=False)
        covenant.library.add(
            life, replace(book, copies=1), f"copied by {life.name}: {levels} levels, with Scribe {scribe}"
        )
        life.tell(f'made a copy of "{task.source}"')
        covenant.expose(life, SCRIBE, "exposure from copying")
