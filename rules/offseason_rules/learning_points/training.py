"""A month's training: who may instruct, how many rolls there are, and their exact odds."""

import re
from fractions import Fraction
from functools import lru_cache
from math import floor, fsum
from typing import NamedTuple

from offseason_rules.core.arithmetic import band, divide_up
from offseason_rules.core.journal import RuleError
from offseason_rules.core.odds import Ways, successes
from offseason_rules.learning_points.house_rules import STANDARD, HouseRules

DIE = 100
_NEGLIGIBLE = 1e-18


class Instructor(NamedTuple):
    """An instructor in one skill: their Skill Level in it, their TCH, and their Skill Level in Teaching."""

    level: int
    tch: int
    teaching: int = 0


def tch_modifier(tch: int, rules: HouseRules = STANDARD) -> int:
    return band(rules.tch_modifiers, tch)


def highest_pupil(instructor_level: int, category: int) -> int:
    """The highest Skill Level at which a pupil can start a month with this instructor."""
    return instructor_level - category


def effective_teaching(teaching: int, level: int, rules: HouseRules = STANDARD) -> int:
    return teaching + level // rules.subject_divisor


def class_limit(teaching: int, level: int, category: int, rules: HouseRules = STANDARD) -> int | None:
    """The most pupils in a class, or None while the GM has supplied no table. `level` is the instructor's."""
    if not rules.class_sizes:
        return None
    return band(rules.class_sizes, effective_teaching(teaching, level, rules))[category - 1]


def full_month(reason: int, tch: int | None = None, rules: HouseRules = STANDARD) -> Fraction:
    """The rolls of a whole month, unrounded. With no instructor's `tch`, it is spent alone or on the job."""
    if tch is None:
        return Fraction(reason, rules.practice_divisor)
    return Fraction(max(reason + tch_modifier(tch, rules), 0))


def roll_rate(unrounded: Fraction, instructing: bool = False, rules: HouseRules = STANDARD) -> Fraction:
    """The rolls that a month earns in one skill, fraction and all. `unrounded` sums its full months by their shares."""
    return unrounded * rules.instructor_share if instructing else unrounded


def month_with_carry(rate: Fraction, carried: Fraction = Fraction(0)) -> tuple[int, Fraction]:
    """The whole rolls that are made in a month, and the fraction that carries to the next."""
    return divmod(rate + carried, 1)


def earns_point(die: int, mental_total: int) -> bool:
    return die <= mental_total


@lru_cache(maxsize=DIE)
def point_chance(mental_total: int) -> Fraction:
    """The chance that one roll earns a Learning Point."""
    return Fraction(sum(earns_point(die, mental_total) for die in range(1, DIE + 1)), DIE)


def month_of(rolls: int, mental_total: int) -> Ways:
    """The ways to gain each number of Learning Points."""
    return successes(rolls, point_chance(mental_total))


def chance_of_points(rate: Fraction, mental_total: int, points: int, months: int) -> Fraction:
    """The chance of gaining at least some points in so many months, at a steady rate of rolls."""
    ways = month_of(floor(rate * months), mental_total)
    return Fraction(sum(count for gain, count in ways.items() if gain >= points), sum(ways.values()))


def months_to(rate: Fraction, mental_total: int, points: int) -> float | None:
    """The mean months to gain some points at a steady rate of rolls, or None for never.

    Since fractions carry, roll number n falls in month n / rate, rounded up. Exact fractions would run to thousands
    of digits here, so this is a float, right to about twelve.
    """
    if points <= 0:
        return 0
    if not (rate and point_chance(mental_total)):
        return None
    weights = _last_rolls(points, point_chance(mental_total))
    rolls, months = rate.as_integer_ratio()
    return fsum(weight * divide_up(last * months, rolls) for last, weight in weights.items()) / fsum(weights.values())


def _last_rolls(points: int, chance: Fraction) -> dict[int, float]:
    """How likely each roll is to be the one that earns the last of some points, relative to the likeliest."""
    miss = float(1 - chance)
    likeliest = floor((points - 1) / chance) + 1
    weights = {likeliest: 1.0}
    roll = likeliest
    while weights[roll] > _NEGLIGIBLE:
        weights[roll + 1] = weights[roll] * miss * roll / (roll + 1 - points)
        roll += 1
    roll = likeliest
    while roll > points and weights[roll] > _NEGLIGIBLE:
        weights[roll - 1] = weights[roll] * (roll - points) / (miss * (roll - 1))
        roll -= 1
    return weights


def read_dice(text: str) -> tuple[int, ...]:
    """The faces of percentile dice as a player lists them, where 00 is 100."""
    faces = {f"{face:0{width}}": face for face in range(1, DIE + 1) for width in (1, 2)} | {"00": DIE}
    typed = re.findall(r"[^\s;,]+", text)
    if strange := next((each for each in typed if each not in faces), None if typed else text):
        raise RuleError(f'a d{DIE} cannot show "{strange[:20]}". List the dice with spaces between, such as 7 45 100.')
    return tuple(faces[each] for each in typed)
