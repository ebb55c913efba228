"""A workbook's tables in memory, with what is wrong in them and what has been changed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from offseason_rules.core.dice import Dice
from offseason_rules.core.journal import ACTIVE, AWAY, RuleError, Value
from offseason_rules.core.names import fold
from offseason_templates.campaign.problems import NotYetThere, Problem
from offseason_templates.campaign.rows import Place, Row, folded
from offseason_templates.schema.cells import Raw
from offseason_templates.schema.columns import AnyColumn, Column
from offseason_templates.schema.game import Game
from offseason_templates.schema.kinds import as_text
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import (
    CHARACTERS,
    LEDGER,
    SEASONS_LIVED,
    SEED,
    SETTINGS,
    STATUS,
    UPDATED,
    Settings,
)
from offseason_templates.schema.tables import Cells, Record, by_header

T = TypeVar("T", bound=Value)
Derived = TypeVar("Derived")


class Campaign:
    """The rows of every sheet, by its name. A player's handout lacks the private columns and settings."""

    def __init__(self, game: Game, is_handout: bool = False) -> None:
        self.game = game
        self.is_handout = is_handout
        self.tables: dict[str, list[Row]] = {name: [] for name in game.tables}
        self.removed: list[Row] = []
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._indexes: dict[str, dict[tuple[str, ...], Row]] = {}
        self._derived: dict[Callable[[Campaign], Any], Any] = {}
        self._tickets: list[Row] = []

    def rows(self, table: str) -> list[Row]:
        """The rows that read cleanly."""
        return [row for row in self.tables[table] if not row.broken]

    def find(self, table: str, *key: str) -> Row | None:
        """The row with this key, in any letter case. It may be a broken one."""
        if table not in self._indexes:
            self._indexes[table] = {row.folded_key: row for row in reversed(self.tables[table])}
        return self._indexes[table].get(folded(key))

    def owned(self, table: str, character: str) -> list[Row]:
        """One character's rows."""
        return self.derived(_by_owner)(table).get(fold(character), [])

    def value(self, row: Row, column: Column[T]) -> T:
        """A cell's value, worked out afresh if its column is calculated."""
        column = row.table.by_header[column.header]
        return column.compute(self, row) if column.compute else row[column]

    def shown(self, row: Row, column: AnyColumn) -> str:
        """A cell's value as a reader should see it."""
        column = row.table.by_header[column.header]
        value: Value = self.value(row, column)
        if isinstance(value, int | float) and "%" in (column.number_format or ""):
            return f"{value:.0%}"
        return "" if value is None else as_text(round(value, 2) if isinstance(value, float) else value)

    def setting(self, setting: Column[T]) -> T:
        """The Value of a row of Settings, or its default if that cannot be read."""
        header = setting.header
        row = self.find(SETTINGS, header)
        typed = row.get(Settings.value) if row and not row.broken else None
        value: Any = self.game.settings[header].default if typed is None else typed
        return value  # type: ignore[no-any-return]

    @property
    def now(self) -> int:
        """The last period closed."""
        return int(self.setting(self.game.period.setting))

    @property
    def seasons(self) -> tuple[str, ...]:
        """The seasons of a period, in this campaign's order. Most games have none."""
        period = self.game.period
        if not period.seasons:
            return ()
        first = period.seasons.index(self.setting(period.first_season_setting))
        return period.seasons[first:] + period.seasons[:first]

    @property
    def seasons_closed(self) -> int:
        """How many seasons of the period after `now` are closed."""
        last = self.setting(self.game.period.season_setting) if self.game.period.seasons else None
        return self.seasons.index(last) + 1 if last else 0

    @property
    def today(self) -> Date:
        return Date(self.now, self.seasons_closed)

    def start_of(self, period: int, season: str | None = None) -> Date:
        """The date at which a period, or one of its seasons, is about to be played."""
        return Date(period - 1, self.seasons.index(season) if season else 0)

    def end_of(self, period: int, season: str | None = None) -> Date:
        """The date at which a period, or one of its seasons, has just been closed."""
        closed = self.seasons.index(season) + 1 if season else len(self.seasons)
        return Date(period - 1, closed) if closed < len(self.seasons) else Date(period)

    def dated(self, row: Row) -> tuple[int, str | None]:
        """The period and the season of a row of Plans, Events or the Ledger."""
        period = self.game.period
        return row[period.column], row.get(period.season_column) if period.seasons else None

    def after(self, date: Date) -> tuple[int, str | None]:
        """The period that follows a date, and the season if it is not the first."""
        return date.period + 1, self.seasons[date.seasons] if date.seasons else None

    def label(self, date: Date) -> str:
        """What a date is the end of, such as 1220 or Spring 1221."""
        if date.seasons:
            return self.game.period.label(date.period + 1, self.seasons[date.seasons - 1])
        return self.game.period.label(date.period)

    @property
    def dice(self) -> Dice:
        return Dice(str(self.setting(SEED)))

    def updated(self, character: Row) -> int:
        """The last period that a character has lived through."""
        updated = character.get(UPDATED)
        return self.now if updated is None else updated

    def seasons_lived(self, character: Row) -> list[str]:
        """What a character did in each season that they have lived of the period after their Updated."""
        if text := character.get(SEASONS_LIVED):
            return [entry.partition(":")[2].strip() for entry in text.split(";") if entry.strip()]
        return [] if UPDATED in character else [AWAY] * self.seasons_closed

    def reached(self, character: Row) -> Date:
        """The date up to which a character has lived."""
        return Date(self.updated(character), len(self.seasons_lived(character)))

    def active_characters(self) -> list[Row]:
        return [row for row in self.rows(CHARACTERS) if row[STATUS] == ACTIVE]

    def periods_to_live(self, characters: Iterable[Row], to: int) -> int:
        """How much there is to play: the periods up to `to` that the active among these have yet to live."""
        return sum(max(to - self.updated(row), 0) for row in characters if row[STATUS] == ACTIVE)

    def is_character(self, name: str) -> bool:
        return self.find(CHARACTERS, name) is not None

    def derived(self, work_out: Callable[[Campaign], Derived]) -> Derived:
        """`work_out(campaign)`, kept until the campaign next changes."""
        if work_out not in self._derived:
            self._derived[work_out] = work_out(self)
        result: Derived = self._derived[work_out]
        return result

    @property
    def loaded(self) -> Any:
        """A checked campaign as its game's rules take it, kept until it next changes."""
        return self.derived(self.game.load)

    def ticket(self, row: Row) -> int:
        """A number by which the rules can say that they have applied this row."""
        self._tickets.append(row)
        return len(self._tickets) - 1

    def ticketed(self, number: int) -> Row:
        return self._tickets[number]

    def problem(self, row: Row, column: AnyColumn | None, text: str) -> None:
        self.problems.append(Problem(row.cell(column), text))

    def warn(self, row: Row, column: AnyColumn | None, text: str) -> None:
        self.warnings.append(Problem(row.cell(column), text))

    def reject(self, row: Row, column: AnyColumn | None, text: str) -> None:
        """Report a problem that leaves a row unfit for further checks."""
        self.problem(row, column, text)
        row.broken = True

    @contextmanager
    def blaming(self, row: Row, column: AnyColumn) -> Iterator[None]:
        """Report a RuleError raised within as a problem of this cell."""
        try:
            yield
        except RuleError as error:
            self.problems.append(Problem(row.cell(column), str(error), isinstance(error, NotYetThere)))

    def enter(self, row: Row, column: AnyColumn, raw: Raw) -> None:
        """Read a typed value into a row that is being made."""
        try:
            value = column.kind.read(raw)
        except RuleError as error:
            self.reject(row, column, f"{column.header} {error}")
        else:
            if value is not None:
                row.cells[column.header] = value

    def new_row(self, table: str, cells: Cells | Record, place: Place | None = None, line: int = 0) -> Row:
        """A row that is not yet in the campaign."""
        row = Row(self.game.tables[table], place or Place(table), line)
        row.cells = {header: value for header, value in by_header(cells).items() if value is not None}
        return row

    def add(self, row: Row) -> Row:
        self.tables[row.table.name].append(row)
        if row.table.name in self._indexes:
            self._indexes[row.table.name].setdefault(row.folded_key, row)
        self._derived.clear()
        return row

    def set(self, row: Row, column: Column[T], value: T | None) -> None:
        """Change a cell, so that saving writes it."""
        header = column.header
        if row.cells.get(header) == value:
            return
        if value is None:
            del row.cells[header]
        else:
            row.cells[header] = value
        if row.typed is not None:
            row.typed = row.typed | {header: value}
        if header not in row.changed:
            row.changed += (header,)
        self._derived.clear()

    def remove(self, rows: Iterable[Row]) -> None:
        doomed = dict.fromkeys(rows)
        self.removed += doomed
        for name in {row.table.name for row in doomed}:
            self.tables[name] = [row for row in self.tables[name] if row not in doomed]
        self.forget()

    def without(self, rows: Collection[Row]) -> Campaign:
        """A view that lacks some rows. It shares the others, so read it but do not change it."""
        view = Campaign(self.game, self.is_handout)
        view.tables = {name: [row for row in held if row not in rows] for name, held in self.tables.items()}
        view._tickets = self._tickets
        return view

    def copy(self) -> Campaign:
        """A campaign that can be changed without changing this one. It has no Ledger."""
        copy = Campaign(self.game, self.is_handout)
        for name in self.tables.keys() - {LEDGER}:
            for row in self.tables[name]:
                twin = row.copy()
                twin.number, twin.broken = row.number, row.broken
                copy.tables[name].append(twin)
        return copy

    def forget(self) -> None:
        """Drop all that was worked out from the rows, after their keys have been respelled."""
        self._indexes.clear()
        self._derived.clear()


def _by_owner(campaign: Campaign) -> Callable[[str], dict[str, list[Row]]]:
    groups: dict[str, dict[str, list[Row]]] = {}

    def grouped(table: str) -> dict[str, list[Row]]:
        if table not in groups:
            groups[table] = {}
            for row in campaign.rows(table):
                groups[table].setdefault(fold(row.owner or ""), []).append(row)
        return groups[table]

    return grouped
