"""Packages of steps. Learning Points stands for all four games: at Mental Total 100, the LP gained count the rolls."""

import pytest

from offseason_batch.importing.recruit_table import read_orders
from offseason_rules.core.journal import Request, RuleError
from offseason_templates.campaign.play import play
from offseason_templates.games.registry import find_game
from offseason_templates.schema.game import Recruitment
from tests.support.learning_points import ada, points
from tests.support.playtest import Playtest

# Reason 12 has 3 rolls a month alone, and 15 with Maud.
CADET = [
    {"Package": "Cadet", "Step": 2, "Months": 1, "Skill": "sword", "Instructor": "maud"},
    {"Package": "Cadet", "Step": 1, "Months": 2, "Skill": "Spear"},
]
ON_IT = {"Routine": "cadet"}
SURE = ("Reason=12", "Mental Total=100")


def run(played, months, package=None):
    assert played.check()[0] == []
    campaign = played.campaign
    return play(campaign, Request(campaign.now + months, campaign.dice, package=package))


def recruit(played, packages, *details, count=1):
    assert played.check()[0] == []
    return played.game.recruit(played.campaign, Recruitment("Bo", packages, count, details=details))


def new_campaign(game, **sheets):
    starters = find_game(game).starter_rows
    return Playtest(game, {name: [*starters.get(name, ()), *sheets.get(name, ())] for name in {*starters, *sheets}})


@pytest.mark.parametrize(("months", "gained"), [(2, {"Spear": 6}), (4, {"Spear": 9, "Sword": 15})])
def test_a_package_starts_at_its_first_step_on_any_date_and_then_goes_round(months, gained):
    played = ada(cells=ON_IT, Packages=CADET, settings={"Month": 7})
    for _ in range(months):
        run(played, 1)
    assert (points(played), played.cell("Characters", "Package Began", "Ada")) == (gained, "Cadet from 8")


def test_a_package_given_to_a_run_replaces_the_routine_for_that_run_alone():
    played = ada(routine=[{"Skill": "Cooking"}], Packages=CADET)
    run(played, 2, "CADET")
    run(played, 1, "Cadet")
    run(played, 1)
    assert points(played) == {"Spear": 6, "Sword": 15, "Cooking": 3}
    assert played.cell("Characters", "Package Began", "Ada") is None


def test_a_plan_for_a_package_takes_its_month_from_everyone_on_it():
    played = ada({"Character": "cadet", "Activity": "away"}, cells=ON_IT, Packages=CADET)
    run(played, 3)
    assert points(played) == {"Spear": 3, "Sword": 15}


def test_an_event_can_put_someone_on_a_package():
    event = {"Month": 2, "Name": "Ada", "Column": "Routine", "Value": "Cadet"}
    played = ada(routine=[{"Skill": "Cooking"}], Packages=CADET, Events=[event])
    run(played, 4)
    assert points(played) == {"Cooking": 3, "Spear": 6, "Sword": 15}


def test_a_package_goes_on_without_an_instructor_who_has_left():
    event = {"Month": 2, "Name": "Maud / Sword", "Column": "Leaves", "Sheet": "Instructors"}
    played = ada(cells=ON_IT, Packages=CADET, Events=[event])
    warnings = [item.text for item in run(played, 3).warnings]
    assert (points(played), warnings) == (
        {"Spear": 6, "Sword": 3},
        ["Maud was not here, so this package went on without"],
    )


def test_a_routine_outranks_a_package_of_its_name():
    played = ada(routine=[{"Skill": "Cooking"}], Packages=[CADET[1] | {"Package": "WORK"}])
    assert "is also a Routine" in played.check()[1][-1]
    assert points(played.advance()) == {"Cooking": 3}


def test_a_slip_in_a_package_stops_only_a_run_that_uses_it():
    rows, slip = [CADET[1] | {"Skill": "Spaer"}], 'Packages!D2: unknown skill "Spaer". Did you mean "Spear"?'
    assert ada(cells=ON_IT, Packages=rows).check()[0] == [slip]
    unused = ada(Packages=rows)
    assert slip in unused.check()[1]
    run(unused, 1)
    with pytest.raises(RuleError, match="Packages!D2"):
        run(unused, 1, "Cadet")
    with pytest.raises(RuleError, match="Packages!D2"):
        recruit(unused, "Cadet")


