"""Ada has Str 3, Fight 2 and familiarity 1 with her Sword. Bo has Str 1 and a Club, but does not know Fight."""

from dataclasses import replace

import pytest

from offseason_rules.livehack.party import Dungeon, HouseRules, Room, Routine
from tests.rules.livehack.parties import ADA, objections, plan, play

QUIET = Dungeon({1: Room(challenge=False, retreat=False)})
NOT_ALLOWED = "no roll: the planned one was not allowed"


@pytest.mark.parametrize(
    ("who", "subject", "roll", "column", "after"),
    [
        ("Ada", "Fight", 0, "Rating", 3),
        ("Ada", "Fight", -1, "Rating", 1),
        ("Ada", "Fight: Swords", -2, "Rating", 1),
        ("Ada", "Fight: Swords", -3, "Rating", -1),
        ("Ada", "Sword", -3, "Familiarity", 2),
        ("Ada", "Sword", -4, "Familiarity", 0),
        ("Bo", "Club", 0, "Familiarity", 1),
        ("Bo", "Club", -1, "Familiarity", -1),
    ],
)
def test_a_tie_with_the_rating_aimed_at_gains_1_and_a_miss_by_1_loses_1(who, subject, roll, column, after):
    done = play(plan("improve", subject, who, roll=roll))
    assert done.cells == {(who, subject, column): after}
    assert done.whys[0].endswith("success" if after > {"Fight": 2, "Sword": 1}.get(subject, 0) else "failure")
    assert done.rooms[who, 1] == f"rolled for {subject}"


def test_dice_12_12_3_against_7_add_20_and_the_gm_rolls_too():
    dice = {"improvement": [12, 12, 3, 7], "against improvement": [9, 4]}
    done = play(plan("improve", "Sword"), dice=dice, rules=HouseRules())
    assert done.whys == ["planned roll: Fight 2 + Str 3 + dice 27−7 = 25, against 2 + dice 9−4 = 7: success"]


def test_a_typed_gm_roll_counts_even_when_the_gm_takes_zero():
    done = play(plan("improve", "Club", "Bo", takes_zero=True, gm_roll=2))
    assert done.whys == ["planned roll: Fight unknown + Str 1 taking zero = 1, against 1 + typed roll 2 = 3: failure"]


@pytest.mark.parametrize(
    ("subject", "more", "warning", "said"),
    [
        ("Fight", {"dungeon": QUIET}, "no challenge was overcome", "no roll: no challenge was overcome"),
        ("Fight", {"used": {("Ada", 1): ("Sword",)}}, "Fight was not used in the room", NOT_ALLOWED),
        ("Sneak", {}, "Sneak is neither a skill that they know nor an item that they can use", NOT_ALLOWED),
        ("Rope", {}, "Rope is neither a skill that they know nor an item that they can use", NOT_ALLOWED),
    ],
)
def test_a_roll_needs_a_challenge_and_something_known_that_was_used(subject, more, warning, said):
    done = play(wanted := plan("improve", subject, roll=30), **more)
    assert (done.cells, done.rooms["Ada", 1]) == ({}, said)
    assert done.warnings == [f"Ada could not roll as planned: {warning}"]
    assert done.applied == [(1, wanted.number)]


def test_a_planned_roll_is_made_even_when_hopeless():
    done = play(*(plan("improve", "Fight", room=room, takes_zero=True) for room in (1, 2)), rooms=2)
    assert [why.split(": ")[-1] for why in done.whys] == ["success", "failure"]
    assert done.cells == {("Ada", "Fight", "Rating"): 2}


def test_a_routine_moves_down_its_list_and_stops_at_each_bonus():
    done = play(routine=Routine(("Sneak", "Fight", "Sword"), takes_zero=True), rooms=7)
    assert done.cells == {("Ada", "Fight", "Rating"): 3, ("Ada", "Sword", "Familiarity"): 6}
    assert done.whys[0] == "routine roll: Str 3 taking zero = 3, against 3 taking zero = 3: success"
    assert done.rooms["Ada", 7] == "no roll: nothing had a chance of 50% or more"
    assert "Ada made no roll: nothing had a chance of 50% or more" in done.news


