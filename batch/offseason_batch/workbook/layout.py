"""Reading one of our sheets: its rows, and where everything on it stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, takewhile

from offseason_batch import limits
from offseason_batch.workbook.own_names import OwnNames, yours
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.cells import RowStyles, SheetReader, Skim
from offseason_batch.xlsx.excel_table import ExcelTable, tables_on
from offseason_rules.core.names import nearest, tidy
from offseason_templates.build.addresses import TableAddress
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.grid import Header, RowReader, split_at_header
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Place
from offseason_templates.schema.cells import Area, Content, Line, column_letter
from offseason_templates.schema.columns import AnyColumn, header_key
from offseason_templates.schema.standard import LEDGER, Ledger
from offseason_templates.schema.tables import Table

# For each calculated column of a row: its formula, if it has one, and its value.
Calculated = tuple[tuple[str | None, Content | None], ...]

# The header of a column of loose notes that a table has had to grow past. Such cells belong to no row.
BESIDE = "Beside"
# A name this much like one that is missing is taken for it renamed, so an empty one is not put in its place.
RENAMED = 0.8

_BESIDE = re.compile(rf"{BESIDE} \d+")


@dataclass
class Layout:
    """`last_row` is the last one in use, and `stray` the first cell below the table that is not part of it.

    `part` is blank for a sheet that the file lacks. `other_formulas`, by row and column, are those in the GM's own
    columns and in rows that hold nothing yet. The `upgrade_rows` have their numbers, but are not on the sheet yet.
    `runs` are the numbers of the runs in a Ledger that was skimmed.
    """

    table: Table
    part: str
    header: Header
    place: Place
    excel_table: ExcelTable | None
    last_row: int
    styles: RowStyles = RowStyles(None)
    stray: tuple[int, int] | None = None
    runs: set[int] = field(default_factory=set)
    calculated: dict[int, Calculated] = field(default_factory=dict)
    input_formulas: set[tuple[int, int]] = field(default_factory=set)
    other_formulas: dict[tuple[int, int], str] = field(default_factory=dict)
    rows_with_own_cells: set[int] = field(default_factory=set)
    upgrade_rows: set[int] = field(default_factory=set)

    @property
    def positions(self) -> dict[str, int]:
        return {column.header: at for at, column in self.header.columns.items()}

    @property
    def calculated_positions(self) -> list[int]:
        return [at for at, column in self.header.columns.items() if column.formula]

    @property
    def missing(self) -> list[AnyColumn]:
        """The declared columns that the sheet lacks."""
        present = self.positions
        return [column for column in self.table.columns if column.header not in present]

    @property
    def their_formulas(self) -> list[int]:
        """The GM's own columns that Excel fills in for itself."""
        return [at for at in (self.excel_table.formulas if self.excel_table else ()) if at not in self.header.columns]

    @property
    def address(self) -> TableAddress:
        table, top = self.excel_table, self.header.row
        left, _, right, _ = table.area if table else (min(self.header.columns, default=1), 0, 0, 0)
        area = Area(left, top, right, max(self.last_row, top + 1))
        return TableAddress(self.place.name, table.name if table else None, area, self.positions, self.header.texts)

    def cell(self, number: int, at: int) -> str:
        return f"{self.place.name}!{column_letter(at)}{number}"


def read_sheet(
    archive: Archive,
    name: str,
    campaign: Campaign,
    table: Table,
    own_names: OwnNames,
    *,
    skim: bool = False,
    restoring: bool = False,
) -> Layout | None:
    """Put a sheet's rows into the campaign. None if its columns cannot be made out.

    A skimmed Ledger gives no rows. When `restoring`, a column that may stay empty may also be missing.
    """
    sheet = SheetReader(archive, name, limits.LAST_ROW if table.name == LEDGER else limits.ROWS)
    skimmer = Skim() if skim else None
    header, lines = split_at_header(own_names.as_of_format(table), sheet.lines(skimmer))
    if header is None:
        wanted = ", ".join(column.header for column in table.inputs[:3])
        campaign.problems.append(Problem(f"{name}!A1", f"the header row ({wanted}, …) is missing. Put it back."))
        return None
    header = _told_apart(table, header, own_names)
    missing = _missing_columns(campaign, own_names.as_of_format(table), header, name, restoring)
    if faults := header.duplicates(name) + missing:
        campaign.problems += faults
        return None
    first = min(header.columns, default=1)
    around = (each for each in tables_on(archive, sheet.part) if each.area.left <= first <= each.area.right)
    excel_table = min(around, key=lambda each: abs(each.area.top - header.row), default=None)
    reader = RowReader(campaign, table, header, name)
    layout = Layout(table, sheet.part, header, reader.place, excel_table, header.row)
    if skimmer:
        skimmer.start(column_letter(layout.positions[Ledger.run.header]))
        _skim_rows(layout, sheet, _table_lines(layout, campaign, lines, skimmer), skimmer)
    else:
        _read_rows(layout, campaign, sheet, reader, _table_lines(layout, campaign, lines, None))
    if layout.styles.row is None:
        layout.styles = sheet.row_styles(header.row + 1)
    _report_merges(layout, campaign, sheet)
    _warn_of_columns_outside(layout, campaign)
    return layout


