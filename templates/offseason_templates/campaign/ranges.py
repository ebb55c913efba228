"""Making a campaign from some of its tables, given as loose ranges of cells in place of a file."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.checks import check_campaign
from offseason_templates.campaign.grid import Header, RowReader, best_header, header_of, split_at_header
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.schema.cells import Line
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.game import Game
from offseason_templates.schema.standard import READY_MADE_SEED, SEED, SETTINGS, Settings
from offseason_templates.schema.tables import Cells, Table

RowTest = Callable[[Row], bool]
CellTest = Callable[[Row, AnyColumn], bool]

# Trying every table's headers on every line would take longer than playing the campaign.
_TOP_LINES = 5


@dataclass(frozen=True)
class Range:
    """A table's cells, with its header row. A title may stand above that.

    Only `columns` are read, or on Settings only those settings. A column that the range lacks is blank,
    unless it is required or the range must be `whole`.
    """

    table: Table
    lines: Sequence[Line]
    columns: Sequence[AnyColumn]
    whole: bool = False


class RangeError(RuleError):
    """Something wrong on the sheet `table`. The text starts with the row and column, if it is in one cell."""

    def __init__(self, table: str, text: str) -> None:
        super().__init__(text)
        self.table = table


class _RangePlace(Place):
    """A range does not know its own address, so a cell goes by its row in the range and its header as typed."""

    def cell(self, line: int, header: str | None = None) -> str:
        row = f"{self.name} row {line}"
        return f"{row}, column {self.letters.get(header, header)}" if header else row


def read_ranges(game: Game, ranges: Iterable[Range]) -> Campaign:
    """A campaign of these ranges, in which every other sheet and setting is as in a new workbook.

    Raises RangeError for the first cell that cannot be read. Pass the result to `check_ranges` before loading it.
    """
    given = {each.table.name: each for each in ranges}
    if settings := given.pop(SETTINGS, None):
        as_given = {setting.header: setting for setting in settings.columns}
        game = replace(game, house_rules=tuple(as_given.get(each.header, each) for each in game.house_rules))
    campaign = Campaign(game)
    for name, table in game.tables.items():
        if name in given:
            campaign.tables[name] = _read_table(campaign, given[name])
        else:
            place, rows = _RangePlace(name), enumerate(table.rows(), start=2)
            campaign.tables[name] = [campaign.new_row(name, cells, place, line) for line, cells in rows]
    campaign.tables[SETTINGS] = _settings(campaign, settings)
    return campaign


def table_of(game: Game, lines: Sequence[Line]) -> Table:
    """The table that has the most of a range's headers. Raises RuleError if no one table does."""

    def fit(table: Table) -> tuple[int, bool]:
        header = best_header(table, lines[:_TOP_LINES])
        found = set(header.columns.values()) if header else set()
        return len(found), all(column in found for column in table.inputs if column.required)

    fits = {name: fit(table) for name, table in game.tables.items()}
    best, second, *_ = sorted(fits, key=fits.__getitem__, reverse=True)
    if fits[best] == fits[second]:
        raise RuleError("does not have the headers of one of the workbook's tables. Select a table with its header row")
    return game.tables[best]


def check_ranges(
    campaign: Campaign, is_unused: RowTest = lambda row: False, is_harmless: CellTest = lambda row, column: False
) -> None:
    """Check a campaign as a file is checked, and raise RangeError for the first problem that bears on the answer.

    A few sheets on their own may name things that were not given, so two kinds of problem can be let pass.
    A row that `is_unused` may have any; if it is broken, it is not loaded. A cell that `is_harmless`
    is loaded as it was typed.
    """
    check_campaign(campaign)
    cells = _cells_by_address(campaign) if campaign.problems else {}
    mended = []
    for problem in campaign.problems:
        if problem.where not in cells:
            raise range_error(problem)
        row, column = cells[problem.where]
        if is_unused(row):
            continue
        if not (column and column in row and is_harmless(row, column)):
            raise RangeError(row.table.name, f"{range_error(problem)}{_missing_table(campaign, row, column)}")
        mended.append(row)
    for row in mended:
        row.broken = False
    campaign.problems.clear()
    campaign.forget()


def _missing_table(campaign: Campaign, row: Row, column: AnyColumn | None) -> str:
    """A further sentence for a name that is refused while its table is empty, which was most likely left out."""
    if column and column.names and column in row and row.broken:
        empty = [offer.table for offer in column.names.offers if not campaign.tables[offer.table]]
        if empty:
            return f" Did you leave the {' or '.join(empty)} table out of the formula?"
    return ""


def _cells_by_address(campaign: Campaign) -> dict[str, tuple[Row, AnyColumn | None]]:
    rows = (row for table in campaign.tables.values() for row in table)
    return {row.cell(column): (row, column) for row in rows for column in (None, *row.table.inputs)}


def range_error(problem: Problem) -> RangeError:
    """A problem of a campaign that was read from ranges, as the error that names its range."""
    table, _, cell = problem.where.partition(" row ")
    return RangeError(table, f"row {cell}: {problem.text}" if cell else problem.text)


def _read_table(campaign: Campaign, given: Range) -> list[Row]:
    rows = _read_rows(campaign, given)
    if campaign.problems:
        raise range_error(campaign.problems[0])
    return rows


def _read_rows(campaign: Campaign, given: Range) -> list[Row]:
    header = _find_header(given)
    reader = RowReader(campaign, given.table, header, given.table.name)
    typed = {column.header: header.texts[at].strip() for at, column in header.columns.items()}
    reader.place = _RangePlace(given.table.name, typed)
    return [row for line in given.lines if line.number > header.row and (row := reader.read(line))]


def _find_header(given: Range) -> Header:
    """The header row, with only the columns that are to be read."""
    table, wanted = given.table, {column.header: column for column in given.columns}
    needed = [column.header for column in given.columns if column.required or given.whole]
    missing = needed
    for start, line in enumerate(given.lines):
        found = {column.header for column in header_of(table, line).columns.values()}
        missing = min(missing, [header for header in needed if header not in found], key=len)
        if not missing and (best := split_at_header(table, iter(given.lines[start:]))[0]):
            columns = {at: wanted[each.header] for at, each in best.columns.items() if each.header in wanted}
            header = replace(best, columns=columns)
            if twice := header.duplicates(table.name):
                raise RangeError(table.name, twice[0].text)
            return header
    raise RangeError(table.name, f'has no "{missing[0]}" column. Select the table with its header row')


def _settings(campaign: Campaign, given: Range | None) -> list[Row]:
    """The wanted settings that have a value in the range, then the default of every other."""
    rows = []
    if given:
        wanted = {fold(setting.header) for setting in given.columns}
        typed = _read_rows(campaign, replace(given, columns=(Settings.setting, Settings.value), whole=True))
        rows = [row for row in typed if fold(row.get(Settings.setting, "")) in wanted]
        for problem in campaign.problems:
            if any(problem.where == row.cell(Settings.value) for row in rows):
                raise range_error(problem)
        campaign.problems.clear()
        rows = [row for row in rows if Settings.value in row]
    present = {fold(row[Settings.setting]) for row in rows}
    for name, setting in campaign.game.settings.items():
        if fold(name) not in present:
            value = READY_MADE_SEED if setting is SEED else setting.default
            cells: Cells = {Settings.setting: name, Settings.value: value}
            rows.append(campaign.new_row(SETTINGS, cells, Place(name)))
    return rows
