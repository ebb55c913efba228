"""How a declared sheet is laid out, as plain data. New workbooks and upgrades both draw from this."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from offseason_rules.core.journal import Value
from offseason_templates.build import looks
from offseason_templates.build.guards import LAST_ROW
from offseason_templates.build.looks import TAB_COLOURS, Format
from offseason_templates.schema.cells import Area, column_letter, fixed
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.formulas import on_sheet
from offseason_templates.schema.game import Game
from offseason_templates.schema.kinds import FLAG, Number
from offseason_templates.schema.standard import LEDGER
from offseason_templates.schema.tables import Record, Table
from offseason_templates.schema.view import SHEET, Look, View

HEADER_HEIGHT = 32
TABLE_STYLE = "TableStyleLight1"
PRINT_AREA, PRINT_TITLES = "_xlnm.Print_Area", "_xlnm.Print_Titles"
# In inches.
MARGINS = {"left": 0.4, "right": 0.4, "top": 0.5, "bottom": 0.6, "header": 0.3, "footer": 0.3}
# The sheet's name and the page's number, for a sheet that may take several pages.
FOOTER = "&A, page &P of &N"
_WIDEST_FOR_CONTENTS = 48
# The columns' widths that fill a landscape sheet of Letter, which is shorter than A4, at seven tenths of full size.
_WIDTH_OF_A_PAGE = 200
_WIDEST_UPRIGHT = 130
_MOST_LEADING_COLUMNS = 3


class Setup(NamedTuple):
    """What holds for a whole sheet. It prints on `pages_wide` by `pages_tall`, where 0 is as many as it takes."""

    tab_colour: str
    landscape: bool
    pages_tall: int
    frozen_rows: int = 0
    frozen_columns: int = 0
    gridlines: bool = True
    hidden: bool = False
    pages_wide: int = 1


def pages_wide(widths: Sequence[float], repeated: int = 1) -> int:
    """The fewest landscape pages on which these columns are legible, with the first few `repeated` on each."""
    pages, filled = 1, 0.0
    for width in widths:
        if filled + width > _WIDTH_OF_A_PAGE:
            pages, filled = pages + 1, sum(widths[:repeated])
        filled += width
    return pages


def leading_columns(table: Table) -> int:
    """How many columns at the left say what a row is about: on Plans, the date as well as the character."""
    first = table.columns[:_MOST_LEADING_COLUMNS]
    return first.index(table.owner) + 1 if table.owner in first else 1


def table_widths(table: Table, records: Sequence[Record]) -> list[float]:
    return [width_of(each, each.header, (record.get(each.header) for record in records)) for each in table.columns]


def table_setup(table: Table, widths: Sequence[float]) -> Setup:
    widths = [width for width, column in zip(widths, table.columns, strict=True) if not column.hidden]
    return Setup(
        TAB_COLOURS["reference" if table.reference else "campaign"],
        landscape=sum(widths) > _WIDEST_UPRIGHT,
        pages_tall=0,
        frozen_rows=1,
        frozen_columns=leading_columns(table) if len(widths) > 8 else 0,
        hidden=table.hidden,
        pages_wide=pages_wide(widths, leading_columns(table)),
    )


def print_titles(sheet: str, columns: int, row: int) -> str:
    """What is repeated on each page. With the row before the columns, LibreOffice would save the name twice."""
    return f"{on_sheet(sheet, f'$A:${column_letter(columns)}')},{on_sheet(sheet, f'${row}:${row}')}"


def table_print_titles(table: Table, sheet: str, row: int, pages: int) -> str:
    """A table that is one page wide repeats no column: each sheet that does slows LibreOffice in opening the file."""
    return print_titles(sheet, leading_columns(table), row) if pages > 1 else on_sheet(sheet, f"${row}:${row}")


def print_area(table: Table, sheet: str, last_column: int) -> str | None:
    """Where our own text runs on past a table's edge, fitting all of it to the page would make the rest tiny."""
    texts = (str(value) for row in table.rows() for value in row.values())
    if table.name == LEDGER or any(len(text) > _WIDTH_OF_A_PAGE / 2 for text in texts):
        return on_sheet(sheet, fixed(Area(1, 1, last_column, LAST_ROW)))
    return None


def views_of(game: Game) -> dict[str, Callable[[], View]]:
    """How to draw each page of formulas in a GM's workbook, in the order of their tabs."""
    return {SHEET: lambda: game.sheet(None), **game.views}


def view_setup(view: View) -> Setup:
    pages_tall = 1 if view.print_area else 0
    return Setup(TAB_COLOURS["view"], view.landscape, pages_tall, gridlines=False, hidden=view.hidden)


def header_format(column: AnyColumn) -> Format:
    """A header is centred where its column's cells are."""
    if body_format(column).style.horizontal == "center":
        return Format(looks.RESULT_NUMBER_HEADER if column.formula else looks.NUMBER_HEADER)
    return Format(looks.RESULT_HEADER if column.formula else looks.HEADER)


def body_format(column: AnyColumn) -> Format:
    is_short = isinstance(column.kind, Number) or column.kind is FLAG
    if column.hidden:
        # LibreOffice lets centred text spill out of a hidden column, into the empty cell on its left.
        style = looks.LOOKS[Look.RESULT]
    elif column.formula:
        style = looks.RESULT_NUMBER if is_short or not column.width else looks.LOOKS[Look.RESULT]
    else:
        style = looks.NUMBER if is_short else looks.TEXT
    return Format(style, column.number_format)


def width_of(column: AnyColumn, header: str, values: Iterable[Value]) -> float:
    """Room for the header beside its filter button, and for the contents within reason."""
    longest = max(map(len, (*column.kind.options, *(str(value or "") for value in values))), default=0)
    return max(max(map(len, header.split())) + 4, column.width or 0, min(longest + 2, _WIDEST_FOR_CONTENTS))