def absent_layout(table: Table, name: str) -> Layout:
    """The layout of a sheet that the workbook lacks, and is to get under this name."""
    letters = {header: column_letter(at) for at, header in enumerate(table.by_header, start=1)}
    return Layout(table, "", Header(1, {}, {}), Place(name, letters), None, 1)


def _told_apart(table: Table, header: Header, own_names: OwnNames) -> Header:
    """The header with only our own columns counted as ours, and none of the GM's going by the name of one."""
    columns, declared = own_names.ours_among(table, header.texts), set(map(header_key, table.by_header))
    texts = {
        at: yours(tidy(text)) if at not in columns and header_key(text) in declared else text
        for at, text in header.texts.items()
        if not _BESIDE.fullmatch(text)
    }
    return Header(header.row, texts, columns)


def _missing_columns(campaign: Campaign, table: Table, header: Header, name: str, restoring: bool) -> list[Problem]:
    """Reading a lost column as blank would give wrong numbers that look right."""
    problems = []
    present = {column.header for column in header.columns.values()}
    others = [text for text in header.own.values() if not text.endswith(yours(""))]
    for column in table.inputs:
        if column.header in present or (campaign.is_handout and column.private):
            continue
        can_be_blank = column.since > 1 or (restoring and not column.required)
        slip = nearest(column.header, others, RENAMED if can_be_blank else 0.6)
        if slip or not can_be_blank:
            add_back = "Put it back from a backup." if column.required else "`offseason upgrade` adds it back, empty."
            cure = f'If it is now "{slip}", rename it back. If not, type its header again.' if slip else add_back
            problems.append(Problem(f"{name}!A{header.row}", f'the column "{column.header}" is missing. {cure}'))
    return problems


def _warn_of_columns_outside(layout: Layout, campaign: Campaign) -> None:
    if not (table := layout.excel_table):
        return
    if outside := [at for at in layout.header.columns if at > table.area.right]:
        headers = ", ".join(layout.header.texts[at] for at in outside)
        cure = "Do not sort it until you have moved what is between them and dragged the table's corner across."
        text = f"sorting the table would leave behind these columns, which stand outside it: {headers}. {cure}"
        campaign.warnings.append(Problem(layout.cell(layout.header.row, outside[0]), text))


def _table_lines(layout: Layout, campaign: Campaign, lines: Iterator[Line], skimmer: Skim | None) -> Iterator[Line]:
    """The lines of the table, and those below it that are plainly meant as more of it."""
    if not layout.excel_table:
        yield from lines
        return
    area = layout.excel_table.area
    bottom = area.bottom + layout.header.row - area.top
    inputs = {at: column for at, column in layout.header.columns.items() if not column.formula}
    required = [at for at, column in inputs.items() if column.required]
    within = _table_positions(layout.excel_table) | layout.header.columns.keys()
    totals = bottom if layout.excel_table.has_totals else None
    if totals:
        cure = "Untick Total Row under Table Design, and keep totals on a sheet of your own."
        campaign.problems.append(Problem(layout.place.cell(totals), f"the table has a totals row. {cure}"))
    for line in lines:
        if line.number > bottom:
            is_next = line.number == max(bottom, skimmer.last_row if skimmer else 0) + 1
            is_whole = all(at in line.values for at in required) and len(inputs.keys() & line.values) > 1
            if not (is_whole or (is_next and inputs.keys() & line.values)):
                _note_stray(layout, campaign, line, [at for at in line.values if at in within])
                _note_other_formulas(layout, line, set(layout.header.texts))
                continue
            bottom = line.number
        if line.number != totals:
            yield line


