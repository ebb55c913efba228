import pytest

from tests.support.learning_points import ada, months_of, plan, points


def test_thirds_of_a_month_are_exact():
    routine = [{"Skill": skill, "Share": 1 / 3} for skill in ("Spear", "Sword", "Cooking")]
    assert points(ada(routine=routine).advance()) == {"Spear": 1, "Sword": 1, "Cooking": 1}


def test_a_skills_parts_of_a_month_are_added_before_rounding():
    """7½ rolls with Maud, and 1½ alone."""
    played = ada(plan("instruction", "Sword", Instructor="Maud", Share=0.5), routine=[{"Skill": "Sword"}])
    assert points(played.advance()) == {"Sword": 9}


def test_a_share_too_small_for_a_roll_carries_to_the_next_month():
    played = ada(plan("practice", "Spear", Share=0.25, Months=2)).advance(2)
    assert (points(played), played.cell("Skills", "Carried", "Ada", "Spear"), played.warnings) == (
        {"Spear": 1},
        0.5,
        [],
    )
    assert months_of(played)[0] == "Spear, alone: Reason 12 ÷ 4 × 1/4 month = 0 rolls"
    assert played.whys("LP", "Ada", "Spear")[0].startswith("alone: Reason 12 ÷ 4 × 1/4 month, + 3/4 carried = 1 roll;")


@pytest.mark.parametrize(("reason", "rolls"), [(6, 9), (7, 10)])
@pytest.mark.parametrize("months_a_run", [1, 12])
def test_a_year_split_over_two_skills_loses_no_fraction(reason, rolls, months_a_run):
    played = ada(routine=[{"Skill": "Spear"}, {"Skill": "Cooking"}], cells={"Reason": reason})
    for _ in range(12 // months_a_run):
        played.advance(months_a_run)
    assert points(played) == {"Spear": rolls, "Cooking": rolls}


def test_a_preview_counts_a_part_of_a_roll():
    """Reason 3 earns three rolls in four months, and half of them succeed."""
    (step,) = ada(plan("practice", "Spear"), cells={"Reason": 3, "Mental Total": 50}).preview().steps
    assert (step.is_left_to_dice, step.odds.mean) == (True, 3 / 8)


def test_learning_on_the_job_takes_its_share_of_the_month():
    played = ada(plan("on the job", "Cooking", Share=1 / 3), routine=[{"Skill": "Spear"}]).advance()
    assert points(played) == {"Cooking": 1, "Spear": 2}


def test_a_routine_drops_a_row_at_its_level_and_the_rest_take_its_time():
    played = ada(routine=[{"Skill": "Spear", "Until": 1}, {"Skill": "Cooking"}]).advance(3)
    assert points(played) == {"Spear": 1 + 2, "Cooking": 1 + 2 + 3}


def test_a_plan_of_ones_own_with_no_share_leaves_none_for_the_routines_plan():
    plans = plan("practice", "Sword"), plan("practice", "Cooking", Character="Work")
    played = ada(*plans, routine=[{"Skill": "Spear"}], others={"Bram": ({"Routine": "Work"}, {})}).advance()
    assert (points(played), points(played, "Bram")) == ({"Sword": 3}, {"Cooking": 3})


def test_the_order_of_a_months_plans_makes_no_difference():
    plans = [
        plan("on the job", "Cooking", Share=0.25),
        plan("practice", "Spear", Share=0.25),
        plan("practice", "Spear"),
        plan("instruction", "Sword", Instructor="Maud", Share=0.125),
        *(plan("critical", "Riding", Amount=needed) for needed in (1, None)),
    ]
    forward, backward = (ada(*rows).advance() for rows in (plans, plans[::-1]))
    assert forward.journal.changes == backward.journal.changes
    assert [told.split(":")[0] for told in months_of(forward)[0].split("; ")] == [
        "Sword",
        "Spear",
        "Cooking, on the job",
    ]


def test_a_finished_row_of_a_routine_does_not_hide_those_after_it():
    played = ada(skills={"Cooking": 2}, routine=[{"Skill": "Cooking", "Until": 1}, {"Skill": "Spear"}])
    assert points(played.advance()) == {"Cooking": 2, "Spear": 3}


def test_a_skill_with_no_row_has_0_lp_even_where_1_lp_makes_a_level():
    played = ada(routine=[{"Skill": "Spear", "Until": 1}])
    played.set("Skill Levels", ("1",), "LP", 1)
    assert points(played.advance()) == {"Spear": 3}
