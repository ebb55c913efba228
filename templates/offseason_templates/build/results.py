"""Working out one view's formulas in memory, on no more of the campaign than it reads."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import formualizer

from offseason_rules.core.journal import RuleError, Value
from offseason_rules.core.names import fold
from offseason_templates.build.addresses import Addresses, TableAddress
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.cells import Area, Position, column_number
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.formulas import SUM_WHERE, references
from offseason_templates.schema.standard import CHARACTERS, NAME
from offseason_templates.schema.tables import Table
from offseason_templates.schema.view import View

_PAGE = "Page"


class _Table(NamedTuple):
    """As much of a table as a view reads."""

    code: str
    headers: tuple[str, ...]
    rows: tuple[tuple[Value, ...], ...]


@cache
def place_of(where: str) -> Position:
    """The row and column of a range's first cell."""
    area = Area.of(where)
    return area.top, area.left


def view_results(view: View, campaign: Campaign, held: Mapping[Position, Value]) -> dict[Position, Value]:
    """What each formula comes to, where the sheet's other cells are as `held`.

    An error has no result. Nor has any formula, if a row that the view reads needs mending. Hidden working is left
    out too: it counts positions among the rows that were read, which are not those in the workbook.
    """
    rows_by_code = {table.code: campaign.tables[name] for name, table in campaign.game.tables.items()}

    def typed(code: str, header: str) -> list[Value]:
        return [row.cells.get(header) for row in rows_by_code[code]]

    drawn = ((where, str(cell.content)) for where, cell in view.cells.items() if cell.is_formula)
    formulas = {place_of(where): spelt_out(formula, typed) for where, formula in drawn}
    tables, shown = [], _character_shown(view, campaign, held)
    for table, columns in _columns_read(campaign, formulas.values()).items():
        rows = _rows_read(campaign, campaign.game.tables[table], shown)
        if any(row.broken for row in rows):
            return {}
        try:
            cells = tuple(tuple([_value(campaign, row, column) for column in columns]) for row in rows)
        except RuleError:
            return {}
        tables.append(_Table(campaign.game.tables[table].code, tuple(column.header for column in columns), cells))
    hidden = frozenset(map(column_number, view.hidden_columns))
    return dict(_worked_out(tuple(tables), tuple(held.items()), tuple(formulas.items()), hidden))


@lru_cache(maxsize=64)
def _worked_out(
    tables: tuple[_Table, ...],
    held: tuple[tuple[Position, Value], ...],
    formulas: tuple[tuple[Position, str], ...],
    hidden: frozenset[int],
) -> dict[Position, Value]:
    """The add-in and the Python API save many times in one process, often with no change in what a view reads."""
    # One page is too small to repay the memory of threads, or of a log for undo.
    settings = formualizer.EvaluationConfig()
    settings.enable_parallel = False
    model = formualizer.Workbook(config=formualizer.WorkbookConfig(eval_config=settings, enable_changelog=False))
    addresses = {table.code: _add_table(model, table) for table in tables}
    model.add_sheet(_PAGE)
    for (row, at), value in held:
        model.set_value(_PAGE, row, at, value)
    stored = Addresses(addresses).stored
    for (row, at), formula in formulas:
        model.set_formula(_PAGE, row, at, f"={stored(formula)}")
    model.evaluate_all()
    return {(row, at): _plain(model.get_value(_PAGE, row, at)) for (row, at), _ in formulas if at not in hidden}


def spelt_out(formula: str, column: Callable[[str, str], Sequence[object]]) -> str:
    """A formula with each `sum_where` as a sum of rows. `column` gives the cells of a table's code and header."""
    return SUM_WHERE.sub(lambda found: _row_by_row(column(found[2], found[3]), *found.groups()), formula)


def _row_by_row(amounts: Sequence[object], condition: str, code: str, header: str, counts: str | None) -> str:
    if counts:
        amounts = [None if amount in (None, "") else 1 for amount in amounts]
    terms = (
        "IF({},{},0)".format(re.sub(rf"\b{code}\[[^\]]+\]", rf"INDEX(\g<0>,{at})", condition), amount)
        for at, amount in enumerate(amounts, start=1)
        if isinstance(amount, int | float)
    )
    # The last term keeps apart formulas that differ only in the column that they sum.
    return f"({'+'.join((*terms, f'0*ROWS({code}[{header}])'))})"


def _character_shown(view: View, campaign: Campaign, held: Mapping[Position, Value]) -> str | None:
    """Their folded name, which is blank for nobody. None if the view is not about one character."""
    if not view.picker:
        return None
    if picked := fold(str(held.get(place_of(view.picker), ""))):
        return picked
    return fold(next((row.get(NAME, "") for row in campaign.tables[CHARACTERS] if view.is_usual(row.cells)), ""))


def _columns_read(campaign: Campaign, formulas: Iterable[str]) -> dict[str, list[AnyColumn]]:
    tables = {table.code: table for table in campaign.game.tables.values()}
    read: dict[str, list[AnyColumn]] = {}
    for code, _, header in dict.fromkeys([each for formula in formulas for each in references(formula)]):
        read.setdefault(tables[code].name, []).append(tables[code].by_header[header])
    return read


def _rows_read(campaign: Campaign, table: Table, character: str | None) -> list[Row]:
    rows = campaign.tables[table.name]
    if character is None or not table.owner:
        return rows
    return [row for row in rows if (owner := row.owner) and fold(owner) == character]


def _value(campaign: Campaign, row: Row, column: AnyColumn) -> Value:
    if not column.compute:
        return row.cells.get(column.header)
    result: Value = column.compute(campaign, row)
    return "" if result is None else result


def _add_table(model: formualizer.Workbook, table: _Table) -> TableAddress:
    """As in a workbook, a table with no rows has a blank one."""
    model.add_sheet(table.code)
    if table.rows:
        model.set_values_batch(table.code, 2, 1, list(map(list, table.rows)))
    headers = dict(enumerate(table.headers, start=1))
    area = Area(1, 1, len(headers), 1 + max(len(table.rows), 1))
    return TableAddress(table.code, None, area, {header: at for at, header in headers.items()}, headers)


def _plain(result: object) -> Value:
    """None for an error. No cell of a page is meant to show TRUE or FALSE."""
    if isinstance(result, bool) or not isinstance(result, str | int | float):
        return None
    return int(result) if isinstance(result, float) and result.is_integer() else result
