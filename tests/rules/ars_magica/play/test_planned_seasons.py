"""Whose plan wins a season, and who gets a seat."""

import pytest

from offseason_rules.ars_magica.activities.lessons import Teaching, Training
from offseason_rules.ars_magica.character.routine_year import SeasonKind, slots_left
from offseason_rules.ars_magica.character.sources import Teacher
from offseason_rules.ars_magica.character.virtues import Wealth
from offseason_rules.ars_magica.covenant.saga import Routine
from offseason_rules.core.journal import RuleError
from tests.support.saga import GUARD, Played, grog, plan

DRILL = Routine("Drill", "Bows", "Brawl", "Awareness", "Athletics", "Gwilym", Teaching())
GWILYM = {("Gwilym", "Bows"): Teacher(9, 1, 2)}
MASTER = {"Bows": 140, "Ride": 140, "Teaching": 15}


def for_guards(*arguments, **more):
    return plan(*arguments, who="Guard", for_routine=True, **more)


@pytest.mark.parametrize(
    ("own", "shared", "both_are_played"),
    [
        (("practice", None), ("exposure", None), True),
        (("practice", "Spring"), ("exposure", "Spring"), False),
        (("practice", "Spring"), ("practice", "Summer"), True),
        (("practice", "Spring"), ("practice", None), False),
        (("practice", None), ("practice", "Summer"), False),
        (("story", "Spring"), ("practice", "Spring"), False),
        (("story", None), ("practice", None), True),
    ],
)
def test_a_characters_plan_displaces_their_routines_of_that_season_or_kind(own, shared, both_are_played):
    plans = [plan(own[0], "Ride", amount=2, season=own[1]), for_guards(shared[0], "Swim", season=shared[1])]
    gains = Played(grog(routine="Guard"), plans=plans).gains()
    assert (gains["Ride"], "Swim" in gains) == (2, both_are_played)


def test_a_plan_that_takes_a_season_from_the_routines_plans_takes_no_second_one():
    plans = [
        plan("practice", "Ride", season="Spring"),
        for_guards("exposure", "Hunt", season="Spring"),
        for_guards("practice", "Swim"),
    ]
    assert Played(grog(routine="Guard"), plans=plans).gains().keys() & {"Ride", "Hunt", "Swim"} == {"Ride", "Swim"}


@pytest.mark.parametrize(("stories", "swim"), [(0, 8), (1, 8), (2, 4), (3, None)])
def test_a_routines_plans_fill_only_the_seasons_that_are_left(stories, swim):
    plans = [plan("exposure", "Hunt"), for_guards("practice", "Swim"), for_guards("practice", "Swim")]
    played = Played(grog(routine="Guard"), plans=[*plans, *(plan("story", "Ride", amount=1) for _ in range(stories))])
    assert (played.gains().get("Swim"), played.warnings) == (swim, "")


def test_independent_study_adds_to_the_routines_practice_and_not_its_exposure():
    gains = Played(grog(routine="Guard", virtues=["Independent Study"])).gains()
    assert gains == {"Single Weapon": 7, "Brawl": 6, "Awareness": 2, "Athletics": 2}


def test_a_blank_row_takes_what_the_others_leave_of_a_season():
    plans = [plan("practice", "Ride", amount=1, season="Spring"), plan("practice", "Swim", season="Spring")]
    assert Played(grog(), plans=plans).gains() == {"Ride": 1, "Swim": 3}


def test_rows_that_share_a_season_share_the_practice_that_it_falls_back_to():
    plans = [plan("quick copying", name, "Lost", season="Spring") for name in ("Ride", "Swim")]
    assert Played(grog(), plans=plans).gains() == {"Ride": 2, "Swim": 2}


@pytest.mark.parametrize(
    ("odo", "wat", "quality"),
    [(None, None, 9), ("Winter", "Winter", 9), ("Winter", None, 12), ("Spring", "Summer", 12)],
)
def test_pupils_share_a_class_if_they_name_the_same_season_or_none(odo, wat, quality):
    plans = [plan("teaching", "Bows", "Gwilym", who=who, season=season) for who, season in (("Odo", odo), ("Wat", wat))]
    played = Played(grog(), grog("Wat"), plans=plans, teachers=GWILYM)
    assert (played.gains(), played.gains("Wat")) == ({"Bows": quality}, {"Bows": quality})


def test_a_second_lesson_is_a_second_class():
    pupils = grog(routine="Drill", wealth=Wealth.WEALTHY), grog("Wat", routine="Drill")
    played = Played(*pupils, routines=[DRILL], teachers=GWILYM)
    assert (played.gains()["Bows"], played.gains("Wat")["Bows"]) == (9 + 12, 9)


