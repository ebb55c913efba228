"""Inventing spells, with or without a Lab Text."""

from collections.abc import Iterator, Sequence

from offseason_rules.ars_magica.activities.base import GOING_ON, Holds
from offseason_rules.ars_magica.activities.lab_work import IN_THE_LAB, Bench, LabWork
from offseason_rules.ars_magica.activities.projects import steps
from offseason_rules.ars_magica.activities.texts import Texts, needs_lab_text, topics_in
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.directory import Directory
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.saga import Plan
from offseason_rules.ars_magica.laboratory.lab_total import Guide, Work
from offseason_rules.ars_magica.laboratory.spells import Spell, Topic
from offseason_rules.core.activities import Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold


class Invent(LabWork):
    name = "invent"
    told = "worked on inventing[ {subject}][ from {source}]"
    noun = "inventing"
    help = (
        "Work on the spell in Subject, or several with semicolons between them. "
        "Source may be a lab text, or a magus whose notes have been decoded."
    )
    spellings = ("invent spell", "inventing")
    takes = ("Subject", "Source", *GOING_ON, *IN_THE_LAB)
    order = 200
    subject_lists_spells = True
    source_holds = Holds.TEACHER_OR_BOOK
    borrows_source = True
    can_be_done = True

    def objections(self, plan: Plan, directory: Directory) -> Iterator[Objection]:
        yield from super().objections(plan, directory)
        if not plan.subject and (not plan.source or fold(plan.source) in directory.roster):
            yield Objection("Subject", "invent needs a spell in Subject, or a lab text in Source")
        yield from needs_lab_text(plan, directory, topics_in(plan, directory.spell_list))

    def work(self, bench: Bench) -> None:
        life, source = bench.life, bench.task.source
        texts = Texts(life, source, bench.covenant)
        wanted = _wanted(bench.plan, bench.covenant)
        if wanted:
            texts.require_any([Topic(spell) for spell in wanted], source)
        projects = {
            spell: texts.guiding(bench.project(spell.arts, work_on(spell)), Topic(spell))
            for spell in wanted
            if spell not in life.spells
        }
        if not projects:
            raise RuleError(f"already knows {wanted[0]}" if wanted else f'found no spell in "{source}"')
        taken = steps(bench, projects)
        texts.borrow(bench.task.season)
        for step in taken:
            how = "invented" if projects[step.spell].guide is Guide.NOTHING else f'invented from "{source}"'
            if step.take(bench, str(step.spell)):
                bench.labs.learn(life, step.spell, f"{how}: {step.working}")
                life.tell(f"invented {step.spell}")

    def is_over(self, life: Life, plan: Plan, covenant: Covenant) -> bool:
        wanted = _wanted(plan, covenant)
        return bool(wanted) and all(spell in life.spells for spell in wanted)


def work_on(spell: Spell) -> Work:
    return Work.RITUAL_SPELL if spell.ritual else Work.SPELL


def _wanted(plan: Plan, covenant: Covenant) -> Sequence[Spell]:
    """The spells in Subject, or else all those of the book in Source, easiest first."""
    spell_list = covenant.labs.spell_list
    if plan.subject:
        return spell_list.spells(plan.subject)
    books = (book for book in covenant.library.topics(plan.source) if book.is_for_the_lab)
    topics = (topic for book in books for topic in spell_list.topics(book.subject, book.level))
    return sorted((topic.spell for topic in topics if not topic.is_effect), key=lambda spell: spell.level)
