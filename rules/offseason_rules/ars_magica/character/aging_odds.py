"""The exact odds of aging."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from math import lcm

from offseason_rules.ars_magica.character.aging import (
    AGING_STARTS,
    AGING_TABLE,
    CRISIS_TABLE,
    DEADLY_DECREPITUDE,
    AgingResult,
    AgingTable,
    CrisisTable,
    aging_result,
    aging_score,
    crisis_score,
    points_due,
)
from offseason_rules.ars_magica.character.scores import score_of, xp_for
from offseason_rules.core.arithmetic import band

TENTH = Fraction(1, 10)


def stress_die_odds(ceiling: int) -> dict[int, Fraction]:
    """The chance of each value, with all from `ceiling` up counted as `ceiling`."""
    odds: dict[int, Fraction] = defaultdict(Fraction)
    for face in (0, *range(2, 10)):
        odds[min(face, ceiling)] += TENTH
    multiplier, chance = 2, TENTH
    while multiplier < ceiling:
        chance *= TENTH
        for face in range(2, 11):
            odds[min(face * multiplier, ceiling)] += chance
        multiplier *= 2
    odds[ceiling] += chance
    return dict(odds)


def result_odds(score: int, table: AgingTable = AGING_TABLE) -> dict[AgingResult, Fraction]:
    odds: dict[AgingResult, Fraction] = defaultdict(Fraction)
    for die, chance in stress_die_odds(table[-1][0] - score).items():
        odds[aging_result(die + score, table=table)] += chance
    return dict(odds)


def crisis_chance(score: int, table: AgingTable = AGING_TABLE) -> Fraction:
    """The chance of a crisis in one year, at this Aging Score."""
    return sum((chance for result, chance in result_odds(score, table).items() if result.crisis), Fraction())


def points_a_decade(score: int, table: AgingTable = AGING_TABLE) -> Fraction:
    """The mean aging points in ten years, crises aside."""
    odds = result_odds(score, table)
    return 10 * sum((len(result.points) * chance for result, chance in odds.items()), Fraction())


def survival_chance(age: int, decrepitude: int, stamina: int, table: CrisisTable = CRISIS_TABLE) -> Fraction:
    """The chance of coming through a crisis without magic."""
    return _survival_at(crisis_score(age, decrepitude), stamina, table)


@cache
def _survival_at(score: int, stamina: int, table: CrisisTable) -> Fraction:
    chance = Fraction()
    for die in range(1, 11):
        crisis = band(table, die + score)
        if crisis.ease is None:
            if crisis.spell_level is None:
                chance += TENTH
        elif (needed := crisis.ease - stamina) <= 0:
            chance += TENTH * (1 - TENTH * TENTH)
        else:
            chance += TENTH * stress_die_odds(needed)[needed]
    return chance


def chance_of_living(
    age: int,
    to_age: int,
    *,
    living_conditions: int = 0,
    longevity: int = 0,
    stamina: int = 0,
    decrepitude_points: int = 0,
    starts: int = AGING_STARTS,
    table: AgingTable = AGING_TABLE,
    crises: CrisisTable = CRISIS_TABLE,
) -> Fraction:
    """The chance that someone who has rolled for `age` is neither dead nor dying after `to_age`.

    Stamina is held where it is, and a spent Longevity Ritual is not renewed.
    """
    if score_of(decrepitude_points) >= DEADLY_DECREPITUDE:
        return Fraction(0)

    @cache
    def odds_at(score: int) -> dict[AgingResult, Fraction]:
        return result_odds(score, table)

    # Reducing a fraction at every step would take most of the time, so all the chances share one denominator.
    # They are kept by the strength of the ritual that is still unspent, and then by Decrepitude Points.
    alive: dict[int, Mapping[int, int]] = {longevity: {decrepitude_points: 1}}
    denominator = 1
    for year in range(max(age + 1, starts), to_age + 1):
        survival = [survival_chance(year, score, stamina, crises) for score in range(DEADLY_DECREPITUDE)]
        outcomes = [
            (ritual, result, [chance * each if result.crisis and not ritual else chance for each in survival])
            for ritual in alive
            for result, chance in odds_at(aging_score(year, living_conditions, ritual)).items()
        ]
        scale = lcm(*(chance.denominator for *_, by_score in outcomes for chance in by_score))
        after: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for ritual, result, by_score in outcomes:
            ways = [chance.numerator * scale // chance.denominator for chance in by_score]
            survivors, wear = after[0 if result.crisis else ritual], _wear(result)
            for points, so_far in alive[ritual].items():
                worn, score = wear[points]
                if score < DEADLY_DECREPITUDE:
                    survivors[worn] += so_far * ways[score]
        alive, denominator = dict(after), denominator * scale
    return Fraction(sum(sum(each.values()) for each in alive.values()), denominator)


@cache
def _wear(result: AgingResult) -> list[tuple[int, int]]:
    """For each number of Decrepitude Points that can be lived with, the points and the score after this result."""
    worn = (points + len(points_due(result, points)) for points in range(xp_for(DEADLY_DECREPITUDE)))
    return [(points, score_of(points)) for points in worn]
