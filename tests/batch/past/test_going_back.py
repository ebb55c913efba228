"""Undo keeps the past's circumstances, and all that the GM has typed. Odo's year gives 7 in Single Weapon."""

import openpyxl
import pytest

from offseason_batch import OffseasonError
from offseason_batch.past.opening import campaign_at
from offseason_batch.workbook.workbook import Workbook
from tests.support.books import cell_in, column, editing, make_book, type_rows, values, xp_in
from tests.support.commands import offseason, refused
from tests.support.lazy_books import opened
from tests.support.office import recalculated

STORY = {"Year": 1221, "Character": "Odo", "Activity": "story", "Subject": "Ride", "Amount": 5}
NEWCOMER = {"Name": "Ada", "Born": 1200, "Routine": "Guard"}


def rename(book, old, new, ledger=False):
    with editing(book) as workbook:
        for sheet in (sheet for sheet in workbook if ledger or sheet.title != "Ledger"):
            for cell in (
                cell for row in sheet for cell in row if isinstance(cell.value, str) and cell.data_type != "f"
            ):
                cell.value = cell.value.replace(old, new)


@pytest.fixture
def corrected(book):
    """Odo's 77 is corrected to 90 at the end of 1221, and 1222 is played."""
    offseason("advance", book, "--years", 1)
    with editing(book) as workbook:
        workbook["Abilities"]["C2"] = 90
    assert "Odo / Single Weapon: XP 77 → 90" in offseason("advance", book, "--years", 1).out
    return book


def test_an_edit_is_dated_in_the_ledger_and_becomes_an_event(corrected):
    (edit,) = (row for row in values(corrected, "Ledger")["Ledger"] if row["Why"] == "edited by hand")
    assert (edit["Year"], edit["Before"], edit["After"]) == (1222, 77, 90)
    offseason("undo", corrected, "--to", 1220)
    (event,) = values(corrected, "Events")["Events"]
    assert (event["Year"], event["Name"], event["Value"]) == (1222, "Odo / Single Weapon", 90)
    assert xp_in(corrected)["Odo", "Single Weapon"] == 70
    offseason("advance", corrected, "--to", 1223)
    assert xp_in(corrected)["Odo", "Single Weapon"] == 90 + 14


def test_undoing_one_run_leaves_the_edit_that_it_started_from_in_its_cell_but_still_dated(corrected):
    offseason("undo", corrected)
    assert (xp_in(corrected)["Odo", "Single Weapon"], values(corrected, "Events")["Events"]) == (90, [])
    offseason("undo", corrected)
    assert (xp_in(corrected)["Odo", "Single Weapon"], len(values(corrected, "Events")["Events"])) == (70, 1)


def test_the_memory_survives_a_save_by_libreoffice(corrected):
    with editing(corrected) as workbook:
        cell_in(workbook["Characters"], "Longevity", 2).value = 3
    saved = recalculated(corrected)
    assert offseason("advance", saved).out.endswith("in the Ledger\n  Odo: Longevity blank → 3\n")
    assert "Nothing differs" in offseason("replay", saved, "--from", 1221).out
    assert "Left as it is" not in offseason("undo", saved, "--to", 1220).out


def test_the_campaign_at_an_earlier_date(corrected):
    def odo_at(year):
        return campaign_at(Workbook(corrected, with_ledger=True), year).find("Abilities", "Odo", "Single Weapon")

    assert [odo_at(year).cells["XP"] for year in (1220, 1221, 1222)] == [70, 90, 97]
    for year, said in ((1219, "no further than the end of 1220"), (1223, "has not ended")):
        with pytest.raises(OffseasonError, match=said):
            odo_at(year)


def test_an_edit_over_an_award_for_the_coming_year_is_not_given_twice(book):
    type_rows(book, "Plans", STORY | {"Year": 1222, "Subject": "Single Weapon"})
    offseason("advance", book, "--years", 1)
    with editing(book) as workbook:
        workbook["Abilities"]["C2"] = 90
    offseason("advance", book, "--years", 1)
    offseason("undo", book, "--to", 1220)
    offseason("advance", book, "--to", 1222)
    assert xp_in(book)["Odo", "Single Weapon"] == 97


