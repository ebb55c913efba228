"""A save changes the cells that it must, and nothing else."""

import importlib.util
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from lxml import etree
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image
from openpyxl.worksheet.table import TableColumn, TableFormula
from PIL import Image as Picture

from offseason_batch.workbook.workbook import open_archive
from offseason_batch.xlsx.edit_list import SetCells
from offseason_batch.xlsx.rewrite import write_edits
from tests.support.books import (
    editing,
    parts,
    replace_in_part,
    set_rows,
    shared_file,
    sheet_part,
    type_rows,
    values,
    write_parts,
    xp_in,
)
from tests.support.commands import offseason, refused
from tests.support.lazy_books import opened
from tests.support.lint import lint
from tests.support.office import recalculated

XLWINGS = Path(importlib.util.find_spec("xlwings").origin).parent


def outline(xml, without):
    """A sheet's XML in canonical form, less some cells, the rows that then stand empty, and the hints of its size."""
    root = etree.fromstring(xml)
    for cell in [cell for cell in root.iter("{*}c") if cell.get("r") in without]:
        cell.getparent().remove(cell)
    for row in list(root.iter("{*}row")):
        row.attrib.pop("spans", None)
        if not len(row) and row.keys() == ["r"]:
            row.getparent().remove(row)
    etree.strip_elements(root, "{*}dimension")
    return etree.tostring(root, method="c14n")


def check_patching(original, folder):
    archive, out = open_archive(original), folder / original.name
    edits = {3: {40: "=text & <more>"}, 5000: {2: 12}}
    with out.open("w+b") as file:
        write_edits(archive, [SetCells(sheet, edits) for sheet in archive.sheets], file)
    old, new = parts(original), parts(out)
    assert old.keys() == new.keys()
    assert {name for name in old if old[name] != new[name]} <= {*archive.sheets.values(), "xl/workbook.xml"}
    for part in archive.sheets.values():
        assert outline(new[part], {"AN3", "B5000"}) == outline(old[part], {"AN3", "B5000"})
    books = [etree.fromstring(each["xl/workbook.xml"]) for each in (old, new)]
    etree.strip_attributes(books[1], "fullCalcOnLoad")
    etree.strip_attributes(books[0], "fullCalcOnLoad")
    assert etree.tostring(books[0], method="c14n") == etree.tostring(books[1], method="c14n")
    for sheet in openpyxl.load_workbook(io.BytesIO(out.read_bytes())).worksheets:
        assert (sheet["AN3"].value, sheet["AN3"].data_type, sheet["B5000"].value) == ("=text & <more>", "s", 12)
    assert lint(out) == lint(original)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_patching_workbooks_that_excel_saved_changes_nothing_else(tmp_path):
    originals = sorted(shared_file("workbooks").glob("*.xlsx"))
    assert len(originals) >= 9
    for original in originals:
        check_patching(original, tmp_path)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", ["quickstart.xlsm", "quickstart_standalone.xlsm"])
def test_patching_a_macro_workbook_changes_nothing_else(tmp_path, name):
    assert {each.name for each in XLWINGS.glob("*.xlsm")} >= {name}
    check_patching(XLWINGS / name, tmp_path)


def own_column(sheet, header, **formula):
    """Add a column to the table on a sheet of three rows. Returns its letter."""
    (table,) = sheet.tables.values()
    at = len(table.tableColumns) + 1
    filled = TableFormula(**formula) if formula else None
    table.tableColumns.append(TableColumn(at, name=header, calculatedColumnFormula=filled))
    set_rows(sheet, 1, 4)
    return sheet.cell(1, at, header).column_letter