def test_our_examples_do_not_trouble_a_gm_who_has_replaced_the_skills():
    assert Playtest("srp", {"Packages": find_game("srp").starter_rows["Packages"]}).check() == ([], [])


def test_a_handout_lists_the_steps():
    played = ada(Packages=CADET)
    played.check()
    assert played.game.list_packages(played.campaign) == [("Cadet", "2 months: Spear. 1 month: Sword, instructor Maud")]


def test_a_recruit_has_lived_their_career_from_the_scores_that_were_set():
    """Skill Level 3 is 8 LP."""
    played = ada(Packages=CADET, settings={"Month": 40})
    told = recruit(played, "Cadet x2", *SURE, "spear=3", "Player=Maya")
    assert told[0] == "Recruited Bo, after 6 months of training."
    assert points(played, "Bo") == {"Spear": 8 + 12, "Sword": 30}
    assert played.rows("Characters")[-1] == {
        **{"Name": "Bo", "Player": "Maya", "Reason": 12, "Mental Total": 100},
        **{"Updated": 40, "Notes": "Career: Cadet x2"},
    }


def test_a_recruit_can_be_taught_by_a_character_who_loses_nothing():
    others = {"Bram": ({"TCH": 10}, {"Spear": 56})}
    played = ada(others=others, Packages=[CADET[1] | {"Instructor": "Bram"}])
    recruit(played, "Cadet", *SURE)
    assert (points(played, "Bo"), points(played, "Bram")) == ({"Spear": 24}, {"Spear": 56})


def test_an_srp_recruit_holds_the_skills_of_their_packages():
    """A sequestered season has one ER, which buys the automatic rise."""
    step = {"Package": "Monk", "Step": 1, "Seasons": 7, "Level": "sequestered", "Skills": "Letters"}
    played = new_campaign("srp", Packages=[step])
    recruit(played, "Monk", "Study=2")
    assert played.rows("Skills") == [{"Character": "Bo", "Skill": "Letters", "Score": 7}]
    assert played.rows("Abilities") == [{"Character": "Bo", "Ability": "Study", "Modifier": 2}]
    assert (played.cell("Characters", "Spirit", "Bo"), played.cell("Characters", "Spirit Rose", "Bo")) == (1, None)


def test_a_yags_week_that_its_step_cannot_use_goes_to_the_next():
    """With +99 every roll gains 1 XP, and level 2 costs 3 XP, level 3 costs 6 and level 4 costs 10."""
    step = {"Package": "Drill", "Modifier": 99}
    steps = [
        step | {"Step": 1, "Weeks": 9, "Subject": "Melee", "Until": 2},
        step | {"Step": 2, "Weeks": 4, "Subject": "Bow"},
    ]
    played = new_campaign("yags", Packages=steps)
    recruit(played, "Drill")
    assert {row["Skill"]: row["Level"] for row in played.rows("Skills")} == {"Melee": 2, "Bow": 4}


@pytest.mark.parametrize(
    ("packages", "details", "count", "said"),
    [
        ("Cadett", (), 1, 'unknown package "Cadett". Did you mean "Cadet"'),
        ("Cadet x0", (), 1, "would take no time"),
        ("Cadet x999", (), 1, "2,997 months is past the limit"),
        ("Cadet x99", (), 1000, "297,000 character-months is past the limit"),
        (";", (), 1, "at least one package"),
        ("Cadet", ("Spaer=2",), 1, 'Did you mean "Spear"'),
        ("Cadet", ("Spear=two",), 1, "Spear must be a whole number"),
        ("Cadet", ("Updated=3",), 1, "cannot fill Updated"),
    ],
)
def test_a_bad_order_is_refused_and_adds_nobody(packages, details, count, said):
    played = ada(Packages=CADET)
    with pytest.raises(RuleError, match=said):
        recruit(played, packages, *details, count=count)
    assert len(played.rows("Characters")) == 1


def test_a_table_of_recruits_may_have_a_count_and_scores(tmp_path):
    (table := tmp_path / "levy.csv").write_text("Name,Packages,Count,DAM,Sword,Home\nGuard,Town Guard,3,2,5,Ely\n")
    ((_, order),) = read_orders(table, new_campaign("srp").campaign)
    assert order == Recruitment("Guard", "Town Guard", 3, details=("DAM=2", "Sword=5", "Notes=Home: Ely"))
