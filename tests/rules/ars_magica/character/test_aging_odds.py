"""The exact odds of old age, against icepool's working of the same dice."""

from fractions import Fraction

import icepool
import pytest

from offseason_rules.ars_magica.character.aging import AgingResult
from offseason_rules.ars_magica.character.aging_odds import (
    chance_of_living,
    result_odds,
    stress_die_odds,
    survival_chance,
)


def stress_die():
    """Exact below 40, which is past the end of every table."""
    doubled = icepool.d10
    for _ in range(6):
        doubled = icepool.Die([doubled * 2, *range(2, 11)])
    return icepool.Die([0, doubled * 2, *range(2, 10)]).clip(None, 40)


STRESS = stress_die()
DECREPITUDE_STEPS = (5, 15, 30, 50, 75)


def survives(age, decrepitude, stamina):
    chance = 0
    for total in (die + (age + 9) // 10 + decrepitude for die in range(1, 11)):
        if total <= 14:
            chance += 1
        elif total <= 18:
            ease = 3 * (total - 14)
            botch = Fraction(1, 100) if stamina >= ease else 0
            chance += (STRESS + stamina >= ease).probability(True) - botch
    return Fraction(chance, 10)


def lives(ages, points=0, conditions=0, ritual=0, stamina=0):
    if points >= 75 or not ages:
        return int(points < 75)
    age, *later = ages
    totals = STRESS + (age + 9) // 10 - conditions - ritual
    gains = totals.map(lambda total: -1 if total == 13 or total >= 22 else (total >= 10) + (total >= 18))
    chance = sum(
        gains.probability(gain) * lives(later, points + gain, conditions, ritual, stamina) for gain in (0, 1, 2)
    )
    decrepitude, step = next(each for each in enumerate(DECREPITUDE_STEPS, start=1) if each[1] > points)
    spared = 1 if ritual else survives(age, decrepitude, stamina)
    return chance + gains.probability(-1) * spared * lives(later, step, conditions, 0, stamina)


@pytest.mark.parametrize("ceiling", [1, 2, 5, 8, 16])
def test_the_odds_of_a_stress_die(ceiling):
    die = STRESS.clip(None, ceiling)
    assert stress_die_odds(ceiling) == {value: die.probability(value) for value in die.outcomes()}


def test_an_aging_score_of_3_brings_no_sign_of_age_only_on_a_low_die():
    assert result_odds(3)[AgingResult()] == (STRESS <= 6).probability(True)


@pytest.mark.parametrize("stamina", [-2, 0, 2, 3, 6])
@pytest.mark.parametrize(("age", "decrepitude"), [(35, 1), (70, 2), (125, 2)])
def test_the_chance_of_surviving_a_crisis(age, decrepitude, stamina):
    assert survival_chance(age, decrepitude, stamina) == survives(age, decrepitude, stamina)


def test_rolls_start_at_35_and_with_the_year_after_the_last():
    assert chance_of_living(20, 34) == 1
    assert chance_of_living(20, 36) == lives([35, 36])
    assert chance_of_living(69, 71) == lives([70, 71])
    assert chance_of_living(97, 100) == lives([98, 99, 100])
    assert chance_of_living(20, 50, starts=50) == lives([50])


@pytest.mark.parametrize(("points", "conditions", "ritual", "stamina"), [(4, 1, 0, 2), (14, -1, 3, 0), (73, 0, 0, 0)])
def test_the_chance_of_living_from_79_to_82(points, conditions, ritual, stamina):
    chance = chance_of_living(
        79, 82, decrepitude_points=points, living_conditions=conditions, longevity=ritual, stamina=stamina
    )
    assert chance == lives([80, 81, 82], points, conditions, ritual, stamina)


def test_someone_at_decrepitude_5_is_already_dead():
    assert [chance_of_living(60, 60, decrepitude_points=points) for points in (74, 75)] == [1, 0]


def test_a_ritual_that_takes_the_aging_score_below_0_leaves_only_the_rarest_dice_dangerous():
    totals = STRESS - 3
    assert result_odds(-3)[AgingResult(crisis=True)] == totals.probability(13) + (totals >= 22).probability(True)
