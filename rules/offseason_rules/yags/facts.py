"""What an Activity may ask about a campaign while its plans are checked.

A campaign with mistakes in it cannot be made into a World, so the checks ask their questions one at a time.
"""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from offseason_rules.yags.house_rules import HouseRules
from offseason_rules.yags.world import Plan


class TitleUse(NamedTuple):
    """A book, a draft or a plan to write that has a certain title. A finished book has no `writer`.

    `cells` gives the addresses of its Title, Subject, Level and Pace.
    """

    writer: str | None
    subject: str
    level: int | None
    pace: str | None
    cells: Mapping[str, str]


class Facts(Protocol):
    @property
    def rules(self) -> HouseRules: ...

    def is_character(self, name: str) -> bool: ...

    def is_teacher(self, name: str) -> bool:
        """Whether this is a character, or a teacher for hire."""

    def is_hired_for(self, teacher: str, skill: str) -> bool: ...

    def unlisted_quality(self, teacher: str, skill: str) -> int | None:
        """The quality of a character who teaches a skill without a row on Teachers, where it would be checked."""

    def is_knowledge(self, skill: str) -> bool: ...

    def is_simple(self, skill: str) -> bool: ...

    def is_attribute(self, name: str) -> bool: ...

    def can_be_trained(self, attribute: str) -> bool: ...

    def takes_xp(self, attribute: str) -> bool: ...

    def level(self, who: str, skill: str) -> int:
        """A character's level in a skill, or the highest of those on a Routine."""

    def subjects_of(self, source: str) -> set[str]:
        """What a book is about or is planned to be about, or what a teacher is listed for."""

    def drafts_of(self, character: str) -> list[str]:
        """The titles that a character has begun."""

    def uses_of_title(self, plan: Plan) -> list[TitleUse]:
        """What else has a plan's Source as its title: a book, then drafts, then the earliest plan to write it."""

    def is_planned_title(self, title: str) -> bool:
        """Whether a plan that is still to come writes this book."""
