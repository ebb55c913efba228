"""One character's state while a run is under way. Each change to it is written to the journal."""

from contextlib import AbstractContextManager

from offseason_rules.core.journal import Journal
from offseason_rules.core.names import fold
from offseason_rules.core.walk import Living
from offseason_rules.yags.house_rules import HouseRules
from offseason_rules.yags.levels import UNTRAINED, Score
from offseason_rules.yags.world import Character, Task


class Life(Living):
    def __init__(self, character: Character, rules: HouseRules, journal: Journal) -> None:
        super().__init__(character, journal)
        # The tasks of their Routine, or of their package, in the period that is being played.
        self.usual: tuple[Task, ...] = ()
        self.modifier, self.secret, self.open_xp = character.modifier, character.secret, character.open_xp
        self.attributes = dict(character.attributes)
        self.skills = dict(character.skills)
        self.training = dict(character.training)
        self.drafts = {fold(draft.title): draft for draft in character.drafts}
        self._attribute_cost = rules.attribute_cost

    def score(self, subject: str) -> Score:
        """Their level and XP in a skill or an attribute."""
        return self.skills.get(subject) or self.attributes.get(subject, UNTRAINED)

    def level(self, subject: str) -> int:
        return self.score(subject).level

    def doing(self, week: int, task: Task, takes_time: bool = True) -> AbstractContextManager[None]:
        """See Journal.doing."""
        subject, source = task.subject, task.source
        return self.journal.doing(week, self.name, task.activity, subject, source, task.plan, takes_time=takes_time)

    def gain(self, week: int, subject: str, xp: int, why: str) -> None:
        """Add XP, and buy every level that it pays for."""
        before = self.score(subject)
        is_attribute = subject in self.attributes
        after = before.plus(xp, self._attribute_cost if is_attribute else 1)
        (self.attributes if is_attribute else self.skills)[subject] = after
        if after.level != before.level:
            cost = before.xp + xp - after.xp
            why = f"{why}; level {after.level} bought for {cost} XP"
            if is_attribute:
                self.set(week, subject, after.level, why)
            else:
                self.record(week, "Skills", subject, "Level", after.level, why)
        if after.xp != before.xp:
            self.record(week, "Training" if is_attribute else "Skills", subject, "XP", after.xp, why)

    def add_open_xp(self, week: int, xp: int, why: str) -> None:
        if xp:
            self.open_xp += xp
            self.set(week, "Open XP", self.open_xp, why)
