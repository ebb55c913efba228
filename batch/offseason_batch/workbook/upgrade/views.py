"""Drawing a view into a GM's workbook, or over the one that an older Format had."""

import zlib
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from offseason_batch.workbook.pages import obstacle_on
from offseason_batch.workbook.upgrade.shipped import ShippedView
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.cells import SheetReader
from offseason_batch.xlsx.edit_list import (
    Arrange,
    CellEdit,
    ClearSheet,
    DefineName,
    Edit,
    Formula,
    SetCells,
    SetGuards,
    WholeColumn,
)
from offseason_batch.xlsx.frame import guards_in, read_frame
from offseason_templates.build.addresses import Addresses
from offseason_templates.build.design import PRINT_AREA
from offseason_templates.build.looks import LOOKS, Format
from offseason_templates.schema.cells import Area, column_letter, column_number, fixed
from offseason_templates.schema.formulas import on_sheet, without_cells
from offseason_templates.schema.view import View


def draw(view: View, addresses: Addresses) -> list[Edit]:
    """The edits that put a view's cells and sizes on its sheet."""
    cells: dict[int, dict[int, CellEdit]] = defaultdict(dict)
    formats = {}
    for where, drawn in view.cells.items():
        area = Area.of(where)
        # A border is drawn around merged cells only if each of them has it.
        for number in range(area.top, area.bottom + 1):
            for at in range(area.left, area.right + 1):
                cells[number][at], formats[number, at] = None, Format(LOOKS[drawn.look], drawn.number_format)
        cells[area.top][area.left] = (
            Formula(addresses.stored(str(drawn.content))) if drawn.is_formula else drawn.content
        )
    columns = {
        column_number(letter): WholeColumn(view.widths.get(letter), hidden=letter in view.hidden_columns)
        for letter in (*view.widths, *view.hidden_columns)
    }
    merged = [Area.of(where) for where in view.cells if ":" in where]
    edits: list[Edit] = [
        SetCells(view.name, dict(cells), formats),
        Arrange(view.name, columns, view.heights, (), merged),
    ]
    if view.print_area:
        edits.append(DefineName(PRINT_AREA, on_sheet(view.name, fixed(Area.of(view.print_area))), view.name))
    return edits


def checksum(archive: Archive, tab: str, inputs: Collection[str]) -> int:
    """A number for all that a sheet holds but the values in `inputs`. Saving by another program does not change it."""
    cells = []
    for line in SheetReader(archive, tab).lines():
        for at in sorted(line.values.keys() | line.formulas.keys()):
            cell = f"{column_letter(at)}{line.number}"
            if at in line.formulas:
                cells.append(f"{cell}={without_cells(line.formulas[at])}")
            elif cell not in inputs or type(line.values[at]) not in (str, int, float):
                cells.append(f"{cell}:{line.values[at]}")
    return zlib.crc32("\n".join(cells).encode(errors="replace"))


def is_as_shipped(archive: Archive, tab: str, earlier: ShippedView) -> bool:
    return not obstacle_on(archive, tab) and checksum(archive, tab, earlier.inputs) == earlier.checksum


def redraw(archive: Archive, view: View, addresses: Addresses, earlier: ShippedView) -> list[Edit]:
    """Draw a view over an older one that is as shipped. Its boxes have not moved, and keep what was typed."""
    lines = SheetReader(archive, view.name).lines()
    held = {f"{column_letter(at)}{line.number}": value for line in lines for at, value in line.values.items()}
    cells = dict(view.cells)
    for where, drawn in view.cells.items():
        if (first := where.partition(":")[0]) in earlier.inputs:
            typed = held.get(first)
            cells[where] = drawn._replace(content=typed if isinstance(typed, str | int | float) else None)
    old_guards = guards_in(read_frame(archive, archive.sheets[view.name]))
    return [ClearSheet(view.name), SetGuards(view.name, (), old_guards), *draw(replace(view, cells=cells), addresses)]
