"""What an Activity may ask of the workbook when it checks a plan."""

from typing import NamedTuple, Protocol


class HeldItem(NamedTuple):
    """A row of Items. `blank_skill` is the address of its Skill cell, if that is blank."""

    is_broken: bool
    blank_skill: str | None
    craft_skill: str | None = None


class Facts(Protocol):
    """The sheets as they stand, which may still have problems. Names match in any letter case."""

    def is_character(self, name: str) -> bool:
        """Whether this is a character's name, and so not a Routine's."""

    def is_skill(self, name: str) -> bool:
        """Whether this is a skill on the Skill List, or a specialty of one."""

    def knows(self, character: str, skill: str) -> bool:
        """Whether they have a row for it on Skills."""

    def will_know(self, character: str, skill: str) -> bool:
        """Whether they know it, or a plan of theirs or of their Routine's is to give it to them."""

    def used(self, character: str, room: int) -> tuple[str, ...] | None:
        """What they used in a room, or None if nobody noted it."""

    def item(self, owner: str, name: str) -> HeldItem | None:
        """Their item of this name, if they have one."""

    def has_feature(self, owner: str, item: str, feature: str) -> bool:
        """Whether it has a row on Item Ratings."""

    def features(self, owner: str, item: str) -> list[str]:
        """The names of an item's ratings."""

    def blank_crafting(self, character: str) -> str | None:
        """The address of their Crafting cell, if that is blank."""
