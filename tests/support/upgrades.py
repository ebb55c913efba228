"""Comparing a workbook before and after an upgrade, with openpyxl rather than with the code under test."""

import io
import shutil

import openpyxl

from tests.support.books import ROOT
from tests.support.lazy_books import opened

FORMAT_1 = ROOT / "tests" / "frozen" / "format-1"


def released(name, folder):
    """A copy of a workbook that release 1.0.0 saved."""
    return folder / shutil.copy(FORMAT_1 / f"{name}.xlsx", folder)


def load(path, **options):
    return opened(path, **options)


def cells(path):
    """{(sheet, cell): value or formula} for all that is not blank."""
    workbook, found = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True), {}
    for sheet in workbook.worksheets:
        sheet.reset_dimensions()
        for cell in (cell for row in sheet.iter_rows() for cell in row if cell.value not in (None, "")):
            found[sheet.title, cell.coordinate] = getattr(cell.value, "text", cell.value)
    return found


def changed(before, after):
    """The cells of `before` that no longer hold what they held."""
    return {where: (value, after.get(where)) for where, value in before.items() if after.get(where) != value}


def headers(sheet):
    return [cell.value for cell in sheet[1] if cell.value is not None]


def dropdown(sheet, cell):
    (source,) = [each.formula1 for each in sheet.data_validations.dataValidation if cell in each.sqref]
    return source


def offered(sheet, cell):
    """The words of a dropdown, which are on another sheet if there are many."""
    source = dropdown(sheet, cell)
    if source.startswith('"'):
        return tuple(source.strip('"').split(","))
    lists, _, where = source.partition("!")
    return tuple(each.value for (each,) in sheet.parent[lists][where])


def red_rules(sheet, cell):
    return [rule.formula[0] for each in sheet.conditional_formatting if cell in each.sqref for rule in each.rules]
