"""The uses of an ER that `options` tries: the automatic rise, a roll, and each source of special training."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from offseason_rules.core.journal import RuleError
from offseason_rules.srp.activities.automatic import Automatic
from offseason_rules.srp.activities.roll import Roll
from offseason_rules.srp.activities.training import Training
from offseason_rules.srp.world import Character
from offseason_templates.campaign.options.choices import Choice
from offseason_templates.games.common.name_lists import names_in
from offseason_templates.games.common.skill_choices import SkillChoices
from offseason_templates.games.srp.plans import Plans
from offseason_templates.games.srp.sheets import SKILLS, SOURCES, Skills, Sources


class RollChoices(SkillChoices):
    are_several = True
    caveat = "Each costs ER, and how many you get depends on how busy your GM says the season was."

    def subjects(self) -> Iterable[str]:
        return self.own_skills()

    def for_subject(self, subject: str) -> Iterator[Choice]:
        self.total(subject)
        cells = {Plans.subject: subject}
        yield Choice(Automatic.name, subject, "", cells)
        yield Choice(Roll.name, subject, "", cells)
        for row in self.campaign.rows(SOURCES.name):
            if subject in names_in(row, Sources.skills):
                yield Choice(Training.name, subject, row[Sources.source], {**cells, Plans.source: row[Sources.source]})

    def total(self, subject: str) -> int:
        if row := self.campaign.find(SKILLS.name, self.name, subject):
            return row[Skills.score]
        raise RuleError(f"{self.name} does not hold {subject}, and ER raise only skills on the Skills sheet")

    def with_total(self, character: Character, subject: str, total: int) -> Character:
        return replace(character, skills={**character.skills, subject: total})
