"""Making workbooks for tests, and reading them back without the code under test."""

from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from openpyxl.utils import get_column_letter

from offseason_templates.build.caches import with_caches
from offseason_templates.build.workbooks import filled_workbook
from offseason_templates.games.registry import find_game
from tests.support.lazy_books import opened, unzipped, zipped
from tests.support.quick_books import quick_book
from tests.support.reading import Saved

ROOT = Path(__file__).parents[2]


def shared_file(name):
    """Other people's files, which stand beside the checkout and are not ours to ship."""
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"third-party test input is missing: {name}")
    return path


@cache
def mundane_saga():
    """Ars Magica as a GM leaves it who deletes the Builder, the Lab and the magi's lists: half as much to load."""
    game, emptied = find_game("ars-magica"), ("Spell List", "Lab Virtues")
    sheets = tuple(replace(table, rows=tuple) if table.name in emptied else table for table in game.sheets)
    return replace(game, views={}, sheets=sheets)


def make_book(path, game="ars-magica", rows=None, settings=None, calculated=False):
    """A template with `rows` ({sheet: [{header: value}]}) after its own, and Seed 1 unless `settings` has one.

    Its formulas have no values unless it is `calculated`, which builds it as the samples are built and is slow.
    """
    known = find_game(game) if isinstance(game, str) else game
    for sheet, records in (rows or {}).items():
        assert {header for record in records for header in record} <= set(known.tables[sheet].defaults), sheet
    assert set(settings or {}) <= set(known.settings)
    given = known, {"Seed": "1", **(settings or {})}, rows or {}
    path.write_bytes(with_caches(filled_workbook(*given)) if calculated else quick_book(*given))
    return path


def values(path, *sheets):
    """{sheet: [{header: value}]} for these sheets, or all that hold a table. Blank cells and rows are left out."""
    saved, found = Saved(path), {}
    for sheet in sheets or filter(saved.has_table, saved.sheet_parts):
        rows = saved.rows(sheet)
        headers = rows.pop(1, {})
        found[sheet] = [{headers.get(letter): value for letter, value in row.items()} for row in rows.values()]
    return found


def column(path, sheet, header, *key):
    """One column by the values of the `key` columns: column(book, "Abilities", "XP", "Character", "Ability")."""
    rows = values(path, sheet)[sheet]
    return {tuple(map(row.get, key)) if len(key) > 1 else row.get(key[0]): row.get(header) for row in rows}


@contextmanager
def editing(path):
    """The workbook in openpyxl, saved afterwards, in place of a GM's typing. Cached values are lost."""
    workbook = opened(path)
    yield workbook
    workbook.save(path)


def cell_in(sheet, header, row):
    return sheet.cell(row, [cell.value for cell in sheet[1]].index(header) + 1)


def set_rows(sheet, top, bottom):
    """Have a sheet's Excel table run between these rows, and be as wide as its columns. Returns it."""
    (table,) = sheet.tables.values()
    table.ref = table.autoFilter.ref = f"A{top}:{get_column_letter(len(table.tableColumns))}{bottom}"
    return table


def type_rows(path, sheet, *records):
    """Type rows below the last one that has anything typed in it, without growing the table."""
    with editing(path) as workbook:
        typed = (c.row for row in workbook[sheet] for c in row if c.value is not None and c.data_type != "f")
        for row, record in enumerate(records, start=max(typed) + 1):
            for header, value in record.items():
                cell_in(workbook[sheet], header, row).value = value


def parts(path):
    return unzipped(path)


def write_parts(path, contents):
    path.write_bytes(zipped(contents))
    return path


def xp_in(path):
    return column(path, "Abilities", "XP", "Character", "Ability")


def replace_in_part(path, part, old, new):
    contents = parts(path)
    assert old in contents[part]
    return write_parts(path, contents | {part: contents[part].replace(old, new, 1)})


def sheet_part(path, name):
    return Saved(path).sheet_parts[name]
