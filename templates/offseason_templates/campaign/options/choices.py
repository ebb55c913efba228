"""What a game tells `options`: the plans that are worth trying, and how a subject's scores are reckoned."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.standard import NAME
from offseason_templates.schema.tables import Cells


@dataclass(frozen=True, eq=False)
class Choice:
    """A plan that could be made. `cells` are those that it has beside its date, Character and Activity.

    It gives its gain after so many `periods`. One that `is_once`, such as a tractatus, cannot be repeated.
    """

    activity: str
    subject: str
    source: str
    cells: Cells
    periods: int = 1
    is_once: bool = False


class Choices(ABC):
    """One character's choices. A game need not know which of them will work, since each is tried by the rules.

    A subject's `total` is all that has been gathered toward its scores, such as its XP.
    """

    unit: ClassVar[str] = ""
    # The column of Plans that makes one row last several periods.
    length: ClassVar[AnyColumn | None] = None
    # Whether a character usually makes several choices in one period.
    are_several: ClassVar[bool] = False
    # What a player should know of the gains on their page, which is made without the GM's secrets.
    caveat: ClassVar[str] = ""
    # And what they should know of the gain from a book whose author is hidden from them.
    unseen_author: ClassVar[str] = ""

    def __init__(self, campaign: Campaign, character: Row) -> None:
        self.campaign, self.character, self.name = campaign, character, character[NAME]
        # Whether to leave out the choices that are unlikely to be the best, and the teachers who have been no use.
        self.is_brief = False
        self.passed_over: set[str] = set()

    @abstractmethod
    def subjects(self) -> Iterable[str]:
        """What they know, and what a teacher or book could teach them."""

    @abstractmethod
    def subject_named(self, text: str) -> str:
        """A subject's proper spelling. Raises RuleError if there is no such thing."""

    @abstractmethod
    def for_subject(self, subject: str) -> Iterator[Choice]:
        """The ways to work at a subject. Those that take nobody else's time come first, and win a tie."""

    def colleagues(self, able: Iterable[str], promise: Callable[[str], Any]) -> list[str]:
        """Of the other characters who are able to teach something, those to try: all, or the most promising."""
        names = [name for name in able if name not in self.passed_over]
        return [max(names, key=promise)] if names and self.is_brief else names

    @abstractmethod
    def total(self, subject: str) -> int:
        """All that they have gathered in a subject.

        Raises RuleError if they cannot work their way up in this subject.
        """

    def total_for(self, subject: str, score: int) -> int:
        return score

    def score_of(self, subject: str, total: int) -> int:
        return total

    def group_of(self, subject: str) -> str | None:
        """The heading for a subject's score, where that is not the name of its sheet."""
        return None

    def remark_on(self, subject: str) -> str:
        """What a player should see beside a score, such as its specialty."""
        return ""

    @abstractmethod
    def with_total(self, character: Any, subject: str, total: int) -> Any:
        """The character, as the game loads one, with another total in this subject."""

    def periods_in_hand(self, choice: Choice) -> int:
        """How many of a choice's periods they have already put in."""
        return 0

    def on_any_date(self, world: Any) -> Any:
        """What the game loads, without anything but plans that belongs to one date."""
        return world