def test_a_lesson_that_is_off_spoils_no_other():
    plans = [
        plan("teaching", "Bows", "Ada"),
        plan("teaching", "Ride", "Wat"),
        plan("teaching", "Ride", "Wat", who="Wat"),
    ]
    played = Played(grog(), grog("Ada"), grog("Wat", MASTER), plans=plans)
    assert played.gains() == {"Bows": 4, "Ride": 11}
    assert "Wat had no class to teach" in played.warnings


@pytest.mark.parametrize(
    ("busy", "season", "gain"),
    [
        ([None] * 3, None, 11),
        ([None] * 4, None, 4),
        (["Spring"], "Spring", 4),
        (["Spring"], "Summer", 11),
        (["Winter"], "Winter", 4),
    ],
)
def test_a_teacher_needs_the_season_free(busy, season, gain):
    plans = [
        plan("teaching", "Bows", "Wat", season=season),
        *(plan("story", "Hunt", amount=1, who="Wat", season=each) for each in busy),
    ]
    played = Played(grog(), grog("Wat", MASTER), plans=plans)
    assert (played.gains(), "Wat had no season free" in played.warnings) == ({"Bows": gain}, gain == 4)


def test_a_master_whose_only_pupil_must_teach_instead_keeps_the_season():
    squire = Routine("Squire", "Ride", "Brawl", "Awareness", "Athletics", "Wat", Training())
    people = (
        grog("Gwilym", {"Bows": 105}, routine="Squire"),
        grog(routine="Drill"),
        grog("Wat", MASTER, routine="Guard"),
    )
    played = Played(*people, routines=[GUARD, DRILL, squire])
    assert played.gains("Gwilym") == {"Teaching": 2, "Brawl": 4, "Awareness": 2, "Athletics": 2}
    assert played.gains("Wat") == {"Single Weapon": 7, "Brawl": 4, "Awareness": 2, "Athletics": 2}


def test_a_trainer_gives_up_only_a_season_of_exposure():
    played = Played(
        grog(), grog("Wat", MASTER, routine="Guard"), plans=[plan("training", "Ride", "Wat", season="Spring")]
    )
    assert played.gains("Wat") == {"Ride": 2, "Single Weapon": 7, "Brawl": 4, "Awareness": 2}


@pytest.mark.parametrize(("last_year", "gain"), [(1220, 4), (1221, 11)])
def test_the_dead_teach_someone_who_is_catching_up_on_a_year_that_they_lived(last_year, gain):
    teacher = grog("Wat", MASTER, active=False, updated=last_year)
    assert Played(grog(), teacher, plans=[plan("teaching", "Bows", "Wat")]).gains() == {"Bows": gain}


@pytest.mark.parametrize(
    ("left_out", "plans", "is_split"),
    [
        (grog("Wat", routine="Drill"), [], True),
        (grog("Wat"), [plan("teaching", "Bows", "Gwilym", who="Wat")], True),
        (grog("Gwilym", MASTER), [], True),
        (grog("Wat", routine="Guard"), [], False),
        (grog("Wat", routine="Drill", active=False), [], False),
    ],
)
def test_advancing_part_of_a_class_is_a_warning(left_out, plans, is_split):
    played = Played(grog(routine="Drill"), left_out, routines=[GUARD, DRILL], plans=plans, teachers=GWILYM, who=["Odo"])
    assert ("without the rest of Gwilym's class" in played.warnings) is is_split


@pytest.mark.parametrize(("year", "is_late"), [(1220, True), (1221, False)])
def test_an_award_for_a_closed_year_costs_no_season(year, is_late):
    played = Played(grog(routine="Guard"), plans=[plan("story", "Ride", amount=5, year=year)])
    assert (played.gains()["Ride"], "Athletics" in played.gains(), "cost no season" in played.warnings) == (
        5,
        is_late,
        is_late,
    )
    assert played.journal.changes[0].why == f"story of {year}: Quality 5"


def test_the_news_names_the_idle_but_not_someone_with_a_plan_earlier_in_the_year():
    plans = [plan("practice", "Ride", season="Spring"), plan("story", "Ride", amount=1, who="Ada")]
    assert Played(grog(), grog("Ada"), grog("Wat"), plans=plans).news == "Wat only aged: no Routine and no Plans"


def test_stories_and_plans_together_cannot_pass_four_seasons():
    with pytest.raises(RuleError, match="a year has four seasons, not 5"):
        slots_left(Wealth.ORDINARY, 2, [SeasonKind.PRACTICE] * 3)
