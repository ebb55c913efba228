"""Writing a campaign into a new workbook, with the value of every formula.

openpyxl draws only the empty sheets. Their cells go in as a run's do, which is many times quicker.
"""

import io
from collections.abc import Mapping, Sequence
from dataclasses import replace

from offseason_batch.workbook.edits import result_of
from offseason_batch.workbook.upgrade.views import draw
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.edit_list import CellEdit, Edit, Formula, SetCells, SetTable
from offseason_batch.xlsx.rewrite import write_edits
from offseason_rules.core.journal import Value
from offseason_templates.build.addresses import Addresses
from offseason_templates.build.design import body_format
from offseason_templates.build.results import place_of, view_results
from offseason_templates.build.workbooks import assemble
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.cells import Area, Position, column_letter
from offseason_templates.schema.formulas import rewrite, stored
from offseason_templates.schema.standard import CHARACTERS, PLANS, SETTINGS
from offseason_templates.schema.tables import Record, Table
from offseason_templates.schema.view import LISTS, View

BLANK_PLANS = 12


def filled_file(campaign: Campaign, views: Sequence[View], tables: Mapping[str, Table]) -> bytes:
    """The bytes of a new workbook that holds a campaign.

    `tables` are the campaign's own, with other columns or without some. Plans ends in rows to fill in.
    """
    rows = {name: [_longest(campaign.tables[name])] for name in tables}
    rows[SETTINGS] = [row.cells for row in campaign.tables[SETTINGS]]
    workbook = assemble(campaign.game, [replace(view, cells={}, heights={}) for view in views], tables, rows)
    lists = View(LISTS)
    for cell in (cell for row in workbook[LISTS].iter_rows() for cell in row) if LISTS in workbook else ():
        if cell.data_type == "f":
            lists.formula(cell.coordinate, str(cell.value).removeprefix("="))
        elif isinstance(cell.value, str | int):
            lists.put(cell.coordinate, cell.value)
    empty = io.BytesIO()
    workbook.save(empty)

    # A formula reads a row that the rules pass over as it does any other.
    whole = campaign.copy()
    for row in (row for held in whole.tables.values() for row in held):
        row.broken = False
    addresses = Addresses.as_declared(tables.values())
    edits = [edit for view in views for edit in _view_edits(whole, view, addresses)]
    if lists.cells:
        edits.append(_result_edit(whole, lists))
    for name, table in tables.items():
        if name != SETTINGS:
            edits += _table_edits(whole, table, whole.tables[name] or campaign.tables[name])
    out = io.BytesIO()
    write_edits(Archive("The handout", empty.getvalue()), edits, out)
    return out.getvalue()


def _longest(rows: Sequence[Row]) -> Record:
    """A row of each column's longest text, by which its width is set."""
    longest: dict[str, str] = {}
    for header, text in {cell for row in rows for cell in row.cells.items() if isinstance(cell[1], str)}:
        if (len(text), text) > (len(held := longest.get(header, "")), held):
            longest[header] = text
    return longest


def _results(campaign: Campaign, view: View) -> dict[Position, Value]:
    typed = {place_of(where): cell.content for where, cell in view.cells.items() if not cell.is_formula}
    held = {place: value for place, value in typed.items() if value is not None}
    if view.picker and campaign.tables[CHARACTERS]:
        campaign = _down_to(campaign, str(held.get(place_of(view.picker), campaign.tables[CHARACTERS][0].owner)))
    return view_results(replace(view, picker=None, hidden_columns=[]), campaign, held)


def _down_to(campaign: Campaign, character: str) -> Campaign:
    """Each sheet as far as a character's last row: all that their page reads, and each row in its true place."""
    upper = campaign.without(())
    for name, rows in upper.tables.items():
        if campaign.game.tables[name].owner:
            theirs = campaign.owned(name, character)
            upper.tables[name] = rows[: rows.index(theirs[-1]) + 1] if theirs else []
    return upper


def _view_edits(campaign: Campaign, view: View, addresses: Addresses) -> list[Edit]:
    drawing, *others = draw(view, addresses)
    assert isinstance(drawing, SetCells)
    results = _results(campaign, view)
    cells = {
        row: {
            at: Formula(cell.text, results.get((row, at))) if isinstance(cell, Formula) else cell
            for at, cell in line.items()
        }
        for row, line in drawing.cells.items()
    }
    return [replace(drawing, cells=cells), *others]


def _result_edit(campaign: Campaign, view: View) -> SetCells:
    """The results alone, for a view whose formulas are already on its sheet."""
    results = _results(campaign, view).items()
    return SetCells.at_positions(view.name, {position: Formula(None, result) for position, result in results})


def _table_edits(campaign: Campaign, table: Table, rows: Sequence[Row]) -> list[Edit]:
    columns = dict(enumerate(table.columns, start=1))
    typed = {column.header: at for at, column in columns.items() if not column.formula}
    formulas = {at: stored(column.formula, table) for at, column in columns.items() if column.formula}
    gains = _plan_results(campaign, table) if table.name == PLANS and rows else None
    # A blank cell takes its look from its column. The first row is already drawn, so all its cells are replaced.
    cells: dict[int, dict[int, CellEdit]] = {2: dict.fromkeys(columns)}
    for number, row in enumerate(rows, start=2):
        line = cells.setdefault(number, {})
        line.update({typed[header]: value for header, value in row.cells.items()})
        for at, formula in formulas.items():
            result = result_of(campaign, row, columns[at]) if gains is None else gains.get((number, at))
            line[at] = Formula(formula, result)
    bottom = 1 + (len(rows) + BLANK_PLANS if table.name == PLANS else max(len(rows), 1))
    for number in range(len(rows) + 2, bottom + 1):
        cells[number] = {at: Formula(formulas[at], "") if at in formulas else None for at in columns}
    return [
        SetTable(table.name, table.code, Area(1, 1, len(columns), bottom)),
        SetCells(table.name, cells, column_formats={at: body_format(column) for at, column in columns.items()}),
    ]


def _plan_results(campaign: Campaign, table: Table) -> dict[Position, Value]:
    """A handout's Plans has grey columns with no `compute`, so it is worked out as a view of its cells."""
    plans, view = campaign.tables[PLANS], View(PLANS)
    letters = {header: column_letter(at) for at, header in enumerate(table.by_header, start=1)}

    def on_row(formula: str, number: int) -> str:
        def reference(code: str, this_row: bool, header: str) -> str:
            if code not in ("", table.code):
                return f"{code}[{header}]"
            letter = letters[header]
            return f"{letter}{number}" if this_row else f"{letter}2:{letter}{len(plans) + 1}"

        return rewrite(formula, reference)

    for number, plan in enumerate(plans, start=2):
        for column in table.columns:
            where = f"{letters[column.header]}{number}"
            if column.formula:
                view.formula(where, on_row(column.formula, number))
            else:
                view.put(where, plan.cells.get(column.header))
    return _results(campaign, view)
