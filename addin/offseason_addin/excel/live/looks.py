"""The part of a list of edits that changes only how an open workbook looks. It follows once every cell is written."""

from collections.abc import Mapping
from typing import Any

from offseason_addin.excel.live import blocks
from offseason_addin.excel.live.carrier import changes_of
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.edit_list import (
    AddSheet,
    Arrange,
    ClearSheet,
    DefineName,
    Edit,
    FitPages,
    SetCells,
    SetFilter,
)
from offseason_templates.build.design import PRINT_AREA
from offseason_templates.build.looks import BOX_EDGE, Format, Style
from offseason_templates.schema.cells import column_letter

_HORIZONTAL = {"left": -4131, "center": -4108, "right": -4152}
_VERTICAL = {"top": -4160, "center": -4108, "bottom": -4107}
_EDGES = (-4131, -4152, -4160, -4107)
_CONTINUOUS, _PORTRAIT, _LANDSCAPE = 1, 1, 2
# A file counts a column's margins in its width, and Excel does not.
_MARGINS = 5 / 7


def _colour(rgb: str) -> int:
    return int.from_bytes(bytes.fromhex(rgb), "little")


def _set(owner: Any, **properties: object) -> None:
    for name, value in properties.items():
        setattr(owner, name, value)


class Painter:
    def __init__(self, excel: Any, book: Any, archive: Archive) -> None:
        self._excel, self._book = excel, book
        part = archive.related_part("styles")
        self._styles = {each.get("name") for each in archive.xml(part).iter("{*}cellStyle")} if part else set()

    def paint(self, edit: Edit) -> None:
        match edit:
            case AddSheet():
                self._set_up(edit)
            case ClearSheet():
                self._make_plain(self._book.Worksheets(edit.sheet))
            case SetCells() if edit.formats or edit.column_formats:
                by_column = {at: form for at, _ in changes_of(edit) if (form := edit.column_formats.get(at[1]))}
                sheet = self._book.Worksheets(edit.sheet)
                for area, form in blocks.blocks({**by_column, **edit.formats}):
                    self._format(sheet.Range(str(area)), form)
            case Arrange():
                self._arrange(edit)
            case SetFilter():
                self._book.Worksheets(edit.sheet).Range(str(edit.area)).AutoFilter(1)
            case FitPages():
                _set(self._book.Worksheets(edit.sheet).PageSetup, FitToPagesWide=edit.wide, FitToPagesTall=False)
            case DefineName():
                self._set_printing(edit)

    def _set_up(self, edit: AddSheet) -> None:
        sheet, setup = self._book.Worksheets(edit.sheet), edit.setup
        sheet.Tab.Color = _colour(setup.tab_colour)
        # Gridlines and frozen panes belong to the window, and apply to the sheet that it shows.
        sheet.Activate()
        window = self._excel.ActiveWindow
        window.DisplayGridlines = setup.gridlines
        if setup.frozen_rows:
            _set(window, SplitRow=setup.frozen_rows, SplitColumn=setup.frozen_columns, FreezePanes=True)
        if setup.hidden:
            sheet.Visible = False
        pages = {"FitToPagesWide": setup.pages_wide or False, "FitToPagesTall": setup.pages_tall or False}
        _set(sheet.PageSetup, Orientation=_LANDSCAPE if setup.landscape else _PORTRAIT, Zoom=False, **pages)

    def _make_plain(self, sheet: Any) -> None:
        used = sheet.UsedRange
        sheet.AutoFilterMode = False
        used.Style = "Normal"
        _set(used.EntireColumn, Hidden=False, ColumnWidth=sheet.StandardWidth)
        used.EntireRow.Hidden = False
        used.EntireRow.AutoFit()

    def _format(self, cells: Any, form: Format) -> None:
        if form.style.name not in self._styles:
            self._add_style(form.style)
        cells.Style = form.style.name
        if form.number_format:
            cells.NumberFormat = form.number_format

    def _add_style(self, style: Style) -> None:
        added = self._book.Styles.Add(style.name)
        self._styles.add(style.name)
        _set(added.Font, Name=style.font, Size=style.size, Bold=style.bold, Italic=style.italic)
        added.Font.Color = _colour(style.colour)
        _set(added, HorizontalAlignment=_HORIZONTAL[style.horizontal], VerticalAlignment=_VERTICAL[style.vertical])
        _set(added, WrapText=style.wrap, Orientation=style.rotation)
        if style.fill:
            added.Interior.Color = _colour(style.fill)
        for edge in _EDGES if style.boxed else ():
            _set(added.Borders(edge), LineStyle=_CONTINUOUS, Color=_colour(BOX_EDGE))

    def _arrange(self, edit: Arrange) -> None:
        sheet = self._book.Worksheets(edit.sheet)
        for area in edit.merged:
            sheet.Range(str(area)).Merge()
        for area, (width, form, hidden) in blocks.blocks({(1, at): each for at, each in edit.columns.items()}):
            columns = sheet.Range(f"{column_letter(area.left)}:{column_letter(area.right)}")
            if width:
                columns.ColumnWidth = max(width - _MARGINS, 0)
            if form:
                self._format(columns, form)
            if hidden:
                columns.EntireColumn.Hidden = True
        _set_heights(sheet, edit.heights)

    def _set_printing(self, edit: DefineName) -> None:
        page = self._book.Worksheets(edit.sheet).PageSetup
        for cells in (each.rpartition("!")[2] for each in edit.formula.split(",")):
            if edit.name == PRINT_AREA:
                page.PrintArea = cells
            elif cells[-1].isdigit():
                page.PrintTitleRows = cells
            else:
                page.PrintTitleColumns = cells


def _set_heights(sheet: Any, heights: Mapping[int, float | None]) -> None:
    for area, height in blocks.blocks({(row, 1): height for row, height in heights.items()}):
        rows = sheet.Range(f"{area.top}:{area.bottom}")
        if height:
            rows.RowHeight = height
        else:
            rows.EntireRow.AutoFit()
