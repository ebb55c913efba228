import pytest

from offseason_templates.campaign.options.advice import next_options
from tests.support.yags import dice, people, plan, playtest, score, skills, steps, tutor, weeks_of


def test_a_taught_knowledge_gains_3_and_only_xp_past_the_teacher_is_lost():
    played = playtest(
        Characters=people("Ann", "Bea", Intelligence=4),
        Skills=[*skills("Ann", Law=(2, 2)), *skills("Bea", Law=(2, 2))],
        Teachers=[tutor("Law", 9, 5), tutor("Law", 3, 5, "Clerk")],
        Plans=[
            plan(1, "Ann", "lesson", Source="Odo"),
            plan(1, "Bea", "lesson", Source="clerk", Weeks=2),
            *dice("Ann", 15),
            *dice("Bea", 15, 15),
        ],
    ).advance(2)
    assert [score(played, who, "Law") for who in ("Ann", "Bea")] == [(3, 2), (3, 0)]
    assert played.whys("Level", "Bea", "Law") == [
        "taught by Clerk: Intelligence 4 × quality 5 + typed die 15 = 35 against 15, 3 XP, limited to 1 at level 3; "
        "level 3 bought for 3 XP"
    ]
    assert played.whys("Level", "Ann", "Law")[0].endswith("against 15, 3 XP; level 3 bought for 3 XP")
    assert [item for item in played.news if item[0] == 1] == [(1, "Bea", "learned all the Law that Clerk can teach")]
    assert played.warnings == [
        (2, "Bea", "has no more Law to learn from Clerk"),
        (2, "Bea", "made no roll, so the typed die was not used"),
    ]


def test_a_skill_that_is_no_knowledge_gains_1_however_high_the_roll():
    plans = [plan(1, "Ann", "lesson", Source="Odo"), *dice("Ann", 20)]
    played = playtest(Characters=people("Ann"), Teachers=[tutor("Bow", 9, 9)], Plans=plans).advance()
    assert weeks_of(played, "Ann") == ["Bow: 1 XP"]


def test_empathy_4_and_teach_7_give_quality_4_and_a_class_of_4_costs_2():
    pupils = ("A", "B", "C", "D")
    played = playtest(
        Characters=[*people(*pupils, Routine="Crew"), *people("Odo", Empathy=4, Routine="Crew")],
        Skills=[*skills("Odo", Teach=7, Melee=6), *(row for who in pupils for row in skills(who, Melee=3))],
        Routines=steps("Crew", {"Subject": "Brawl"}),
        Plans=[plan(1, "Crew", "lesson", "Melee", Source="Odo"), *dice("A", 8), *dice("B", 9)],
    ).advance()
    assert [score(played, who, "Melee") for who in "AB"] == [(3, 0), (3, 1)]
    assert weeks_of(played, "A") == [
        "Melee, taught by Odo in a class of 4: Intelligence 3 × quality 2 + typed die 8 = 14 against 15, no XP"
    ]
    assert weeks_of(played, "Odo") == ["taught a class of 4"]
    assert played.news == [(1, "Odo", "taught, and so did not study")]
    advice = "had quality 2 from Odo, which is no better than studying alone"
    assert played.warnings == [(1, pupil, advice) for pupil in pupils]


@pytest.mark.parametrize(("empathy", "verdict"), [(1, "1, which is worse"), (2, "2, which is no better"), (3, None)])
@pytest.mark.parametrize("is_listed", [True, False])
def test_check_warns_once_of_a_teacher_below_quality_3(empathy, verdict, is_listed):
    """With Teach 5, the products 5, 10 and 15 give qualities 1, 2 and 3."""
    _, warnings = playtest(
        Characters=[*people("Ann"), *people("Odo", Empathy=empathy)],
        Skills=skills("Odo", Teach=5, Melee=6),
        Teachers=[{"Teacher": "Odo", "Skill": "Melee"}] if is_listed else [],
        Plans=[plan(1, "Ann", "lesson", "Melee", Source="Odo")],
    ).check()
    cell = "Teachers!A2" if is_listed else "Plans!E2"
    assert warnings == ([f"{cell}: Odo has quality {verdict} than studying alone"] if verdict else [])


def test_options_never_put_a_teacher_below_quality_3_before_studying_alone():
    teachers = [tutor("Melee", 9, quality, name) for name, quality in (("Abe", 2), ("Bob", 1), ("Cy", 3))]
    played = playtest(Characters=people("Ann"), Skills=skills("Ann", Melee=3), Teachers=teachers)
    played.check()
    advice = next_options(played.campaign, played.campaign.find("Characters", "Ann"), "Melee")
    assert [(each.source, each.gain) for each in advice.options] == [
        ("Cy", 0.75),
        ("", 0.6),
        ("Abe", 0.6),
        ("Bob", 0.45),
    ]


@pytest.mark.parametrize(
    ("quality", "week", "warning"),
    [
        (0, "quality below 0, no roll", "had no roll, since the class of Odo is too large"),
        (1, "Intelligence 3 × quality 0 + typed die 1 = 1 against 10, no XP", "had quality 0 from Odo, which is worse"),
        (2, "Intelligence 3 × quality 1 + typed die 1 = 4 against 10, no XP", "had quality 1 from Odo, which is worse"),
    ],
)
def test_a_class_has_no_roll_below_quality_0_and_a_warning_below_2(quality, week, warning):
    played = playtest(
        Characters=people("Ann", "Bea", Routine="R"),
        Teachers=[tutor("Bow", 9, quality)],
        Routines=steps("R", {"Subject": "Bow", "Source": "Odo"}),
        Plans=dice("Ann", 1),
    ).advance()
    assert weeks_of(played, "Ann") == [f"Bow, taught by Odo in a class of 2: {week}"]
    assert played.warnings[0][2].startswith(warning)


def test_a_quality_typed_for_a_character_replaces_their_own():
    played = playtest(
        Characters=people("Ann", "Odo"),
        Skills=skills("Odo", Bow=1),
        Teachers=[{"Teacher": "Odo", "Skill": "Bow", "Quality": 7}],
        Plans=[plan(1, "Ann", "lesson", Source="Odo"), *dice("Ann", 1)],
    ).advance()
    assert "quality 7 + typed die 1 = 22" in played.whys("Level", "Ann", "Bow")[0]


def test_a_lesson_that_could_never_succeed_names_its_teacher():
    played = playtest(
        Characters=people("Ann"),
        Skills=skills("Ann", Bow=9),
        Teachers=[tutor("Bow", 12, 3)],
        Plans=[plan(1, "Ann", "lesson", Source="Odo")],
    ).advance()
    assert played.warnings == [(1, "Ann", "can never pass Bow 9 from Odo")]
