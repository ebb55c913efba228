"""Taking a workbook's tables as arguments. The declarations, the reader and the checks are those of the file.

A function that needs one table's rules takes `sheet(...)` or `settings(...)`, narrowed by `alone`:

    Settings = Annotated[HouseRules, alone(GAME, settings("The Settings table.", GAME.house_rules), house_rules)]

One that needs several tables takes each as a Range, and joins them:

    with blame_ranges(characters=characters, skills=skills) as ranges:
        campaign = read_ranges(GAME, ranges)
        check_ranges(campaign)
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from offseason_addin.worksheet.cells import LARGEST, Argument
from offseason_addin.worksheet.declare import blame
from offseason_addin.worksheet.ranges import Grid, as_lines
from offseason_rules.core.journal import RuleError
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.ranges import CellTest, Range, RangeError, check_ranges, read_ranges
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.band_tables import bands_of
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.game import Game
from offseason_templates.schema.kinds import Whole
from offseason_templates.schema.standard import SETTINGS_TABLE
from offseason_templates.schema.tables import Table

# The shape that `offseason_rules.core.arithmetic.band` reads: (from, result), in rising order.
Bands = tuple[tuple[int, Any], ...]


def sheet(
    help: str,
    table: Table,
    *,
    ignoring: Collection[AnyColumn] = (),
    exactly: Iterable[AnyColumn] = (),
    whole: bool = False,
) -> Argument:
    """A table with its header row, as a Range. With `whole`, no column may be left out.

    A what-if may go far beyond the limits that catch slips in a workbook, so whole numbers may be up to a million.
    A column in `exactly` keeps the kind that it has there. Name those with which the work grows, since Excel waits
    for the answer.
    """
    keys = {column.header for column in table.key}
    read = (_widened(column, column.header in keys) for column in table.inputs if column not in ignoring)
    columns = _overridden(read, exactly)
    return Argument(help, lambda grid: Range(table, as_lines(grid), columns, whole), is_range=True)


def settings(help: str, wanted: Iterable[AnyColumn] = (), *, exactly: Iterable[AnyColumn] = ()) -> Argument:
    """The Settings table, as a Range in which only the named settings count. `exactly` is as for `sheet`."""
    columns = _overridden(map(_widened, wanted), exactly)
    return Argument(help, lambda grid: Range(SETTINGS_TABLE, as_lines(grid), columns), is_range=True)


def alone(
    game: Game,
    argument: Argument,
    rules_of: Callable[[Campaign], Any],
    is_harmless: CellTest = lambda row, column: False,
) -> Argument:
    """A table as the value that `rules_of` finds in a new workbook that has this table in place of its own."""
    last_read: dict[str, Any] = {}

    def read(grid: Grid) -> Any:
        # A formula filled down a column gives every call the same table, and checking it is most of the work.
        if (key := repr(grid)) not in last_read:
            given = argument.read(grid)
            campaign = read_ranges(game, [given])
            check_ranges(campaign, lambda row: row.table.name != given.table.name, is_harmless)
            value = rules_of(campaign)
            last_read.clear()
            last_read[key] = value
        return last_read[key]

    return replace(argument, read=read)


def bands(help: str, game: Game, table: Table, *, exactly: Iterable[AnyColumn] = ()) -> Argument:
    """A look-up table, whose second column holds from each row's number up to the next row's."""
    argument = sheet(help, table, ignoring=table.columns[2:], exactly=exactly)
    return alone(game, argument, lambda campaign: bands_of(campaign, table))


def is_key(row: Row, column: AnyColumn) -> bool:
    """Whether this is the cell that is blamed if its row repeats another."""
    return column.header == row.table.key[-1].header


@contextmanager
def blame_ranges(**arguments: Range | None) -> Iterator[list[Range]]:
    """Give the ranges that were not left out, and name the right argument if one is refused within the block."""
    given = {name: each for name, each in arguments.items() if each}
    try:
        yield list(given.values())
    except RangeError as error:
        for name, each in given.items():
            if each.table.name == error.table:
                # A name such as table_3 does not say which table it is.
                with blame(f"{name}: {error.table}" if name[-1].isdigit() else name):
                    raise
        raise RuleError(
            f"give your {error.table} table too. A new workbook's does not fit the tables that you gave ({error})"
        ) from None


def _widened(column: AnyColumn, is_band_start: bool = False) -> AnyColumn:
    if not isinstance(kind := column.kind, Whole):
        return column
    low = -LARGEST if kind.low < 0 or is_band_start else kind.low
    return replace(column, kind=Whole(low, max(kind.high, LARGEST)))


def _overridden(columns: Iterable[AnyColumn], exactly: Iterable[AnyColumn]) -> list[AnyColumn]:
    return list({column.header: column for column in (*columns, *exactly)}.values())
