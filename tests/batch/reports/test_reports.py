"""The News, Seasons and Roster sheets, read back by openpyxl."""

import shutil

import openpyxl
import pytest
from openpyxl.worksheet.table import Table

import offseason_batch
from offseason_batch import limits
from offseason_batch.reports.cast import cast_of
from offseason_batch.workbook.pages import KEPT
from offseason_batch.workbook.workbook import Workbook
from offseason_batch.xlsx.cells import SheetReader
from tests.support.books import editing, make_book, type_rows
from tests.support.commands import offseason
from tests.support.lint import lint
from tests.support.office import resaved
from tools.build_workbooks import sample_path

REPORTS = ["News", "Seasons", "Roster"]
YELLOW, RED, GREY = "FFE699", "FFC7CE", "EDF0F3"


def plan(year, season, who, activity, **cells):
    return {"Year": year, "Season": season, "Character": who, "Activity": activity, **cells}


@pytest.fixture(scope="module")
def after_spring(tmp_path_factory):
    rows = {
        "Characters": [{"Name": name, "Born": 1200} for name in ("Ada", "Bran", "=Cole", "Dunn")],
        "Abilities": [
            {"Character": "Ada", "Ability": "Bows", "XP": 12},
            {"Character": "Bran", "Ability": "Latin", "XP": 75},
            {"Character": "=Cole", "Ability": "Latin", "XP": 75},
        ],
        "Plans": [
            plan(1221, "Spring", "Ada", "practice", Subject="Bows"),
            plan(1221, "Summer", "Ada", "practice", Subject="Bows"),
            plan(1221, "Autumn", "Bran", "teaching", Subject="Latin", Source="=Cole"),
        ],
        "Events": [{"Year": 1221, "Season": "Spring", "Name": "Dunn", "Column": "Status", "Value": "dead"}],
    }
    book = make_book(tmp_path_factory.mktemp("reports") / "saga.xlsx", rows=rows, settings={"Year": 1220})
    offseason("advance", book, "--seasons", 1)
    return book


@pytest.fixture
def book(after_spring, tmp_path):
    return shutil.copy(after_spring, tmp_path / "saga.xlsx")


def sheet_of(book, name):
    workbook = openpyxl.load_workbook(book, read_only=True)
    return [list(row) for row in workbook[name].iter_rows()]


def grid(book, name):
    """{(row's name, header): cell}"""
    header, *rows = sheet_of(book, name)[4:]
    return {(row[0].value, top.value): cell for row in rows for top, cell in zip(header, row, strict=False) if row}


def lines(book, name):
    return [tuple(cell.value for cell in row[:2]) for row in sheet_of(book, name)[5:]]


def shown(cell):
    return cell.value, cell.fill.fgColor.rgb[2:] if cell.fill.patternType else None


def test_seasons_shows_what_was_gained_what_will_be_gaps_and_failures(book):
    cells = grid(book, "Seasons")
    # Practice is Quality 4, and a score of 2 takes 15 XP.
    assert shown(cells["Ada", "Spring 1221"]) == ("practised Bows → +4 XP (to 2)", GREY)
    assert shown(cells["Ada", "Summer 1221 (next)"]) == ("practice: Bows → +4 XP", None)
    assert shown(cells["Ada", "Autumn 1221"]) == ("nothing planned", YELLOW)
    # A teacher whose score is no higher than the pupil's has nothing to teach.
    text, fill = shown(cells["Bran", "Autumn 1221"])
    assert (text.startswith("teaching: Latin (=Cole)"), "\n! " in text, fill) == (True, True, RED)
    assert lint(book) == []


def test_seasons_keeps_what_earlier_runs_did_however_the_ledger_is_sorted(book):
    offseason("advance", book, "--seasons", 1)
    with editing(book) as workbook:
        rows = [[cell.value for cell in row] for row in workbook["Ledger"].iter_rows(min_row=2)]
        for row, held in zip(workbook["Ledger"].iter_rows(min_row=2), reversed(rows), strict=True):
            for cell, value in zip(row, held, strict=True):
                cell.value, cell.data_type = value, "s" if isinstance(value, str) else "n"
    offseason("report", book)
    cells = grid(book, "Seasons")
    assert [cells["Ada", f"{each} 1221"].value for each in ("Spring", "Summer")] == [
        "practised Bows → +4 XP (to 2)",
        "practised Bows → +4 XP",
    ]


