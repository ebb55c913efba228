from collections import Counter

import icepool
import pytest

from offseason_rules.ars_magica.character import aging_odds
from offseason_rules.ars_magica.character.aging import Body, add_points, face_crisis, stress_die
from offseason_rules.ars_magica.character.aging_chart import CHART, chart_points
from offseason_rules.ars_magica.covenant.saga import HouseRules
from offseason_rules.core.dice import Dice
from tests.support.saga import Played, grog, plan

STURDY = Body((2,) * 8)


class Faces:
    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides):
        return self.faces.pop(0)


def winter(die, age=40, **more):
    """A year closed at this age with a typed die."""
    more.setdefault("body", STURDY)
    return Played(grog(born=1221 - age, **more), plans=[plan("aging die", amount=die)])


@pytest.mark.parametrize(("faces", "value"), [([10], 0), ([7], 7), ([1, 4], 8), ([1, 10], 20), ([1, 1, 3], 12)])
def test_the_stress_die(faces, value):
    assert stress_die(Faces(*faces)) == value


def test_age_40_with_a_die_of_0_totals_4():
    assert "typed die 0 + 4 = 4" in winter(0).journal.changes[-1].why


@pytest.mark.parametrize(
    ("total", "points"),
    [
        (9, ""),
        (10, "Int"),
        (12, "Int"),
        (14, "Qik"),
        (15, "Sta"),
        (16, "Per"),
        (17, "Pre"),
        (18, "Str Sta"),
        (19, "Dex Qik"),
        (20, "Com Pre"),
        (21, "Int Per"),
    ],
)
def test_the_aging_table(total, points):
    expected = {f"{name} Points": 1 for name in points.split()} | {"Apparent Age": 40, "Updated": 1221}
    assert winter(total - 4).body() == expected | ({"Decrepitude Points": len(points.split())} if points else {})


def test_a_total_of_2_looks_no_older():
    assert winter(0, living_conditions=2).body()["Apparent Age"] == 39


@pytest.mark.parametrize("total", [13, 22, 40])
def test_a_crisis_with_8_points_gives_7_more(total):
    played = winter(total - 4, body=Body((2,) * 8, decrepitude_points=8))
    assert (played.body()["Decrepitude Points"], "crisis" in played.news) == (15, True)


def test_a_new_decrepitude_score_by_ordinary_points_is_no_crisis():
    played = winter(6, body=Body((2,) * 8, decrepitude_points=4))
    assert (played.body()["Decrepitude Points"], "crisis" in played.news) == (5, False)


def test_decrepitude_5_is_death():
    assert winter(6, body=Body(decrepitude_points=74)).body()["Status"] == "dead"


def test_qik_2_given_a_point_seven_times():
    body, seen = Body((0,) * 7 + (2,)), []
    for _ in range(7):
        body = add_points(body, ["Qik"])
        seen.append((body.scores[-1], body.points[-1]))
    assert seen == [(2, 1), (2, 2), (1, 0), (1, 1), (0, 0), (-1, 0), (-1, 1)]


def test_free_points_go_where_there_is_most_room():
    body = add_points(Body((0, -3, 0, 0, 1, 0, 0, 0)), ["any"] * 4)
    assert (body.scores, body.points) == ((0, -3, 0, 0, 1, 0, 0, 0), (0, 3, 0, 0, 1, 0, 0, 0))


def test_unaging_keeps_characteristics():
    assert winter(10, virtues=["Unaging"]).body() == {"Apparent Age": 40, "Decrepitude Points": 1, "Updated": 1221}


@pytest.mark.parametrize(
    ("virtue", "age", "total"),
    [
        ("Faerie Blood", 40, 8),
        ("Magical Blood", 40, 8),
        ("Mild Aging", 40, 8),
        ("Poor Living Conditions", 40, 10),
        ("Strong Faerie Blood", 50, 7),
    ],
)
def test_virtues_in_the_aging_total(virtue, age, total):
    assert f"= {total}," in winter(5, age, virtues=[virtue]).journal.changes[-1].why


@pytest.mark.parametrize(
    ("virtues", "starts", "first"), [([], 35, 35), ([], 36, 36), (["Strong Faerie Blood"], 35, 50)]
)
def test_the_age_of_the_first_roll(virtues, starts, first):
    changes = Played(grog(virtues=virtues), to=1255, rules=HouseRules(aging_starts=starts)).journal.changes
    assert min(change.period for change in changes if "aging" in change.why) - 1200 == first