def test_a_gms_own_sheet_column_formula_and_picture_survive_a_run_and_its_undo(book, year_on):
    picture = io.BytesIO()
    Picture.new("RGB", (8, 8), "red").save(picture, "png")
    with editing(book) as workbook:
        mine, abilities = workbook.create_sheet("Mine"), workbook["Abilities"]
        mine["A1"] = "=SUM(Abilities[XP])"
        mine.add_image(Image(picture), "C3")
        chart = BarChart()
        chart.add_data(Reference(abilities, 3, 1, 3, 4))
        mine.add_chart(chart, "F3")
        learnt, twice = own_column(abilities, "Learnt From"), own_column(abilities, "Twice", attr_text="C2*2")
        abilities[f"{learnt}2"], abilities["Z9"] = "his aunt", "aside"
        for row in (2, 3, 4):
            abilities[f"{twice}{row}"] = f"=C{row}*2"
        abilities["C2"].comment = Comment("disputed", "GM")
    old, before = parts(book), values(book)
    offseason("advance", book, "--years", 1)
    new = parts(book)
    # The first run adds the reports, to the lists of sheets and of styles.
    ours = "xl/worksheets/sheet", "xl/tables/", "xl/styles.xml", "xl/workbook.xml", "xl/_rels/", "[Content_Types].xml"
    theirs = [name for name in old if not name.startswith(ours)]
    assert any(name.startswith("xl/media/") for name in theirs)
    assert [name for name in (*theirs, sheet_part(book, "Mine")) if new[name] != old[name]] == []
    fresh = opened(recalculated(book, "Mine", "Abilities"), data_only=True)
    assert fresh["Mine"]["A1"].value == sum(year_on.values())
    assert [cell.value for cell in fresh["Abilities"][twice]][1:8] == [2 * xp for xp in list(xp_in(book).values())[:7]]
    assert (fresh["Abilities"][f"{learnt}2"].value, fresh["Abilities"]["Z9"].value, lint(book)) == (
        "his aunt",
        "aside",
        [],
    )
    offseason("undo", book)
    assert [row.get("Learnt From") for row in values(book)["Abilities"]] == [
        row.get("Learnt From") for row in before["Abilities"]
    ]
    assert lint(book) == []


def test_a_formula_in_a_cell_that_must_change_is_never_overwritten(book):
    replace_in_part(book, sheet_part(book, "Abilities"), b"<v>70</v>", b"<f>60+10</f><v>70</v>")
    assert "Abilities!C2: this must change, but holds your formula" in refused("advance", book, "--years", 1)


def test_a_cell_in_the_way_of_a_growing_table_is_named(book):
    with editing(book) as workbook:
        workbook["Abilities"]["B7"] = "remember the horses"
    assert "Abilities!B7: the table must grow" in refused("advance", book, "--years", 1)


def add_row(book, sheet, row):
    replace_in_part(book, sheet_part(book, sheet), b"</sheetData>", row + b"</sheetData>")


def test_a_formula_that_shows_nothing_under_a_table_is_not_overwritten(book):
    add_row(book, "Abilities", b'<row r="6"><c r="C6" t="str"><f>IF(A6="","",5)</f><v></v></c></row>')
    assert offseason("check", book).err == ""
    assert "Abilities!C6: the table must grow to row 8, and this formula" in refused("advance", book, "--years", 1)


def test_such_a_formula_in_a_grey_column_is_kept_through_a_run_and_its_undo(book, year_on):
    add_row(book, "Abilities", b'<row r="6"><c r="E6" t="str"><f>IF(A6="","",5)</f><v></v></c></row>')
    offseason("advance", book, "--years", 1)
    assert (xp_in(book), opened(book)["Abilities"]["E6"].value) == (year_on, '=IF(A6="","",5)')
    offseason("undo", book)
    assert opened(book)["Abilities"]["E6"].value == '=IF(A6="","",5)'


def test_text_in_a_grey_cell_of_an_empty_row_is_not_overwritten(book, year_on):
    with editing(book) as workbook:
        abilities = workbook["Abilities"]
        set_rows(abilities, 1, 5)
        abilities["D5"] = "check these"
    offseason("advance", book, "--years", 1)
    assert opened(book)["Abilities"]["D5"].value == "check these"


def share_formulas(book, sheet, letter, first, last):
    """Store a column's formulas as Excel does once they have been filled down."""
    contents, part = parts(book), sheet_part(book, sheet)
    root = etree.fromstring(contents[part])
    formulas = {each.getparent().get("r"): each for each in root.iter("{*}f")}
    for number in range(first, last + 1):
        formula = formulas[f"{letter}{number}"]
        formula.attrib.update(
            {"t": "shared", "si": "0"} | ({"ref": f"{letter}{first}:{letter}{last}"} if number == first else {})
        )
        formula.text = formula.text if number == first else None
    write_parts(book, contents | {part: etree.tostring(root)})


def test_undo_leaves_no_shared_formula_without_its_master(book):
    offseason("advance", book, "--years", 1)
    score = opened(book)["Abilities"]["D2"].value
    type_rows(book, "Abilities", {"Character": "Odo", "Ability": "Swim", "XP": 15, "Score": score})
    share_formulas(book, "Abilities", "D", 5, 9)
    offseason("undo", book, "--to", 1220)
    abilities = opened(book)["Abilities"]
    assert (abilities["B9"].value, abilities["D9"].value, lint(book)) == ("Swim", abilities["D2"].value, [])


