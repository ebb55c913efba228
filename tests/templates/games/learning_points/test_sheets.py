"""Mistakes named by cell, the live formulas, import, and a player's handout."""

import pytest

from offseason_addin import udfs
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.learning_points.game import GAME
from tests.support import learning_points
from tests.support.books import column, values
from tests.support.commands import offseason
from tests.support.office import recalculated

PRACTICE = {"Activity": "practice", "Skill": "Spear"}
LESSON = {"Activity": "instruction", "Skill": "Sword", "Instructor": "Maud"}
DICE = {"Activity": "dice", "Skill": "Spear", "Dice": "1 2 3"}
BUY = {"Activity": "buy", "Skill": "Spear", "Amount": 4}
SPEAR = [{"Skill": "Spear"}]
BRAM = {"Bram": ({}, {})}


@pytest.mark.parametrize(
    ("plans", "more", "said"),
    [
        ([PRACTICE | {"Skill": "Spaer"}], {}, 'Plans!D2: unknown skill "Spaer". Did you mean "Spear"?'),
        ([PRACTICE | {"Amount": 2}], {}, "Plans!I2: practice takes no Amount"),
        ([LESSON | {"Instructor": None}], {}, "Plans!E2: Instructor must be filled in for instruction"),
        ([LESSON | {"Instructor": "Maude"}], {}, 'Plans!E2: unknown instructor "Maude". Did you mean "Maud"?'),
        ([LESSON | {"Skill": "Spear"}], {}, "Plans!E2: Maud does not teach Spear"),
        ([LESSON | {"Instructor": "Bram"}], {"others": BRAM}, "Characters!I3: Bram needs a TCH to instruct"),
        ([LESSON | {"Skill": "Cooking"}], {}, "Skill List!B7: Cooking needs a Category"),
        ([PRACTICE | {"Share": 50}], {}, "Plans!F2: Share must be"),
        (
            [PRACTICE | {"Share": 0.75, "Months": 3}, LESSON | {"Share": 0.5, "Month": 3}],
            {},
            "Plans!F3: the shares of month 3 of Ada add up to 125%",
        ),
        ([PRACTICE | {"Share": 1}, LESSON], {}, "Plans!F3: the other shares of month 1 of Ada add up to 100%"),
        ([DICE | {"Dice": "7 101"}], {}, 'Plans!J2: a d100 cannot show "101"'),
        ([DICE, DICE], {}, "Plans!D3: a skill's rolls are typed once a month"),
        ([DICE | {"Character": "Work"}], {"routine": SPEAR}, "Plans!B2: name the character who rolled"),
        ([BUY | {"Amount": -1}], {}, "Plans!I2: Amount must be 1 or more for buy"),
        ([{"Activity": "risk", "Skill": "Spear"}], {}, "Plans!I2: Amount must be filled in for risk"),
        (
            [],
            {"routine": [{"Skill": "Spear", "Share": 0.6}, {"Skill": "Sword", "Share": 0.6}]},
            "Routines!D3: the shares of Work add up to 120%",
        ),
        ([], {"cells": {"TCH": 19}}, "Characters!I2: TCH must be a whole number from 3 to 18"),
        ([], {"cells": {"Mental Total": None}}, "Characters!H2: Mental Total must be filled in"),
        ([], {"cells": {"Level": 11}}, "Characters!J2: the Experience Levels table has no level 11"),
        ([], {"Instructors": [{"Instructor": "Maud", "Skill": "Sword", "TCH": 9}]}, "Instructors!C2: Skill Level must"),
        ([], {"Skill_Levels": [{"Skill Level": 21, "LP": 1800}]}, "Skill Levels!B22: a higher Skill Level must take"),
    ],
)
def test_a_mistake_is_named_by_its_cell(plans, more, said):
    problems, _ = learning_points.ada(*plans, **more).check()
    assert any(problem.startswith(said) for problem in problems), problems


def test_what_may_be_an_oversight_is_a_warning(ada):
    book = ada(PRACTICE | {"Month": 0}, routine=[{"Skill": "Riding"}], cells={"Level": 3, "XP": 400})
    said = offseason("check", book).err
    assert "Characters!K2: level 3 takes 500 XP, and Ada has 400" in said
    assert "Routines!F2: training in Riding needs a horse" in said
    assert "Plans!A2: Ada has already lived month 0" in said


