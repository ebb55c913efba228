"""What the buttons tell the GM: refusals, problems and help."""

import re

import openpyxl

from offseason_addin import ribbon
from offseason_addin.excel import dialogs
from offseason_addin.excel.buttons import BUTTONS
from offseason_addin.functions import all_functions
from tests.addin.excel.excel_model import Excel
from tests.addin.ribbon.pressing import backups, on_screen, press
from tests.support.books import make_book


def test_bad_input_gets_a_plain_message_and_no_change(excel, book, original, tmp_path, windows):
    before = on_screen(excel, tmp_path)
    excel.fail = {"Application.Interactive=": "Exception occurred."}.get
    assert "a cell is still being edited" in press(excel, "year")
    excel.fail = {"Workbook.SaveCopyAs": "The disk is full."}.get
    assert press(excel, "year").endswith("so nothing was run: The disk is full.")
    excel.fail = {}.get
    excel.pretend(ReadOnly=True)
    assert all("is read-only" in press(excel, button) for button in ("year", "undo", "date", "recruit", "import"))
    assert "has no problems" in press(excel, "check")
    excel.pretend(ReadOnly=False)
    excel.book.Worksheets("Ledger").Protect()
    assert "is protected: Ledger." in press(excel, "year")
    excel.book.Worksheets("Ledger").Unprotect()
    assert press(excel, "date", False) == ""
    assert '"soon" is not a whole number' in press(excel, "date", "soon")
    assert "is not a date of this game" in press(excel, "date", "Easter 1222")
    assert "Spring 1220 is over" in press(excel, "date", "Spring 1220")
    assert "holds no text" in press(excel, "paste")
    windows.clipboard, windows.says_yes = "Name\tBorn\nOdo\t1200\n", False
    assert press(excel, "paste") == ""
    assert "Odo" in windows.questions[0]
    assert (on_screen(excel, tmp_path), book.read_bytes(), backups(book)) == (before, original.read_bytes(), [])


def test_a_workbook_that_is_not_ours_is_left_alone(tmp_path):
    excel = Excel()
    assert press(excel, "check").startswith("Open your campaign's workbook first")
    excel.model.add_workbook()
    assert "as an .xlsx or .xlsm file first" in press(excel, "year")
    openpyxl.Workbook().save(tmp_path / "taxes.xlsx")
    excel = Excel(tmp_path / "taxes.xlsx")
    assert "not an Offseason workbook" in press(excel, "year")
    assert [call for call in excel.calls if call.startswith(("Range.", "Workbook.Save"))] == ["Workbook.SaveCopyAs"]


def test_a_game_without_a_calendar_says_so(tmp_path):
    excel = Excel(make_book(tmp_path / "dungeon.xlsx", "livehack"))
    assert "Advance one turn" in press(excel, "year")


def test_check_links_each_problem_to_its_cell_until_it_is_mended(excel, book, original):
    excel.type_in("Abilities", "B2:B2", ("Single Wepon",))
    assert 'Abilities!B2: unknown Ability "Single Wepon"' in press(excel, "year")
    for _ in range(2):
        assert press(excel, "check") == "René's saga.xlsx has 1 problem."
        sheet = excel.book.ActiveSheet
        assert [(link.Range.Value, link.SubAddress) for link in sheet.Hyperlinks] == [
            ("Abilities!B2", "'Abilities'!B2")
        ]
        assert (sheet.Name, "Single Wepon" in sheet.Range("B6").Value) == ("Problems", True)
    excel.pretend(ReadOnly=True)
    assert "Abilities!B2: unknown" in press(excel, "check")
    excel.pretend(ReadOnly=False)
    excel.type_in("Abilities", "B2:B2", ("Bows",))
    assert "has no problems" in press(excel, "check")
    assert "Problems" not in [sheet.Name for sheet in excel.book.Worksheets]
    assert book.read_bytes() == original.read_bytes()


def test_what_the_gm_types_on_problems_is_kept(excel):
    excel.type_in("Abilities", "B2:B2", ("Single Wepon",))
    press(excel, "check")
    excel.type_in("Problems", "C6:C6", ("Ask Ann",))
    excel.type_in("Abilities", "B2:B2", ("Bows",))
    press(excel, "check")
    assert "Ask Ann" in {value for row in excel.book.Worksheets("Problems").UsedRange.Value for value in row}


def test_a_report_too_long_for_a_message_opens_whole(windows, monkeypatch):
    report = "\n".join(f"Grog {number}" for number in range(40))
    told = dialogs.fit_to_box(report)
    (page,) = windows.pages
    assert (len(told.splitlines()) < 30, told.endswith(str(page))) == (True, True)
    assert page.read_text(encoding="utf-8-sig") == report

    def full(**_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(dialogs, "mkdtemp", full)
    assert dialogs.fit_to_box(report).endswith("could not be shown: No space left on device.")
    assert ribbon.press("help", None).endswith("No space left on device.")


def test_help_opens_a_page_with_every_button_and_function(windows):
    assert ribbon.press("help", None) == ""
    page = windows.pages[0].read_text(encoding="utf-8")
    assert all(button.label in page for button in BUTTONS)
    assert re.findall(r'<h3 id="(\w+)">', page) == [function.name.lower() for function in all_functions()]
