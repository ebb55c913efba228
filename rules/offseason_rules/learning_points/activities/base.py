"""How a Learning Point Activity is checked and played. Each is a Pursuit, a Deed or TypedRolls."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from fractions import Fraction
from typing import ClassVar, NamedTuple

from offseason_rules.core.activities import Activity, Limit, Objection
from offseason_rules.learning_points.house_rules import HouseRules
from offseason_rules.learning_points.life import Life
from offseason_rules.learning_points.month import Month, Outcome
from offseason_rules.learning_points.world import Task


class LearningPointActivity(Activity):
    gm_only_cells: ClassVar[dict[str, str]] = {"Equipped": "only the GM fills in Equipped"}
    least_amount: ClassVar[int | None] = None
    # Why Character may not name a Routine.
    one_character_only: ClassVar[str | None] = None

    def objections(self, task: Task) -> Iterator[Objection]:
        """What is wrong with a row that has the cells it needs."""
        if self.least_amount is not None and task.amount is not None and task.amount < self.least_amount:
            yield Objection("Amount", f"Amount must be {self.least_amount} or more for {self}")


class Stint(NamedTuple):
    """A share of a month spent training a skill. `full_month` is the rolls that a whole month of it would give."""

    skill: str
    share: Fraction
    full_month: Fraction
    working: str


class Pursuit(LearningPointActivity, ABC):
    """An Activity that takes a share of each month."""

    takes: ClassVar[tuple[str, ...]] = ("Share", "Months", "Equipped")
    # Whether it keeps a character from instructing for that share of the month.
    is_absence: ClassVar[bool] = False

    def objections(self, task: Task) -> Iterator[Objection]:
        yield from super().objections(task)
        if task.lacks:
            text = f"training in {task.skill} needs {task.lacks}. It is skipped until Equipped says yes."
            yield Objection("Equipped", text, is_warning=True)

    @abstractmethod
    def spend(self, life: Life, task: Task, share: Fraction, month: Month) -> list[Stint]:
        """Spend this share of the month. The training that it returns is rolled for once everyone is seated."""


class Deed(LearningPointActivity, ABC):
    """An Activity that takes no time. It is done once, at the start of its month or as soon after as can be."""

    takes_time = False
    is_award = True

    @abstractmethod
    def perform(self, life: Life, task: Task, month: int, rules: HouseRules) -> None:
        """Do it. Raises RuleError, having changed nothing, if the rules refuse."""


class TypedRolls(LearningPointActivity, ABC):
    """An Activity that says how a character's training rolls in one skill fell that month."""

    takes_time = False
    gm_only = "only the GM enters dice"
    limits = (Limit("a skill's rolls are typed once a month", "Skill", for_each="Skill"),)
    one_character_only = "name the character who rolled, not their Routine"

    @abstractmethod
    def outcome(self, life: Life, task: Task, rolls: int, month: Month) -> Outcome:
        """What the month gains, for a character who has this many rolls."""
