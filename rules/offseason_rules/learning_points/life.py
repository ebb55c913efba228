"""One character's state while a run is under way. Each change to it is written to the journal."""

from contextlib import AbstractContextManager
from fractions import Fraction

from offseason_rules.core.arithmetic import exact
from offseason_rules.core.journal import Journal
from offseason_rules.core.walk import Living
from offseason_rules.learning_points.house_rules import HouseRules
from offseason_rules.learning_points.levels import skill_level
from offseason_rules.learning_points.world import Character, Task


class Life(Living):
    def __init__(self, character: Character, rules: HouseRules, journal: Journal) -> None:
        super().__init__(character, journal)
        # The tasks of their Routine, or of their package, in the period that is being played.
        self.usual: tuple[Task, ...] = ()
        self.character, self._rules = character, rules
        self.xp, self.points = character.xp, dict(character.points)
        self.carried = dict(character.carried)

    def level(self, skill: str) -> int:
        return skill_level(self.points.get(skill, 0), self._rules)

    def doing(self, month: int, task: Task, takes_time: bool = True) -> AbstractContextManager[None]:
        """See Journal.doing."""
        subject, source = task.skill, task.instructor
        return self.journal.doing(month, self.name, task.activity, subject, source, task.plan, takes_time=takes_time)

    def gain(self, month: int, skill: str, points: int, why: str) -> None:
        self.points[skill] = self.points.get(skill, 0) + points
        self.record(month, "Skills", skill, "LP", self.points[skill], why)

    def carry(self, month: int, skill: str, fraction: Fraction) -> None:
        """Keep a part of a roll for the next month in which they train a skill."""
        # As its cell will be read back, so that one long run gives the same as several short ones.
        kept = exact(float(fraction))
        if kept != self.carried.get(skill, 0):
            self.carried[skill] = kept
            why = f"{kept} of a roll is left over" if kept else "made up a whole roll"
            self.record(month, "Skills", skill, "Carried", float(kept) or None, why)

    def add_xp(self, month: int, xp: int, why: str) -> None:
        self.xp += xp
        self.set(month, "XP", self.xp, why)
