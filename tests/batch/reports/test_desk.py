"""Start, and the values of Sheet, Builder and Lab after a save, read back without recalculating."""

import shutil

import openpyxl
import pytest

from offseason_batch.workbook.pages import KEPT
from tests.support.books import ROOT, editing, make_book, replace_in_part, sheet_part
from tests.support.commands import offseason
from tests.support.lint import lint
from tests.support.office import disagreements
from tests.support.reading import Saved, has_formula

ROWS = {
    "Characters": [
        {"Name": "Odo", "Born": 1200, "Status": "dying"},
        {"Name": "Ada", "Born": 1200},
        {"Name": "Bran", "Born": 1200},
        {"Name": "Maga", "Born": 1200, "Type": "magus", "Int": 2},
        {"Name": "Slow", "Born": 1200, "Updated": 1219, "Routine": "Soldier 5"},
    ],
    "Abilities": [
        {"Character": "Bran", "Ability": "Latin", "XP": 75},
        {"Character": "Maga", "Ability": "Latin", "XP": 75},
        {"Character": "Ada", "Ability": "Bows", "XP": 12},
        {"Character": "Maga", "Ability": "Magic Theory", "XP": 28},
        {"Character": "Maga", "Ability": "Creo", "XP": 15},
    ],
    "Plans": [
        {"Year": 1221, "Season": "Spring", "Character": "Ada", "Activity": "practice", "Subject": "Bows"},
        {"Year": 1221, "Season": "Spring", "Character": "Maga", "Activity": "practice", "Subject": "Magic Theory"},
        {"Year": 1221, "Season": "Autumn", "Character": "Bran", "Activity": "teaching"}
        | {"Subject": "Latin", "Source": "Maga"},
    ],
}


@pytest.fixture(scope="module")
def after_spring(tmp_path_factory):
    book = make_book(tmp_path_factory.mktemp("desk") / "saga.xlsx", rows=ROWS, settings={"Year": 1220})
    with editing(book) as workbook:
        workbook["Sheet"]["B1"] = "ada"
    offseason("advance", book, "--seasons", 1)
    return book


@pytest.fixture
def book(after_spring, tmp_path):
    return tmp_path / shutil.copy(after_spring, tmp_path)


def shown(book, sheet):
    """What each cell shows to a reader that works nothing out."""
    saved = Saved(book)
    return {at: value for at, cell in saved.cells(sheet).items() if (value := saved.value(cell)) not in (None, "")}


def results(book, sheet):
    saved = Saved(book)
    return {saved.value(cell) for cell in saved.cells(sheet).values() if has_formula(cell)}


def start_lines(book):
    return ["|".join(map(str, row.values())) for row in Saved(book).rows("Start").values() if row]


def test_start_does_not_say_that_someone_who_has_left_will_catch_up(tmp_path):
    rows = {
        "Characters": [{"Name": "Ada", "Intelligence": 3}, {"Name": "Gone", "Intelligence": 3}],
        "Events": [{"Week": 2, "Sheet": "Characters", "Name": "Gone", "Column": "Leaves"}],
    }
    book = make_book(tmp_path / "campaign.xlsx", "yags", rows=rows)
    offseason("advance", book, "--weeks", 3)
    assert not [line for line in start_lines(book) if line.startswith("Behind")]


def test_start_gives_the_date_and_what_needs_attention_with_links(after_spring):
    lines = start_lines(after_spring)
    assert lines[:2] == [
        "Ars Magica: the end of Spring 1221",
        "Next comes Summer 1221. 5 characters: 4 active, 1 dying.",
    ]
    dying, failing, behind, *idle = lines[5 : next(at for at, line in enumerate(lines) if line.startswith("To play"))]
    assert (dying[:18], dying[-14:]) == ("Dying|Odo is dying", "|Characters A2")
    assert failing.startswith(
        "Will not go as planned|The news of Autumn 1221 will say that Bran "
    ) and failing.endswith("|Plans A4")
    assert behind.startswith("Behind|Still at the end of 1219: Slow.")
    assert any(line.startswith("Idle|Nothing is planned in Summer, Autumn, Winter 1221 for Ada") for line in idle)
    start = openpyxl.load_workbook(after_spring, read_only=True)["Start"]
    assert start["C6"].value == '=HYPERLINK("#Characters!A2","Characters A2")'
    assert """=HYPERLINK("#'Books Read'!A1","Books Read")""" in [row[0] for row in start.values if row]


