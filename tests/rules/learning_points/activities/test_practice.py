import pytest

from offseason_rules.core.dice import Dice
from tests.support.learning_points import ada, months_of, plan, points


@pytest.mark.parametrize(("activity", "how"), [("practice", "alone"), ("on the job", "on the job")])
def test_reason_12_has_3_rolls_a_month_without_an_instructor(activity, how):
    played = ada(plan(activity, "Cooking", Months=2)).advance(3)
    assert months_of(played) == ["Cooking: 3 LP", "Cooking: 3 LP", "no training"]
    assert points(played) == {"Cooking": 6}
    roller = Dice("1").roller("Ada", 1, "Cooking")
    thrown = " ".join(str(roller.roll(100)) for _ in range(3))
    assert played.whys("LP", "Ada", "Cooking")[0] == f"{how}: Reason 12 ÷ 4 = 3 rolls; dice {thrown} against 100: 3 LP"
    assert played.news == [(3, "Ada", "did not train: no Routine and no Plans")]


def test_training_needs_its_equipment():
    played = ada(plan("practice", "Riding", Month=2, Equipped="yes"), routine=[{"Skill": "Riding"}], Instructors=[])
    assert played.check()[1] == [
        "Routines!F2: training in Riding needs a horse. It is skipped until Equipped says yes."
    ]
    assert played.advance(2).warnings == [(1, "Ada", "needs a horse to train in Riding: put yes in Equipped")]
    assert played.news == [(1, "Ada", "did not train: their Routine has nothing for them")]
    assert points(played) == {"Riding": 3}
