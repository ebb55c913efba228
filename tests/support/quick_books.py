"""Filling in a template that is drawn once for each game, which is fifty times quicker than drawing a workbook."""

import io
import re
from copy import deepcopy

from lxml import etree

from offseason_templates.build.workbooks import filled_workbook
from offseason_templates.schema.cells import escape
from tests.support.lazy_books import unzipped, zipped

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_TEMPLATES = {}


def quick_book(game, settings, rows):
    """What `filled_workbook` gives once it is saved, except that columns are not widened to fit."""
    template, places = _template(game)
    contents = dict(template)
    for name, records in rows.items():
        if records := list(records):
            sheet, table = places[name]
            contents[sheet], last = _with_rows(contents[sheet], game.tables[name], records)
            contents[table] = re.sub(rb'( ref="A1:[A-Z]+)\d+', rb"\g<1>%d" % last, contents[table])
    sheet, _ = places["Settings"]
    contents[sheet] = _with_settings(contents[sheet], game, settings)
    return zipped(contents)


def _template(game):
    """The parts of an empty workbook, and which of them hold each sheet and its table."""
    # Some tests give a game another sheet or Activity under the same name. Keeping the game keeps its id its own.
    if id(game) not in _TEMPLATES:
        workbook, saved = filled_workbook(game, {}, {}), io.BytesIO()
        workbook.save(saved)
        places = {each.title: (each.path[1:], table.path[1:]) for each in workbook for table in each.tables.values()}
        _TEMPLATES[id(game)] = game, unzipped(saved), places
    return _TEMPLATES[id(game)][1:]


def _with_rows(part, table, records):
    root = etree.fromstring(part)
    body = root.find(f"{_MAIN}sheetData")
    model = body[-1]
    if not list(table.rows()):
        body.remove(model)
    for number, record in enumerate(records, start=len(body) + 1):
        row = deepcopy(model)
        row.set("r", str(number))
        for cell, column in zip(row, table.columns, strict=True):
            cell.set("r", cell.get("r").rstrip("0123456789") + str(number))
            if not column.formula:
                _put(cell, record.get(column.header))
        body.append(row)
    root.find(f"{_MAIN}dimension").set("ref", f"A1:{body[-1][-1].get('r')}")
    return etree.tostring(root), len(body)


def _with_settings(part, game, settings):
    root = etree.fromstring(part)
    for name, row in zip(game.settings, root.find(f"{_MAIN}sheetData")[1:], strict=True):
        if settings.get(name) is not None:
            _put(row[1], settings[name])
    return etree.tostring(root)


def _put(cell, value):
    cell[:] = []
    if isinstance(value, str):
        cell.set("t", "inlineStr")
        text = etree.SubElement(etree.SubElement(cell, f"{_MAIN}is"), f"{_MAIN}t")
        text.text = escape(value)
        if value != value.strip():
            text.set(_SPACE, "preserve")
    else:
        cell.set("t", "b" if isinstance(value, bool) else "n")
        if value is not None:
            etree.SubElement(cell, f"{_MAIN}v").text = f"{value:.16g}"
