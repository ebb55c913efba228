"""Workbooks that a button must make or upgrade as a file."""

import shutil
from pathlib import Path

import pytest

from tests.addin.excel.excel_model import MACROS_RUN_UNASKED, Excel
from tests.addin.ribbon.pressing import CLOUD, cells, press
from tests.support.books import ROOT, column
from tests.support.commands import offseason


def test_new_makes_a_campaign_and_opens_it_and_never_overwrites(tmp_path):
    excel, path = Excel(), tmp_path / "dungeon.xlsx"
    assert press(excel, "new", "LiveHack", str(tmp_path / "dungeon")) == ""
    assert (excel.book.FullName, column(path, "Settings", "Value", "Setting")["Game"]) == (str(path), "livehack")
    assert "never overwritten" in press(excel, "new", "livehack", str(path))
    assert "yags" in press(excel, "new", "yag")


def test_a_new_campaign_on_onedrive_is_saved_there_by_excel():
    excel = Excel()
    excel.fail = {"Workbook.SaveAs": "You are offline."}.get
    assert (
        press(excel, "new", "srp", CLOUD) == "Use Save As to keep Unsaved saga.xlsx. Excel could not: You are offline."
    )
    assert excel.book.Name == "Unsaved saga.xlsx"


@pytest.fixture
def released(tmp_path):
    """A workbook that release 1.0.0 made, and what the command makes of it."""
    (tmp_path / "file").mkdir()
    frozen = ROOT / "tests" / "frozen" / "format-1" / "srp.xlsx"
    book, file = (Path(shutil.copy(frozen, folder)) for folder in (tmp_path, tmp_path / "file"))
    offseason("advance", file, "--periods", 1)
    return book, cells(file)


def test_an_older_workbook_is_closed_once_for_its_upgrade(released):
    book, expected = released
    excel, security = Excel(book), []
    own = excel.stand_ins(excel.model.application)
    excel.fail = lambda call: security.append(own["AutomationSecurity"]) if call == "Workbooks.Open" else None
    assert "upgraded to Format" in press(excel, "turn")
    assert cells(book) == expected
    assert security[0] != MACROS_RUN_UNASKED == own["AutomationSecurity"]
    press(excel, "turn")
    assert excel.calls.count("Workbook.Close") == 1


def test_a_style_that_the_workbook_lacks_is_added(tmp_path):
    excel = Excel(shutil.copy(ROOT / "tests" / "frozen" / "format-1" / "srp.xlsx", tmp_path))
    excel.type_in("Skills", "A2:A2", ("Nobody",))
    press(excel, "check")
    problem = excel.book.Worksheets("Problems").Range("B6")
    # Excel gives a colour as blue, green, red.
    assert (problem.Interior.Color, problem.Font.Color, problem.WrapText) == (0xCEC7FF, 0x06009C, True)
    assert excel.book.Worksheets("Problems").PageSetup.PrintTitleRows == "$5:$5"


def test_an_older_workbook_in_the_cloud_is_upgraded_as_a_copy(released, tmp_path):
    book, expected = released
    before, excel = book.read_bytes(), Excel(book)
    excel.pretend(FullName=CLOUD)
    assert "Go on with new.xlsx" in press(excel, "turn", str(tmp_path / "new.xlsx"))
    assert (cells(tmp_path / "new.xlsx"), book.read_bytes(), excel.book.Name) == (expected, before, "new.xlsx")
