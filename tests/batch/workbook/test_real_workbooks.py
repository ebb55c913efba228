"""Workbooks as people really leave them: the clean result, or a message that names the cause."""

import datetime
import zipfile

import openpyxl
import pytest

from tests.support.books import (
    cell_in,
    editing,
    parts,
    replace_in_part,
    set_rows,
    sheet_part,
    type_rows,
    values,
    write_parts,
    xp_in,
)
from tests.support.commands import offseason, refused
from tests.support.lint import lint
from tests.support.office import convert, disagreements, recalculated


def typed(sheet, **cells):
    def edit(workbook):
        for where, value in cells.items():
            workbook[sheet][where] = value

    return edit


def signs(workbook):
    cell_in(workbook["Characters"], "Com", 2).value = "–1"
    cell_in(workbook["Characters"], "Sta", 2).value = "+2"


def title_above(workbook):
    sheet = workbook["Abilities"]
    sheet.insert_rows(1, 2)
    sheet["A1"] = "The turb, as of Michaelmas"
    sheet.merge_cells("A1:D1")
    set_rows(sheet, 3, 6)


def empty_rows(workbook):
    sheet = workbook["Abilities"]
    sheet.insert_rows(3, 2)
    set_rows(sheet, 1, 9)


def moved_columns(workbook):
    sheet = workbook["Abilities"]
    for row in sheet.iter_rows():
        row[0].value, row[2].value = row[2].value, row[0].value
    columns = sheet.tables["Abilities"].tableColumns
    columns[0], columns[2] = columns[2], columns[0]


def filtered(workbook):
    sheet = workbook["Abilities"]
    sheet.tables["Abilities"].autoFilter.add_filter_column(0, ["Zoë"])
    sheet.row_dimensions[2].hidden = sheet.row_dimensions[3].hidden = True


def last_row_below_the_table(workbook):
    sheet = workbook["Abilities"]
    set_rows(sheet, 1, 3)
    sheet["D4"] = sheet["E4"] = sheet["F4"] = None


def no_longer_a_table(workbook):
    del workbook["Routines"].tables["Routines"]


ORDINARY = {
    "letter case": typed("Abilities", A2="ODO", B2="single weapon", H3="YES"),
    "spaces": typed("Abilities", A2=" Odo\u00a0", B2="Single\u00a0 Weapon ", H2=" "),
    "numbers as text": typed("Abilities", C2="70", C3=" 30,0", C4="+15"),
    "signs": signs,
    "TRUE": typed("Abilities", H3=True, H2=False),
    "x": typed("Abilities", H3="x", H2="no"),
    "another spelling": typed("Routines", C2="Brawling"),
    "decomposed accent": typed("Abilities", A4="Zoe\u0308"),
    **{
        each.__name__: each
        for each in (title_above, empty_rows, moved_columns, filtered, last_row_below_the_table, no_longer_a_table)
    },
}


@pytest.mark.parametrize("edit", ORDINARY.values(), ids=ORDINARY)
def test_an_ordinary_workbook_gives_the_clean_result(book, year_on, edit):
    with editing(book) as workbook:
        edit(workbook)
    offseason("advance", book, "--years", 1)
    lines = offseason("export", book, "--sheet", "abilities").out.splitlines()
    rows = [dict(zip(lines[0].split(","), line.split(","), strict=True)) for line in lines[1:]]
    assert {(row["Character"], row["Ability"]): int(row["XP"]) for row in rows} == year_on
    assert lint(book) == []
    offseason("undo", book)


def test_rows_typed_below_a_table_join_it_and_get_their_formulas(book):
    type_rows(book, "Abilities", {"Character": "Odo", "Ability": "Vim", "XP": 56})
    offseason("advance", book, "--years", 1)
    assert values(book)["Abilities"][3] == {
        "Character": "Odo",
        "Ability": "Vim",
        "XP": 56,
        "Score": 10,
        "Spare": 1,
        "To Next": 10,
    }
    assert (disagreements(book)[1], lint(book)) == ([], [])


def test_a_stored_size_that_is_too_small_drops_no_row(book, year_on):
    replace_in_part(book, sheet_part(book, "Abilities"), b'4"/><sheetViews>', b'2"/><sheetViews>')
    offseason("advance", book, "--years", 1)
    assert xp_in(book) == year_on


def totals_row(workbook):
    table = set_rows(workbook["Abilities"], 1, 5)
    table.totalsRowCount, workbook["Abilities"]["A5"] = 1, "Total"


