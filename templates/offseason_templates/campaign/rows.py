"""A row of a table, read through its columns."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, TypeVar, overload

from offseason_rules.core.journal import Value
from offseason_rules.core.names import fold
from offseason_templates.schema.columns import AnyColumn, Column
from offseason_templates.schema.tables import Table

T = TypeVar("T", bound=Value)
Fallback = TypeVar("Fallback")
Meaning = TypeVar("Meaning")


@dataclass(frozen=True)
class Place:
    """Where rows came from: a grid with a letter for each header, or else the lines of a text."""

    name: str
    letters: Mapping[str, str] = field(default_factory=dict)

    def cell(self, line: int, header: str | None = None) -> str:
        if not self.letters:
            return f"{self.name}, line {line}" if line else self.name
        return f"{self.name}!{self.letters.get(header or '') or next(iter(self.letters.values()))}{line}"


class Row:
    """`row[column]` is a cell's value, or the column's default if it is blank. `column in row` is true if it is not.

    `cells` holds the input cells that are not blank, by header, and `own` those of columns that we do not declare.
    `line` is its row in `place`, and `number` its row on our own sheet, or 0 until it has one.
    A row of Plans or Events also has its cells as `typed`, before checks fill in what they leave to be understood,
    and the `first_run` that saw it as it is, or 0.
    """

    __slots__ = ("broken", "cells", "changed", "first_run", "line", "number", "own", "place", "table", "typed")

    def __init__(self, table: Table, place: Place, line: int = 0, number: int = 0) -> None:
        self.table = table
        self.place = place
        self.line = line
        self.number = number
        self.cells: dict[str, Any] = {}
        self.broken = False
        self.own: dict[str, Any] | None = None
        self.changed: tuple[str, ...] = ()
        self.typed: dict[str, Any] | None = None
        self.first_run = 0

    def __getitem__(self, column: Column[T]) -> T:
        header = column.header
        # Asking the table for the default makes a column of another sheet fail, where it would read as blank.
        value: Any = self.cells[header] if header in self.cells else self.table.defaults[header]
        return value  # type: ignore[no-any-return]

    def __contains__(self, column: AnyColumn) -> bool:
        return column.header in self.cells

    def __setitem__(self, column: Column[T], value: T) -> None:
        """Give a cell the value that it is to be read as. Only Campaign.set changes the workbook."""
        self.cells[column.header] = value

    @overload
    def get(self, column: Column[T]) -> T | None: ...

    @overload
    def get(self, column: Column[T | None], fallback: Fallback) -> T | Fallback: ...

    @overload
    def get(self, column: Column[T], fallback: Fallback) -> T | Fallback: ...

    def get(self, column: AnyColumn, fallback: object = None) -> object:
        """What is typed in a cell, with no default. Unlike indexing, this is safe on a broken row."""
        return self.cells.get(column.header, fallback)

    @property
    def key(self) -> tuple[str, ...]:
        return tuple([str(self.cells.get(column.header, "")) for column in self.table.key])

    @property
    def folded_key(self) -> tuple[str, ...]:
        return tuple([fold(str(self.cells.get(column.header, ""))) for column in self.table.key])

    @property
    def identity(self) -> tuple[str, ...]:
        """What no two rows of a table may share, folded: the key, with any column that tells its rows apart."""
        column = self.table.told_apart_by
        return (*self.folded_key, fold(str(self.cells.get(column.header, "")))) if column else self.folded_key

    @property
    def owner(self) -> str | None:
        """The character whom this row belongs to, if its sheet names one."""
        return self.cells.get(self.table.owner.header) if self.table.owner else None

    def cell(self, column: AnyColumn | None = None) -> str:
        """A cell's address, for messages. With no column, that of the row's first cell."""
        return self.place.cell(self.line, None if column is None else column.header)

    def copy(self) -> "Row":
        """The same cells from the same place, as a row that is on no sheet."""
        copy = Row(self.table, self.place, self.line)
        copy.cells = dict(self.cells)
        copy.typed, copy.first_run = self.typed, self.first_run
        return copy


def folded(key: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(fold, key))


def read_once(table: Table) -> Callable[[Callable[[Row], Meaning]], Callable[[Row], Meaning]]:
    """Make a function of a row's cells remember its answers, which must be frozen values.

    A command asks again for every row of the long lists whenever the campaign changes, and they seldom do.
    """

    def decorate(read: Callable[[Row], Meaning]) -> Callable[[Row], Meaning]:
        @lru_cache(maxsize=2048)
        def of_cells(cells: tuple[tuple[str, Value], ...]) -> Meaning:
            row = Row(table, Place(table.name))
            row.cells = dict(cells)
            return read(row)

        return wraps(read)(lambda row: of_cells(tuple(row.cells.items())))

    return decorate
