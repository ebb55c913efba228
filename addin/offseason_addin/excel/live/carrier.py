"""Carrying out a list of edits on a workbook that is open in Excel: all of them, or none."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from operator import methodcaller
from typing import Any

from offseason_addin.excel.live import blocks
from offseason_addin.excel.live.blocks import Held
from offseason_addin.excel.problem import AddinProblem
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.edit_list import (
    AddSheet,
    Arrange,
    ClearSheet,
    DefineName,
    DropResults,
    Edit,
    Erase,
    FitPages,
    Formula,
    SetCells,
    SetFilter,
    SetTable,
)
from offseason_batch.xlsx.excel_table import all_tables
from offseason_batch.xlsx.frame import merged_areas, read_frame
from offseason_templates.build.design import PRINT_AREA, PRINT_TITLES
from offseason_templates.schema.cells import Area, Position


def can_carry(edits: Sequence[Edit], archive: Archive) -> bool:
    """False for an upgrade. Excel takes its dropdowns and red cells only in the user's own language."""
    tops = {table.name: table.area.top for tables in all_tables(archive).values() for table in tables}

    def is_plain(edit: Edit) -> bool:
        match edit:
            case SetTable():
                return not edit.columns and tops.get(edit.name) == edit.area.top
            case DefineName():
                return edit.name in (PRINT_AREA, PRINT_TITLES)
        return isinstance(edit, SetCells | AddSheet | ClearSheet | Arrange | SetFilter | DropResults | FitPages)

    return all(map(is_plain, edits))


def changes_of(edit: SetCells) -> Iterator[tuple[Position, Held]]:
    """The cells that must be written. Excel works out for itself the result of a formula that stays."""
    for row, cells in edit.cells.items():
        for column, each in cells.items():
            if not isinstance(each, Formula) or each.text is not None:
                yield (row, column), None if isinstance(each, Erase) else each


def sheets_changed(edits: Sequence[Edit]) -> list[str]:
    """Those that the workbook has already."""
    new = {edit.sheet for edit in edits if isinstance(edit, AddSheet)}
    real = (edit for edit in edits if not isinstance(edit, SetCells) or any(changes_of(edit)))
    names = (edit.sheet for edit in real if not isinstance(edit, DropResults))
    return [name for name in dict.fromkeys(names) if name and name not in new]


def refuse_protected(book: Any, edits: Sequence[Edit]) -> None:
    if locked := [name for name in sheets_changed(edits) if book.Worksheets(name).ProtectContents]:
        raise AddinProblem(
            f"Nothing was changed, because a sheet that must be written is protected: {', '.join(locked)}. "
            "Go to it, choose Review > Unprotect Sheet, and try again."
        )
    if book.ProtectStructure and (new := [edit.sheet for edit in edits if isinstance(edit, AddSheet)]):
        raise AddinProblem(
            f"Nothing was changed, because the sheet {new[0]} cannot be added while the workbook is protected. "
            "Turn off Review > Protect Workbook, and try again."
        )


