from fractions import Fraction

import icepool
import pytest

from offseason_rules.core import odds
from offseason_rules.core.journal import RuleError
from offseason_rules.learning_points import training
from offseason_rules.learning_points.house_rules import HouseRules
from offseason_rules.learning_points.shares import divide_month
from offseason_rules.learning_points.world import Task

HALF, QUARTER = Fraction(1, 2), Fraction(1, 4)


def rolls(reason, tch=None, share=1, instructing=False):
    return training.month_with_carry(training.roll_rate(share * training.full_month(reason, tch), instructing))[0]


def mean_months(count, mental_total, points):
    return odds.mean_periods(0, points, lambda total: training.month_of(count, mental_total))


def icepool_month(count, mental_total):
    return count @ icepool.d100.map(lambda die: int(die <= mental_total))


def test_the_tch_modifier_from_3_to_18():
    assert [training.tch_modifier(tch) for tch in range(3, 19)] == [
        -4,
        -3,
        -2,
        -2,
        -1,
        -1,
        0,
        0,
        0,
        1,
        1,
        2,
        2,
        3,
        4,
        5,
    ]


def test_reason_12_with_tch_16_for_half_a_month_has_7_rolls():
    assert rolls(12, 16, HALF) == 7


def test_reason_12_has_3_rolls_alone_and_1_while_instructing():
    assert (rolls(12), rolls(12, instructing=True)) == (3, 1)


def test_rolls_are_rounded_down_once():
    """15 ÷ 4 × 4/5 is 3 exactly. Rounding the quarter first would leave 2."""
    assert training.month_with_carry(Fraction(15, 4) * Fraction(4, 5)) == (3, 0)


def test_a_poor_instructor_never_gives_fewer_than_no_rolls():
    assert rolls(3, 3) == 0


def test_reason_12_at_mental_total_45_gains_1_35_a_month_alone_and_5_40_with_tch_10():
    gains = [odds.mean_gain(training.month_of(count, 45)) for count in (rolls(12), rolls(12, 10))]
    assert gains == [Fraction("1.35"), Fraction("5.40")]


def test_16_lp_take_3_42_months_with_tch_10():
    assert round(float(mean_months(12, 45, 16)), 2) == 3.42


@pytest.mark.parametrize(("count", "mental_total"), [(0, 45), (12, 0)])
def test_no_rolls_or_no_mental_total_never_gain(count, mental_total):
    assert mean_months(count, mental_total, 1) is None


@pytest.mark.parametrize("mental_total", [0, 1, 45, 99, 100, 130])
@pytest.mark.parametrize("count", [0, 1, 7, 15])
def test_a_months_odds_agree_with_icepool(count, mental_total):
    ways, expected = training.month_of(count, mental_total), icepool_month(count, mental_total)
    for gain in range(count + 1):
        assert Fraction(ways[gain], sum(ways.values())) == expected.probability(gain)


@pytest.mark.parametrize(("count", "mental_total", "points"), [(12, 45, 16), (3, 45, 8), (1, 7, 3), (4, 100, 9)])
def test_the_mean_months_agree_with_icepool(count, mental_total, points):
    month = icepool_month(count, mental_total)
    expected = icepool.Die([0]).mean_time_to_absorb(lambda total: (total + month).clip(None, points))
    assert mean_months(count, mental_total, points) == expected


def test_class_size_goes_by_category_and_teaching_plus_a_quarter_of_the_subject():
    rules = HouseRules(class_sizes=((0, (3, 2, 1)), (5, (9, 6, 4))))
    assert [training.class_limit(3, 7, category, rules) for category in (1, 2, 3)] == [3, 2, 1]
    assert [training.class_limit(3, 8, category, rules) for category in (1, 2, 3)] == [9, 6, 4]
    assert training.class_limit(3, 8, 1) is None


def test_typed_dice_take_any_separator_and_00_is_100():
    assert training.read_dice("7, 07;45  00 100") == (7, 7, 45, 100, 100)


@pytest.mark.parametrize("typed", ["0", "101", "4.5", "-3", "seven", ","])
def test_what_a_d100_cannot_show_is_refused(typed):
    with pytest.raises(RuleError, match="a d100 cannot show"):
        training.read_dice(typed)


@pytest.mark.parametrize(
    ("own", "shared", "routine", "expected"),
    [
        ({}, {}, {"a": HALF, "b": None, "c": None}, {"a": HALF, "b": QUARTER, "c": QUARTER}),
        ({}, {}, {"a": QUARTER}, {"a": QUARTER}),
        ({"x": HALF}, {}, {"a": HALF, "b": None}, {"x": HALF, "a": QUARTER, "b": QUARTER}),
        ({"x": None, "y": None}, {}, {"a": HALF}, {"x": HALF, "y": HALF}),
        ({"x": None}, {"s": None}, {"a": None}, {"x": 1}),
        ({}, {"s": QUARTER, "t": None}, {"a": None}, {"s": QUARTER, "t": 3 * QUARTER}),
        ({"x": None}, {"s": QUARTER}, {}, {"s": QUARTER, "x": 3 * QUARTER}),
        ({"x": 3 * QUARTER}, {"s": HALF}, {"a": None}, {"x": 3 * QUARTER, "s": QUARTER}),
    ],
)
def test_a_month_goes_to_own_plans_then_the_routines_plans_then_the_routine(own, shared, routine, expected):
    tasks = ([Task("practice", skill, share=each[skill]) for skill in each] for each in (own, shared, routine))
    assert {task.skill: share for task, share in divide_month(*tasks)} == expected


def test_reason_6_split_over_two_skills_has_9_rolls_in_each_over_twelve_months():
    rate, carried, made = training.roll_rate(HALF * training.full_month(6)), Fraction(0), []
    for _ in range(12):
        count, carried = training.month_with_carry(rate, carried)
        made.append(count)
    assert made == [0, 1, 1, 1] * 3


@pytest.mark.parametrize(("count", "mental_total", "points"), [(1, 1, 1), (12, 45, 16), (30, 99, 200), (3, 100, 7)])
def test_the_mean_months_agree_with_the_exact_walk(count, mental_total, points):
    exact = mean_months(count, mental_total, points)
    assert training.months_to(Fraction(count), mental_total, points) == pytest.approx(exact, rel=1e-12)


def test_the_odds_at_three_quarters_of_a_roll_a_month_agree_with_icepool():
    def short_after(months):
        return icepool_month(3 * months // 4, 60).probability("<", 3)

    rate = Fraction(3, 4)
    assert training.chance_of_points(rate, 60, 3, 7) == 1 - short_after(7)
    assert training.months_to(rate, 60, 3) == pytest.approx(sum(map(short_after, range(60))), rel=1e-12)


def test_one_roll_a_month_at_1_percent_takes_a_hundred_months_for_each_point():
    assert training.months_to(Fraction(1), 1, 2000) == pytest.approx(200_000, rel=1e-12)
