"""Warping, and the figures for magi in bulk."""

import pytest

from offseason_rules.ars_magica.laboratory.aura import Aura, Realm
from offseason_rules.ars_magica.laboratory.bulk import (
    ASSUMED_AURA,
    ASSUMED_LIVING_CONDITIONS,
    ASSUMED_WARPING_A_YEAR,
    apprenticeship,
    pawns_a_year,
    points_a_year,
)
from offseason_rules.ars_magica.laboratory.lab_virtues import read_lab_virtues
from offseason_rules.ars_magica.laboratory.warping import (
    ConstantEffect,
    Warpable,
    marks_of_warping,
    risks_twilight,
    warping_score,
    yearly_warping,
)

GROG, MAGUS = Warpable(), Warpable(magus=True)


def test_124_points_are_a_score_of_6():
    assert [warping_score(points) for points in (4, 5, 124)] == [0, 1, 6]


def test_living_in_a_strong_aura():
    assert [yearly_warping(GROG, Aura(strength)).value for strength in range(11)] == [0] * 6 + [1, 1, 2, 4, 12]
    assert yearly_warping(GROG, Aura(5)).working == "0"


@pytest.mark.parametrize(
    ("who", "magic", "faerie"),
    [
        (MAGUS, 0, 4),
        (Warpable(75, magus=True), 0, 4),
        (Warpable(realm=Realm.FAERIE), 4, 0),
        (Warpable(74), 4, 4),
        (Warpable(75), 0, 0),
    ],
)
def test_an_aura_spares_those_of_its_realm(who, magic, faerie):
    assert [yearly_warping(who, Aura(9, realm)).value for realm in (Realm.MAGIC, Realm.FAERIE)] == [magic, faerie]


def test_a_ritual_and_each_constant_effect_add_a_point_or_5_if_powerful_and_anothers():
    effects = [ConstantEffect("ward", 29), ConstantEffect("curse", 30), ConstantEffect("ring", 30, True)]
    assert yearly_warping(MAGUS, Aura(3), True, effects).working == "ward 1 + curse 5 + ring 1 + Longevity Ritual 1 = 8"


@pytest.mark.parametrize(
    "who",
    [
        Warpable(has_might=True),
        Warpable(virtues=read_lab_virtues("Demonic Blood")),
        Warpable(virtues=read_lab_virtues("Strong Angelic Heritage; Raised from the Dead")),
    ],
)
def test_some_never_warp(who):
    assert yearly_warping(who, Aura(10), True).value == 0


def test_flaws_that_add_warping():
    assert yearly_warping(Warpable(virtues=read_lab_virtues("Raised from the Dead")), Aura(6)).value == 2
    susceptible = Warpable(virtues=read_lab_virtues("Susceptibility to Warping"))
    assert yearly_warping(susceptible, Aura(5)).terms == ()
    assert yearly_warping(susceptible, Aura(6), True).value == 3
    assert yearly_warping(susceptible, Aura(6, Realm.FAERIE), True).value == 4


def test_a_mundane_is_marked_at_scores_1_and_3_and_from_5():
    assert marks_of_warping(GROG, 140) == [
        (1, "a Minor Flaw"),
        (3, "a Minor Flaw"),
        (5, "a Minor Virtue"),
        (6, "a Major Flaw"),
        (7, "a Major Flaw"),
    ]
    assert marks_of_warping(GROG, 4) == marks_of_warping(Warpable(5), 24) == marks_of_warping(MAGUS, 140) == []


def test_two_points_from_one_event_risk_twilight_or_one_botch_for_the_prone():
    prone = Warpable(magus=True, virtues=read_lab_virtues("Twilight Prone"))
    assert [risks_twilight(MAGUS, 1, True), risks_twilight(MAGUS, 2), risks_twilight(GROG, 2)] == [False, True, False]
    assert [risks_twilight(prone, 1, True), risks_twilight(prone, 1), risks_twilight(prone, 0, True)] == [
        True,
        False,
        False,
    ]


def test_apprenticeship_by_parens():
    gained = [apprenticeship(read_lab_virtues(text)) for text in ("Free Study", "Skilled Parens", "Weak Parens")]
    assert gained == [(240, 120), (300, 150), (180, 90)]


def test_darius_gains_240_in_8_years_and_nothing_in_his_lab_year():
    assert 8 * points_a_year() == 240
    assert [points_a_year(seasons) for seasons in (1, 2, 3, 4)] == [20, 10, 0, 0]


def test_darius_has_warping_2_and_5_points_over_after_10_years():
    assert 10 * ASSUMED_WARPING_A_YEAR == 15 + 5
    assert warping_score(20) == 2


def test_what_is_assumed_of_a_covenant():
    assert (ASSUMED_AURA.modifier, ASSUMED_LIVING_CONDITIONS, pawns_a_year(4)) == (3, 1, 20)
