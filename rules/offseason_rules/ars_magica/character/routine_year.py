"""The four seasons of a year, and which of them a story or a plan takes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from offseason_rules.ars_magica.character.virtues import Special, Wealth
from offseason_rules.core.journal import RuleError

SEASONS = ("Spring", "Summer", "Autumn", "Winter")
BEST_PRACTICE = 8


class SeasonKind(StrEnum):
    VOCATIONAL = "vocational"
    PRACTICE = "practice"
    EXPOSURE = "exposure"
    WORSHIP = "worship"


@dataclass(frozen=True, slots=True)
class Rates:
    vocational: int = 7
    practice: int = 4
    exposure: int = 2
    worship: int = 3


class Slot(NamedTuple):
    """A season of the routine year. `goes_to` names the part of the Routine that picks its Ability."""

    goes_to: str
    kind: SeasonKind
    worth: SeasonKind

    def xp(self, rates: Rates) -> int:
        xp: int = getattr(rates, self.worth)
        return xp


_VOCATIONAL = Slot("vocational", SeasonKind.VOCATIONAL, SeasonKind.VOCATIONAL)
_WORKING = Slot("vocational", SeasonKind.VOCATIONAL, SeasonKind.EXPOSURE)
_PRACTICE = Slot("practice", SeasonKind.PRACTICE, SeasonKind.PRACTICE)
_EXPOSURE_1 = Slot("exposure_1", SeasonKind.EXPOSURE, SeasonKind.EXPOSURE)
_EXPOSURE_2 = Slot("exposure_2", SeasonKind.EXPOSURE, SeasonKind.EXPOSURE)
_WORSHIP = Slot("worship", SeasonKind.WORSHIP, SeasonKind.WORSHIP)

# Each year is listed in the order that stories take its seasons.
_YEAR = {
    Wealth.ORDINARY: (_EXPOSURE_2, _VOCATIONAL, _PRACTICE, _EXPOSURE_1),
    Wealth.POOR: (_EXPOSURE_2, _WORKING, _PRACTICE, _EXPOSURE_1),
    Wealth.WEALTHY: (_EXPOSURE_1, _VOCATIONAL, _PRACTICE, _VOCATIONAL),
}
_WITH_A_FREE_SEASON_MORE = {
    Wealth.POOR: _YEAR[Wealth.ORDINARY],
    Wealth.ORDINARY: _YEAR[Wealth.WEALTHY],
    Wealth.WEALTHY: (_VOCATIONAL, _VOCATIONAL, _PRACTICE, _VOCATIONAL),
}


def whole_year(wealth: Wealth, specials: Collection[Special] = ()) -> tuple[Slot, ...]:
    """The four seasons of a routine year, in the order that stories take them."""
    if not specials:
        return _YEAR[wealth]
    year = list((_WITH_A_FREE_SEASON_MORE if Special.FREE_SEASON in specials else _YEAR)[wealth])
    if Special.WORSHIPS in specials:
        # Practice is the one free season of the Poor.
        year.remove(_VOCATIONAL if _VOCATIONAL in year else _PRACTICE)
        year.append(_WORSHIP)
    return tuple(year)


def slots_left(
    wealth: Wealth, stories: int = 0, planned: Sequence[SeasonKind] = (), specials: Collection[Special] = ()
) -> list[Slot]:
    """The routine seasons that remain. A plan takes one of its own kind if it can, else the next in order."""
    if stories + len(planned) > len(SEASONS):
        raise RuleError(f"a year has four seasons, not {stories + len(planned)}")
    left = list(whole_year(wealth, specials)[stories:])
    unmatched = 0
    for kind in planned:
        if kind is SeasonKind.WORSHIP and _WORSHIP not in left:
            kind = SeasonKind.VOCATIONAL
        if own := next((slot for slot in left if slot.kind is kind), None):
            left.remove(own)
        else:
            unmatched += 1
    return left[unmatched:]


def year_xp(wealth: Wealth, stories: int = 0, rates: Rates = Rates()) -> int:
    """The routine XP of a year, before Affinity, once stories have taken their seasons."""
    return sum(slot.xp(rates) for slot in slots_left(wealth, stories))
