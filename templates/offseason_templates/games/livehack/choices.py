"""What `options` tries after a room: each improvement roll and, on a retreat, each lesson and each crafting."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold
from offseason_rules.livehack.activities.craft import Craft
from offseason_rules.livehack.activities.improve import Improve
from offseason_rules.livehack.activities.learn import Learn
from offseason_rules.livehack.party import Character, Dungeon, Party, Rating
from offseason_templates.campaign.options.choices import Choice
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.skill_choices import SkillChoices
from offseason_templates.games.common.skill_list import SKILLS
from offseason_templates.games.livehack.characters import Skills
from offseason_templates.games.livehack.items import ITEM_RATINGS, ITEMS, ItemRatings, Items
from offseason_templates.games.livehack.plans import Plans


class RoomChoices(SkillChoices):
    caveat = "You may roll only for what you use in the room. Lessons and crafting need a retreat, which your GM calls."

    def _items(self) -> list[Row]:
        return [row for row in self.campaign.owned(ITEMS.name, self.name) if Items.broken not in row]

    def subjects(self) -> Iterable[str]:
        others = (row[Skills.skill] for row in self.others_skills())
        return *self.own_skills(), *(row[Items.item] for row in self._items()), *others

    def subject_named(self, text: str) -> str:
        """A specialty or an item is on no list, so those in use are looked through first."""
        return next((each for each in self.subjects() if fold(each) == fold(text)), None) or super().subject_named(text)

    def for_subject(self, subject: str) -> Iterator[Choice]:
        cells = {Plans.subject: subject}
        if subject in self.own_skills() or any(row[Items.item] == subject for row in self._items()):
            yield Choice(Improve.name, subject, "", cells)
        else:
            ratings = {row[Skills.character]: row[Skills.rating] for row in self.others_skills(subject)}
            for teacher in self.colleagues(ratings, ratings.__getitem__):
                yield Choice(Learn.name, subject, teacher, {**cells, Plans.with_: teacher})
        for row in self.campaign.owned(ITEM_RATINGS.name, self.name):
            if row[ItemRatings.item] == subject:
                yield Choice(Craft.name, subject, "", {**cells, Plans.feature: row[ItemRatings.feature]})

    def total(self, subject: str) -> int:
        if skill := self.campaign.find(SKILLS, self.name, subject):
            return skill[Skills.rating]
        if item := next((row for row in self._items() if row[Items.item] == subject), None):
            return item[Items.familiarity]
        raise RuleError(f"{self.name} does not know {subject}, and must be taught it first")

    def with_total(self, character: Character, subject: str, total: int) -> Character:
        key = fold(subject)
        if key in character.skills:
            return replace(character, skills={**character.skills, key: Rating(subject, total)})
        return replace(character, items={**character.items, key: character.items[key]._replace(familiarity=total)})

    def on_any_date(self, world: Party) -> Party:
        """A room with a challenge, in which everything was used."""
        return replace(world, dungeon=Dungeon(), used={})