def _note_stray(layout: Layout, campaign: Campaign, line: Line, columns: list[int]) -> None:
    if columns and not layout.stray:
        layout.stray = line.number, columns[0]
        text = "this stands below the table and is not a whole row, so it was not read"
        campaign.warnings.append(Problem(layout.cell(*layout.stray), text))


def _note_other_formulas(layout: Layout, line: Line, columns: set[int]) -> None:
    layout.other_formulas.update(((line.number, at), text) for at, text in line.formulas.items() if at in columns)


class _OwnCells:
    """Finds what the GM has put in a line, apart from the cells that we read."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._typed, self._filled = _own_positions(layout), layout.their_formulas
        self._grey = layout.calculated_positions
        self._inputs = layout.header.columns.keys() - self._grey
        self._own, self._all = set(layout.header.own), set(layout.header.texts)

    def note(self, line: Line, is_row: bool) -> bool:
        """Returns whether the line is in use, so that new rows must go below it."""
        number, values, formulas = line
        layout = self._layout
        typed_over = self._filled if is_row else (*self._filled, *self._grey)
        if not self._typed.isdisjoint(values) or any(at in values and at not in formulas for at in typed_over):
            layout.rows_with_own_cells.add(number)
        if formulas and (self._own or not is_row):
            _note_other_formulas(layout, line, self._own if is_row else self._all)
        return is_row or number in layout.rows_with_own_cells or not self._inputs.isdisjoint(formulas)


def _read_rows(
    layout: Layout, campaign: Campaign, sheet: SheetReader, reader: RowReader, lines: Iterator[Line]
) -> None:
    rows, calculated, inputs = campaign.tables[layout.table.name], layout.calculated_positions, set(reader.inputs)
    own_cells, has_own_columns = _OwnCells(layout), bool(layout.header.own or _own_positions(layout))
    # Most rows have the same formulas and few different results, so equal ones share their memory.
    seen: dict[Calculated, Calculated] = {}
    for line in lines:
        number, values, formulas = line
        row = reader.read(line)
        if row is not None:
            row.number = number
            rows.append(row)
            if calculated:
                cells = tuple([(formulas.get(at), values.get(at)) for at in calculated])
                layout.calculated[number] = seen.setdefault(cells, cells)
        if not inputs.isdisjoint(formulas):
            layout.input_formulas.update((number, at) for at in inputs.intersection(formulas))
        if (row is not None and not has_own_columns) or own_cells.note(line, is_row=row is not None):
            layout.last_row = number
        if row is not None or layout.styles.row is None:
            layout.styles = sheet.row_styles(number)


def _table_positions(table: ExcelTable) -> set[int]:
    return {at for at, text in table.headers.items() if not _BESIDE.fullmatch(text)}


def _own_positions(layout: Layout) -> set[int]:
    """The GM's columns in the table or touching it, apart from those that Excel fills in for itself."""
    if not (table := layout.excel_table):
        return set(layout.header.own)
    # Excel takes a column typed beside a table into it. LibreOffice does not.
    beside = takewhile(layout.header.own.__contains__, count(table.area.right + 1))
    return {*_table_positions(table), *beside} - layout.header.columns.keys() - table.formulas.keys()


def _skim_rows(layout: Layout, sheet: SheetReader, lines: Iterator[Line], skimmer: Skim) -> None:
    run, ours, own_cells = layout.positions[Ledger.run.header], layout.header.columns.keys(), _OwnCells(layout)
    for line in lines:
        if not ours.isdisjoint(line.values) or own_cells.note(line, is_row=False):
            layout.last_row, layout.styles = line.number, sheet.row_styles(line.number)
        if (text := str(line.values.get(run)).strip().removesuffix(".0")).isdecimal():
            layout.runs.add(int(text))
    layout.last_row = max(layout.last_row, skimmer.last_row)
    layout.runs |= skimmer.numbers


def _report_merges(layout: Layout, campaign: Campaign, sheet: SheetReader) -> None:
    columns = {*layout.header.columns, *(layout.excel_table.headers if layout.excel_table else ())}
    for area in sheet.merged:
        if area.bottom < layout.header.row or not any(area.left <= at <= area.right for at in columns):
            continue
        if area.top <= layout.last_row:
            cure = "Unmerge them, and give each row its own value."
            campaign.problems.append(Problem(f"{sheet.name}!{area}", f"these cells are merged. {cure}"))
        else:
            layout.stray = min(filter(None, (layout.stray, (area.top, area.left))))
