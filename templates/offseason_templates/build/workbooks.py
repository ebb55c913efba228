"""Building a new workbook from a game's declarations. A GM's own file never passes through here."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import cast

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.formatting.rule import Rule
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import BUILTIN_FORMATS_MAX_SIZE, BUILTIN_FORMATS_REVERSE, NumberFormat
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.filters import AutoFilter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.table import Table as ExcelTable
from openpyxl.worksheet.table import TableColumn, TableFormula, TableStyleInfo
from openpyxl.worksheet.worksheet import Worksheet

from offseason_rules.core.journal import Value
from offseason_templates.build import design, looks
from offseason_templates.build.addresses import Addresses
from offseason_templates.build.caches import with_caches
from offseason_templates.build.dropdowns import Dropdowns
from offseason_templates.build.guards import Does, Guard, kind_guards, table_guards, view_guards
from offseason_templates.build.looks import Format, Style
from offseason_templates.schema.cells import column_letter, escape
from offseason_templates.schema.formulas import stored
from offseason_templates.schema.game import Game
from offseason_templates.schema.standard import SEED, SETTINGS, Settings
from offseason_templates.schema.tables import Record, Table, by_header
from offseason_templates.schema.view import START, View

# Large enough that a player cannot find it by trying seeds against past rolls, and small enough for
# the fifteen digits that Excel keeps.
_SEEDS = range(10**14, 10**15)


def template(game: Game, period: int | None = None, seed: int | str | None = None) -> bytes:
    """An empty workbook for a game."""
    return with_caches(template_workbook(game, period, seed))


def template_workbook(game: Game, period: int | None = None, seed: int | str | None = None) -> Workbook:
    """The template before it is saved, for those who add a sheet to it."""
    settings = {game.period.name: period, SEED.header: str(secrets.choice(_SEEDS) if seed is None else seed)}
    return filled_workbook(game, settings, game.starter_rows)


def filled_workbook(game: Game, settings: Record, rows: Mapping[str, Iterable[Record]]) -> Workbook:
    """The template with these settings, and these rows after its own."""
    filled: dict[str, list[Record]] = {
        name: [*map(by_header, table.rows()), *rows.get(name, ())] for name, table in game.tables.items()
    }
    filled[SETTINGS] = [
        {
            Settings.setting.header: name,
            Settings.value.header: each.default if settings.get(name) is None else settings[name],
            Settings.meaning.header: each.help,
        }
        for name, each in game.settings.items()
    ]
    # Start is a report. Its tab is made here, so that it is the one on which the workbook opens.
    views = [View(START), *(draw() for draw in design.views_of(game).values())]
    return assemble(game, views, game.tables, filled)


def assemble(
    game: Game, views: Sequence[View], tables: Mapping[str, Table], rows: Mapping[str, Iterable[Record]]
) -> Workbook:
    workbook = blank_workbook()
    addresses = Addresses.as_declared(tables.values())
    dropdowns = Dropdowns(addresses)
    for view in views:
        draw_view(workbook, view, dropdowns)
    for table in tables.values():
        records = list(rows.get(table.name, ()))
        sheet = draw_table(workbook, table, records)
        _add_guards(sheet, table_guards(table, addresses, dropdowns))
        for row, record in enumerate(records if table.name == SETTINGS else (), start=2):
            if setting := game.settings.get(str(record[Settings.setting.header])):
                _add_guards(sheet, kind_guards(f"B{row}", setting.kind, dropdowns))
                sheet[f"B{row}"].number_format = setting.number_format or "General"
    if dropdowns.view.cells:
        draw_view(workbook, dropdowns.view)
    for name, formula in addresses.names.items():
        workbook.defined_names[name] = DefinedName(name, hidden=True, attr_text=formula)
    return workbook


def blank_workbook() -> Workbook:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = "Offseason"
    for style in looks.STYLES:
        workbook.add_named_style(_named_style(style))
    return workbook


def _named_style(style: Style) -> NamedStyle:
    edge = Side("thin", color=looks.BOX_EDGE)
    return NamedStyle(
        style.name,
        Font(name=style.font, size=style.size, color=style.colour, bold=style.bold, italic=style.italic),
        PatternFill("solid", start_color=style.fill) if style.fill else None,
        Border(edge, edge, edge, edge) if style.boxed else None,
        _alignment(style),
    )


def _alignment(style: Style) -> Alignment:
    return Alignment(style.horizontal, style.vertical, style.rotation, wrap_text=style.wrap or None)


def _fill(colour: str) -> PatternFill:
    """A fill for a differential style, which takes its colour from the background."""
    return PatternFill("solid", start_color=colour, end_color=colour)


def _set_format(cell: Cell, form: Format) -> None:
    cell.style = form.style.name
    cell.number_format = form.number_format or "General"


def put_value(cell: Cell, value: Value) -> None:
    """Text stays text, even where it starts with = or reads like an error."""
    if isinstance(value, str):
        cell.value = escape(value)
        cell.data_type = "s"
    else:
        cell.value = value


def draw_table(workbook: Workbook, table: Table, records: Sequence[Record]) -> Worksheet:
    widths = design.table_widths(table, records)
    setup = design.table_setup(table, widths)
    sheet = _new_sheet(workbook, table.name, setup)
    # Excel repairs a table with no data rows, so an empty one has a blank row.
    records = records or [{}]
    area = ExcelTable(displayName=table.code, ref=f"A1:{column_letter(len(table.columns))}{len(records) + 1}")
    area.tableStyleInfo = TableStyleInfo(name=design.TABLE_STYLE, showRowStripes=False)
    area.autoFilter = AutoFilter(ref=area.ref)
    for at, column in enumerate(table.columns, start=1):
        letter, form = column_letter(at), design.body_format(column)
        formula = column.formula and stored(column.formula, table)
        values = [record.get(column.header) for record in records]
        declared = TableColumn(id=at, name=column.header, dataDxfId=_format_of_new_rows(workbook, form))
        declared.calculatedColumnFormula = TableFormula(attr_text=formula) if formula else None
        area.tableColumns.append(declared)
        put_value(sheet[f"{letter}1"], column.header)
        _set_format(sheet[f"{letter}1"], design.header_format(column))
        whole = sheet.column_dimensions[letter]
        whole.width, whole.hidden = widths[at - 1], column.hidden
        if not formula:
            whole.alignment, whole.number_format = _alignment(form.style), form.number_format or "General"
        _set_format(first := sheet[f"{letter}2"], form)
        for row, value in enumerate(values, start=2):
            cell = cast(Cell, sheet.cell(row, at))
            # Looking a style up by its name for each cell takes openpyxl longer than all the rest.
            cell._style = copy(first._style)  # type: ignore[attr-defined]
            if formula:
                cell.value = f"={formula}"
            else:
                put_value(cell, value)
    sheet.add_table(area)
    sheet.row_dimensions[1].height = design.HEADER_HEIGHT
    # openpyxl's own way of setting these puts the row first.
    printing = {
        design.PRINT_TITLES: design.table_print_titles(table, table.name, 1, setup.pages_wide),
        design.PRINT_AREA: design.print_area(table, table.name, len(widths)),
    }
    for name, cells in printing.items():
        if cells:
            sheet.defined_names[name] = DefinedName(name, attr_text=cells)
    return sheet


def _format_of_new_rows(workbook: Workbook, form: Format) -> int:
    """The number of the differential style that Excel gives a row which the GM adds to a table."""
    style, number_format = form.style, None
    if code := form.number_format:
        # openpyxl has no public way to number a format or a differential style.
        custom = workbook._number_formats  # type: ignore[attr-defined]
        number = BUILTIN_FORMATS_REVERSE.get(code) or BUILTIN_FORMATS_MAX_SIZE + custom.add(code)
        number_format = NumberFormat(number, code)
    differences = DifferentialStyle(
        Font(italic=style.italic, color=style.colour),
        number_format,
        _fill(style.fill) if style.fill else None,
        _alignment(style),
    )
    return int(workbook._differential_styles.add(differences))  # type: ignore[attr-defined]


def draw_view(workbook: Workbook, view: View, dropdowns: Dropdowns | None = None) -> Worksheet:
    sheet = _new_sheet(workbook, view.name, design.view_setup(view))
    for where, drawn in view.cells.items():
        cell = sheet[where.partition(":")[0]]
        _set_format(cell, Format(looks.LOOKS[drawn.look], drawn.number_format))
        if drawn.is_formula:
            cell.value = f"={stored(str(drawn.content))}"
        else:
            put_value(cell, drawn.content)
        if ":" in where:
            sheet.merge_cells(where)
    for letter, width in view.widths.items():
        sheet.column_dimensions[letter].width = width
    for letter in view.hidden_columns:
        sheet.column_dimensions[letter].hidden = True
    for row, height in view.heights.items():
        sheet.row_dimensions[row].height = height
    _add_guards(sheet, view_guards(view, dropdowns))
    if view.print_area:
        sheet.print_area = view.print_area
    return sheet


def _new_sheet(workbook: Workbook, name: str, setup: design.Setup) -> Worksheet:
    sheet: Worksheet = workbook.create_sheet(name)
    sheet.sheet_state = "hidden" if setup.hidden else "visible"
    sheet.sheet_view.showGridLines = setup.gridlines
    sheet.freeze_panes = f"{column_letter(setup.frozen_columns + 1)}{setup.frozen_rows + 1}"
    sheet.sheet_properties.tabColor = setup.tab_colour
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.orientation = "landscape" if setup.landscape else "portrait"
    sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight = setup.pages_wide, setup.pages_tall
    sheet.print_options.gridLines = setup.gridlines
    sheet.page_margins = PageMargins(**design.MARGINS)
    if not setup.pages_tall and sheet.oddFooter is not None:
        sheet.oddFooter.center.text = design.FOOTER
    return sheet


def _add_guards(sheet: Worksheet, guards: Iterable[Guard]) -> None:
    for does, where, text, title in guards:
        if does is Does.RED:
            red = DifferentialStyle(font=Font(color=looks.RED_INK), fill=_fill(looks.RED_FILL))
            sheet.conditional_formatting.add(where, Rule(type="expression", formula=[text], dxf=red))
        elif does is Does.HELP:
            sheet.add_data_validation(
                DataValidation(sqref=where, promptTitle=title, prompt=text, showInputMessage=True)
            )
        else:
            sheet.add_data_validation(DataValidation(type="list", sqref=where, formula1=text, allow_blank=True))
