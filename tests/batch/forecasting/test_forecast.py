from math import sqrt

import openpyxl
import pytest

from offseason_batch.forecasting import trials
from offseason_batch.forecasting.outlook import Spread
from offseason_rules.ars_magica.character.aging_odds import chance_of_living
from tests.support.books import ROOT, editing, make_book, parts, values
from tests.support.commands import offseason, refused
from tests.support.lint import lint_new


def forecast(book, *arguments):
    offseason("forecast", book, *arguments, "--out", book.with_name("ahead.xlsx"))
    return values(book.with_name("ahead.xlsx"))


def within_four_deviations(chance, runs):
    return pytest.approx(float(chance), abs=4 * sqrt(chance * (1 - chance) / runs))


def test_survival_agrees_with_odds_worked_by_hand(tmp_path):
    # One point from death at Aging Score 9, only a die of 0 gives no point: one chance in ten, each year.
    book = make_book(
        tmp_path / "saga.xlsx", rows={"Characters": [{"Name": "=Odo", "Born": 1135, "Decrepitude Points": 74}]}
    )
    (chances,) = forecast(book, "--years", 2, "--runs", 4000)["Chances"]
    assert chances == {
        "Character": "=Odo",
        "1221": within_four_deviations(0.1, 4000),
        "1222": within_four_deviations(0.01, 4000),
    }
    assert openpyxl.load_workbook(tmp_path / "ahead.xlsx")["Chances"]["A2"].data_type == "s"


def test_survival_agrees_with_the_exact_odds_over_twenty_years(tmp_path):
    # Unaging holds Stamina where it is, as the exact odds do.
    roster = [{"Name": f"Elder {at}", "Born": 1170, "Sta": 1, "Virtues": "Unaging"} for at in range(10)]
    active = forecast(make_book(tmp_path / "saga.xlsx", rows={"Characters": roster}), "--years", 20)["Active"]
    for years in (5, 10, 20):
        assert active[years]["Mean"] / 10 == within_four_deviations(chance_of_living(50, 50 + years, stamina=1), 2000)


def test_skills_are_those_of_the_real_rules(book):
    skills = forecast(book, "--years", 5, "--runs", 10)["Skills"]
    # 15 XP and seven Wealthy years of 14 make 113.
    assert {"Character": "Zoë", "Skill": "Single Weapon", "Now": 2, "10%": 6, "Median": 6, "90%": 6} in skills
    assert lint_new(book.with_name("ahead.xlsx")) == []


def test_neither_the_seed_nor_the_number_of_cores_changes_it(covenant, monkeypatch):
    alone = offseason("forecast", covenant, "--years", 5, "--runs", 12).out
    monkeypatch.setattr(trials, "_WORTH_SHARING", 0)
    with editing(covenant) as workbook:
        next(row for row in workbook["Settings"] if row[0].value == "Seed")[1].value = "another"
    assert offseason("forecast", covenant, "--years", 5, "--runs", 12).out == alone


def test_percentiles():
    assert Spread.of(dict.fromkeys(range(1, 101), 2)) == (10, 50, 90)


def test_it_needs_a_length_and_never_writes_over_the_campaign(book):
    assert "--years 10" in refused("forecast", book, expect=2)
    assert "holds a campaign" in refused("forecast", book, "--years", 1, "--out", book)


@pytest.mark.parametrize(("sample", "span", "charts"), [("yags", "--weeks", 3), ("livehack", "--rooms", 5)])
def test_the_terminal_and_the_workbook_lead_with_the_games_own_question(sample, span, charts, tmp_path):
    book, out = ROOT / "samples" / f"{sample}.xlsx", tmp_path / "ahead.xlsx"
    before = book.read_bytes()
    told = offseason("forecast", book, span, 12, "--runs", 25, "--out", out).out
    assert book.read_bytes() == before
    assert "From 25 runs" in told
    assert "out by 20 percentage points" in told
    assert told.split("\n\n")[1].startswith("When they reach their aims")
    assert "active" not in told
    workbook = openpyxl.load_workbook(out)
    assert workbook.sheetnames[:2] == ["Forecast", "Aims"]
    assert workbook["Forecast"]["A4"].value == "When they reach their aims"
    assert len([name for name in parts(out) if name.startswith("xl/charts/chart")]) == charts
    assert lint_new(out) == []
