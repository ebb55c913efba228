"""One month of a run, as the Activities see it."""

from typing import NamedTuple

from offseason_rules.core.dice import Dice
from offseason_rules.learning_points.classes import Classes
from offseason_rules.learning_points.house_rules import HouseRules
from offseason_rules.learning_points.life import Life
from offseason_rules.learning_points.training import DIE, earns_point


class Outcome(NamedTuple):
    """The Learning Points from a month's rolls in one skill, and what the dice showed."""

    points: int
    shown: str


class Month(NamedTuple):
    number: int
    rules: HouseRules
    dice: Dice
    classes: Classes
    carries_fractions: bool = True

    def throw(self, life: Life, skill: str, rolls: int) -> list[int]:
        """A character's d100s for one skill."""
        roller = self.dice.roller(life.name, self.number, skill)
        return [roller.roll(DIE) for _ in range(rolls)]


def outcome_of(life: Life, faces: list[int], label: str = "dice") -> Outcome:
    """What these dice gain. `label` is what the Ledger calls them."""
    mental_total = life.character.mental_total
    points = sum(earns_point(face, mental_total) for face in faces)
    return Outcome(points, f"{label} {' '.join(map(str, faces))} against {mental_total}")
