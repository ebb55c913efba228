import openpyxl
import pytest

from offseason_templates.games.registry import find_game
from tests.support.books import ROOT, make_book, values
from tests.support.lazy_books import opened
from tests.support.lint import lint
from tests.support.samples import sample_data


def drawn(path):
    return {
        sheet.title: (
            [(table.ref, table.autoFilter.ref) for table in sheet.tables.values()],
            [(cell.coordinate, cell.value, cell.style, cell.number_format) for row in sheet for cell in row],
        )
        for sheet in openpyxl.load_workbook(path)
    }


def test_a_quick_book_has_the_cells_and_tables_of_one_that_is_built(tmp_path):
    rows, settings = sample_data(find_game("yags"))
    rows["Characters"].append({"Name": " =Zoë <&>\n"})
    quick = make_book(tmp_path / "quick.xlsx", "yags", rows, settings)
    assert drawn(quick) == drawn(make_book(tmp_path / "built.xlsx", "yags", rows, settings, calculated=True))


@pytest.mark.parametrize("path", [ROOT / "samples" / "yags.xlsx", ROOT / "tests" / "frozen" / "format-1" / "srp.xlsx"])
def test_values_are_read_as_openpyxl_reads_them(path):
    expected = {}
    for sheet in (each for each in openpyxl.load_workbook(path, data_only=True) if each.tables):
        headers, *rows = sheet.values
        records = ({h: v for h, v in zip(headers, row, strict=True) if v not in (None, "")} for row in rows)
        expected[sheet.title] = [record for record in records if record]
    assert values(path) == expected


def test_a_lazy_workbook_saves_what_openpyxl_would(tmp_path):
    saved = []
    for name, read in (("lazy.xlsx", opened), ("whole.xlsx", openpyxl.load_workbook)):
        workbook = read(ROOT / "samples" / "srp.xlsx")
        workbook["Characters"]["A2"] = "Odo"
        workbook["Characters"]["A2"].number_format = "d-mmm"
        workbook.move_sheet("Skills", -2)
        del workbook["Plans"]
        workbook.save(path := tmp_path / name)
        guards = {
            sheet.title: (sheet.data_validations, [each.rules for each in sheet.conditional_formatting])
            for sheet in openpyxl.load_workbook(path)
        }
        saved.append((list(drawn(path).items()), guards, values(path), lint(path)))
    assert saved[0] == saved[1]
