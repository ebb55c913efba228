"""A campaign as it stands, which is all that advancing reads."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from offseason_rules.core.packages import Package
from offseason_rules.core.walk import Member, Planned
from offseason_rules.yags.attributes import AVERAGE
from offseason_rules.yags.house_rules import STANDARD, HouseRules, Pace
from offseason_rules.yags.levels import Score
from offseason_rules.yags.writing import Book, Draft

TEACH, AUTHOR = "Teach", "Author"


class Task(NamedTuple):
    """What a plan, or a step of a Routine, says to do. `activity` is the name of an Activity.

    `lacks` is what study alone needs and the GM has not granted. `until` is the level at which a step ends.
    """

    activity: str
    subject: str = ""
    source: str = ""
    amount: int | None = None
    pace: str | None = None
    modifier: int = 0
    stretched: bool = False
    lacks: str | None = None
    until: int | None = None
    plan: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan(Planned):
    task: Task

    def numbered(self) -> "Plan":
        """The same plan, with a task that says which plan it comes from."""
        return replace(self, task=self.task._replace(plan=self.number))


@dataclass(frozen=True, slots=True, kw_only=True)
class Character(Member):
    """A character as a run finds them. `training` has the weeks of an unfinished month for each attribute."""

    attributes: Mapping[str, Score] = field(default_factory=lambda: {name: Score(at) for name, at in AVERAGE.items()})
    skills: Mapping[str, Score] = field(default_factory=dict)
    training: Mapping[str, int] = field(default_factory=dict)
    drafts: tuple[Draft, ...] = ()
    open_xp: int = 0
    modifier: int = 0
    secret: bool = False


class Teacher(NamedTuple):
    """A teacher of one skill, with their quality for a single student."""

    level: int
    quality: int


@dataclass(frozen=True, slots=True, kw_only=True)
class World:
    """A whole campaign.

    `hired` and `fixed_qualities` are by teacher and skill. `teach` and `author` are as this campaign spells them.
    """

    characters: tuple[Character, ...]
    routines: Mapping[str, tuple[Task, ...]] = field(default_factory=dict)
    packages: Mapping[str, Package[tuple[Task, ...]]] = field(default_factory=dict)
    plans: tuple[Plan, ...] = ()
    hired: Mapping[tuple[str, str], Teacher] = field(default_factory=dict)
    fixed_qualities: Mapping[tuple[str, str], int] = field(default_factory=dict)
    books: tuple[Book, ...] = ()
    paces: Mapping[str, Pace] = field(default_factory=dict)
    knowledges: frozenset[str] = frozenset()
    teach: str = TEACH
    author: str = AUTHOR
    rules: HouseRules = STANDARD
