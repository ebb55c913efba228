"""What must hold in every game."""

import random
import shutil
from itertools import cycle

import openpyxl
import pytest

from offseason_batch import read_sheets
from tests.support.books import column, make_book, parts, values
from tests.support.commands import offseason, refused
from tests.support.lint import lint
from tests.support.office import all_recalculated, disagreements, recalculated
from tests.support.samples import now, sample_data, state
from tools.build_workbooks import build_sample, build_template, sample_path, template_path

PERIODS = 6


def advance(game, book, periods=PERIODS, *more):
    return offseason("advance", book, f"--{game.period.unit}s", periods, *more).out


def test_sample_has_no_problems_or_warnings(book):
    assert offseason("check", book) == ("campaign.xlsx has no problems.\n", "")


def test_steps_add_up(game, tmp_path):
    rows, settings = sample_data(game)
    # A package is lived whole, so how the years are cut decides which packages fit.
    routines = {row["Routine"] for row in rows["Routines"]}
    for row in rows["Characters"]:
        if row.get("Routine") not in routines:
            row["Routine"] = None
    once, stepped = (make_book(tmp_path / name, game.name, rows, settings) for name in ("once.xlsx", "stepped.xlsx"))
    before = state(game, once)
    advance(game, once, 10)
    for _ in range(10):
        advance(game, stepped, 1)
    assert state(game, once) == state(game, stepped) != before


def test_row_order_and_a_stranger_change_nobody(game, book, tmp_path):
    rows, settings = sample_data(game)
    for records in rows.values():
        # A routine's steps are taken from the top down, and rooms or rolls may be logged in order.
        if records is not rows["Routines"] or len(game.tables["Routines"].key) == 1:
            random.Random(5).shuffle(records)
    required = {each.header for each in game.tables["Characters"].inputs if each.required}
    stranger = {header: value for header, value in rows["Characters"][0].items() if header in required}
    rows["Characters"].insert(0, stranger | {"Name": "A Stranger"})
    shuffled = make_book(tmp_path / "shuffled.xlsx", game.name, rows, settings)
    advance(game, book)
    advance(game, shuffled)
    theirs = {
        sheet: {row: count for row, count in held.items() if "A Stranger" not in dict(row).values()}
        for sheet, held in state(game, shuffled).items()
    }
    assert theirs == state(game, book)


def test_another_seed_gives_other_dice(game, book, tmp_path):
    rows, settings = sample_data(game)
    other = make_book(tmp_path / "other.xlsx", game.name, rows, settings | {"Seed": "another seed"})
    advance(game, book, 20)
    advance(game, other, 20)
    assert state(game, book, ledger=True)["Ledger"] != state(game, other, ledger=True)["Ledger"]


@pytest.mark.parametrize("more", [(), ("--summary",)])
def test_undo_restores_every_value(game, book, more):
    before = values(book)
    advance(game, book, PERIODS, *more)
    assert values(book) != before
    offseason("undo", book)
    assert values(book) == before
    assert lint(book) == []


def test_undo_to_a_date_and_advancing_again_gives_the_same(game, book):
    start = now(game, book)
    advance(game, book)
    after = state(game, book, ledger=True)
    offseason("undo", book, "--to", start + 2)
    assert now(game, book) == start + 2
    offseason("advance", book, "--to", start + PERIODS)
    assert {**state(game, book), "Ledger": None} == {**after, "Ledger": None}


def test_to_twice_changes_nothing(game, book):
    to = now(game, book) + PERIODS
    offseason("advance", book, "--to", to)
    once = book.read_bytes()
    assert "Nothing to do" in offseason("advance", book, "--to", to).out
    assert book.read_bytes() == once


def test_dry_run_and_out_leave_the_source_alone(game, book, tmp_path):
    before = book.read_bytes()
    told = advance(game, book, PERIODS, "--dry-run")
    assert list(tmp_path.iterdir()) == [book]
    assert told.rpartition("\n\n")[0] in advance(game, book, PERIODS, "--out", tmp_path / "later.xlsx")
    assert book.read_bytes() == before
    advance(game, book)
    assert values(book) == values(tmp_path / "later.xlsx")


@pytest.fixture(scope="module")
def new_book(game, tmp_path_factory):
    """Shared, so it must not be changed."""
    offseason("new", book := tmp_path_factory.mktemp("new") / "new.xlsx", "--game", game.name)
    return book


