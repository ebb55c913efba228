"""Declaring a column once, with its type.

The template, the reader, import, error messages and the reference all come from these declarations.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypedDict, TypeVar, Unpack

from offseason_rules.core.journal import Value
from offseason_rules.core.names import fold
from offseason_templates.schema.kinds import TEXT, Kind

if TYPE_CHECKING:
    from offseason_templates.campaign.campaign import Campaign
    from offseason_templates.campaign.rows import Row

T = TypeVar("T", bound=Value)


@lru_cache(maxsize=4096)
def header_key(text: str) -> str:
    """What is left of a header when case, spacing and punctuation are ignored."""
    return re.sub(r"[\W_]+", "", fold(text))


def stand_in(name: str, rank: int) -> str:
    """What a sheet, column or Setting is called where the GM already had its name: Offseason Events, then with 2."""
    return name if rank == 0 else f"Offseason {name}" if rank == 1 else f"Offseason {name} {rank}"


def stand_in_rank(name: str, text: str) -> int | None:
    """The rank for which `stand_in` gives this text, however it is spaced. None if the text is another name."""
    key, ours = header_key(text), header_key(name)
    if key.startswith("offseason") and (found := re.fullmatch(rf"offseason{ours}([2-9]|[1-9]\d{{1,3}})?", key)):
        return int(found[1] or 1)
    return 0 if key == ours else None


@dataclass(frozen=True)
class Offer:
    """Another table's column, as a source of names. A `sparse` one is text on some rows only."""

    table: str
    column: str
    sparse: bool = False

    @property
    def reference(self) -> str:
        """The column, as a formula names it."""
        return f"{self.table.replace(' ', '')}[{self.column}]"


@dataclass(frozen=True)
class Names:
    """The names that a column takes, which fill its dropdown and are checked on every run.

    By default a name must stand in one of `offers`. `resolver` makes a function that gives a name's
    proper spelling or raises RuleError instead, and `also_known` is the matching formula, over
    {cell}, for what should not turn red. With `open`, the offers are only suggestions. `can_wait`
    lets import take a name whose own row is still to be imported.
    """

    noun: str
    offers: tuple[Offer, ...]
    resolver: Callable[[Campaign], Callable[[str], str]] | None = None
    also_known: str = "FALSE"
    open: bool = False
    can_wait: bool = False


@dataclass(frozen=True, eq=False)
class Column(Generic[T]):
    """A column, or a row of Settings. `row[column]` is a T. Make one with a function below, which works out T.

    `spellings` are other headers that mean this column, and `private` keeps it out of handouts.
    `since` is the Format that brought it in. An older workbook lacks it until it is next saved.
    `told` words a run's change of it for a history, given its row's subject and the new value.
    An `is_stock` column keeps its line in the Ledger even when as much went out as came in.
    A `hidden` column is working that keeps another formula short. Nothing that lists a sheet's columns shows it.
    """

    header: str
    help: str
    kind: Kind[Value] = TEXT
    required: bool = False
    default: Value = None
    spellings: tuple[str, ...] = ()
    names: Names | None = None
    formula: str | None = None
    compute: Callable[[Campaign, Row], T] | None = None
    number_format: str | None = None
    width: float | None = None
    private: bool = False
    since: int = 1
    told: Callable[[str, Any], str] | None = None
    is_stock: bool = False
    hidden: bool = False


AnyColumn = Column[Any]


class Details(TypedDict, total=False):
    """The fields of a Column that have no bearing on its type."""

    spellings: tuple[str, ...]
    names: Names | None
    number_format: str | None
    width: float | None
    private: bool
    since: int
    told: Callable[[str, Any], str]
    is_stock: bool
    hidden: bool


def required(header: str, help_text: str, kind: Kind[T], **details: Unpack[Details]) -> Column[T]:
    """A column that every row must fill in."""
    return Column(header, help_text, kind, required=True, **details)


def optional(header: str, help_text: str, kind: Kind[T], **details: Unpack[Details]) -> Column[T | None]:
    """A column whose blank cells read as None."""
    return Column(header, help_text, kind, **details)


def with_default(header: str, help_text: str, kind: Kind[T], default: T, **details: Unpack[Details]) -> Column[T]:
    """A column whose blank cells read as `default`."""
    return Column(header, help_text, kind, default=default, **details)


def calculated(
    header: str,
    help_text: str,
    formula: str,
    compute: Callable[[Campaign, Row], T] | None = None,
    **details: Unpack[Details],
) -> Column[T]:
    """A grey column. In `formula`, [@XP] is this row's cell and Table[XP] a whole column.

    `compute` gives the same value from the rules. Only a column of a handout may do without it.
    """
    return Column(header, help_text, formula=formula, compute=compute, **details)
