"""The seasons that `options` tries: every Activity that can go on until a score, with every teacher and book."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from offseason_rules.ars_magica.activities.base import Holds
from offseason_rules.ars_magica.activities.exposure import Exposure
from offseason_rules.ars_magica.activities.lessons import Teaching, Training
from offseason_rules.ars_magica.activities.registry import ACTIVITIES
from offseason_rules.ars_magica.character.scores import Ability, score_of, xp_for
from offseason_rules.ars_magica.character.sources import SUMMA, TRACTATUS, score_to_pass_on, teaching_quality
from offseason_rules.ars_magica.covenant.saga import Character, Plan
from offseason_rules.ars_magica.covenant.teachers import TEACHING, as_teacher
from offseason_rules.ars_magica.laboratory.arts import FORMS, TECHNIQUES
from offseason_rules.core.journal import ACTIVE
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.options.choices import Choice, Choices
from offseason_templates.games.ars_magica import lookups, roster
from offseason_templates.games.ars_magica.directory import directory
from offseason_templates.games.ars_magica.library import BOOKS, Books
from offseason_templates.games.ars_magica.plans import Plans
from offseason_templates.games.ars_magica.sheets import ABILITIES, CHARACTERS, Abilities, Characters
from offseason_templates.games.ars_magica.teachers import TEACHERS, Teachers

_STUDIES = [
    activity
    for activity in ACTIVITIES
    if Plans.until.header in activity.takes and not activity.can_be_done and activity.subject_holds is Holds.ABILITY
]


class SeasonChoices(Choices):
    unit = "XP"
    length = Plans.seasons
    caveat = "A lesson gives less if more pupils join it, and another reader may get to a book first."
    unseen_author = "unless its author’s Flaws lower it"

    @cached_property
    def _listed(self) -> dict[str, dict[str, bool]]:
        """For each subject, its rows of Books and Teachers, and whether each is of use only once."""
        sources: dict[str, dict[str, bool]] = {}
        for row in self.campaign.rows(BOOKS.name):
            if row[Books.kind] in (SUMMA, TRACTATUS):
                sources.setdefault(row[Books.subject], {})[row[Books.title]] = row[Books.kind] == TRACTATUS
        for row in self.campaign.rows(TEACHERS.name):
            sources.setdefault(row[Teachers.ability], {})[row[Teachers.teacher]] = False
        return sources

    def subjects(self) -> Iterable[str]:
        own = (row[Abilities.ability] for row in self.campaign.owned(ABILITIES.name, self.name))
        return *own, *self._listed, *self.campaign.derived(_able_to_teach)

    def subject_named(self, text: str) -> str:
        return self.campaign.derived(lookups.catalogue).name(text, guard_values=True)

    def for_subject(self, subject: str) -> Iterator[Choice]:
        lists = self.campaign.derived(directory)
        listed, colleagues = {"": False, **self._listed.get(subject, {})}, self._colleagues(subject)
        for source in dict.fromkeys((*listed, *colleagues[Teaching.name], *colleagues[Training.name])):
            for activity in _STUDIES:
                if source and activity.source_holds is not Holds.TEACHER_OR_BOOK:
                    continue
                if source not in listed and source not in colleagues.get(activity.name, ()):
                    continue
                if self.is_brief and activity.name == Exposure.name and not lookups.is_art(self.campaign, subject):
                    continue
                plan = Plan(0, self.campaign.now + 1, (self.name,), activity, subject, source or None)
                if source != self.name and all(each.is_warning for each in activity.objections(plan, lists)):
                    cells = {Plans.subject: subject, Plans.source: source or None}
                    yield Choice(activity.name, subject, source, cells, is_once=listed.get(source, False))

    def _colleagues(self, subject: str) -> dict[str, list[str]]:
        """The other characters to try as a teacher of a subject, and as a trainer."""
        able, total = self.campaign.derived(_able_to_teach).get(subject, {}), self.total(subject)
        score = self.score_of(subject, total)
        ahead = [name for name, theirs in able.items() if theirs > score]
        room = {theirs: self.total_for(subject, theirs) - total for theirs in set(able.values())}
        quality = self.campaign.derived(_teaching_qualities)
        return {
            Teaching.name: self.colleagues(ahead, lambda name: min(quality[name], room[able[name]])),
            Training.name: self.colleagues(ahead, able.__getitem__),
        }

    def group_of(self, subject: str) -> str | None:
        if subject in (*TECHNIQUES, *FORMS):
            return "Techniques" if subject in TECHNIQUES else "Forms"
        return "Arts" if lookups.is_art(self.campaign, subject) else None

    def remark_on(self, subject: str) -> str:
        held = self._held[subject]
        return ", ".join(filter(None, (f"Puissant +{held.puissance}" if held.puissant else "", held.specialty)))

    @cached_property
    def _held(self) -> dict[str, Ability]:
        return roster.abilities_of(self.campaign, self.name)

    def total(self, subject: str) -> int:
        row = self.campaign.find(ABILITIES.name, self.name, subject)
        return row[Abilities.xp] if row else 0

    def total_for(self, subject: str, score: int) -> int:
        return xp_for(score, lookups.is_priced_as_art(self.campaign, subject))

    def score_of(self, subject: str, total: int) -> int:
        return score_of(total, lookups.is_priced_as_art(self.campaign, subject))

    def with_total(self, character: Character, subject: str, total: int) -> Character:
        held = character.abilities.get(subject) or self.campaign.derived(lookups.catalogue).ability(subject)
        return replace(character, abilities={**character.abilities, subject: held._replace(xp=total)})


def _able_to_teach(campaign: Campaign) -> dict[str, dict[str, int]]:
    """For each subject, the active characters who know it well enough to pass it on, with their scores."""
    active = {row[Characters.name] for row in campaign.rows(CHARACTERS.name) if row[Characters.status] == ACTIVE}
    able: dict[str, dict[str, int]] = {}
    for row in campaign.rows(ABILITIES.name):
        name, subject = row[Abilities.character], row[Abilities.ability]
        score = score_of(row[Abilities.xp], lookups.is_priced_as_art(campaign, subject))
        if name in active and score >= score_to_pass_on(lookups.is_art(campaign, subject)):
            able.setdefault(subject, {})[name] = score
    return able


def _teaching_qualities(campaign: Campaign) -> dict[str, int]:
    """The Source Quality of each character's teaching for one pupil, apart from any specialty."""
    qualities = {}
    for row in campaign.rows(CHARACTERS.name):
        name = row[Characters.name]
        abilities = roster.abilities_of(campaign, name) if campaign.find(ABILITIES.name, name, TEACHING) else {}
        teacher = as_teacher(
            abilities, TEACHING, row[roster.SCORE_COLUMNS["Com"]], roster.effects_of(campaign, row), None
        )
        qualities[name] = teaching_quality(teacher, 1)
    return qualities
