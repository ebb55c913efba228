"""How a YAGS Activity is checked and played. Each is a Pursuit, a Deed or a TypedRoll."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from offseason_rules.core.activities import Activity, Limit, Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.yags.facts import Facts
from offseason_rules.yags.house_rules import HouseRules
from offseason_rules.yags.library import Library
from offseason_rules.yags.life import Life
from offseason_rules.yags.week import Week
from offseason_rules.yags.world import Plan, Task


class YagsActivity(Activity):
    gm_only_cells: ClassVar[dict[str, str]] = {
        header: f"only the GM fills in {header}" for header in ("Modifier", "Equipped", "Stretched")
    }
    # What its Source is: a teacher or book that the campaign knows of, or the title of a book to be written.
    learns_from_source: ClassVar[bool] = False
    writes_source: ClassVar[bool] = False

    def usual_weeks(self, rules: HouseRules) -> int:
        """How long it lasts when Weeks is blank."""
        return 1

    def completed(self, plan: Plan, facts: Facts) -> Task:
        """A plan's task, with any Subject, Amount or Pace that goes without saying filled in."""
        return plan.task

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        """What is wrong with a completed plan that has the cells it needs."""
        yield from ()

    def joint_objections(self, plans: Sequence[Plan], facts: Facts) -> Iterator[tuple[Plan, Objection]]:
        """What is wrong with the plans of this Activity that one character or Routine has in one week."""
        yield from ()


class Outgrown(RuleError):
    """There is no more to gain from a task. This is how a step of a Routine with no Until ends."""


class Option(NamedTuple):
    """A task that can be done this week. `quality` is before any class is counted, and `limit` is the source's level.

    With a `teacher`, it puts the character in that teacher's class.
    """

    task: Task
    quality: int = 0
    limit: int | None = None
    teacher: str | None = None


class Pursuit(YagsActivity, ABC):
    """An Activity that takes a character's whole week."""

    limits = (Limit("only one plan can start in a week", "Week"),)

    def is_over(self, life: Life, task: Task) -> bool:
        """Whether to pass over this task without a word, as if it were not there."""
        return task.until is not None and life.level(task.subject) >= task.until

    def option(self, life: Life, task: Task, week: Week) -> Option:
        """The terms on which a task can be done, as the week starts. Raises RuleError if it would waste the week."""
        return Option(task)

    @abstractmethod
    def spend(self, life: Life, option: Option, week: Week) -> str:
        """Live the week, and say for the Ledger how it went."""


class Deed(YagsActivity, ABC):
    """An Activity that takes no time. It is done once, at the start of its week or as soon after as can be."""

    takes_time = False
    is_award = True

    @abstractmethod
    def perform(self, life: Life, plan: Plan, week: int, library: Library) -> None:
        """Do it. Raises RuleError, having changed nothing, if the rules refuse."""


class TypedRoll(YagsActivity, ABC):
    """An Activity that gives the die for whatever else a character does that week."""

    takes_time = False
    limits = (Limit("a week has one die", "Week"),)

    @abstractmethod
    def face(self, task: Task) -> int:
        """What the d20 shows."""