def test_a_plan_that_check_refuses_is_red_and_no_gain_is_promised(book):
    type_rows(book, "Plans", plan(1221, "Summer", "Ada", "practice", Subject="Bwos"))
    offseason_batch.report(book)
    text, fill = shown(grid(book, "Seasons")["Ada", "Summer 1221 (next)"])
    assert ("Bwos" in text, "XP" in text, fill) == (True, False, RED)
    assert "offseason check" in sheet_of(book, "Seasons")[2][0].value


def test_roster_has_scores_as_numbers_and_names_as_text(book):
    cells = grid(book, "Roster")
    assert [cells[key].value for key in (("Ada", "Bows"), ("Bran", "Latin"), ("Ada", "Latin"))] == [2, 5, None]
    assert cells["=Cole", "Name"].data_type == "s"
    assert openpyxl.load_workbook(book)["Roster"].auto_filter.ref == "A5:G9"


def test_news_puts_a_death_first_and_outlasts_a_command_that_is_no_run(book):
    news = lines(book, "News")
    assert news[0][1].startswith("Run 1:")
    assert (news[1][1], news[-1]) == ("Dunn is dead (1221)", ("Gains", "Ada: Bows 1 → 2"))
    for number in range(2):
        offseason("recruit", book, f"Recruit {number}", "--packages", "Social Childhood, Soldier 5")
    later = lines(book, "News")
    assert (later[0][0], later[-len(news) :]) == ("Since then", news)
    assert ["Recruit 0" in str(later), "Recruit 1" in str(later)] == [False, True]


def test_undo_rewrites_every_report_with_its_date(book):
    assert all("at the end of Spring 1221" in sheet_of(book, name)[1][0].value for name in REPORTS)
    offseason("undo", book)
    assert all("at the end of 1220" in sheet_of(book, name)[1][0].value for name in REPORTS)
    assert grid(book, "Roster")["Ada", "Bows"].value == 1


def test_what_a_gm_types_is_moved_to_the_foot_told_once_and_kept_until_cleared(book):
    with editing(book) as workbook:
        workbook["Seasons"]["D6"] = "ask Maya about the hunt"
        # Another character has this score, so only its place shows that it was typed.
        workbook["Roster"]["F6"] = 5
        workbook["News"]["D2"] = "=1+1"
    told = offseason("advance", book, "--seasons", 1).out
    assert all(cell in told for cell in ("Seasons!D6", "Roster!F6", "News!D2"))
    assert "What you typed" not in offseason("advance", book, "--seasons", 1).out
    assert lines(book, "Seasons")[-2:] == [(KEPT, None), ("Ada, Autumn 1221", "ask Maya about the hunt")]
    assert lines(book, "Roster")[-1] == ("Ada, Bows", 5)
    assert lines(book, "News")[-1] == ("in D2", "=1+1")
    with editing(book) as workbook:
        workbook["Seasons"].cell(workbook["Seasons"].max_row, 2).value = None
    offseason("report", book)
    assert KEPT not in str(lines(book, "Seasons"))
    assert lint(book) == []


def test_sorting_and_saving_by_libreoffice_are_not_taken_for_typing(book):
    assert offseason("report", copy := resaved(book)).out == "The reports are up to date.\n"
    assert lint(copy) == []
    with editing(book) as workbook:
        for ada, bran in zip(workbook["Roster"][6], workbook["Roster"][7], strict=True):
            ada.value, bran.value = bran.value, ada.value
    assert offseason("report", book).out == "The reports are up to date.\n"


def test_a_gms_own_sheet_of_that_name_is_never_taken_over(book):
    with editing(book) as workbook:
        del workbook["Roster"]
        workbook.create_sheet("roster")["A1"] = "who brings snacks"
    assert 'Ours is called "Offseason Roster"' in offseason("report", book).out
    assert "Ours is called" not in offseason("report", book).out
    assert [[cell.value for cell in row] for row in sheet_of(book, "roster")] == [["who brings snacks"]]
    assert grid(book, "Offseason Roster")["Ada", "Bows"].value == 2