def test_an_edit_that_no_run_has_seen_stays_in_its_cell(book):
    offseason("advance", book, "--years", 1)
    offseason("advance", book, "--years", 1)
    with editing(book) as workbook:
        cell_in(workbook["Characters"], "Living Conditions", 2).value = 2
    rename(book, "Zoë", "Zoe Red")
    offseason("undo", book)
    assert column(book, "Characters", "Living Conditions", "Name") == {"Odo": 2, "Zoe Red": None}
    assert (xp_in(book)["Zoe Red", "Single Weapon"], values(book, "Events")["Events"]) == (57, [])
    assert "Zoë: renamed Zoe Red" in offseason("advance", book, "--dry-run").out


def test_replacing_a_name_on_every_sheet_is_a_rename(book):
    offseason("advance", book, "--years", 1)
    rename(book, "Odo", "Otto", ledger=True)
    offseason("advance", book, "--years", 1)
    offseason("undo", book, "--to", 1220)
    assert xp_in(book)["Odo", "Single Weapon"] == 70
    offseason("advance", book, "--to", 1222)
    assert xp_in(book)["Otto", "Single Weapon"] == 84


def test_going_back_past_an_award_to_someone_who_was_renamed_while_on_a_package(tmp_path):
    rows = {
        "Characters": [{"Name": "Odo", "Born": 1200, "Updated": 1220, "Routine": "Archer"}],
        "Plans": [STORY | {"Year": 1222, "Season": "Spring"}],
    }
    book = make_book(tmp_path / "saga.xlsx", rows=rows, settings={"Year": 1220})
    offseason("advance", book, "--seasons", 5)
    rename(book, "Odo", "Otto", ledger=False)
    offseason("advance", book, "--seasons", 1)
    assert "Ride" not in offseason("show", book, "--at", 1221).out
    offseason("undo", book, "--to", 1221)
    assert xp_in(book) == {}
    offseason("advance", book, "--to", 1222)
    assert xp_in(book) == {("Otto", "Ride"): 5}


@pytest.mark.parametrize("is_seen", [False, True])
def test_a_newcomer_and_a_baby_keep_the_year_in_which_they_joined(book, is_seen):
    offseason("advance", book, "--to", 1223)
    type_rows(book, "Characters", NEWCOMER, {"Name": "Babe", "Born": 1223})
    if is_seen:
        offseason("advance", book, "--to", 1224)
    offseason("undo", book, "--to", 1220)
    assert offseason("advance", book, "--to", 1224).err == ""
    assert (xp_in(book)["Ada", "Single Weapon"], column(book, "Characters", "Age", "Name")["Babe"]) == (7, 1)


def test_a_newcomer_keeps_their_year_in_a_workbook_that_has_no_memory(book):
    offseason("advance", book, "--to", 1223)
    type_rows(book, "Characters", NEWCOMER)
    offseason("advance", book, "--to", 1224)
    with editing(book) as workbook:
        del workbook["Memory"]
    offseason("undo", book, "--to", 1220)
    offseason("advance", book, "--to", 1224)
    assert xp_in(book)["Ada", "Single Weapon"] == 7


def test_a_book_that_was_removed_and_later_added_again(book):
    summa = {"Title": "Humours", "Kind": "summa", "Subject": "Medicine", "Level": 4, "Quality": 9}
    type_rows(book, "Books", summa)
    offseason("advance", book, "--years", 1)
    with editing(book) as workbook:
        workbook["Books"].delete_rows(2)
    offseason("advance", book, "--years", 1)
    type_rows(book, "Books", summa | {"Quality": 6})
    offseason("advance", book, "--years", 1)
    offseason("undo", book, "--to", 1220)
    events = {(row["Year"], row["Column"]) for row in values(book, "Events")["Events"]}
    assert events == {(1222, "Leaves"), (1222, "Quality"), (1223, "Arrives")}
    assert column(book, "Books", "Quality", "Title") == {"Humours": 9}


