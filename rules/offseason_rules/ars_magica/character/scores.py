"""Experience points and the scores that they buy."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor, isqrt
from typing import NamedTuple

from offseason_rules.core.arithmetic import divide_up

ABILITY_COST = 5
ART_COST = 1
PUISSANT_ABILITY = 2
PUISSANT_ART = 3
MONTHS_A_SEASON = 3


def xp_for(score: int, art: bool = False) -> int:
    """The XP that a score costs in all."""
    return (ART_COST if art else ABILITY_COST) * score * (score + 1) // 2


def score_of(xp: int, art: bool = False) -> int:
    return (isqrt(8 * (xp // (ART_COST if art else ABILITY_COST)) + 1) - 1) // 2


def spare_xp(xp: int, art: bool = False) -> int:
    return xp - xp_for(score_of(xp, art), art)


def xp_to_next(xp: int, art: bool = False) -> int:
    return xp_for(score_of(xp, art) + 1, art) - xp


def with_affinity(xp: int) -> int:
    """Half as much again, rounded up."""
    return divide_up(3 * xp, 2)


class Ability(NamedTuple):
    """One character's standing in an Ability or Art. An `accelerated` Ability is priced as an Art, but is not one."""

    xp: int = 0
    art: bool = False
    affinity: bool = False
    puissant: bool = False
    specialty: str = ""
    accelerated: bool = False

    @property
    def priced_as_art(self) -> bool:
        return self.art or self.accelerated

    @property
    def score(self) -> int:
        return score_of(self.xp, self.art or self.accelerated)

    @property
    def puissance(self) -> int:
        return (PUISSANT_ART if self.art else PUISSANT_ABILITY) if self.puissant else 0

    @property
    def in_use(self) -> int:
        return self.score + self.puissance


UNLEARNED = Ability()


class Gain(NamedTuple):
    xp: int
    working: str


class Factor(NamedTuple):
    """What a Virtue or Flaw multiplies XP by."""

    virtue: str
    times: Fraction


def multiplied(gain: Gain, affinity: bool, factors: Sequence[Factor] = ()) -> Gain:
    """Affinity, then the other multipliers, each rounded up, then the halvings, each rounded down."""
    xp, working = gain
    if affinity:
        xp = with_affinity(xp)
        working += f", Affinity → {xp}"
    for virtue, times in sorted(factors, key=lambda factor: -factor.times) if factors else ():
        xp = ceil(xp * times) if times > 1 else floor(xp * times)
        working += f", {virtue} × {float(times):g} → {xp}"
    return Gain(xp, working)


def after_months_lost(amount: int, months: int) -> int:
    """Each full month lost takes a third off a season's study or writing. The rest is rounded up."""
    return divide_up(amount * (MONTHS_A_SEASON - months), MONTHS_A_SEASON)


def season_gain(
    ability: Ability,
    quality: int,
    bonus: int = 0,
    limit: int | None = None,
    factors: Sequence[Factor] = (),
    months_lost: int = 0,
) -> Gain:
    """One season's XP: Source Quality, then flat bonuses, multipliers, lost months, and last the gain limit."""
    xp = max(quality, 0)
    working = f"Quality {xp}"
    if bonus:
        xp = max(xp + bonus, min(xp, 1))
        working += f", Virtues {bonus:+} → {xp}"
    if ability.affinity or factors:
        xp, working = multiplied(Gain(xp, working), ability.affinity, factors)
    if months_lost:
        xp = after_months_lost(xp, months_lost)
        working += f", {months_lost} of {MONTHS_A_SEASON} months lost → {xp}"
    if limit is not None and xp > (room := max(xp_for(limit, ability.priced_as_art) - ability.xp, 0)):
        xp = room
        working += f", limited to {xp} at score {limit}"
    return Gain(xp, working)
