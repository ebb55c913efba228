"""The months that `options` tries: practice, and each instructor."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from offseason_rules.learning_points.activities.instruction import Instruction
from offseason_rules.learning_points.activities.practice import Practice
from offseason_rules.learning_points.levels import points_for, skill_level
from offseason_rules.learning_points.world import Character
from offseason_templates.campaign.options.choices import Choice
from offseason_templates.games.common.skill_choices import SkillChoices
from offseason_templates.games.learning_points.lists import SKILL_LIST, SkillList, house_rules
from offseason_templates.games.learning_points.plans import Plans, Routines
from offseason_templates.games.learning_points.roster import INSTRUCTORS, SKILLS, Instructors, Skills


class MonthChoices(SkillChoices):
    unit = "LP"
    length = Plans.months
    caveat = "A class has only so many places, and a character who instructs others that month learns half as much."

    def subjects(self) -> Iterable[str]:
        hired = (row[Instructors.skill] for row in self.campaign.rows(INSTRUCTORS.name))
        return *self.own_skills(), *hired, *(row[Skills.skill] for row in self.others_skills())

    def for_subject(self, subject: str) -> Iterator[Choice]:
        campaign = self.campaign
        cells = {Plans.skill: subject, Plans.equipped: self.equipped(Routines.skill, subject)}
        yield Choice(Practice.name, subject, "", cells)
        listed = campaign.find(SKILL_LIST.name, subject)
        if not (listed and listed[SkillList.category]):
            return
        rows = campaign.rows(INSTRUCTORS.name)
        hired = (row[Instructors.instructor] for row in rows if row[Instructors.skill] == subject)
        points, own = (
            {row[Skills.character]: row[Skills.lp] for row in self.others_skills(subject)},
            self.total(subject),
        )
        ahead = self.colleagues((name for name in points if points[name] > own), points.__getitem__)
        for instructor in dict.fromkeys((*hired, *ahead)):
            if instructor != self.name:
                yield Choice(Instruction.name, subject, instructor, {**cells, Plans.instructor: instructor})

    def total(self, subject: str) -> int:
        row = self.campaign.find(SKILLS.name, self.name, subject)
        return row[Skills.lp] if row else 0

    def total_for(self, subject: str, score: int) -> int:
        return points_for(score, self.campaign.derived(house_rules))

    def score_of(self, subject: str, total: int) -> int:
        return skill_level(total, self.campaign.derived(house_rules))

    def with_total(self, character: Character, subject: str, total: int) -> Character:
        return replace(character, points={**character.points, subject: total})
