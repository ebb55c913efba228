"""Reading one cell as the value that an argument needs."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Any, Self

from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import NO_WORDS, YES_WORDS, fold, tidy
from offseason_templates.schema.cells import Content, Unreadable

LARGEST = 1_000_000

# xlwings names the seven old errors. Newer ones, such as #SPILL!, arrive as their COM codes.
_ERROR_CODES = range(-2146826288, -2146826188)
_ERROR_NAME = re.compile(r"#(?:N/A|GETTING_DATA|[A-Z/0_]+[!?])")
_OUR_PROBLEM = re.compile(r"#\w+: ")
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,15}(?:\.[0-9]{1,15})?)")


@dataclass(frozen=True, slots=True)
class Argument:
    """An argument's help, and how to read it. `read` takes one cell, or all the rows if `is_range`.

    A number has its least and its most as `limits`. An argument declared as `*table` stands for `repeats` optional
    ones, which are named table_1, table_2 and so on.
    """

    help: str
    read: Callable[[Any], Any]
    is_range: bool = False
    limits: tuple[float, float] | None = None
    repeats: int = 0

    def then(self, convert: Callable[[Any], Any]) -> Self:
        """The same argument, turned into a value of the rules. `convert` may raise RuleError."""
        return replace(self, read=lambda cells: convert(self.read(cells)))


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not tidy(cell))


def _error_in(cell: object) -> str | None:
    if isinstance(cell, int) and cell in _ERROR_CODES:
        return "holds an Excel error"
    if isinstance(cell, str) and _ERROR_NAME.fullmatch(cell):
        return f"holds the error {cell}"
    if isinstance(cell, str) and _OUR_PROBLEM.match(cell):
        return f"holds another function's problem ({cell[1:]})"
    return None


def read_cell(argument: Argument, cell: object) -> Any:
    if is_blank(cell):
        raise RuleError("is blank")
    if complaint := _error_in(cell):
        raise RuleError(complaint)
    return argument.read(cell)


def as_content(cell: object) -> Content:
    """A cell that is not blank, as the reader of a file would give it."""
    if complaint := _error_in(cell):
        return Unreadable(str(cell), complaint)
    if isinstance(cell, str | int):
        return cell
    if isinstance(cell, float | Fraction | Decimal) and math.isfinite(cell):
        value = _as_fraction(cell)
        return value.numerator if value.denominator == 1 else float(value)
    return str(cell)


def _as_fraction(cell: float | Fraction | Decimal) -> Fraction:
    """The number that was meant. Cells hold binary approximations: 0.1 must be a tenth, and =1/3 a third."""
    return Fraction(cell).limit_denominator(LARGEST)


def _as_text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    return tidy(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell))


def _shown(cell: object) -> str:
    if isinstance(cell, date):
        return "a date"
    typed = _as_text(cell)
    typed = typed if len(typed) <= 30 else f"{typed[:29]}…"
    return f'"{typed}"' if isinstance(cell, str) else typed


def _as_number(cell: object, least: float, most: float) -> Fraction:
    if isinstance(cell, str) and (found := _NUMBER.fullmatch(fold(cell))):
        value = Fraction(found[1] + found[2])
    elif isinstance(cell, bool) or not isinstance(cell, int | float | Fraction | Decimal):
        raise RuleError(f"needs a number, not {_shown(cell)}")
    elif isinstance(cell, float) and not math.isfinite(cell):
        raise RuleError("needs a number")
    else:
        value = _as_fraction(cell)
    if value < least:
        raise RuleError(f"must be {least} or more, not {_shown(cell)}")
    if value > most:
        raise RuleError(f"must be {most} or less, not {_shown(cell)}")
    return value


def number(help: str = "", *, least: float = -LARGEST, most: float = LARGEST) -> Argument:
    """Any number, as an exact Fraction."""
    return Argument(help, lambda cell: _as_number(cell, least, most), limits=(least, most))


def whole(help: str = "", *, least: int = -LARGEST, most: int = LARGEST) -> Argument:
    """A whole number. Give `most` wherever the work grows with it, since Excel waits for the answer."""

    def read(cell: object) -> int:
        # Excel sends every number as a float, and making a Fraction of each would slow a long column.
        if isinstance(cell, float) and cell.is_integer() and least <= cell <= most:
            return int(cell)
        value = _as_number(cell, least, most)
        if value.denominator != 1:
            raise RuleError(f"needs a whole number, not {_shown(cell)}")
        return value.numerator

    return Argument(help, read, limits=(least, most))


def text(help: str = "") -> Argument:
    return Argument(help, _as_text)


def flag(help: str = "") -> Argument:
    """TRUE or FALSE, or yes or no as the workbook's own columns have it."""

    def read(cell: object) -> bool:
        if (typed := fold(_as_text(cell))) not in (*YES_WORDS, *NO_WORDS):
            raise RuleError(f"needs yes or no, not {_shown(cell)}")
        return typed in YES_WORDS

    return Argument(help, read)


def choice(help: str, options: Mapping[str, Any] | Iterable[str]) -> Argument:
    """One of some words, in any letter case. A mapping gives the value that each word stands for."""
    meanings = options if isinstance(options, Mapping) else {option: option for option in options}
    by_key = {fold(word): meaning for word, meaning in meanings.items()}

    def read(cell: object) -> Any:
        if (key := fold(_as_text(cell))) not in by_key:
            *others, last = meanings
            raise RuleError(f"needs {', '.join(others)} or {last}, not {_shown(cell)}")
        return by_key[key]

    return Argument(help, read)