def test_a_report_with_an_excel_table_on_it_is_left_and_the_gm_is_told(book):
    with editing(book) as workbook:
        workbook["News"].add_table(Table(displayName="Mine", ref="A5:B7"))
    assert "News is not up to date" in offseason("advance", book, "--seasons", 1).out
    assert lines(book, "News")[0][1].startswith("Run 1:")


def test_past_the_limit_a_report_says_so_and_a_class_still_counts_everyone(tmp_path, monkeypatch):
    names = [f"Pupil {number}" for number in range(3)]
    rows = {
        "Characters": [{"Name": name, "Born": 1200} for name in ("Idler", *names, "Tutor")],
        "Routines": [
            {"Routine": "Guard", "Vocational": "Brawl", "Practice": "Bows", "Exposure 1": "Ride", "Exposure 2": "Swim"}
        ],
        "Abilities": [
            {"Character": "Tutor", "Ability": "Latin", "XP": 75},
            {"Character": "Tutor", "Ability": "Teaching", "XP": 5},
        ],
        "Plans": [plan(1221, "Spring", name, "teaching", Subject="Latin", Source="Tutor") for name in names],
    }
    rows["Characters"][0]["Routine"] = "Guard"
    book = make_book(tmp_path / "saga.xlsx", rows=rows, settings={"Year": 1220})
    monkeypatch.setattr(limits, "REPORT_CHARACTERS", 1)
    played = cast_of(Workbook(book).campaign).campaign
    assert (played.is_character("Pupil 2"), played.is_character("Idler")) == (True, False)
    offseason("report", book)
    assert "of your 5" in sheet_of(book, "Seasons")[2][0].value
    # Com 0 + Teaching 1 + 3. With one pupil it would be 6 more.
    assert lines(book, "Seasons") == [("Pupil 0", "teaching: Latin (Tutor) → +4 XP")]


def test_a_run_does_not_read_the_older_rows_of_a_long_ledger(covenant, monkeypatch):
    offseason("advance", covenant, "--years", 12)
    read, lines = [], SheetReader.lines

    def counted(reader, skim=None):
        for line in lines(reader, skim):
            read.append(reader.name)
            yield line

    monkeypatch.setattr(SheetReader, "lines", counted)
    offseason("advance", covenant, "--seasons", 1)
    assert 0 < read.count("Ledger") < len(sheet_of(covenant, "Ledger")) / 4
    assert "XP" in grid(covenant, "Seasons")["Hob Carter", "Rest of 1232"].value


@pytest.mark.parametrize("game", ["yags", "learning-points", "livehack", "srp"])
def test_each_game_has_its_reports_and_its_handouts_have_none(game, tmp_path):
    book = shutil.copy(sample_path(game), tmp_path / "book.xlsx")
    assert openpyxl.load_workbook(book, read_only=True).sheetnames[1:4] == REPORTS
    assert "What you typed" not in offseason("advance", book, "--periods", 2).out
    gains = {shown(cell)[1] for cell in grid(book, "Seasons").values() if "→" in str(cell.value)}
    assert gains >= {GREY, None}
    offseason("share", book, "--out", tmp_path / "out")
    handouts = [openpyxl.load_workbook(each, read_only=True) for each in (tmp_path / "out").glob("*.xlsx")]
    assert {set(REPORTS).isdisjoint(each.sheetnames) for each in handouts} == {True}


def test_a_name_replaced_throughout_the_workbook_is_not_taken_for_typing(book):
    with editing(book) as workbook:
        cells = (cell for sheet in workbook for row in sheet.iter_rows() for cell in row)
        for cell in cells:
            if isinstance(cell.value, str) and "Ada" in cell.value:
                cell.value = cell.value.replace("Ada", "Adela")
        workbook["Seasons"]["B6"] = "Adela was ill"
    told = offseason("advance", book, "--years", 2).out
    assert [line.split(" changes")[0] for line in told.splitlines() if "you typed" in line] == [
        "  What you typed in Seasons!B6"
    ]
