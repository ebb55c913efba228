"""Saving a new workbook with every formula's value in it, which is all that Protected View and phones show."""

import io
import zipfile
from collections.abc import Sequence
from functools import partial

import formualizer
from lxml import etree
from openpyxl import Workbook

from offseason_templates.build.results import spelt_out
from offseason_templates.schema.formulas import SUM_WHERE


def with_caches(workbook: Workbook) -> bytes:
    """formualizer takes an array for its first cell, so it is given each `sum_where` spelt out row by row."""
    cells = [
        (cell, str(cell.value))
        for sheet in workbook
        for row in sheet.iter_rows()
        for cell in row
        if cell.data_type == "f" and SUM_WHERE.search(str(cell.value))
    ]
    originals = {}
    for cell, formula in cells:
        cell.value = by_rows = spelt_out(formula, partial(_column, workbook))
        originals[by_rows[1:]] = formula[1:]
    saved = io.BytesIO()
    workbook.save(saved)
    for cell, formula in cells:
        cell.value = formula
    data: bytes = formualizer.recalculate_xlsx_bytes(saved.getvalue())["bytes"]
    return _with_formulas(data, originals) if originals else data


def _column(workbook: Workbook, code: str, header: str) -> Sequence[object]:
    sheet = next(sheet for sheet in workbook if code in sheet.tables)
    return next(column for column in sheet.iter_cols(values_only=True) if column[0] == header)[1:]


def _with_formulas(data: bytes, originals: dict[str, str]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            part = source.read(name)
            if name.startswith("xl/worksheets/sheet") and b"0*ROWS(" in part:
                root = etree.fromstring(part)
                for formula in root.iter("{*}f"):
                    formula.text = originals.get(formula.text or "", formula.text)
                part = etree.tostring(root)
            target.writestr(name, part)
    return out.getvalue()
