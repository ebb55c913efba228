"""A party as it stands, with its plans and its dungeon. Mappings of skills, items and features are by folded name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from offseason_rules.core.packages import Package
from offseason_rules.core.walk import Member, Planned
from offseason_rules.livehack.crafting import Crafting
from offseason_rules.livehack.improving import LEAST_CHANCE


class Rating(NamedTuple):
    name: str
    value: int


class Item(NamedTuple):
    """An item that is not broken. `features` are its own ratings, such as Damage, which `craft_skill` crafts."""

    name: str
    skill: str | None
    familiarity: int
    features: Mapping[str, Rating]
    craft_skill: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Character(Member):
    attributes: Mapping[str, int]
    skills: Mapping[str, Rating]
    items: Mapping[str, Item]
    crafting: int | None = None


@dataclass(frozen=True, slots=True)
class Routine:
    """What a character does with no plan. `improve` is in order of preference, and `craft` is an item and a feature."""

    improve: tuple[str, ...] = ()
    least_chance: float | None = None
    takes_zero: bool = False
    craft: tuple[str, str] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan(Planned):
    """A row of Plans. `other` is its With, and `roll` and `gm_roll` are dice that were thrown at the table."""

    activity: str
    subject: str = ""
    feature: str = ""
    other: str = ""
    bonus: int | None = None
    takes_zero: bool = False
    roll: int | None = None
    gm_roll: int | None = None


class Room(NamedTuple):
    challenge: bool
    retreat: bool


@dataclass(frozen=True, slots=True)
class Dungeon:
    """The room log, and what is taken for granted of the rooms that are not in it."""

    log: Mapping[int, Room] = field(default_factory=dict)
    unlogged_challenge: bool = True
    retreat_every: int = 0

    def room(self, number: int) -> Room:
        """The room as it was logged, or else as the Settings take it to be."""
        is_due = self.retreat_every > 0 and number % self.retreat_every == 0
        return self.log.get(number) or Room(self.unlogged_challenge, is_due)

    def next_retreat(self, number: int) -> int | None:
        """The first room, from this one on, after which the party retreats."""
        if self.retreat_every:
            return next(each for each in count(number) if self.room(each).retreat)
        return min((each for each, room in self.log.items() if each >= number and room.retreat), default=None)


@dataclass(frozen=True, slots=True)
class HouseRules:
    gm_takes_zero: bool = False
    least_chance: float = LEAST_CHANCE
    most_breakage: float = 0.05
    crafting: Crafting = Crafting()


@dataclass(frozen=True, slots=True)
class Party:
    """All that a run starts from.

    `attributes` gives each skill's attribute, and `used` what a character used in a room, where that was noted.
    """

    characters: tuple[Character, ...]
    attributes: Mapping[str, str]
    routines: Mapping[str, Routine] = field(default_factory=dict)
    plans: tuple[Plan, ...] = ()
    dungeon: Dungeon = Dungeon()
    used: Mapping[tuple[str, int], tuple[str, ...]] = field(default_factory=dict)
    rules: HouseRules = HouseRules()
    packages: Mapping[str, Package[Routine]] = field(default_factory=dict)
