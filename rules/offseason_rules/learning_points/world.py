"""A campaign as it stands, which is all that advancing reads."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from offseason_rules.core.packages import Package
from offseason_rules.core.walk import Member, Planned
from offseason_rules.learning_points.house_rules import STANDARD, HouseRules
from offseason_rules.learning_points.training import Instructor

TEACHING = "Teaching"


class Task(NamedTuple):
    """What a plan, or a row of a Routine, says to do. `activity` is the name of an Activity.

    With no `share` it takes what is left of the month. `lacks` is equipment that the GM has not granted.
    `until` is the Skill Level at which a row of a Routine ends, and `dice` are as they were typed.
    """

    activity: str
    skill: str = ""
    instructor: str = ""
    share: Fraction | None = None
    lacks: str | None = None
    until: int | None = None
    amount: int | None = None
    dice: str = ""
    plan: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan(Planned):
    task: Task

    def numbered(self) -> "Plan":
        """The same plan, with a task that says which plan it comes from."""
        return replace(self, task=self.task._replace(plan=self.number))


@dataclass(frozen=True, slots=True, kw_only=True)
class Character(Member):
    """A character as a run finds them. By skill, they have Learning `points` and a `carried` part of a roll."""

    reason: int
    mental_total: int
    tch: int | None = None
    xp: int = 0
    level: int = 1
    points: Mapping[str, int] = field(default_factory=dict)
    carried: Mapping[str, Fraction] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class World:
    """A whole campaign. `hired` is by instructor and skill. `teaching` is that skill as this campaign spells it."""

    characters: tuple[Character, ...]
    routines: Mapping[str, tuple[Task, ...]] = field(default_factory=dict)
    packages: Mapping[str, Package[tuple[Task, ...]]] = field(default_factory=dict)
    plans: tuple[Plan, ...] = ()
    hired: Mapping[tuple[str, str], Instructor] = field(default_factory=dict)
    categories: Mapping[str, int] = field(default_factory=dict)
    teaching: str = TEACHING
    # Release 1.0.0 dropped each month's fraction of a roll.
    carries_fractions: bool = True
    rules: HouseRules = STANDARD
