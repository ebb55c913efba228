"""Finding room for a table's new columns. No cell of the GM's is moved, so every reference to one still holds."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from offseason_batch.errors import OffseasonError
from offseason_batch.workbook.layout import BESIDE, Layout
from offseason_batch.workbook.own_names import free_name
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.cells import SheetReader
from offseason_batch.xlsx.excel_table import ExcelTable
from offseason_batch.xlsx.frame import rigid_areas
from offseason_templates.campaign.grid import Header
from offseason_templates.campaign.problems import Problem
from offseason_templates.schema.cells import Area, Line

_LAST_COLUMN = 16_384
_LONGEST_HEADER = 255


class Widened(NamedTuple):
    """A layout with all its columns. `passed` are the GM's that the table has grown over, with their headers."""

    layout: Layout
    added: list[int]
    passed: dict[int, str]


class _Surroundings(NamedTuple):
    """What is on a sheet from its header down: the last row in use in each column, and what a table cannot cover."""

    header: Line
    depths: dict[int, int]
    rigid: set[int]


def with_new_sheet(layout: Layout, table_name: str) -> Widened:
    columns = dict(enumerate(layout.table.columns, start=1))
    header = Header(1, {at: column.header for at, column in columns.items()}, columns)
    excel_table = ExcelTable(table_name, Area(1, 1, len(columns), 2))
    return Widened(replace(layout, header=header, excel_table=excel_table), list(columns), {})


def with_new_columns(archive: Archive, layout: Layout, taken: list[str]) -> Widened:
    """Add the columns that a sheet lacks.

    They go in the first empty columns on the right, and the Excel table grows over whatever lies between.

    Where it cannot, the rest go beyond everything else, outside the table. `taken` are the GM's names that clash.
    """
    if not (missing := layout.missing):
        return Widened(layout, [], {})
    around, table = _surroundings(archive, layout), layout.excel_table
    right = table.area.right if table else max(layout.header.columns)
    used = {*around.depths, *around.rigid}
    free = (at for at in count(right + 1) if at not in used)
    added, passed = [next(free) for _ in missing], {}
    # One of our own columns may be headed with another spelling, which is now the name of a new one.
    present = [*taken, *(layout.header.texts[at] for at in layout.header.columns)]
    names = [free_name(column.header, present) for column in missing]
    if table:
        passable = dict(_passable(layout, table, around, names, range(right + 1, added[-1])))
        blocked = min((at for at in used if at > right and at not in passable), default=added[-1] + 1)
        inside = [at for at in added if at < blocked]
        added = [*inside, *range(max(used) + 2, max(used) + 2 + len(added) - len(inside))]
        passed = {at: text for at, text in passable.items() if at < max(inside, default=0)}
        table = replace(table, area=table.area._replace(right=max(inside, default=right)))
    if added[-1] > _LAST_COLUMN:
        text = "the table needs more columns, and there is no room on its right. Clear some."
        raise OffseasonError([Problem(layout.place.name, text)])
    texts = layout.header.texts | dict(zip(added, names, strict=True))
    header = Header(layout.header.row, texts, layout.header.columns | dict(zip(added, missing, strict=True)))
    return Widened(replace(layout, header=header, excel_table=table), added, passed)


def _surroundings(archive: Archive, layout: Layout) -> _Surroundings:
    top = layout.header.row
    header, depths = Line(top, {}, {}), {}
    for line in SheetReader(archive, layout.place.name).lines():
        if line.number == top:
            header = line
        if line.number >= top:
            depths.update(dict.fromkeys((*line.values, *line.formulas), line.number))
    areas = [area for area in rigid_areas(archive, layout.part) if area.bottom >= top]
    return _Surroundings(header, depths, {at for area in areas for at in range(area.left, area.right + 1)})


def _passable(
    layout: Layout, table: ExcelTable, around: _Surroundings, names: list[str], columns: range
) -> Iterator[tuple[int, str]]:
    """The columns in use that can join the table as they are, each with its header or one made up for it."""
    headers = {text.lower() for text in (*table.headers.values(), *names)}
    made_up = (each for number in count(1) if (each := f"{BESIDE} {number}").lower() not in headers)
    for at in columns:
        if at not in around.depths or at in around.rigid or at in around.header.formulas:
            continue
        text = around.header.values.get(at)
        if text is None:
            text = next(made_up)
        elif at not in layout.header.columns and around.depths[at] > max(table.area.bottom, layout.last_row):
            # A longer list of the GM's would be in the way of every new row.
            continue
        if isinstance(text, str) and len(text) <= _LONGEST_HEADER and text.lower() not in headers:
            headers.add(text.lower())
            yield at, text
