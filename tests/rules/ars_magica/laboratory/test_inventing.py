"""Inventing spells, being taught them, and Lab Texts."""

import pytest

from offseason_rules.ars_magica.laboratory.inventing import (
    Attempt,
    Lesson,
    check_in_one_season,
    check_lessons,
    points_a_season,
    seasons_to_invent,
)
from offseason_rules.ars_magica.laboratory.lab_texts import (
    check_copying,
    check_writing_up,
    points_after_decoding,
)
from offseason_rules.ars_magica.laboratory.spells import Spell
from offseason_rules.core.journal import RuleError
from tests.rules.ars_magica.laboratory.magi import arts, shortfall


def test_tillitus_takes_4_seasons_for_level_20_and_2_for_13_and_1_for_12():
    assert [seasons_to_invent(25, level) for level in (20, 13, 12)] == [4, 2, 1]


def test_carolus_takes_13_seasons_or_1_with_a_text():
    assert seasons_to_invent(27, 25) == 13
    assert seasons_to_invent(27, 25, from_text=True) == 1


def test_the_total_must_exceed_the_level_or_equal_it_with_a_text():
    assert seasons_to_invent(26, 25) == 25
    assert points_a_season(25, 25, from_text=True) == 25
    assert shortfall(seasons_to_invent, 25, 25) == 1
    with pytest.raises(RuleError, match="Lab Total 22 is 3 short of the 25 needed for level 25 from a Lab Text"):
        seasons_to_invent(22, 25, from_text=True)


def test_points_keep_and_spare_ones_are_lost():
    assert [seasons_to_invent(27, 20, points) for points in (5, 6, 19, 20)] == [3, 2, 1, 0]
    assert points_a_season(27, 20) == 7
    assert seasons_to_invent(5, 20, 20) == 0


def test_the_seasons_foretold_are_the_seasons_played():
    for level in range(1, 30):
        points = seasons = 0
        while points < level:
            points, seasons = points + points_a_season(30, level), seasons + 1
        assert seasons == seasons_to_invent(30, level)


def test_several_at_once_count_twice_without_a_text_against_the_lowest_total():
    from_text = Attempt(arts("CrIg"), 20, 50, from_text=True)
    check_in_one_season([from_text, Attempt(arts("Cr(Re)Ig"), 10, 40)])
    assert shortfall(check_in_one_season, [from_text, Attempt(arts("Cr(Re)Ig"), 10, 39)]) == 1


def test_several_at_once_share_a_technique_and_form():
    with pytest.raises(RuleError, match="CrIg and CrAn"):
        check_in_one_season([Attempt(arts("CrIg"), 5, 50), Attempt(arts("CrAn"), 5, 50)])


def lessons(fire=(), earth=()):
    """A teacher with CrIg 50 and PeTe 35, and a pupil with 30 and 25."""
    return [
        *(Lesson(Spell("Fire", arts("CrIg"), level), 30, 50) for level in fire),
        *(Lesson(Spell("Earth", arts("PeTe"), level), 25, 35) for level in earth),
    ]


def test_a_teacher_gives_levels_up_to_the_highest_total():
    check_lessons(lessons([25], [25]))
    check_lessons(lessons([20, 10], [15, 5]))
    assert shortfall(check_lessons, lessons([30], [25])) == 5


def test_a_taught_spell_is_within_the_pupils_total():
    assert shortfall(check_lessons, lessons(earth=[26])) == 1


def test_levels_in_one_technique_and_form_are_within_the_teachers_lowest_total_there():
    assert shortfall(check_lessons, lessons([5], [20, 20])) == 5
    assert shortfall(check_lessons, [*lessons([25]), Lesson(Spell("Dart", arts("Cr(Re)Ig"), 20), 30, 42)]) == 3


def test_writing_up_is_20_levels_for_each_point_of_latin():
    check_writing_up(5, 100)
    assert shortfall(check_writing_up, 5, 101) == 1


def test_copying_is_60_levels_for_each_point_of_scribe():
    check_copying(2, 120)
    assert shortfall(check_copying, 0, 121) == 3


def test_decoding_gathers_the_whole_lab_total_each_season():
    assert [points_after_decoding(18, 30), points_after_decoding(18, 30, 18), points_after_decoding(1, 5)] == [
        18,
        30,
        1,
    ]
    assert shortfall(points_after_decoding, 0, 30) == 1
