"""How a declared sheet is laid out, as plain data. New workbooks and upgrades both draw from this."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from offseason_rules.core.journal import Value
from offseason_templates.build import looks
from offseason_templates.build.looks import TAB_COLOURS, Format
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.game import Game
from offseason_templates.schema.kinds import FLAG, Number
from offseason_templates.schema.tables import Table
from offseason_templates.schema.view import SHEET, Look, View

HEADER_HEIGHT = 32
TABLE_STYLE = "TableStyleLight1"
# In inches.
MARGINS = {"left": 0.4, "right": 0.4, "top": 0.5, "bottom": 0.6, "header": 0.3, "footer": 0.3}
# The sheet's name and the page's number, for a sheet that may take several pages.
FOOTER = "&A, page &P of &N"
_WIDEST_FOR_CONTENTS = 48
# The columns' widths that fill a landscape sheet of Letter, which is shorter than A4, at seven tenths of full size.
_WIDTH_OF_A_PAGE = 200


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


def pages_wide(widths: Sequence[float]) -> int:
    """The fewest landscape pages on which these columns are legible, with the first repeated on each."""
    pages, filled = 1, 0.0
    for width in widths:
        if filled + width > _WIDTH_OF_A_PAGE:
            pages, filled = pages + 1, widths[0]
        filled += width
    return pages


def table_setup(table: Table) -> Setup:
    colour = TAB_COLOURS["reference" if table.reference else "campaign"]
    frozen = 1 if len(table.columns) > 8 else 0
    return Setup(colour, landscape=True, pages_tall=0, frozen_rows=1, frozen_columns=frozen, hidden=table.hidden)


def views_of(game: Game) -> dict[str, Callable[[], View]]:
    """How to draw each page of formulas in a GM's workbook, in the order of their tabs."""
    return {SHEET: lambda: game.sheet(None), **game.views}


def view_setup(view: View) -> Setup:
    pages_tall = 1 if view.print_area else 0
    return Setup(TAB_COLOURS["view"], view.landscape, pages_tall, gridlines=False, hidden=view.hidden)


def header_format(column: AnyColumn) -> Format:
    return Format(looks.RESULT_HEADER if column.formula else looks.HEADER)


def body_format(column: AnyColumn) -> Format:
    is_short = isinstance(column.kind, Number) or column.kind is FLAG
    if column.formula:
        style = looks.RESULT_NUMBER if is_short or not column.width else looks.LOOKS[Look.RESULT]
    else:
        style = looks.NUMBER if is_short else looks.TEXT
    return Format(style, column.number_format)


def width_of(column: AnyColumn, header: str, values: Iterable[Value]) -> float:
    """Room for the header beside its filter button, and for the contents within reason."""
    longest = max(map(len, (*column.kind.options, *(str(value or "") for value in values))), default=0)
    return max(max(map(len, header.split())) + 4, column.width or 0, min(longest + 2, _WIDEST_FOR_CONTENTS))