def test_the_young_bearer_of_a_ritual_rolls_but_takes_no_points():
    assert winter(30, age=30, longevity=3).body() == {"Warping Points": 1, "Apparent Age": 30, "Updated": 1221}


def test_a_ritual_is_spent_on_surviving_a_crisis():
    body = winter(30, age=150, longevity=1, body=Body(decrepitude_points=30)).body()
    assert (body["Longevity"], "Status" in body) == (0, False)


def test_a_terminal_illness_leaves_the_character_dying():
    played = winter(30, age=150, body=Body(decrepitude_points=30))
    assert (played.body()["Status"], "Creo Corpus 40" in played.news) == ("dying", True)


# At 70 with Decrepitude 2, the crisis total is the die + 9. Stamina is 1.
@pytest.mark.parametrize(
    ("faces", "bonus", "survived", "spell"),
    [
        ([5], 0, True, None),
        ([6, 2], 0, True, 20),
        ([7, 4], 0, False, 25),
        ([7, 2], 3, True, 25),
        ([8, 8], 0, True, 30),
        ([9, 9], 0, False, 35),
        ([9, 1, 6], 0, True, 35),
        ([6, 10, 10], 3, False, 20),
        ([6, 10, 5], 3, True, 20),
        ([10], 3, False, 40),
    ],
)
def test_surviving_a_crisis(faces, bonus, survived, spell):
    outcome = face_crisis(70, Body((1,) * 8, decrepitude_points=15), bonus, Faces(*faces))
    assert (outcome.survived, outcome.crisis.spell_level) == (survived, spell)


def test_the_exact_odds_match_the_published_table():
    scores = range(1, 11)
    assert [round(float(aging_odds.points_a_decade(each)), 2) for each in scores] == [
        1.73,
        2.84,
        3.74,
        3.84,
        4.73,
        5.83,
        6.73,
        7.73,
        8.63,
        10.62,
    ]
    assert [round(float(100 * aging_odds.crisis_chance(each)), 2) for each in scores] == [
        1.69,
        1.69,
        2.69,
        12.69,
        13.79,
        13.80,
        14.80,
        14.80,
        15.80,
        15.90,
    ]


def test_stress_dice_agree_with_icepool_in_odds_and_in_seeded_rolls():
    doubled = icepool.d10
    for _ in range(6):
        doubled = icepool.Die([doubled * 2, *range(2, 11)])
    die = icepool.Die([0, doubled * 2, *range(2, 10)]).map(lambda value: min(value, 22))
    assert aging_odds.stress_die_odds(22) == {value: die.probability(value) for value in die.outcomes()}
    rolled = Counter(min(stress_die(Dice("1").roller("Odo", year, "aging")), 22) for year in range(20_000))
    assert all(rolled[value] / 20_000 == pytest.approx(die.probability(value), abs=0.008) for value in range(23))


def test_a_grog_of_45_by_the_chart():
    points = [
        chart_points(45, CHART[column], crises=crises) for crises in (False, True) for column in ("average", "harsh")
    ]
    assert points == [5, 6, 8, 17]


def test_the_average_chart_is_the_exact_odds_rounded():
    assert [decade.points for _, decade in CHART["average"]] == [2, 3, 4, 4, 5, 6, 7, 8, 9, 11]


@pytest.mark.parametrize(("column", "points"), [("mild", 4), ("average", 5), ("harsh", 6), ("off", None)])
def test_a_run_by_the_chart_adds_up_to_its_decade_with_no_crisis(column, points):
    played = Played(grog(born=1185, routine="Soldier 5"), to=1230, rules=HouseRules(aging=column))
    assert (played.body().get("Decrepitude Points"), "crisis" in played.news) == (points, False)


@pytest.mark.parametrize(("conditions", "working"), [(4, "typed die 5 + 0 = 5"), (5, "typed die 5 - 1 = 4")])
def test_the_ledger_shows_the_sign_of_the_aging_score(conditions, working):
    assert working in winter(5, living_conditions=conditions).journal.changes[-1].why


def test_a_crisis_of_19_or_more_needs_creo_corpus_40():
    # At 180 the aging total is 22, and the crisis at least 1 + 18 + 1.
    assert "needs Creo Corpus 40" in winter(4, age=180).news
