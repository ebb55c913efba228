"""Rows that are read and edited as text come out as they do through an XML parser, and odd ones are left to it."""

import io
import zipfile

import openpyxl
import pytest

from offseason_batch.errors import OffseasonError
from offseason_batch.xlsx import cells, patch, rewrite
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.cells import SheetReader, Skim
from offseason_batch.xlsx.edit_list import ERASE, Formula, SetCells
from offseason_batch.xlsx.plain_rows import with_edits
from offseason_templates.schema.cells import UNCALCULATED
from tools.build_workbooks import sample_path

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def holding(rows):
    blank, out = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(blank)
    sheet = f'<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData></worksheet>'
    with zipfile.ZipFile(blank) as source, zipfile.ZipFile(out, "w") as target:
        for name in source.namelist():
            target.writestr(name, sheet if name.endswith("sheet1.xml") else source.read(name))
    return Archive("book.xlsx", out.getvalue())


def lines_of(archive, sheet="Sheet", skim=None):
    with archive.reading():
        return list(SheetReader(archive, sheet).lines(skim))


def edited(archive, edits):
    out = io.BytesIO()
    rewrite.write_edits(archive, [SetCells("Sheet", edits)], out)
    return Archive("book.xlsx", out.getvalue())


@pytest.mark.parametrize("most_known", [5, 20_000])
def test_the_sample_reads_the_same_either_way(monkeypatch, most_known):
    archive = Archive("sample.xlsx", sample_path("ars-magica").read_bytes())
    monkeypatch.setattr(cells, "_MOST_KNOWN_CELLS", most_known)
    as_text = [lines_of(archive, sheet) for sheet in archive.sheets]
    monkeypatch.setattr(cells, "cut_into_rows", lambda piece: None)
    assert as_text == [lines_of(archive, sheet) for sheet in archive.sheets]


@pytest.mark.parametrize(
    ("row", "values"),
    [
        ('<c r="A1"><v>1</v></c><c r="C1"><v>1</v></c>', {1: 1, 3: 1}),
        ('<c r="A1"><v>1</v></c><c s="0" r="C1"><v>2</v></c>', {1: 1, 3: 2}),
        ('<c r="B1"><v>1</v></c><c><v>2</v></c>', {2: 1, 3: 2}),
        ("<c r='B1'><v>1</v></c>", {2: 1}),
        ('\n  <c r="A1">\n<v>1</v>\n</c>\n  <c r="B1" />\n', {1: 1}),
        ('<c r="A1"><v>1</v></c><!-- <c r="B1"><v>2</v></c> -->', {1: 1}),
        ('<c r="A1" t="inlineStr"><is><t><![CDATA[<c r="B1"/>]]></t></is></c>', {1: '<c r="B1"/>'}),
        ('<c r="A1" t="inlineStr"><is><t>&lt;c r="B1"/&gt; &#233;</t></is></c>', {1: '<c r="B1"/> é'}),
        ('<c r="A1"><v>1</v></c><extLst/>', {1: 1}),
        ('<c r="A1"><f>B1</f></c><c r="B1" t="b"><v>0</v></c>', {1: UNCALCULATED, 2: False}),
    ],
)
def test_any_spelling_of_a_row_is_read(row, values):
    assert [line.values for line in lines_of(holding(f'<row r="1">{row}</row>'))] == [values]


@pytest.mark.parametrize("cell", ['<c r="B9"><v>1</c>', '<c r="B9"><v>&one;</v></c>', '<c r="B9"><x:v>1</x:v></c>'])
@pytest.mark.parametrize("skimming", [False, True])
def test_a_damaged_cell_is_refused_even_where_rows_are_skimmed(cell, skimming):
    rows = (f'<row r="{at}"><c r="A{at}"><v>1</v></c>{cell if at == 9 else ""}</row>' for at in range(1, 3000))
    skim = Skim()
    skim.start("A")
    with pytest.raises(OffseasonError, match="damaged"):
        lines_of(holding("".join(rows)), skim=skim if skimming else None)


OLD_CELLS = ['<c r="B1" s="0"/>', '<c r="B1"><v>1</v></c>', '<c r="B1" t="inlineStr"><is><t>old</t></is></c>']
OLD_FORMULAS = ['<c r="B1" t="str"><f aca="false">A1&amp;""</f><v>7</v></c>', '<c r="B1"><f>A1</f><v/></c>']


@pytest.mark.parametrize(
    ("cell", "edit"),
    [(cell, edit) for cell in OLD_CELLS for edit in (0, 2.5, " =1 <&> _x0041_\r\n", None, ERASE)]
    + [(cell, Formula(None, result)) for cell in OLD_FORMULAS for result in (0, "", "a < b", None)],
)
def test_an_edit_gives_the_same_either_way(monkeypatch, cell, edit):
    row = f'<row r="1"><c r="A1"><v>7</v></c>{cell}<c r="C1"><v>8</v></c></row>'
    assert with_edits(row.encode(), [("B1", edit)], ()) is not None
    as_text = lines_of(edited(holding(row), {1: {2: edit}}))
    monkeypatch.setattr(patch, "with_edits", lambda *given: None)
    assert as_text == lines_of(edited(holding(row), {1: {2: edit}}))


@pytest.mark.parametrize(
    ("cell", "edit"),
    [
        ("", 1),
        ('<c r="B1" s="5"><v>1</v></c>', 2),
        ('<c r="B1" t="e" vm="1"><v>#VALUE!</v></c>', 2),
        ('<c r="B1"><f>A1</f><v>1</v></c>', 2),
        ('<c r="B1"><v>1</v></c>', Formula("A1", 1)),
        ('<c r="B1"><f t="shared" si="0"/><v>1</v></c>', Formula(None, 1)),
        ('<!-- <c r="B1"><v>1</v></c> -->', 2),
    ],
)
def test_an_edit_with_wider_effects_is_left_to_the_parser(cell, edit):
    assert with_edits(f'<row r="1">{cell}</row>'.encode(), [("B1", edit)], date_styles={"5"}) is None


@pytest.mark.parametrize("spoilt", [b"<v>2</w>", b"<x:v>2</x:v>"])
def test_a_sheet_that_was_written_wrongly_is_not_saved(monkeypatch, spoilt):
    monkeypatch.setattr(patch, "with_edits", lambda piece, *_: piece.replace(b"<v>1</v>", spoilt))
    with pytest.raises(OSError, match="did not read back correctly"):
        edited(holding('<row r="1"><c r="A1"><v>1</v></c></row>'), {1: {1: 2}})


@pytest.mark.parametrize("numbered", [' r="{}"', "", ' r="1"'])
@pytest.mark.parametrize(("most", "rows"), [(10, 70), (16_000, 17_000)])
def test_too_many_rows_are_refused_long_before_they_are_all_read(numbered, most, rows):
    row = f"<row{numbered}><c><v>1</v></c></row>"
    archive, read = holding("".join(map(row.format, range(1, rows + 1)))), []
    with pytest.raises(OffseasonError, match=f"Sheet has more than the limit of {most:,} rows"):
        read.extend(SheetReader(archive, "Sheet", most).lines())
    assert len(read) < 3_000
    assert len(list(SheetReader(archive, "Sheet", rows).lines())) == rows