class Writing:
    """Writes the contents of sheets, and notes before each step how to take it back. Looks come later."""

    def __init__(self, book: Any, archive: Archive) -> None:
        self._book, self._archive = book, archive
        self._ways_back: list[Callable[[], object]] = []
        self.unfiltered: list[str] = []

    def carry_out(self, edits: Sequence[Edit]) -> None:
        for name in sheets_changed(edits):
            self._show_all_rows(name)
        for edit in edits:
            match edit:
                case AddSheet():
                    self._add_sheet(edit)
                case ClearSheet():
                    self._clear(edit)
                case SetTable():
                    self._resize(edit)
                case SetCells():
                    self._set_cells(edit)
                case Arrange():
                    self._unmerge(self._book.Worksheets(edit.sheet), list(edit.unmerged))

    def take_back(self) -> bool:
        """Returns whether every step was taken back. One that fails does not stop the rest."""
        is_whole = True
        while self._ways_back:
            try:
                self._ways_back.pop()()
            except Exception:
                is_whole = False
        return is_whole

    def _show_all_rows(self, name: str) -> None:
        """While a filter hides rows, Excel writes only to those in view."""
        sheet = self._book.Worksheets(name)
        filters = [table.AutoFilter for table in sheet.ListObjects if table.ShowAutoFilter]
        if sheet.AutoFilterMode:
            filters.append(sheet.AutoFilter)
        if hiding := [each for each in filters if each.FilterMode]:
            self.unfiltered.append(name)
            for each in hiding:
                each.ShowAllData()

    def _add_sheet(self, edit: AddSheet) -> None:
        tabs = self._book.Sheets
        sheet = tabs.Add(None, tabs(edit.after)) if edit.after else tabs.Add(tabs(1))
        self._ways_back.append(partial(methodcaller("Delete"), sheet))
        sheet.Name = edit.sheet

    def _clear(self, edit: ClearSheet) -> None:
        sheet = self._book.Worksheets(edit.sheet)
        used = sheet.UsedRange
        if used.MergeCells is not False:
            self._unmerge(sheet, merged_areas(read_frame(self._archive, self._archive.sheets[edit.sheet])))
        self._ways_back.append(partial(blocks.write, sheet, blocks.read(sheet, blocks.area_of(used))))
        used.ClearContents()

    def _unmerge(self, sheet: Any, areas: Sequence[Area]) -> None:
        for area in areas:
            if (cells := sheet.Range(str(area))).MergeCells:
                self._ways_back.append(partial(methodcaller("Merge"), cells))
                cells.UnMerge()

    def _resize(self, edit: SetTable) -> None:
        sheet = self._book.Worksheets(edit.sheet)
        table = sheet.ListObjects(edit.name)
        before = blocks.area_of(table.Range)
        if edit.area.bottom != before.bottom:
            # Excel fills the calculated columns of the rows that a table gains, and leaves them filled if it shrinks.
            top, bottom = sorted((before.bottom, edit.area.bottom))
            between = blocks.read(sheet, before._replace(top=top + 1, bottom=bottom))
            self._ways_back.append(partial(_put_back, sheet, between))
        self._ways_back.append(partial(table.Resize, sheet.Range(str(before))))
        table.Resize(sheet.Range(str(edit.area)))

    def _set_cells(self, edit: SetCells) -> None:
        if not (new := dict(changes_of(edit))):
            return
        sheet = self._book.Worksheets(edit.sheet)
        old = blocks.read(sheet, blocks.around(new))
        # Excel has filled these in already, from the table's own formula.
        filled = {
            at for at, each in new.items() if isinstance(each, Formula) and each.is_array and _is_formula(old[at])
        }
        new = {at: each for at, each in new.items() if at not in filled}
        new |= _bridges(new, old, edit)
        self._ways_back.append(partial(_put_back, sheet, {at: old[at] for at in new}))
        blocks.write(sheet, new)
        if self._archive.date_styles and edit.never_dates:
            self._undate(sheet, dict(changes_of(edit)), edit)

    def _undate(self, sheet: Any, new: dict[Position, Held], edit: SetCells) -> None:
        """A number in a cell that is formatted as a date would be refused by the next run."""
        area = blocks.around(new)
        shown = blocks.by_place(area, sheet.Range(str(area)).Value)
        dates = {at: True for at in new if at[1] in edit.never_dates and isinstance(shown[at], datetime)}
        for block, _ in blocks.blocks(dates):
            # "General" has another name in each of Excel's languages.
            sheet.Range(str(block)).NumberFormat = self._book.Styles("Normal").NumberFormat


def _is_formula(held: Held) -> bool:
    return isinstance(held, Formula)


def _bridges(new: dict[Position, Held], old: dict[Position, Held], edit: SetCells) -> dict[Position, Held]:
    """The numbers and blanks between a table column's changed cells. Writing them again joins those in one block."""
    rows: dict[int, list[int]] = {}
    for (row, column), each in new.items():
        if column in edit.never_dates and not _is_formula(each):
            rows.setdefault(column, []).append(row)
    between = ((row, column) for column, changed in rows.items() for row in range(min(changed), max(changed)))
    return {at: old[at] for at in between if at not in new and isinstance(old[at], float | None)}


def _put_back(sheet: Any, old: dict[Position, Held]) -> None:
    """Write only the columns that differ, so that a cell which Excel refused to change is not tried again."""
    if not old:
        return
    now = blocks.read(sheet, blocks.around(old))
    differing = [at for at in old if now[at] != old[at]]
    if differing:
        area, columns = blocks.around(differing), {column for _, column in differing}
        blocks.write(sheet, {at: old[at] for at in blocks.places_in(area) if at in old and at[1] in columns})
