"""What a command changes in a workbook, as a list of plain data.

The edits name sheets, cells and tables as a spreadsheet program does, and are carried out in order.
Rows and columns are numbered from 1.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from offseason_rules.core.journal import Value
from offseason_templates.build.design import Setup
from offseason_templates.build.guards import Guard
from offseason_templates.build.looks import Format
from offseason_templates.schema.cells import Area


class Formula(NamedTuple):
    """A formula and its result. With no `text`, the cell keeps the formula it has. With no result, it has no cache."""

    text: str | None
    result: Value = None
    is_array: bool = False


class Erase:
    """Take the cell away altogether, where None would only empty it."""


ERASE = Erase()
CellEdit = Value | Formula | Erase


@dataclass(frozen=True)
class SetCells:
    """Write some cells of a sheet.

    `cells` is by row, then column.

    A written cell takes its entry in `formats`, which is by row and column, or else in `column_formats`.
    Failing both it keeps its look, and one that has to be made takes its column's `style_ids`, which are the file's
    own numbers for the look of the table's last row. But a number in one of `never_dates` loses a date format.
    """

    sheet: str
    cells: Mapping[int, Mapping[int, CellEdit]]
    formats: Mapping[tuple[int, int], Format] = field(default_factory=dict)
    column_formats: Mapping[int, Format] = field(default_factory=dict)
    style_ids: Mapping[int, str] = field(default_factory=dict)
    never_dates: Collection[int] = ()

    @classmethod
    def at_positions(cls, sheet: str, edits: Mapping[tuple[int, int], CellEdit]) -> "SetCells":
        """From edits that are keyed by row and column together."""
        cells: dict[int, dict[int, CellEdit]] = {}
        for (row, at), edit in edits.items():
            cells.setdefault(row, {})[at] = edit
        return cls(sheet, cells)


class TableColumn(NamedTuple):
    """`formula` and `format` are what Excel gives a new row. A column that has a format keeps it."""

    name: str
    formula: str | None = None
    format: Format | None = None


@dataclass(frozen=True)
class SetTable:
    """Make an Excel table, or move the edges of the one with this name. `columns` are the new and the changed."""

    sheet: str
    name: str
    area: Area
    columns: Mapping[int, TableColumn] = field(default_factory=dict)


@dataclass(frozen=True)
class AddSheet:
    """An empty sheet, whose tab follows that of `after`. With None it goes first."""

    sheet: str
    after: str | None
    setup: Setup


class WholeColumn(NamedTuple):
    width: float | None
    format: Format | None = None
    hidden: bool = False


@dataclass(frozen=True)
class Arrange:
    """The sizes of columns and rows, and merged cells. A height of None lets the row fit its text."""

    sheet: str
    columns: Mapping[int, WholeColumn] = field(default_factory=dict)
    heights: Mapping[int, float | None] = field(default_factory=dict)
    unmerged: Collection[Area] = ()
    merged: Sequence[Area] = ()


@dataclass(frozen=True)
class SetGuards:
    """Take away some help, dropdowns and red cells, and add others."""

    sheet: str
    added: Sequence[Guard]
    removed: Collection[Guard] = ()


@dataclass(frozen=True)
class DefineName:
    """A hidden name for the whole workbook, or with `sheet` one of that sheet's own, such as its print area."""

    name: str
    formula: str
    sheet: str | None = None


@dataclass(frozen=True)
class DropResults:
    """Forget what a sheet's formulas last came to, so that nothing stale is shown."""

    sheet: str


@dataclass(frozen=True)
class ClearSheet:
    """Take away every cell, with its look, and the sheet's widths, heights, merges and filter. It comes first."""

    sheet: str


@dataclass(frozen=True)
class SetFilter:
    """Put buttons that sort and filter on the top row of a range that is no Excel table."""

    sheet: str
    area: Area


@dataclass(frozen=True)
class FitPages:
    """Print a sheet so many pages wide, and as long as it takes. One that prints at a fixed scale stays so."""

    sheet: str
    wide: int


Edit = (
    ClearSheet | SetFilter | SetCells | SetTable | AddSheet | Arrange | SetGuards | DefineName | DropResults | FitPages
)