@pytest.fixture(scope="module")
def through_office(game, new_book, tmp_path_factory):
    """A new workbook, the sample, and the sample after a run, each with the copy that LibreOffice worked out."""
    folder = tmp_path_factory.mktemp("office")
    shutil.copy(new_book, folder)
    advance(game, shutil.copy(sample_path(game.name), folder / "sample.xlsx"), PERIODS, "--out", folder / "played.xlsx")
    books = [folder / f"{name}.xlsx" for name in ("new", "sample", "played")]
    return {book.stem: (book, theirs) for book, theirs in zip(books, all_recalculated(*books), strict=True)}


def test_libreoffice_agrees_with_every_formula_and_the_lint_passes(through_office):
    # Before a run the cached values are the formula engine's, and after one they are from the rules.
    for name, (book, theirs) in through_office.items():
        compared, different = disagreements(book, theirs)
        assert (different, lint(book)) == ([], []), name
        assert compared > (0 if name == "new" else 20)


def test_built_formulas_agree_with_the_rules(game, book):
    cached = values(book)
    for name, frame in read_sheets(book).items():
        for each in (grey for grey in game.tables[name].calculated if not grey.hidden):
            computed = frame[each.header].astype(object).where(frame[each.header].notna(), None)
            assert list(computed) == pytest.approx([row.get(each.header) for row in cached[name]]), each.header


def test_a_workbook_saved_by_libreoffice_advances_and_undoes(game, through_office, tmp_path):
    (sample, theirs), (played, _) = through_office["sample"], through_office["played"]
    advance(game, saved := tmp_path / shutil.copy(theirs, tmp_path))
    assert state(game, saved, ledger=True) == state(game, played, ledger=True)
    again = recalculated(saved)
    assert (disagreements(saved, again)[1], lint(saved)) == ([], [])
    offseason("undo", again)
    assert state(game, again) == state(game, sample)


def test_a_workbook_pasted_as_values_goes_on_giving_the_same(game, book, tmp_path):
    pasted = openpyxl.load_workbook(book, data_only=True)
    for sheet in pasted:
        sheet.tables.clear()
    pasted.save(plain := tmp_path / "plain.xlsx")
    for each in (book, plain, book, plain):
        advance(game, each, 3)
    assert state(game, plain, ledger=True) == state(game, book, ledger=True)
    assert values(plain, "Characters") == values(book, "Characters")


def test_what_is_exported_imports_into_a_new_workbook(game, book, tmp_path):
    rows, settings = sample_data(game)
    lists = {name: records for name, records in rows.items() if game.tables[name].reference}
    copy = make_book(tmp_path / "copy.xlsx", game.name, lists, settings)
    typed = [each for each in game.sheets if not each.reference]
    for table, suffix in zip(typed, cycle((".csv", ".xlsx", ".tsv"))):
        file = tmp_path / f"{table.name}{suffix}"
        offseason("export", book, "--sheet", table.name, "--out", file)
        offseason("import", copy, file, "--replace")
    assert state(game, copy) == state(game, book)
    assert lint(copy) == []


@pytest.mark.parametrize("sheet", ["Plans", "Routines"])
def test_rows_that_are_already_there_are_never_added_again(game, book, tmp_path, sheet):
    before, file = state(game, book), tmp_path / f"{sheet}.csv"
    offseason("export", book, "--sheet", sheet, "--out", file)
    assert f"is already at {sheet}!A2" in refused("import", book, file)
    assert "Overwritten" not in offseason("import", book, file, "--replace").out
    assert state(game, book) == before


def test_show_prints_each_character(game, book):
    names = list(column(book, "Characters", "Name", "Name"))
    assert [line for line in offseason("show", book).out.splitlines() if line in names] == names
    assert offseason("show", book, "--who", names[1].upper()).out.startswith(f"{names[1]}\n")


def test_a_new_workbook_is_sound_and_empty(new_book, tmp_path):
    book = tmp_path / shutil.copy(new_book, tmp_path)
    assert (lint(book), values(book)["Characters"]) == ([], [])
    assert offseason("check", book).err == ""
    assert "already exists" in refused("new", book)


def test_ready_made_workbooks_are_in_step_with_the_builder(game, tmp_path):
    for path, build in ((template_path, build_template), (sample_path, build_sample)):
        (tmp_path / "built.xlsx").write_bytes(build(game.name))
        built, kept = parts(tmp_path / "built.xlsx"), parts(shutil.copy(path(game.name), tmp_path))
        differing = [name for name in built if built[name] != kept.get(name) and not name.startswith("docProps/")]
        assert differing == [], "run python -m tools.build_workbooks"