def test_the_template_passes_off_no_guess_as_the_games_own(tmp_path):
    offseason("new", book := tmp_path / "new.xlsx", "--game", "learning-points")
    sheets = values(book)
    assert sheets["Class Sizes"] == []
    assert all("Borrowed from Rhand" in row["Origin"] for row in sheets["Skill Levels"])
    assert [row["TCH"] for row in sheets["TCH Modifiers"] if "Inferred" in row.get("Origin", "")] == [9, 18]


def test_formulas_and_runs_give_the_worked_values(ada):
    book = ada(
        skills={"Spear": 1, "Sword": 88, "Teaching": 8, "Cooking": 1834},
        cells={"Mental Total": 45, "TCH": 5, "Level": 3, "XP": 620},
        Instructors=[
            {"Instructor": "Maud", "Skill": "Spear", "Skill Level": 11, "TCH": 16, "Teaching": 3},
            {"Instructor": "Ada", "Skill": "Sword"},
        ],
        Class_Sizes=[{"Teaching": at, "Category 1": at + 3, "Category 2": at + 2, "Category 3": 1} for at in (0, 5)],
        calculated=True,
    )
    expected = {
        ("Characters", "Spare XP", "Rolls Alone", "LP Alone"): [[120, 3, pytest.approx(1.35)]],
        ("Skills", "Skill Level", "To Next", "Category"): [[0, 1, 1], [7, 38, 2], [3, 8, None], [20, None, None]],
        ("Instructors", "Extra Rolls", "Pupils Up To", "Effective Teaching", "Class Limit"): [
            [3, 10, 5, 8],
            [-2, 5, 4, 2],
        ],
    }
    built = values(book)
    offseason("advance", book, "--months", 1)
    for shown in (built, values(book), values(recalculated(book))):
        for (sheet, *headers), rows in expected.items():
            assert [[row.get(header) for header in headers] for row in shown[sheet]] == rows


def test_functions_take_the_workbooks_house_rules():
    settings = [["Setting", "Value"], ["Practice Divisor", 2], ["Instructor Share", 1 / 3], ["Point Cost", 10]]
    assert udfs.LP_ROLLS(12, None, None, True, None, settings) == 2
    assert udfs.LP_ROLLS(12, 16, 0.5, None, [["TCH", "Modifier"], [3, 0], [16, 8]]) == 10
    assert udfs.LP_AFFORDABLE(620, 3, True, None, settings) == 2


def test_import_takes_a_skill_level_in_place_of_its_points(ada, tmp_path):
    (source := tmp_path / "skills.csv").write_text("Character,Skill,SL,LPT\nAda,Sword,6,\nAda,Juggling,,9\n")
    offseason("import", book := ada(), source, "--add-abilities")
    assert column(book, "Skills", "LP", "Skill") == {"Sword": 56, "Juggling": 9}


def test_a_handout_shows_what_each_plan_would_gain(ada, tmp_path):
    previews = [
        (PRACTICE, (3, 1.35)),
        (LESSON | {"Share": 0.5}, (7.5, 3.375)),
        (LESSON | {"Skill": "Spear", "Instructor": "Bram"}, (12, 5.4)),
        (LESSON | {"Skill": "Medicine", "Instructor": "Bram"}, (3, 1.35)),
        (BUY, (None, 4)),
        (BUY | {"Amount": 5}, (None, 0)),
    ]
    book = ada(
        *(plan | {"Month": month} for month, (plan, _) in enumerate(previews, start=1)),
        cells={"Player": "Maya", "Mental Total": 45, "Level": 3, "XP": 620},
        others={"Bram": ({"TCH": 10}, {"Spear": 56, "Medicine": 4})},
    )
    offseason("share", book, "--out", tmp_path / "out")
    shown = [(row.get("Rolls"), round(row["Gain"], 6)) for row in values(tmp_path / "out" / "Maya.xlsx")["Plans"]]
    assert shown == [expected for _, expected in previews]


@pytest.mark.parametrize(
    ("cells", "allowed"),
    [({"Activity": each}, True) for each in ("instruction", "practice", "away", "buy")]
    + [({"Activity": each}, False) for each in ("on the job", "dice", "successes", "experience", "risk", "critical")]
    + [({"Activity": "practice", "Equipped": True}, False)],
)
def test_awards_dice_and_equipment_are_the_gms(cells, allowed):
    assert (GAME.why_gm_only(Campaign(GAME).new_row("Plans", cells)) is None) == allowed
