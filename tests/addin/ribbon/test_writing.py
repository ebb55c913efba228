"""Writing a run into the open workbook, whatever state that is in."""

from tests.addin.excel.excel_model import Excel
from tests.addin.ribbon.pressing import CLOUD, ONE_YEAR, ROWS, backups, on_screen, press, xp
from tests.support.books import make_book, values


def test_what_is_typed_but_unsaved_is_played_and_is_in_the_backup(excel, book):
    excel.type_in("Abilities", "A3:B3", ("Zoë", "Hunt"))
    assert press(excel, "year") == "Run 1: 1 character advanced. It is the end of 1221."
    assert xp(book) == ONE_YEAR
    assert [xp(each) for each in backups(book)] == [{"Bows": 10, "Hunt": None}]
    press(excel, "undo")
    assert xp(book)["Bows"] == 10


def test_a_workbook_in_the_cloud_is_run_with_autosave_off_and_backed_up_on_this_computer(excel, book, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", str(book.parent / "local"))
    excel.pretend(FullName=CLOUD, AutoSaveOn=True)
    own, while_writing = excel.stand_ins(excel.model.workbook), set()
    excel.fail = lambda call: while_writing.add(own["AutoSaveOn"]) if call == "Range.Value2=" else None
    press(excel, "year")
    assert (xp(book), while_writing, excel.book.AutoSaveOn) == (ONE_YEAR, {False}, True)
    assert [xp(each) for each in (book.parent / "local" / "Offseason").rglob("0001*.xlsx")] == [{"Bows": 10}]


def test_text_stays_text(excel, book, windows):
    notes = ["=1+1", "3-4", "007", "TRUE", "'Tis", "+Odo", "50%"]
    windows.clipboard = "Name\tBorn\tNotes\n" + "".join(f"Grog {at}\t1200\t{each}\n" for at, each in enumerate(notes))
    press(excel, "paste")
    assert [row.get("Notes") for row in values(book, "Characters")["Characters"]] == [None, *notes]


def test_an_import_asks_where_the_command_would_need_a_flag(excel, book, windows):
    windows.clipboard = "Character\tAbility\tXP\nZoë\tBows\t30\nZoë\tQuoits\t5\n"
    press(excel, "paste")
    assert xp(book) == {"Bows": 30, "Quoits": 5}
    assert [each.splitlines()[-1].split()[0] for each in windows.questions] == ["Add", "Overwrite", "Import"]


def test_a_write_that_fails_part_of_the_way_is_taken_back(excel, book, tmp_path):
    # The first run makes tables grow and the undo makes them shrink. Each must add Roster, as its last step.
    for button, failures in {
        "year": [("ListObject.Resize", 2), ("Range.Formula=", 1), ("Range.Value2=", 4), ("Worksheet.Name=", 1)],
        "undo": [("Range.Value2=", 2), ("Worksheet.Name=", 1)],
    }.items():
        excel.book.Worksheets("Roster").Delete()
        before, saved = on_screen(excel, tmp_path), book.read_bytes()
        for failure in failures:
            excel.calls.clear()
            excel.fail = lambda call, at=failure: "Out of memory." if (call, excel.calls.count(call)) == at else None
            assert press(excel, button).endswith("Out of memory.\n\nThe workbook has been put back as it was.")
            assert (on_screen(excel, tmp_path), book.read_bytes()) == (before, saved), (button, failure)
        excel.fail = {}.get
        assert "run 1" in press(excel, button).lower()


def test_if_it_cannot_be_put_back_the_gm_is_sent_to_the_backup(excel, book, original):
    excel.fail = lambda call: "Gone." if call == "Range.Value2=" and excel.calls.count(call) > 2 else None
    told = press(excel, "year")
    (backup,) = backups(book)
    assert f"Close it without saving, and open {backup}" in told
    assert (xp(backup), book.read_bytes()) == ({"Bows": 10}, original.read_bytes())


def test_a_layout_or_a_save_that_excel_refuses_does_not_cost_the_run(excel, tmp_path):
    excel.fail = {"Range.RowHeight=": "No.", "Workbook.Save": "The disk is full."}.get
    told = press(excel, "year")
    assert "News is written, but Excel refused part of its layout: No." in told
    assert "Save it yourself: The disk is full." in told
    assert xp(excel.copy_to(tmp_path / "copy.xlsx")) == ONE_YEAR


def test_rows_that_a_filter_hides_are_written_too(excel, book):
    roster = excel.book.Worksheets("Roster")
    roster.Range("A5:B6").AutoFilter(2, ">99")
    assert roster.FilterMode
    assert "The filter on Roster was cleared" in press(excel, "year")
    assert (roster.Range("A6").Value, roster.FilterMode) == ("Zoë", False)


def test_a_number_does_not_stay_in_a_cell_formatted_as_a_date(excel, book):
    excel.book.Worksheets("Abilities").Range("A3:F9").NumberFormat = "d-mmm"
    assert press(excel, "year") == "Run 1: 1 character advanced. It is the end of 1221."
    assert xp(book) == ONE_YEAR


def test_calls_grow_with_blocks_and_not_with_cells(tmp_path):
    def calls(characters):
        names = [f"Grog {number:02}" for number in range(characters)]
        # A run changes every other row of Abilities.
        rows = {
            "Characters": [{**ROWS["Characters"][0], "Name": name} for name in names],
            "Abilities": [{"Character": name, "Ability": each, "XP": 5} for name in names for each in ("Bows", "Ride")],
        }
        excel = Excel(make_book(tmp_path / f"{characters}.xlsx", rows=ROWS | rows, settings={"Year": 1220}))
        assert press(excel, "year").startswith(f"Run 1: {characters} characters")
        return len(excel.calls)

    assert calls(30) <= calls(3) + 10


def test_a_long_run_shows_its_progress(excel):
    shown = []
    excel.fail = lambda call: (
        shown.append(excel.model.application.status_bar) if call == "Application.StatusBar=" else None
    )
    press(excel, "date", "1224")
    assert [each for each in shown if "%" in str(each)] == [f"Offseason: advancing… {n}%" for n in (25, 50, 75, 100)]