@pytest.mark.parametrize(
    ("setting", "own", "rolls"), [(0.52, None, True), (0.53, None, False), (0.53, 0, True), (0.5, 0.6, False)]
)
def test_a_routine_rolls_at_52_34_percent_if_its_least_chance_or_else_the_settings_allows(setting, own, rolls):
    dice = {"improvement": [2, 1], "against improvement": [1, 1]}
    done = play(routine=Routine(("Fight",), own), rules=HouseRules(least_chance=setting), dice=dice)
    assert bool(done.cells) == rolls


@pytest.mark.parametrize(
    ("improves", "used", "said"),
    [
        (("Fight", "Sword"), ("Fight: Swords", "sword"), "rolled for Sword"),
        ((), ("Fight: Swords", "Sword"), "rolled for Fight: Swords"),
        (("Fight",), (), "no roll: used nothing that their Routine improves"),
        (("Lore", "Axe"), None, "no roll: they have no skill or item to roll among Lore, Axe"),
        ((), None, "no roll: nothing is listed under Improve or Used"),
    ],
)
def test_a_routine_rolls_only_for_what_was_used(improves, used, said):
    assert play(routine=Routine(improves, takes_zero=True), used={("Ada", 1): used}).rooms["Ada", 1] == said


def test_a_routine_makes_no_roll_in_a_quiet_room_and_nobody_is_warned():
    done = play(routine=Routine(("Fight",), takes_zero=True), dungeon=QUIET)
    assert (done.cells, done.warnings, done.rooms["Ada", 1]) == ({}, [], "no roll: no challenge was overcome")


def test_with_no_routine_and_no_plan_there_is_no_roll():
    assert play(used={("Ada", 1): ("Fight",)}).rooms["Ada", 1] == "no roll: no Routine and no plan"


def test_an_own_plan_outranks_the_routines_plan_which_outranks_the_routine():
    for_all = [plan("improve", "Sword", "Van", room, takes_zero=True) for room in (1, 2)]
    done = play(*for_all, plan("pass"), routine=Routine(("Fight",), takes_zero=True), rooms=2)
    assert done.cells == {("Ada", "Sword", "Familiarity"): 2}
    assert [done.rooms["Ada", room] for room in (1, 2)] == ["no roll: passed", "rolled for Sword"]


def test_only_the_active_live_a_room_and_only_one_that_they_have_not():
    assert list(play(ada=replace(ADA, updated=1), rooms=2).rooms) == [("Bo", 1), ("Ada", 2), ("Bo", 2)]
    assert list(play(ada=replace(ADA, active=False)).rooms) == [("Bo", 1)]


@pytest.mark.parametrize(
    ("wanted", "said"),
    [
        (plan("improve", "Fight", roll=0), []),
        (plan("improve", "Swim"), []),
        (plan("improve", "Sword", room=2, takes_zero=True), []),
        (plan("improve", "Sneak", "Van"), []),
        (plan("pass"), []),
        (plan("improve", "Sneak"), ["warning Subject: Ada does not know Sneak, and must be taught it first"]),
        (plan("improve", "Sword", "Bo"), ["Subject: Bo has no Sword on Items"]),
        (plan("improve", "Bow"), ["warning Subject: Bow is broken, so nothing will come of this"]),
        (plan("improve", "Rope"), ["Subject: familiarity is rolled with the item's skill. Fill in Items!C4."]),
        (
            plan("improve", "Fight", room=2),
            ["warning Subject: Fight is not among what Ada used in that room, so it will not be rolled"],
        ),
        (
            plan("improve", "Fight", roll=0, takes_zero=True),
            ["Roll: a player who takes zero rolls no dice. Clear this, or Take Zero."],
        ),
        (plan("improve", "Fight", "Van", roll=0), ["Roll: dice are one character's, not a Routine's"]),
    ],
)
def test_what_check_says_of_a_planned_roll(wanted, said):
    assert objections(wanted) == said
