"""Everything that advancing needs to know of a saga, as frozen values."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from offseason_rules.ars_magica.character.aging import (
    AGING_STARTS,
    AGING_TABLE,
    CRISIS_TABLE,
    AgingTable,
    Body,
    CrisisTable,
)
from offseason_rules.ars_magica.character.aging_chart import CHART, ChartColumn
from offseason_rules.ars_magica.character.catalogue import Catalogue
from offseason_rules.ars_magica.character.packages import Choice, Package, standard_packages
from offseason_rules.ars_magica.character.routine_year import SEASONS, Rates
from offseason_rules.ars_magica.character.scores import Ability
from offseason_rules.ars_magica.character.sources import Book, Teacher
from offseason_rules.ars_magica.character.virtue_rules import NO_RULES, VirtueRules
from offseason_rules.ars_magica.character.virtues import Effects, Wealth
from offseason_rules.ars_magica.covenant.magi import Magi

if TYPE_CHECKING:
    from offseason_rules.ars_magica.activities.base import Activity

ROLLED = "rolled"
OFF = "off"
DONE = "done"
AGING_METHODS = (ROLLED, *CHART, OFF)


@dataclass(frozen=True, slots=True)
class HouseRules:
    rates: Rates = Rates()
    aging: str = ROLLED
    aging_starts: int = AGING_STARTS
    aging_table: AgingTable = AGING_TABLE
    crisis_table: CrisisTable = CRISIS_TABLE
    chart: Mapping[str, ChartColumn] = field(default_factory=lambda: CHART)


@dataclass(frozen=True, slots=True)
class Character:
    """A character as a run finds them.

    `routine` names a Routine or a package. A blank apparent age is the true one.

    `lived` has a word for each season that they have lived of the year after `updated`.
    """

    name: str
    born: int
    updated: int
    abilities: Mapping[str, Ability] = field(default_factory=dict)
    active: bool = True
    routine: str | None = None
    wealth: Wealth = Wealth.ORDINARY
    effects: Effects = Effects()
    virtue_rules: VirtueRules = NO_RULES
    extra_years: int = 0
    last_gains: Mapping[str, int] = field(default_factory=dict)
    body: Body = Body()
    apparent_age: int | None = None
    living_conditions: int = 0
    longevity: int = 0
    choices: tuple[Choice, ...] = ()
    secret: bool = False
    lived: tuple[str, ...] = ()
    type: str = ""
    virtues: str = ""


@dataclass(frozen=True, slots=True)
class Routine:
    """How an ordinary year is spent.

    `study` is how the vocational season uses `source`: teaching, training or reading.
    """

    name: str
    vocational: str
    practice: str
    exposure_1: str
    exposure_2: str
    source: str | None = None
    study: Activity | None = None
    quality: int | None = None
    in_bulk: bool = False


@dataclass(frozen=True, slots=True)
class Plan:
    """An exception to the routine. `who` has one or more characters, or a Routine if `for_routine`.

    It takes one season, unless it goes on for a number of `seasons`, or `until` a score or DONE.
    """

    number: int
    year: int
    who: tuple[str, ...]
    activity: Activity
    subject: str | None = None
    source: str | None = None
    amount: int | None = None
    season: str | None = None
    for_routine: bool = False
    applied: bool = False
    choices: tuple[Choice, ...] = ()
    months_lost: int = 0
    near_art: bool = False
    seasons: int | None = None
    until: int | str | None = None
    item: str | None = None
    applies: str | None = None
    exposure: str | None = None

    @property
    def goes_on(self) -> bool:
        return self.until is not None or (self.seasons or 1) > 1


class Draft(NamedTuple):
    """A summa that is being written or copied. A Format 1 workbook may not say what it is about."""

    points: int
    subject: str | None = None
    level: int | None = None


@dataclass(frozen=True, slots=True)
class Saga:
    """A whole campaign, which is all that advancing reads.

    `teachers` is keyed by teacher and subject; `drafts` and `read` by character and title.

    `seasons` are in the order of this saga's year, and `seasons_closed` of them are closed after `year`.
    """

    year: int
    characters: tuple[Character, ...]
    routines: Mapping[str, Routine] = field(default_factory=dict)
    plans: tuple[Plan, ...] = ()
    teachers: Mapping[tuple[str, str], Teacher] = field(default_factory=dict)
    books: tuple[Book, ...] = ()
    drafts: Mapping[tuple[str, str], Draft] = field(default_factory=dict)
    read: frozenset[tuple[str, str]] = frozenset()
    packages: tuple[Package, ...] = field(default_factory=standard_packages)
    catalogue: Catalogue = field(default_factory=Catalogue)
    rules: HouseRules = field(default_factory=HouseRules)
    seasons: tuple[str, ...] = SEASONS
    seasons_closed: int = 0
    magi: Magi = field(default_factory=Magi)
