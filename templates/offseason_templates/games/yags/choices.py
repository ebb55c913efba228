"""The weeks that `options` tries: study alone, each teacher and book, and training an attribute."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from offseason_rules.yags.activities.lesson import Lesson
from offseason_rules.yags.activities.reading import Reading
from offseason_rules.yags.activities.study import Study
from offseason_rules.yags.activities.training import Training as AttributeTraining
from offseason_rules.yags.attributes import AVERAGE
from offseason_rules.yags.levels import UNTRAINED, xp_for
from offseason_rules.yags.world import TEACH, Character
from offseason_templates.campaign.options.choices import Choice
from offseason_templates.games.common.skill_choices import SkillChoices
from offseason_templates.games.common.skill_list import SKILL_NAMES
from offseason_templates.games.yags import lists
from offseason_templates.games.yags.plans import Plans, Routines
from offseason_templates.games.yags.roster import SKILLS, TRAINING, Characters, Skills, Training, skill_score
from offseason_templates.games.yags.sources import BOOKS, TEACHERS, Books, Teachers
from offseason_templates.schema.columns import Names


class WeekChoices(SkillChoices):
    unit = "XP"
    length = Plans.weeks
    caveat = "A lesson gives less if others share it."
    subject_names = Names("skill", (SKILL_NAMES, lists.ATTRIBUTE_NAMES))

    def subjects(self) -> Iterable[str]:
        return (
            *AVERAGE,
            *self.own_skills(),
            *(row[Skills.skill] for row in self.others_skills()),
            *(row[Teachers.skill] for row in self.campaign.rows(TEACHERS.name)),
            *(row[Books.subject] for row in self.campaign.rows(BOOKS.name)),
        )

    def for_subject(self, subject: str) -> Iterator[Choice]:
        campaign, cells = self.campaign, {Plans.subject: subject}
        if lists.is_attribute(subject):
            if lists.says_yes(campaign, lists.ATTRIBUTES, subject, lists.Attributes.trains):
                yield Choice(
                    AttributeTraining.name, subject, "", cells, campaign.derived(lists.house_rules).training_weeks
                )
            return
        yield Choice(Study.name, subject, "", {**cells, Plans.equipped: self.equipped(Routines.subject, subject)})
        for book in campaign.rows(BOOKS.name):
            if book[Books.subject] == subject:
                yield Choice(Reading.name, subject, book[Books.title], {**cells, Plans.source: book[Books.title]})
        level = self.score_of(subject, self.total(subject))
        hired = (row[Teachers.teacher] for row in campaign.rows(TEACHERS.name) if row[Teachers.skill] == subject)
        ahead = (row[Skills.character] for row in self.others_skills(subject) if skill_score(row).level > level)
        for teacher in dict.fromkeys((*hired, *self.colleagues(ahead, self._teach_level))):
            if teacher != self.name:
                yield Choice(Lesson.name, subject, teacher, {**cells, Plans.source: teacher})

    def _teach_level(self, name: str) -> int:
        row = self.campaign.find(SKILLS.name, name, TEACH)
        return skill_score(row).level if row else 0

    def _cost(self, subject: str) -> int:
        return self.campaign.derived(lists.house_rules).attribute_cost if lists.is_attribute(subject) else 1

    def total(self, subject: str) -> int:
        if lists.is_attribute(subject):
            row = self.campaign.find(TRAINING.name, self.name, subject)
            level, xp = self.character[Characters.attributes[subject]], row[Training.xp] if row else 0
        else:
            row = self.campaign.find(SKILLS.name, self.name, subject)
            level, xp = skill_score(row) if row else UNTRAINED
        return self.total_for(subject, level) + xp

    def total_for(self, subject: str, score: int) -> int:
        return xp_for(score, self._cost(subject))

    def score_of(self, subject: str, total: int) -> int:
        return UNTRAINED.plus(total, self._cost(subject)).level

    def with_total(self, character: Character, subject: str, total: int) -> Character:
        score = UNTRAINED.plus(total, self._cost(subject))
        if lists.is_attribute(subject):
            return replace(character, attributes={**character.attributes, subject: score})
        return replace(character, skills={**character.skills, subject: score})

    def periods_in_hand(self, choice: Choice) -> int:
        row = self.campaign.find(TRAINING.name, self.name, choice.subject)
        return min(row[Training.weeks], choice.periods - 1) if row else 0
