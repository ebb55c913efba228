"""Making a charged or lesser item, and instilling effects in an invested one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from offseason_rules.ars_magica.activities.base import GOING_ON, Holds
from offseason_rules.ars_magica.activities.lab_work import IN_THE_LAB, Bench, LabWork
from offseason_rules.ars_magica.activities.open_item import needs_item
from offseason_rules.ars_magica.activities.projects import attempt, steps
from offseason_rules.ars_magica.activities.texts import Texts, needs_lab_text, topics_in
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.directory import Directory
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.magi import CHARGED, INVESTED, ITEM_KINDS, Item
from offseason_rules.ars_magica.covenant.saga import Plan
from offseason_rules.ars_magica.laboratory.items import charges, effect_vis, instilling_pawns, lesser_item_pawns
from offseason_rules.ars_magica.laboratory.lab_total import Project, Work
from offseason_rules.ars_magica.laboratory.spells import Spell, Topic
from offseason_rules.core.activities import Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.core.wording import counted


class Enchant(LabWork):
    name = "enchant"
    told = "worked on the enchantment[ {subject}]"
    noun = "enchanting"
    help = (
        "Put the effect in Subject, such as Lamp (CrIg 10), into the Item. Its level includes any modifiers. "
        "Source may be a lab text."
    )
    spellings = ("enchant item", "instil", "instill", "enchanting")
    needs = ("Subject", "Item")
    takes = ("Source", *GOING_ON, *IN_THE_LAB)
    order = 230
    subject_lists_spells = True
    source_holds = Holds.TEACHER_OR_BOOK
    borrows_source = True
    can_be_done = True

    def objections(self, plan: Plan, directory: Directory) -> Iterator[Objection]:
        yield from super().objections(plan, directory)
        yield from needs_item(plan, directory, ITEM_KINDS)
        effects = [Topic(topic.spell, True) for topic in topics_in(plan, directory.spell_list)]
        yield from needs_lab_text(plan, directory, effects)

    def work(self, bench: Bench) -> None:
        item, effects = bench.labs.item(bench.life, bench.plan.item), bench.labs.spell_list.spells(bench.task.subject)
        texts = Texts(bench.life, bench.task.source, bench.covenant)
        texts.require_any([Topic(effect, True) for effect in effects], bench.task.source)
        projects = {}
        for effect in effects:
            project = texts.guiding(bench.project(effect.arts, Work.ITEM), Topic(effect, True))
            if item.kind == INVESTED:
                project = replace(project, effects_in_item=tuple(each.arts for each in item.effects))
            if item.kind == CHARGED or effect not in item.effects:
                projects[effect] = project
        if not projects:
            raise RuleError(f'has already put {effects[0]} into "{item.name}"')
        if item.kind == INVESTED:
            _instil(bench, item, projects, texts)
        elif len({*item.effects, *projects}) > 1:
            raise RuleError(f'"{item.name}" is a {item.kind} item, and holds only one effect')
        else:
            _make(bench, item, effects[0], projects[effects[0]], texts)

    def is_over(self, life: Life, plan: Plan, covenant: Covenant) -> bool:
        item = covenant.labs.item(life, plan.item)
        if item.kind == CHARGED and not plan.until:
            return False
        return set(covenant.labs.spell_list.spells(plan.subject or "")) <= set(item.effects)


def _make(bench: Bench, item: Item, effect: Spell, project: Project, texts: Texts) -> None:
    """A charged or a lesser item takes one season."""
    total = bench.total(project)
    work = attempt(effect, project, total)
    made, found = 0, {}
    if item.kind == CHARGED:
        made = charges(total.value, effect.level, work.from_text)
    else:
        found = bench.find_vis(effect_vis(effect.arts), lesser_item_pawns(work, item.capacity or 0))
    texts.borrow(bench.task.season)
    bench.spend_vis(found, f'for {effect} in "{item.name}"')
    why = f"{'enchanted from a Lab Text' if work.from_text else 'enchanted'}: Lab Total {total.working}"
    bench.labs.keep_item(bench.life, replace(item, effects=(effect,), charges=item.charges + made), why)
    count = f", with {counted(made, 'charge')}" if made else ""
    bench.life.tell(f'put {effect} into "{item.name}"{count}')


def _instil(bench: Bench, item: Item, projects: Mapping[Spell, Project], texts: Texts) -> None:
    """An effect's vis is paid in its first season."""
    if not item.is_open:
        raise RuleError(f'has not yet opened "{item.name}"')
    if item.begun:
        if item.begun not in projects:
            raise RuleError(f'must first finish {item.begun} in "{item.name}"')
        projects = {item.begun: projects[item.begun], **projects}
    taken = steps(bench, projects)
    levels, pawns = [effect.level for effect in item.effects], 0
    for step in taken:
        if step.spell != item.begun:
            pawns += instilling_pawns(step.spell.level, item.capacity or 0, levels)
        levels.append(step.spell.level)
    found = bench.find_vis(effect_vis(taken[0].spell.arts), pawns)
    texts.borrow(bench.task.season)
    bench.spend_vis(found, f'for {" and ".join(str(step.spell) for step in taken)} in "{item.name}"')
    for step in taken:
        if step.take(bench, f"{item.name}: {step.spell}"):
            item = replace(item, effects=(*item.effects, step.spell), begun=None)
            bench.labs.keep_item(bench.life, item, f"instilled: {step.working}")
            bench.life.tell(f'put {step.spell} into "{item.name}"')
        else:
            bench.labs.keep_item(bench.life, replace(item, begun=step.spell), "begun, and its vis paid")
