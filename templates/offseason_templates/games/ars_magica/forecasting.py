"""What a forecast asks in Ars Magica: who is left, and when each plan with an Until gets there."""

from collections.abc import Iterator

from offseason_rules.ars_magica.activities.invent import Invent
from offseason_rules.ars_magica.activities.learn_spell import LearnSpell
from offseason_rules.ars_magica.activities.writing import Writing
from offseason_rules.ars_magica.character.scores import xp_for
from offseason_rules.ars_magica.covenant.saga import OFF, Character, Plan, Saga
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.ars_magica.library import BOOKS, Books
from offseason_templates.games.ars_magica.load import house_rules
from offseason_templates.games.ars_magica.magi.sheets import SPELLS, Spells
from offseason_templates.games.ars_magica.sheets import ABILITIES, Abilities
from offseason_templates.schema.forecasting import CellKey, Forecasting, Milestone, aims_question


def aims(campaign: Campaign) -> Iterator[Milestone]:
    """The score, the spells or the book that each plan with an Until works toward."""
    saga: Saga = campaign.loaded
    called: dict[str | None, list[Character]] = {}
    for character in (each for each in saga.characters if each.active):
        for name in (character.name, character.routine):
            called.setdefault(name, []).append(character)
    for plan in (each for each in saga.plans if each.until is not None):
        for character in (each for name in plan.who for each in called.get(name, ()) if each.name != plan.source):
            if isinstance(plan.until, int):
                yield from _score(saga, character, plan, plan.until)
            elif isinstance(plan.activity, Invent | LearnSpell):
                yield from _spells(saga, character, plan)
            elif isinstance(plan.activity, Writing) and plan.source and not campaign.find(BOOKS.name, plan.source):
                cell = CellKey(BOOKS.name, (plan.source,), Books.copies.header)
                yield Milestone(character.name, f'"{plan.source}" written', (cell,), 1)


def _score(saga: Saga, character: Character, plan: Plan, score: int) -> Iterator[Milestone]:
    if not (subject := plan.subject):
        return
    held = character.abilities.get(subject) or saga.catalogue.ability(subject)
    if held.score < score:
        cell = CellKey(ABILITIES.name, (character.name, subject), Abilities.xp.header)
        xp = xp_for(score, held.priced_as_art)
        yield Milestone(character.name, f"{subject} {score}", (cell,), xp, _barrier(saga, character, plan, score))


def _barrier(saga: Saga, character: Character, plan: Plan, score: int) -> str | None:
    """A summa or a hired teacher that stops short of the score, if nothing else will give them XP in the subject."""
    limits = [book.level for book in saga.books if (book.title, book.subject) == (plan.source, plan.subject)]
    teacher = saga.teachers.get((plan.source or "", plan.subject or ""))
    if teacher and all(each.name != plan.source for each in saga.characters):
        limits.append(teacher.score)
    limit = next(iter(limits), None)
    if limit is None or limit >= score or _learns_otherwise(saga, character, plan):
        return None
    return f"{plan.source} can take them only to {limit}"


def _learns_otherwise(saga: Saga, character: Character, plan: Plan) -> bool:
    """Whether a Routine or another plan may teach the subject. A package, bulk or the laboratory may teach any."""
    if character.routine:
        usual = saga.routines.get(character.routine)
        if not usual or usual.in_bulk:
            return True
        if plan.subject in (usual.vocational, usual.practice, usual.exposure_1, usual.exposure_2):
            return True
    others = (each for each in saga.plans if each is not plan and {character.name, character.routine} & {*each.who})
    return any(each.subject in (plan.subject, None) or each.activity.is_for_magi for each in others)


def _spells(saga: Saga, character: Character, plan: Plan) -> Iterator[Milestone]:
    spell_list = saga.magi.spell_list
    for spell in spell_list.spells(plan.subject or ""):
        if spell not in saga.magi.spells.get(character.name, ()):
            # A second level of a spell that they know is entered under its full text.
            texts = dict.fromkeys((spell_list.short_name(spell), str(spell)))
            cells = tuple(CellKey(SPELLS.name, (character.name, text), Spells.level.header) for text in texts)
            yield Milestone(character.name, str(spell), cells, spell.level)


FORECASTING = Forecasting(
    questions=(aims_question(aims),),
    idle_news=("only aged",),
    follows_next_levels=False,
    has_aging=lambda campaign: campaign.derived(house_rules).aging != OFF,
)