def test_a_formula_that_loses_its_master_keeps_its_own_references(book):
    with editing(book) as workbook:
        mine = workbook.create_sheet("Mine")
        for number in range(1, 3001):
            mine[f"A{number}"], mine[f"B{number}"] = number, f"=A{number}*$A$1"
    share_formulas(book, "Mine", "B", 1, 3000)
    with (out := book.with_name("out.xlsx")).open("w+b") as file:
        write_edits(open_archive(book), [SetCells("Mine", {1: {2: 0}})], file)
    mine = openpyxl.load_workbook(out)["Mine"]
    assert [mine[cell].value for cell in ("B1", "B2", "B3000")] == [0, "=A2*$A$1", "=A3000*$A$1"]


def test_a_number_is_never_written_in_a_date_format(book):
    with editing(book) as workbook:
        workbook["Abilities"]["C4"].value, workbook["Abilities"]["C4"].number_format = None, "yyyy-mm-dd"
        workbook["Ledger"]["A2"].number_format = workbook["Abilities"]["G2"].number_format = "d-mmm"
    offseason("advance", book, "--years", 1)
    abilities = opened(book)["Abilities"]
    assert {cell.number_format for cell in abilities["C"]} == {"General"}
    assert (abilities["C4"].value, abilities["C4"].style, abilities["G2"].number_format) == (
        42,
        "Offseason number",
        "d-mmm",
    )
    offseason("check", book)
    offseason("undo", book)


def test_a_gms_array_formula_is_filled_down_as_one(book):
    with editing(book) as workbook:
        held = own_column(workbook["Abilities"], "Held", array=True, attr_text="SUM(($A$2:$A$9=A2)*1)")
    offseason("advance", book, "--years", 1)
    filled = opened(book)["Abilities"][f"{held}6"].value
    assert (filled.ref, filled.text) == (f"{held}6", "=SUM(($A$2:$A$9=A6)*1)")
    offseason("undo", book)
    assert opened(book)["Abilities"].tables["Abilities"].ref == f"A1:{held}4"


def test_undo_leaves_no_calculation_chain_that_names_a_removed_formula(book):
    offseason("advance", book, "--years", 1)
    contents = parts(book)
    sheet = sheet_part(book, "Abilities").removesuffix(".xml").rpartition("sheet")[2]
    main, links = "http://schemas.openxmlformats.org/spreadsheetml/2006/main", "xl/_rels/workbook.xml.rels"
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/calcChain"
    contents["xl/calcChain.xml"] = f'<calcChain xmlns="{main}"><c r="D8" i="{sheet}"/></calcChain>'
    link = f'<Relationship Id="chain" Type="{kind}" Target="calcChain.xml"/></Relationships>'
    write_parts(book, contents | {links: contents[links].replace(b"</Relationships>", link.encode())})
    assert lint(book) == []
    offseason("undo", book)
    assert (lint(book), zipfile.ZipFile(book).testzip()) == ([], None)


@pytest.mark.parametrize(
    ("part", "old", "new", "fault"),
    [
        ("xl/tables/table2.xml", b'name="XP"', b'name="Exp"', "differs from its cell"),
        ("xl/tables/table2.xml", b'name="XP"', b'name="Score"', "duplicated"),
        ("xl/tables/table2.xml", b'4" headerRowCount', b'1" headerRowCount', "only a header"),
        ("xl/tables/table2.xml", b'displayName="Abilities"', b'displayName="XP1"', "looks like a cell"),
        ("xl/workbook.xml", b'name="Start"', b'name="' + b"S" * 32 + b'"', "bad sheet name"),
        ("xl/_rels/workbook.xml.rels", b"styles.xml", b"gone.xml", "dangling"),
        ("[Content_Types].xml", b"sheet.main+xml", b"template.main+xml", "extension"),
        ("Abilities", b"[[#This Row],[XP]]", b"[@XP]", "as typed"),
        ("Abilities", b"<v>70</v>", b"<v>NaN</v>", "not a number"),
        ("Abilities", b'<row r="3"', b'<row r="1"', "out of order"),
        ("Abilities", b'"yes"</formula1>', b'"' + b"y" * 256 + b'"</formula1>', "over 255"),
    ],
)
def test_the_lint_catches_each_repair_trigger(book, part, old, new, fault):
    replace_in_part(book, part if "." in part else sheet_part(book, part), old, new)
    assert fault in " ".join(lint(book))


def test_the_first_rows_of_an_empty_table_take_the_look_of_its_blank_row(book):
    blank = [cell.style for cell in opened(book)["Ledger"][2]]
    offseason("advance", book, "--years", 1)
    assert [cell.style for cell in opened(book)["Ledger"][9]] == blank != ["Normal"] * len(blank)