def test_a_new_workbook_opens_on_the_steps_to_a_first_run(tmp_path):
    offseason("new", tmp_path / "new.xlsx", "--game", "srp")
    assert [line.partition("|")[0] for line in start_lines(tmp_path / "new.xlsx")[4:6]] == ["Getting going", "Step 1"]
    assert openpyxl.load_workbook(tmp_path / "new.xlsx", read_only=True).active.title == "Start"


def test_the_views_have_their_values_after_a_run(after_spring):
    sheet = shown(after_spring, "Sheet")
    # A season of practice is 4 XP, and scores 2 and 3 cost 15 and 30.
    assert [sheet[at] for at in ("A2", "A18", "C18", "D18", "E18")] == ["Ada", "Bows", "2", 16, 14]
    assert (sheet["A60"], sheet["B60"].endswith("+4 XP (to 2)")) == ("Spring 1221", True)
    # Creo 5, Intelligence 2, Magic Theory just risen to 3, and the usual aura of 3.
    assert shown(after_spring, "Lab")["C10"] == 13
    # A childhood and two packages of five years.
    assert shown(after_spring, "Builder")["G3"] == 15


def test_libreoffice_agrees_with_every_value_that_a_run_gives(after_spring):
    compared, different = disagreements(after_spring)
    assert (different, compared > 200) == ([], True)


def test_the_values_follow_an_undo_and_hidden_working_has_none(book):
    offseason("undo", book)
    sheet = shown(book, "Sheet")
    assert (sheet["D18"], "A60" in sheet, shown(book, "Lab")["C10"], shown(book, "Builder")["G3"]) == (
        12,
        False,
        12,
        15,
    )
    assert "M1" not in shown(book, "Lab")


def test_a_view_with_a_changed_formula_is_blank_and_keeps_that_formula(book):
    replace_in_part(book, sheet_part(book, "Sheet"), b"No character to show", b"Nobody")
    offseason("undo", book)
    assert results(book, "Sheet") == {None}
    assert "Nobody" in openpyxl.load_workbook(book, read_only=True)["Sheet"]["A2"].value


def test_a_view_of_a_row_that_needs_mending_is_blank_and_start_says_where(book):
    with editing(book) as workbook:
        workbook["Abilities"]["C4"], workbook["Start"]["E9"] = "lots", "Snacks: Tom"
    offseason("report", book)
    lines = start_lines(book)
    assert (results(book, "Sheet"), shown(book, "Lab")["C10"]) == ({None}, 13)
    assert (lines[5][:8], lines[5][-13:]) == ("To mend|", "|Abilities C4")
    assert lines[-2:] == [KEPT, "in E9|Snacks: Tom"]


@pytest.fixture
def old(tmp_path):
    return tmp_path / shutil.copy(ROOT / "tests" / "frozen" / "format-1" / "srp.xlsx", tmp_path)


def test_an_upgrade_draws_the_new_start_and_sheet_and_keeps_what_was_typed(old):
    with editing(old) as workbook:
        last = [cell.value for cell in workbook["Characters"]["A"]][-1]
        workbook["Start"]["B7"], workbook["Start"]["D3"], workbook["Sheet"]["B1"] = "We use my skills.", 12, last
    offseason("upgrade", old)
    assert start_lines(old)[-3:] == [KEPT, "in D3|12", "in B7|We use my skills."]
    sheet = shown(old, "Sheet")
    assert (sheet["B1"], sheet["A2"], "Lately" in sheet.values(), lint(old)) == (last, last, True, [])


def test_an_older_start_or_sheet_that_the_gm_has_built_on_stays_theirs(old):
    with editing(old) as workbook:
        workbook["Start"]["D3"], workbook["Sheet"]["H5"] = "=B2+1", "Owes me a sword"
    offseason("upgrade", old)
    offseason("report", old)
    workbook = openpyxl.load_workbook(old, read_only=True)
    assert (workbook["Start"]["D3"].value, workbook["Sheet"]["H5"].value) == ("=B2+1", "Owes me a sword")
    assert [name for name in workbook.sheetnames if "Offseason" in name] == ["Offseason Start", "Offseason Sheet"]
    assert "Lately" in shown(old, "Offseason Sheet").values()
