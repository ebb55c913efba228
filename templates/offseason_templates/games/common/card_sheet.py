"""The printable Sheet of a game that describes its characters with a Card."""

from offseason_rules.core.journal import Value
from offseason_templates.games.common.card import Card, Listing
from offseason_templates.schema.cells import column_letter
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.formulas import literal, next_match
from offseason_templates.schema.standard import CHARACTER_NAMES, NAME, NOTES
from offseason_templates.schema.tables import Table
from offseason_templates.schema.view import SHEET, Look, View

_COLUMNS = 6
# Hidden cells, which hold the name that was picked and that character's position in Characters.
_WANTED, POSITION = "$J$1", "$J$2"


def start_sheet(name: str | None, last_column: str) -> View:
    """A Sheet with the picker and the name in rows 1 and 2, and that character's position in POSITION."""
    view = View(SHEET, hidden_columns=["J"], heights={2: 34})
    view.put("A1", "Pick a character:", Look.NOTE)
    view.put("B1:C1", name, Look.INPUT)
    view.dropdowns["B1"] = (CHARACTER_NAMES,)
    view.formula("J1", literal('IF(B1="",INDEX(Characters[Name],1)&"",B1)'))
    view.formula("J2", f'IF({_WANTED}="","",IFERROR(MATCH({_WANTED},Characters[Name],0),""))')
    view.formula(f"A2:{last_column}2", f'IF({POSITION}="","No character to show",{fact(NAME)})', Look.TITLE)
    return view


def fact(column: AnyColumn) -> str:
    """A formula for the picked character's cell in a column of Characters."""
    return f"INDEX(Characters[{column.header}],{POSITION})"


def next_owned(table: Table, after: str) -> str:
    """A formula for the position of the picked character's next row in a table, or ""."""
    assert table.owner
    return f'IF({POSITION}="","",{next_match(_WANTED, f"{table.code}[{table.owner.header}]", after)})'


def _or_blank(position: str, cell: str, default: Value = None) -> str:
    """A formula that shows a cell, or its default if it is blank, or nothing if there is no such row."""
    blank = default if isinstance(default, int | float) else f'"{default or ""}"'
    return f'IF({position}="","",IF({cell}&""="",{blank},{cell}))'


def card_sheet(card: Card, name: str | None) -> View:
    """The Sheet view, with its picker set to this name."""
    view = start_sheet(name, column_letter(_COLUMNS))
    view.widths = {"A": 24} | {column_letter(at): 15 for at in range(2, _COLUMNS + 1)}
    for at, column in enumerate(card.facts):
        row, left = 3 + at // 3, 1 + 2 * (at % 3)
        view.put(f"{column_letter(left)}{row}", column.header, Look.LABEL)
        view.formula(f"{column_letter(left + 1)}{row}", _or_blank(POSITION, fact(column), column.default))
    row = 5 + (len(card.facts) - 1) // 3
    for listing in card.listings:
        row = _draw_listing(view, listing, row)
    view.formula(f"A{row}:F{row}", _or_blank(POSITION, fact(NOTES)), Look.PARAGRAPH)
    view.heights[row] = 60
    view.print_area = f"A2:F{row}"
    return view


def _draw_listing(view: View, listing: Listing, top: int) -> int:
    """Draw a listing from row `top` down, and return the first row after it."""
    table, columns = listing.table, listing.columns
    view.put(f"J{top}", 0)
    for at in range(_COLUMNS):
        view.put(f"{column_letter(at + 1)}{top}", columns[at].header if at < len(columns) else None, Look.HEADING)
    last = top + listing.rows + 1
    for row in range(top + 1, last):
        view.formula(f"J{row}", next_owned(table, f"J{row - 1}"))
        for at, column in enumerate(columns, start=1):
            cell = _or_blank(f"$J{row}", f"INDEX({table.code}[{column.header}],$J{row})", column.default)
            view.formula(f"{column_letter(at)}{row}", cell, number_format=column.number_format)
    view.formula(f"J{last}", next_owned(table, f"J{last - 1}"))
    view.formula(f"A{last}", f'IF(J{last}="","","There are more on the {table.name} sheet.")', Look.NOTE)
    return last + 1
