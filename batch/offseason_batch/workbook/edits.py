"""Turning what has changed in a campaign into edits of its sheets."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from offseason_batch import limits
from offseason_batch.workbook.layout import Layout
from offseason_batch.xlsx.edit_list import ERASE, CellEdit, Edit, Formula, SetCells, SetTable
from offseason_batch.xlsx.patch import moved_formula
from offseason_rules.core.journal import RuleError, Value
from offseason_rules.core.names import fold
from offseason_templates.build.addresses import Addresses
from offseason_templates.build.design import body_format
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.cells import UNCALCULATED, Content, column_letter
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.formulas import bare, without_cells
from offseason_templates.schema.kinds import as_text
from offseason_templates.schema.standard import LEDGER

SHORTER_LEDGER = "Use --summary, or move the Ledger's oldest runs to another file."


def result_of(campaign: Campaign, row: Row, column: AnyColumn) -> Value:
    """What a calculated cell should show: "" for nothing, or None where its row is too broken to tell."""
    if row.broken or not column.compute:
        return None
    try:
        result = column.compute(campaign, row)
    except RuleError:
        return None
    return "" if result is None else result


def same_result(shown: Content | None, result: Value) -> bool:
    if shown == result:
        return True
    if isinstance(shown, int | float) and isinstance(result, int | float):
        return abs(shown - result) < 1e-9
    return shown is (UNCALCULATED if result is None else None) and not result and result != 0


@dataclass(frozen=True)
class Renewal:
    """What an upgrade asks of a sheet's rows: the columns that it adds, and the formulas that are ours but outdated."""

    added: frozenset[int] = frozenset()
    outdated: Mapping[int, frozenset[str]] = field(default_factory=dict)


class _InputCells(Mapping[int, CellEdit]):
    """A new row's cells by column number. A run may add a million to the Ledger, so they are not copied."""

    __slots__ = ("_cells", "_headers")

    def __init__(self, row: Row, headers: Mapping[int, str]) -> None:
        self._cells: Mapping[str, Value] = row.cells
        self._headers = headers

    def __getitem__(self, at: int) -> CellEdit:
        return self._cells.get(self._headers[at])

    def __iter__(self) -> Iterator[int]:
        return iter(self._headers)

    def __len__(self) -> int:
        return len(self._headers)


