"""Taking any of a game's tables as arguments, in any order, and joining them into a campaign.

The tables come from the game's declaration, so a new sheet needs no change here.
"""

from collections.abc import Collection, Sequence

from offseason_addin.worksheet.cells import Argument
from offseason_addin.worksheet.ranges import Grid, as_lines
from offseason_rules.core.journal import RuleError
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.ranges import Range, check_ranges, read_ranges, table_of
from offseason_templates.schema.cells import Line
from offseason_templates.schema.events import MEMORY
from offseason_templates.schema.game import Game
from offseason_templates.schema.standard import CHARACTERS, LEDGER, SETTINGS, UPDATED, Settings
from offseason_templates.schema.tables import Table

# The rows of all the tables of one call.
MOST_ROWS = 2_000
_RECORDS = (LEDGER, MEMORY)
_ANY_OTHER = "Any other table of the workbook with its header row, such as Routines, Plans or Settings."


def as_in_a_file(game: Game, table: Table, lines: Sequence[Line]) -> Range:
    """A range of which every column or setting is read, within the limits that it has in a workbook."""
    return Range(table, lines, list(game.settings.values()) if table.name == SETTINGS else table.inputs)


def whole_table(game: Game, name: str) -> Argument:
    """The argument for one named table."""

    def read(grid: Grid) -> Range:
        return as_in_a_file(game, game.tables[name], _lines(grid))

    return Argument(f"The {name} table with its header row.", read, is_range=True)


def other_tables(game: Game, named: Collection[str], help: str = _ANY_OTHER) -> Argument:
    """The argument `*table`, with a place for each of the game's tables but the `named` that have their own."""

    def read(grid: Grid) -> Range:
        table = table_of(game, as_lines(grid[:MOST_ROWS]))
        if table.name in _RECORDS:
            raise RuleError(f"is the {table.name} table, which only records the past. Leave it out")
        return as_in_a_file(game, table, _lines(grid))

    return Argument(help, read, is_range=True, repeats=len(other_table_names(game, named)))


def numbered(tables: Sequence[Range | None]) -> dict[str, Range | None]:
    """The values of `*table`, by the names of their arguments."""
    return {f"table_{number}": each for number, each in enumerate(tables, start=1)}


def other_table_names(game: Game, named: Collection[str]) -> list[str]:
    """The tables that can bear on an answer, apart from the `named`."""
    return [name for name in game.tables if name not in (*named, *_RECORDS)]


def tables_in_a_formula(game: Game, names: Sequence[str]) -> str:
    """Some tables as the arguments of a formula, for a function's help."""
    return ", ".join(f"{game.tables[name].code}[#All]" for name in names)


def checked_campaign(game: Game, given: Sequence[Range]) -> Campaign:
    """The campaign of these ranges. Without Settings, its date is the latest in the Updated column."""
    names = [each.table.name for each in given]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise RuleError(f"the {twice} table is given twice. Leave one out")
    _refuse_too_many_rows(sum(len(each.lines) for each in given))
    campaign = read_ranges(game, given)
    updated = [period for row in campaign.tables[CHARACTERS] if (period := row[UPDATED]) is not None]
    if SETTINGS not in names and updated and (date := campaign.find(SETTINGS, game.period.setting.header)):
        campaign.set(date, Settings.value, max(updated))
    check_ranges(campaign)
    return campaign


def _lines(grid: Grid) -> list[Line]:
    _refuse_too_many_rows(sum(any(row) for row in grid))
    return as_lines(grid)


def _refuse_too_many_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise RuleError(f"{rows:,} rows are more than the limit of {MOST_ROWS:,}. Use the offseason command")
