"""Mistakes named by cell, the live odds, and a player's handout."""

import pytest

from offseason_addin import udfs
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.srp.game import GAME
from tests.support.books import column, values
from tests.support.commands import offseason, refused
from tests.support.office import recalculated

HELD = {"Sword": 18, "Lore": 12, "Swim": 13, "Ride": 4}
ROLL = {"Activity": "roll", "Subject": "Sword"}
READ = {"Activity": "training", "Source": "Herbal"}


@pytest.mark.parametrize(
    ("plans", "more", "said"),
    [
        ([ROLL | {"Subject": "Swrod"}], {}, 'Plans!D2: unknown skill "Swrod". Did you mean "Sword"?'),
        ([ROLL | {"Subject": "Bow"}], {}, "Plans!D2: Ada does not hold Bow"),
        ([ROLL | {"Die": 21}], {}, "Plans!G2: Die must be a whole number from 1 to 20"),
        ([ROLL | {"Die": 3, "Character": "Work"}], {}, "Plans!G2: a die is one character's"),
        ([ROLL | {"Die": 3}, ROLL | {"Activity": "critical", "Die": 4}], {}, "Plans!G3: a skill has one die"),
        ([ROLL, ROLL | {"Activity": "automatic"}], {}, "Plans!D3: a skill has one roll a season"),
        ([ROLL | {"ER": 2}], {}, "Plans!F2: roll takes no ER"),
        ([{"Activity": "level", "Subject": "actve"}], {}, 'Plans!D2: unknown level "actve". Did you mean "active"?'),
        ([{"Activity": "ability", "Subject": "Spirit"}], {}, "Plans!D2: ER never raise Spirit"),
        ([READ, READ | {"Source": "Sun"}], {}, "Plans!C3: a season has one such plan"),
        ([READ | {"Subject": "Sword"}], {}, "Plans!D2: Herbal does not teach Sword"),
        ([READ | {"Die": 5}], {}, "Plans!D2: name the skill that the die was rolled for"),
        ([], {"routine": {"Skills": "Sword; Rdie"}}, 'Routines!D2: unknown skill "Rdie"'),
        ([], {"routine": {"Abilities": "hits"}}, "Routines!F2: ER never raise hits"),
        ([], {"Ability_List": [{"Ability": "Spirit"}]}, "Ability List!A7: ER never raise Spirit"),
        ([], {"Sources": [{"Source": "Tome", "Kind": "text", "Skills": "Lore"}]}, "Sources!D2: a text needs a Limit"),
        ([], {"Sources": [{"Source": "Sun", "Kind": "god", "Skills": "Lore", "Limit": 9}]}, "Sources!D2: only a text"),
        ([], {"cells": {"Spirit Rose": 1220}}, "Characters!J2: this is a season's number"),
        ([], {"settings": {"Usual Level": "idle"}}, 'Settings!B6: unknown level "idle"'),
    ],
)
def test_a_mistake_is_named_by_its_cell(ada, plans, more, said):
    assert said in refused("advance", ada(HELD, *plans, **more), "--seasons", 1).replace("'!", "!")


def test_what_may_be_an_oversight_is_a_warning(ada):
    book = ada(
        {"Sword": 18},
        ROLL | {"Season": 0},
        routine={"Abilities": "Focus"},
        Abilities=[{"Character": "Ada", "Ability": "Focus"}],
    )
    said = offseason("check", book).err
    assert "Skills!B2: Ada has no DAM on Abilities, so it counts as 0" in said
    assert "Abilities!D2: Ada is saving for Focus" in said
    assert "Plans!A2: Ada has already lived season 0" in said


def test_formulas_functions_and_runs_agree(ada):
    cases = {
        f"At {score} {modifier}": (score, modifier) for score in (-2, 3, 17, 18, 19, 24) for modifier in (-2, -1, 3, 22)
    }
    book = ada(
        {},
        settings={"Sure Total": 19},
        calculated=True,
        Characters=[{"Name": name} for name in cases],
        Abilities=[{"Character": name, "Ability": "DAM", "Modifier": each[1]} for name, each in cases.items()],
        Skills=[{"Character": name, "Skill": "Sword", "Score": each[0]} for name, each in cases.items()],
    )
    settings = [["Setting", "Value"], ["Sure Total", 19]]
    built = values(book, "Skills")
    offseason("advance", book, "--seasons", 1)
    for shown in (built, values(book, "Skills"), values(recalculated(book), "Skills")):
        assert len(shown["Skills"]) == len(cases)
        for row in shown["Skills"]:
            score, modifier = cases[row["Character"]]
            assert row["Chance"] == pytest.approx(udfs.SRP_CHANCE(score, modifier, settings))
            mean = udfs.SRP_SEASONS_TO(score, score + 1, modifier, False, settings)
            assert row["Seasons"] == (mean if mean == "never" else pytest.approx(mean, abs=0.005))


def test_a_handout_shows_what_each_plan_would_gain(ada, tmp_path):
    previews = [
        (ROLL, "+1 at 25%"),
        ({"Activity": "automatic", "Subject": "Ride"}, "+1"),
        ({"Activity": "automatic", "Subject": "Lore"}, "nothing: too high"),
        (READ | {"Subject": "Lore"}, "1 tied ER: +1 at 55%"),
        (READ | {"Subject": "Swim"}, "nothing: at its limit"),
        ({"Activity": "ability", "Subject": "DAM"}, "+1, and to its skills, with 4 more ER"),
        ({"Activity": "ability", "Subject": "Focus"}, "nothing: no room under a Maximum"),
        ({"Activity": "save", "ER": 2}, "up to 2 ER saved"),
    ]
    plans = [plan | {"Season": season} for season, (plan, _) in enumerate(previews, start=1)]
    book = ada(HELD, *plans, cells={"Player": "Maya", "Saved ER": 11}, abilities={"Focus": {"Modifier": -1}})
    offseason("share", book, "--out", tmp_path / "out")
    assert [row["Gain"] for row in values(tmp_path / "out" / "Maya.xlsx")["Plans"]] == [gain for _, gain in previews]


@pytest.mark.parametrize(
    ("cells", "allowed"),
    [({"Activity": each}, True) for each in ("roll", "automatic", "training", "save", "ability")]
    + [({"Activity": each}, False) for each in ("level", "critical", "spirit")]
    + [({"Activity": "roll", "Die": 20}, False)],
)
def test_levels_criticals_spirit_and_dice_are_the_gms(cells, allowed):
    assert (GAME.why_gm_only(Campaign(GAME).new_row("Plans", cells)) is None) == allowed


def test_a_roster_may_have_a_column_for_each_ability_and_skill(ada, tmp_path):
    (roster := tmp_path / "roster.csv").write_text("Name,Spirit,dam,Learn,Sword,Ride\nAda,3,+4,0,19,\nBo,1,-1,2,-,7\n")
    book = ada({"Sword": 18}, Abilities=[{"Character": "Ada", "Ability": "DAM", "Modifier": 3, "Maximum": 5}])
    assert 'roster.csv!E2: "Ada / Sword" is already at Skills!A2' in refused("import", book, roster)
    offseason("import", book, roster, "--replace")
    assert column(book, "Skills", "Score", "Character", "Skill") == {("Ada", "Sword"): 19, ("Bo", "Ride"): 7}
    assert [tuple(row.values()) for row in values(book)["Abilities"]] == [
        ("Ada", "DAM", 4, 5, 5),
        ("Ada", "Learn", 0),
        ("Bo", "DAM", -1),
        ("Bo", "Learn", 2),
    ]