class SheetEditor:
    """Works out one sheet's edits. What stands in their way is added to `problems`."""

    def __init__(
        self, campaign: Campaign, layout: Layout, addresses: Addresses, renewal: Renewal, problems: list[Problem]
    ) -> None:
        self._campaign, self._layout, self._renewal, self._problems = campaign, layout, renewal, problems
        self._inputs = {column.header: at for at, column in layout.header.columns.items() if not column.formula}
        self._own = {fold(header): at for at, header in layout.header.own.items()}
        self._calculated = [
            (at, column, addresses.column_formula(layout.table, column.formula))
            for at, column in layout.header.columns.items()
            if column.formula
        ]
        # The added columns come last, and were not there to be read.
        self._unread = ((None, None),) * sum(at in renewal.added for at, _, _ in self._calculated)
        filled = layout.excel_table.formulas if layout.excel_table else {}
        self._their_formulas = {at: filled[at] for at in layout.their_formulas}
        self._input_headers = {at: header for header, at in self._inputs.items()}
        self._cells: dict[int, Mapping[int, CellEdit]] = {}

    def edits(self) -> list[Edit]:
        layout = self._layout
        last = layout.header.row
        free = layout.last_row + 1
        for row in self._campaign.tables[layout.table.name]:
            if not row.number:
                self._append(row, free)
                last, free = free, free + 1
                continue
            if row.number in layout.upgrade_rows:
                self._append(row, row.number)
            else:
                self._update(row)
            last = row.number
        self._check_room(free - 1)
        bottom = self._clear_removed(last)
        if self._renewal.added or self._renewal.outdated:
            self._renew_blank_rows(bottom)
        edits: list[Edit] = []
        if (table := layout.excel_table) and (table.area.top, table.area.bottom) != (layout.header.row, bottom):
            edits.append(
                SetTable(layout.place.name, table.name, table.area._replace(top=layout.header.row, bottom=bottom))
            )
        if self._cells:
            edits.append(
                SetCells(
                    layout.place.name,
                    self._cells,
                    column_formats={at: body_format(layout.header.columns[at]) for at in self._renewal.added},
                    style_ids=layout.styles.by_column(),
                    never_dates=frozenset(layout.header.columns),
                )
            )
        return edits

    def _update(self, row: Row) -> None:
        edits: dict[int, CellEdit] = {}
        for header in row.changed:
            at = self._inputs.get(header)
            if at:
                self._guard(row.number, at)
                edits[at] = row.cells.get(header)
            elif row.own:
                self._guard(row.number, self._own[fold(header)])
                edits[self._own[fold(header)]] = row.own[header]
        shown = self._layout.calculated.get(row.number, ()) + self._unread
        for (at, column, ours), (formula, value) in zip(self._calculated, shown, strict=True):
            result = result_of(self._campaign, row, column)
            if formula is None:
                if ours and (value is None or not row.broken):
                    edits[at] = Formula(ours, result)
                elif value is not None and result is not None and not same_result(value, result):
                    # Pasted as a value, where no Excel table is left for a formula to name.
                    edits[at] = None if result == "" else result
            elif formula == ours or _is_same(formula, ours):
                if value != result and not same_result(value, result):
                    edits[at] = Formula(None, result)
            elif ours and formula in self._renewal.outdated.get(at, ()):
                edits[at] = Formula(ours, result)
            elif value is not UNCALCULATED:
                # Not our formula, so its result is not ours to give. Without a cache it cannot be stale.
                edits[at] = Formula(None)
        if edits:
            self._cells[row.number] = edits

    def _guard(self, number: int, at: int) -> None:
        if (number, at) in self._layout.input_formulas or (number, at) in self._layout.other_formulas:
            text = (
                "this must change, but holds your formula, which is kept. Type its value in its place, and try again."
            )
            self._problems.append(Problem(self._layout.cell(number, at), text))

    def _is_theirs(self, at: int, formula: str | None, ours: str | None) -> bool:
        """Whether a grey cell holds a formula of the GM's own."""
        return not (formula is None or _is_same(formula, ours) or formula in self._renewal.outdated.get(at, ()))

    def _append(self, row: Row, number: int) -> None:
        if not (row.own or self._calculated or self._their_formulas or self._layout.other_formulas):
            self._cells[number] = _InputCells(row, self._input_headers)
            return
        edits: dict[int, CellEdit] = {at: row.cells.get(header) for header, at in self._inputs.items()}
        for header, value in (row.own or {}).items():
            if (at := self._own[fold(header)]) not in self._their_formulas:
                edits[at] = value
        there = self._layout.other_formulas
        if there and (in_the_way := [at for at in edits if (number, at) in there]):
            self._block(number, in_the_way[0])
        for at, column, ours in self._calculated:
            if there and self._is_theirs(at, there.get((number, at)), ours):
                edits[at] = Formula(None)
            else:
                edits[at] = Formula(ours, result_of(self._campaign, row, column)) if ours else None
        for at, formula in self._their_formulas.items():
            first, here = (f"{column_letter(at)}{each}" for each in (self._layout.header.row + 1, number))
            filled = formula._replace(text=moved_formula(formula.text or "", first, here))
            edits[at] = Formula(None) if (number, at) in there else filled
        self._cells[number] = edits

    def _block(self, number: int, at: int) -> None:
        """Note a cell that stands where the table must grow. Only the first is reported."""
        self._layout.stray = min(filter(None, (self._layout.stray, (number, at))))

    def _check_room(self, last: int) -> None:
        layout = self._layout
        if last == layout.last_row and not layout.upgrade_rows:
            return
        if layout.table.name == LEDGER and last > limits.LAST_ROW:
            self._problems.append(Problem(LEDGER, f"this run would pass Excel's last row. {SHORTER_LEDGER}"))
        elif layout.table.name != LEDGER and last - layout.header.row > limits.ROWS:
            self._problems.append(Problem(layout.place.name, f"this would pass the limit of {limits.ROWS:,} rows"))
        elif layout.stray and layout.stray[0] <= last + 1:
            what = "this formula, though it may show nothing," if layout.stray in layout.other_formulas else "this"
            text = f"the table must grow to row {last}, and {what} is in its way. Move it."
            self._problems.append(Problem(layout.cell(*layout.stray), text))

    def _clear_removed(self, last: int) -> int:
        """Empty the removed rows where they stand, since moving rows would break the GM's references to them.

        Returns the table's new last row.
        """
        layout = self._layout
        gone = {row.number for row in self._campaign.removed if row.table is layout.table and row.number}
        area = layout.excel_table.area if layout.excel_table else None
        bottom = max(area.bottom if area else layout.last_row, last, layout.header.row + 1)
        while bottom in gone and not self._holds_theirs(bottom) and bottom > layout.header.row + 1:
            bottom -= 1
        for number in gone:
            for at in self._inputs.values():
                self._guard(number, at)
            if number > bottom:
                self._cells[number] = dict.fromkeys((*layout.header.columns, *self._their_formulas), ERASE)
                continue
            edits: dict[int, CellEdit] = dict.fromkeys(self._inputs.values())
            shown = layout.calculated.get(number, ()) + self._unread
            for (at, _, ours), (formula, _) in zip(self._calculated, shown, strict=False):
                blank = Formula(ours, "") if ours else None
                edits[at] = Formula(None) if self._is_theirs(at, formula, ours) else blank
            self._cells[number] = edits
        return bottom

    def _holds_theirs(self, number: int) -> bool:
        """Whether a row has a cell of the GM's, or a formula unlike its column's, that must stay in the table."""
        layout = self._layout
        grey = zip(self._calculated, layout.calculated.get(number, ()), strict=False)
        if number in layout.rows_with_own_cells or any(
            self._is_theirs(at, held, ours) for (at, _, ours), (held, _) in grey
        ):
            return True
        return any(
            without_cells(layout.other_formulas[number, at]) != without_cells(formula.text or "")
            for at, formula in self._their_formulas.items()
            if (number, at) in layout.other_formulas
        )

    def _renew_blank_rows(self, bottom: int) -> None:
        """Give the table's empty rows the new columns' formulas and looks, ready for the GM to type in."""
        layout, renewal = self._layout, self._renewal
        used = {row.number for row in self._campaign.tables[layout.table.name]} | self._cells.keys()
        for number in range(layout.header.row + 1, bottom + 1):
            if number in used:
                continue
            edits: dict[int, CellEdit] = dict.fromkeys(renewal.added)
            for at, _, ours in self._calculated:
                is_outdated = layout.other_formulas.get((number, at)) in renewal.outdated.get(at, ())
                if ours and (at in renewal.added or is_outdated):
                    edits[at] = Formula(ours, "")
            self._cells[number] = edits


def _is_same(formula: str, ours: str | None) -> bool:
    return bare(formula) == bare(ours or "")


def report_typed_results(campaign: Campaign, layout: Layout) -> None:
    """A number typed over a formula, such as a Score with no XP behind it, would be silently ignored."""
    columns = [layout.header.columns[at] for at in layout.calculated_positions]
    typed = {cells for cells in set(layout.calculated.values()) if any(cell[0] is None for cell in cells)}
    for row in campaign.rows(layout.table.name) if typed else ():
        for column, (formula, value) in zip(columns, layout.calculated.get(row.number, ()), strict=False):
            if formula is None and isinstance(value, str | int | float):
                report_disagreement(campaign, row, column, value)


def report_disagreement(campaign: Campaign, row: Row, column: AnyColumn, typed: str | int | float) -> None:
    result = result_of(campaign, row, column)
    if result is not None and not same_result(typed, result) and fold(as_text(typed)) != fold(as_text(result)):
        # Undo saves in spite of problems, and leaves a rejected row's cells as they were typed.
        campaign.reject(
            row,
            column,
            f'{column.header} is calculated and comes to "{as_text(result)}", but "{as_text(typed)}" is typed here. '
            "Clear this cell, and change the cells that it comes from.",
        )