def newer_format(workbook):
    next(row for row in workbook["Settings"] if row[0].value == "Format")[1].value = 3


MENDABLE = {
    "date": (typed("Abilities", C2=datetime.date(2026, 5, 2)), "Abilities!C2: XP has been turned into a date"),
    "error": (typed("Abilities", C2="#REF!"), "Abilities!C2: XP shows the error #REF!"),
    "uncalculated": (typed("Abilities", C2="=5*14"), "Abilities!C2: XP holds a formula that has never been calculated"),
    "fraction": (typed("Abilities", C2=7.5), "Abilities!C2: XP must be a whole number"),
    "typed score": (typed("Abilities", D2=6), "Abilities!D2: Score is calculated"),
    "duplicate": (typed("Characters", A3="odo "), 'Characters!A3: "odo" is a duplicate of Characters!A2'),
    "renamed": (typed("Characters", A2="Sergeant Black"), "if it was renamed there, rename it here too"),
    "slightly renamed": (typed("Characters", A2="Oddo"), 'Abilities!A2: unknown character "Odo". Did you mean "Oddo"?'),
    "typo": (
        typed("Abilities", B2="Single Wepon"),
        'Abilities!B2: unknown Ability "Single Wepon". Did you mean "Single Weapon"?',
    ),
    "no sheet": (lambda workbook: workbook.remove(workbook["Plans"]), 'the sheet "Plans" is missing'),
    "no settings": (lambda workbook: workbook.remove(workbook["Settings"]), 'no "Settings" sheet'),
    "no column": (typed("Abilities", H1="Afinity"), 'the column "Affinity" is missing. If it is now "Afinity"'),
    "totals": (totals_row, "Abilities!A5: the table has a totals row. Untick"),
    "merged": (lambda workbook: workbook["Abilities"].merge_cells("A2:A3"), "Abilities!A2:A3: these cells are merged"),
    "format": (newer_format, "has Format 3, and this Offseason reads up to Format 2. Upgrade"),
}


@pytest.mark.parametrize(("edit", "said"), MENDABLE.values(), ids=MENDABLE)
def test_a_fault_is_named_with_its_cure(book, edit, said):
    with editing(book) as workbook:
        edit(workbook)
    assert said in refused("advance", book, "--years", 1)


def test_every_problem_is_reported_at_once_in_order(book):
    with editing(book) as workbook:
        typed("Abilities", B4="Bowz", C2="lots")(workbook)
        wealth = cell_in(workbook["Characters"], "Wealth", 3)
        wealth.value = "Welthy"
    cells = [line.partition(":")[0] for line in refused("check", book).splitlines()]
    assert cells == [f"Characters!{wealth.coordinate}", "Abilities!C2", "Abilities!B4"]


@pytest.mark.parametrize("kind", ["xls", "ods"])
def test_another_file_format_is_named(book, kind):
    openpyxl.Workbook().save(empty := book.with_name("other.xlsx"))
    (other,) = convert([empty], kind, book.parent)
    assert f".{kind}" in (said := refused("advance", other))
    assert "Save As" in said
    assert "Save As" in refused("import", book, other)


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda data: data[: len(data) // 2], "damaged or cut short"),
        (lambda data: data[:9000] + bytes(2000) + data[11000:], "damaged or cut short"),
        (lambda data: b"", "is empty"),
        (lambda data: b"Name,Born\n", "not an Excel workbook"),
        (lambda data: b"\xd0\xcf\x11\xe0" + bytes(500) + "EncryptedPackage".encode("utf-16-le"), "is encrypted"),
    ],
)
def test_a_file_that_cannot_be_opened(book, damage, said):
    book.write_bytes(damage(book.read_bytes()))
    assert said in refused("advance", book, "--years", 1)


@pytest.mark.parametrize("part", ["xl/workbook.xml", "xl/sharedStrings.xml", "xl/tables/table2.xml", "Abilities"])
def test_xml_entities_are_never_expanded(book, part):
    if "sharedStrings" in part:
        book = recalculated(book)
    contents, part = parts(book), part if "." in part else sheet_part(book, part)
    root = contents[part][contents[part].index(b"<", 2 * contents[part].startswith(b"<?")) :]
    write_parts(book, contents | {part: b'<!DOCTYPE x [<!ENTITY name "Odo">]>' + root})
    assert zipfile.is_zipfile(book)
    assert "damaged" in refused("check", book)
