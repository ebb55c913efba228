import pytest

from offseason_rules.core.dice import Dice
from tests.support.yags import dice, people, plan, playtest, score, skills, steps, weeks_of


def test_alone_a_9_gains_and_an_8_does_not_unless_modifiers_make_it_up():
    rolls = {"Nine": 9, "Eight": 8, "Keen": 6, "Dull": 9}
    played = playtest(
        Characters=[
            *people("Nine", "Eight", Routine="R"),
            {"Name": "Keen", "Study Modifier": 2},
            {"Name": "Dull", "Study Modifier": -1, "Routine": "R"},
        ],
        Skills=[row for who in rolls for row in skills(who, Brawl=3)],
        Routines=steps("R", {"Subject": "Brawl"}),
        Plans=[*(dice(who, roll)[0] for who, roll in rolls.items()), plan(1, "Keen", "study", "Brawl", Modifier=1)],
    ).advance()
    assert [score(played, who, "Brawl") for who in rolls] == [(3, 1), (3, 0), (3, 1), (3, 0)]
    assert weeks_of(played, "Eight") == [
        "Brawl, alone: Intelligence 3 × quality 2 + typed die 8 = 14 against 15, no XP"
    ]
    assert "typed die 9 − 1 = 14 against 15" in weeks_of(played, "Dull")[0]
    assert played.whys("XP", "Keen", "Brawl") == [
        "alone: Intelligence 3 × quality 2 + typed die 6 + 3 = 15 against 15, 1 XP"
    ]
    assert (played.news, played.warnings) == ([], [])


def test_a_die_that_is_not_typed_is_keyed_by_character_week_and_skill():
    played = playtest(Characters=people("Ann"), Plans=[plan(1, "Ann", "study", "Bow", Modifier=1)]).advance()
    die = Dice("1").roller("Ann", 1, "Bow").roll(20)
    assert f"quality 2 + die {die} + 1 = {7 + die} against 10" in played.journal.changes[0].why


def test_a_knowledge_needs_a_source_and_a_craft_tools_and_neither_is_quicker_alone():
    played = playtest(
        Characters=people("Bare", "Smith", "Shelved", Intelligence=9),
        Plans=[
            plan(1, "Bare", "study", "Law"),
            plan(1, "Smith", "study", "Blacksmith"),
            plan(1, "Shelved", "study", "Law", Equipped="yes"),
            *dice("Shelved", 20),
        ],
    )
    assert played.check()[1] == [
        "Plans!J2: studying Law alone needs a source. It is skipped until Equipped says yes.",
        "Plans!J3: studying Blacksmith alone needs tools. It is skipped until Equipped says yes.",
    ]
    assert played.advance().rows("Skills") == [{"Character": "Shelved", "Skill": "Law", "Level": 1}]
    assert (1, "Smith", "needs tools to study Blacksmith alone: put yes in Equipped") in played.warnings


@pytest.mark.parametrize(("own", "planned", "can_pass"), [(2, 2, True), (2, 1, False), (5, -1, True)])
def test_study_is_given_up_only_when_even_a_20_would_fail(own, planned, can_pass):
    """Skill 9 needs 30, and Intelligence 3 alone gives 26 at best."""
    played = playtest(
        Characters=[{"Name": "Ann", "Study Modifier": own}],
        Skills=skills("Ann", Bow=9),
        Plans=[plan(1, "Ann", "study", "Bow", Modifier=planned), *dice("Ann", 20)],
    ).advance()
    assert score(played, "Ann", "Bow") == ((9, 1) if can_pass else (9, 0))
    assert ((1, "Ann", "can never pass Bow 9 alone") in played.warnings) != can_pass
