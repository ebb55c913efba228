"""A campaign as it stands. Every name is spelled as on its own list."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from offseason_rules.core.packages import Package
from offseason_rules.core.walk import Member, Planned
from offseason_rules.srp.house_rules import HouseRules


class ListedSkill(NamedTuple):
    """What holds for a skill whoever has it. `is_spell` marks a Faithful spell."""

    ability: str
    is_spell: bool = False


class Ability(NamedTuple):
    """A character's lasting modifier in one ability. Without a racial `maximum` it cannot be raised."""

    modifier: int = 0
    maximum: int | None = None


class Source(NamedTuple):
    """A text, which has a `limit`, or a god, who has none."""

    name: str
    skills: tuple[str, ...]
    limit: int | None = None

    def teaches(self, score: int) -> bool:
        return self.limit is None or score < self.limit


@dataclass(frozen=True, slots=True, kw_only=True)
class Character(Member):
    """A character as a run finds them. `saved` is the ability fund, and `spirit_rose` the season Spirit last rose."""

    skills: Mapping[str, int]
    abilities: Mapping[str, Ability]
    saved: int = 0
    spirit: int = 0
    spirit_rose: int | None = None
    faithful: bool = False


@dataclass(frozen=True, slots=True)
class Routine:
    """An ordinary season. Skills and abilities are in order of preference, and `save` ER go to the fund first."""

    level: str | None = None
    skills: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    save: int = 0
    source: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan(Planned):
    """A row of Plans. `rolls` is its ER, and `die` was thrown at the table."""

    activity: str
    subject: str = ""
    source: str = ""
    rolls: int | None = None
    die: int | None = None


@dataclass(frozen=True, slots=True)
class World:
    characters: tuple[Character, ...]
    skills: Mapping[str, ListedSkill]
    routines: Mapping[str, Routine] = field(default_factory=dict)
    sources: Mapping[str, Source] = field(default_factory=dict)
    plans: tuple[Plan, ...] = ()
    rules: HouseRules = field(default_factory=HouseRules)
    packages: Mapping[str, Package[Routine]] = field(default_factory=dict)
