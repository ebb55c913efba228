"""Learning to read another magus's private notes."""

from collections.abc import Iterator

from offseason_rules.ars_magica.activities.base import GOING_ON, Holds
from offseason_rules.ars_magica.activities.lab_work import IN_THE_LAB, Bench, LabWork
from offseason_rules.ars_magica.activities.texts import Texts, needs_lab_text, topics_in
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.directory import Directory
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.saga import Draft, Plan
from offseason_rules.ars_magica.laboratory.lab_texts import points_after_decoding
from offseason_rules.ars_magica.laboratory.spells import Topic
from offseason_rules.core.activities import Objection
from offseason_rules.core.journal import RuleError


class Decode(LabWork):
    name = "decode"
    told = "worked to decode {source}"
    noun = "decoding"
    help = (
        "Learn to read the notes in Source: a magus, or lab notes on Books. "
        "Subject is the spell to work on; blank is the highest."
    )
    spellings = ("decode lab text", "decode notes", "decoding")
    needs = ("Source",)
    takes = ("Subject", *GOING_ON, *IN_THE_LAB)
    order = 195
    subject_lists_spells = True
    source_holds = Holds.TEACHER_OR_BOOK
    borrows_source = True
    can_be_done = True

    def objections(self, plan: Plan, directory: Directory) -> Iterator[Objection]:
        yield from super().objections(plan, directory)
        topics = topics_in(plan, directory.spell_list)
        yield from needs_lab_text(plan, directory, topics)
        if len(topics) > 1:
            yield Objection("Subject", "name one spell. Decoding it opens all of that author's notes up to its level.")

    def work(self, bench: Bench) -> None:
        life, texts = bench.life, Texts(bench.life, bench.task.source, bench.covenant)
        topic = _chosen(bench.plan, texts, bench.covenant)
        if texts.is_readable(topic):
            raise RuleError(f"can already read the Lab Text of {topic}")
        (author, _), level = texts.authors[topic], topic.spell.level
        total, before = bench.total(bench.project(topic.spell.arts)), texts.decoded(author)
        start = max(before.points, before.level or 0)
        points = points_after_decoding(total.value, level, start)
        texts.borrow(bench.task.season)
        after = Draft(0, author, level) if points == level else Draft(points, author, before.level)
        why = f"{start} + {total.value} of {level} points: Lab Total {total.working}"
        bench.covenant.library.keep_draft(life, texts.decoding_title(author), after, why)
        if points == level:
            life.tell(f"can now read the notes of {author} up to level {level}")

    def is_over(self, life: Life, plan: Plan, covenant: Covenant) -> bool:
        try:
            texts = Texts(life, plan.source, covenant)
            return texts.is_readable(_chosen(plan, texts, covenant))
        except RuleError:
            return False


def _chosen(plan: Plan, texts: Texts, covenant: Covenant) -> Topic:
    if plan.subject:
        named = covenant.labs.spell_list.topics(plan.subject)
        texts.require_any(named, plan.source)
        return named[0]
    if not texts.authors:
        raise RuleError(f"found that {plan.source} has no notes")
    return max(texts.authors, key=lambda topic: (not texts.is_readable(topic), topic.spell.level, str(topic)))
