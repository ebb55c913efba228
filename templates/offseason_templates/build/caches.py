"""Saving a new workbook with every formula's value in it, which is all that Protected View and phones show."""

import io
import zipfile
from collections.abc import Callable, Sequence
from functools import partial

import formualizer
from lxml import etree
from openpyxl import Workbook

from offseason_templates.build.results import spelt_out
from offseason_templates.schema.formulas import SUM_WHERE

_SHEETS, _TABLES = "xl/worksheets/sheet", "xl/tables/"


def with_caches(workbook: Workbook) -> bytes:
    """formualizer takes an array for its first cell, so it is given each `sum_where` spelt out row by row.

    It refuses more than 256 table columns in all, so it sees only one of each table that no formula reads.
    """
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
    with zipfile.ZipFile(saved) as package:
        formulas = b"".join(package.read(name) for name in package.namelist() if name.startswith(_SHEETS))
        tables = {name: package.read(name) for name in package.namelist() if name.startswith(_TABLES)}
    narrowed = _rewritten(
        saved.getvalue(), lambda name, part: _narrowed_if_unread(part, formulas) if name in tables else part
    )

    def restored(name: str, part: bytes) -> bytes:
        return _with_formulas(part, originals) if name.startswith(_SHEETS) else tables.get(name, part)

    return _rewritten(formualizer.recalculate_xlsx_bytes(narrowed)["bytes"], restored)


def _column(workbook: Workbook, code: str, header: str) -> Sequence[object]:
    sheet = next(sheet for sheet in workbook if code in sheet.tables)
    return next(column for column in sheet.iter_cols(values_only=True) if column[0] == header)[1:]


def _narrowed_if_unread(table: bytes, formulas: bytes) -> bytes:
    """A table's part, cut down to its first column if no formula names it."""
    root = etree.fromstring(table)
    if f"{root.get('displayName')}[".encode() in formulas:
        return table
    etree.strip_elements(root, "{*}autoFilter")
    for columns in root.iter("{*}tableColumns"):
        del columns[1:]
        columns.set("count", "1")
    root.set("ref", "A1:A2")
    return etree.tostring(root)


def _with_formulas(sheet: bytes, originals: dict[str, str]) -> bytes:
    if b"0*ROWS(" not in sheet:
        return sheet
    root = etree.fromstring(sheet)
    for formula in root.iter("{*}f"):
        formula.text = originals.get(formula.text or "", formula.text)
    return etree.tostring(root)


def _rewritten(data: bytes, rewrite: Callable[[str, bytes], bytes]) -> bytes:
    """A package with each part as `rewrite` gives it, from its name and contents."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, rewrite(name, source.read(name)))
    return out.getvalue()