def test_an_old_award_is_not_given_again_once_the_ledger_has_been_moved_elsewhere(book):
    type_rows(book, "Plans", STORY)
    offseason("advance", book, "--years", 1)
    with editing(book) as workbook:
        workbook["Ledger"].delete_rows(2, 100)
    for command in (("advance", "--years", 1), ("undo",), ("advance", "--years", 1)):
        offseason(command[0], book, *command[1:])
    assert xp_in(book)["Odo", "Ride"] == 5
    assert "no further than 1222. Use --from 1222" in refused("replay", book, "--from", 1221)


def test_undo_keeps_text_in_a_why_and_over_a_grey_cell(book):
    offseason("advance", book, "--years", 1)
    with editing(book) as workbook:
        cell_in(workbook["Ledger"], "Why", 3).value = "The year of the flood"
        cell_in(workbook["Abilities"], "Score", 5).value = "ask Maya"
        cell_in(workbook["Abilities"], "Spare", 2).value = "and this"
    told = offseason("undo", book).out
    assert ("Ledger!G3: what you typed" in told, "Abilities!A5: a run made this row" in told) == (True, True)
    abilities = opened(book)["Abilities"]
    assert (abilities["D5"].value, abilities["E2"].value, abilities["C2"].value) == ("ask Maya", "and this", 70)
    with editing(book) as workbook:
        workbook["Abilities"]["D5"] = workbook["Abilities"]["E2"] = None
    offseason("advance", book, "--years", 1)
    offseason("undo", book)
    assert [row["Why"] for row in values(book, "Ledger")["Ledger"]] == ["The year of the flood"]


def test_undo_keeps_text_over_the_gms_own_formula_column(book):
    with editing(book) as workbook:
        sheet = workbook["Abilities"]
        table, at = sheet.tables["Abilities"], sheet.max_column + 1
        formula = openpyxl.worksheet.table.TableFormula(attr_text="1+1")
        table.tableColumns.append(
            openpyxl.worksheet.table.TableColumn(id=at, name="Mine", calculatedColumnFormula=formula)
        )
        table.ref = table.autoFilter.ref = f"A1:{sheet.cell(4, at).coordinate}"
        for row, content in enumerate(("Mine", "=1+1", "=1+1", "=1+1"), start=1):
            sheet.cell(row, at).value = content
    offseason("advance", book, "--years", 1)
    with editing(book) as workbook:
        workbook["Abilities"].cell(8, at).value = "ask Maya"
    offseason("undo", book)
    assert opened(book)["Abilities"].cell(8, at).value == "ask Maya"


def test_a_damaged_memory_is_a_warning_and_is_made_afresh(book):
    offseason("advance", book, "--years", 1)
    with editing(book) as workbook:
        workbook["Memory"]["C2"] = "oops"
    assert "Memory!C2: the record of Characters has been changed" in offseason("advance", book, "--years", 1).err
    assert offseason("check", book).err == ""


@pytest.mark.parametrize(("header", "value"), [("Routine", "Guard"), ("Status", "retired")])
def test_undo_does_not_reach_back_into_a_package_that_an_event_cut_short(book, header, value):
    type_rows(book, "Characters", NEWCOMER | {"Routine": "Soldier"})
    type_rows(book, "Events", {"Year": 1223, "Name": "Ada", "Column": header, "Value": value})
    offseason("advance", book, "--to", 1225)
    first = xp_in(book)
    offseason("undo", book, "--to", 1223)
    offseason("advance", book, "--to", 1225)
    assert xp_in(book) == first
    assert first["Ada", "Single Weapon"] > 0


@pytest.mark.parametrize(
    ("sheet", "cell", "typed"), [("Abilities", "A2", "Odoo"), ("Abilities", "B2", "Bows"), ("Characters", "A2", "Otto")]
)
def test_undo_refuses_a_row_that_is_misspelt_or_half_renamed(book, sheet, cell, typed):
    offseason("advance", book, "--years", 1)
    with editing(book) as workbook:
        workbook[sheet][cell] = typed
    assert f"{sheet} has 0 rows for Odo" in refused("undo", book)
