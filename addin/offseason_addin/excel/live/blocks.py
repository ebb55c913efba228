"""Reading and writing a sheet's cells by the rectangle, since every call to Excel is slow."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import groupby
from math import isclose
from typing import Any, TypeVar

from offseason_addin.excel.problem import AddinProblem
from offseason_batch.xlsx.edit_list import Formula
from offseason_templates.schema.cells import Area, Position, column_letter

Held = str | float | Formula | None
Kind = TypeVar("Kind", bound=Hashable)

# A file marks the names of newer functions, and a formula as it is typed does not.
_FILE_PREFIXES = re.compile(r'("[^"]*")|_xl(?:fn|ws|pm)\.')


def around(places: Iterable[Position]) -> Area:
    rows, columns = zip(*places, strict=True)
    return Area(min(columns), min(rows), max(columns), max(rows))


def area_of(cells: Any) -> Area:
    left, top = cells.Column, cells.Row
    return Area(left, top, left + cells.Columns.Count - 1, top + cells.Rows.Count - 1)


def places_in(area: Area) -> Iterator[Position]:
    return ((row, column) for row in range(area.top, area.bottom + 1) for column in range(area.left, area.right + 1))


def runs(numbers: Iterable[int]) -> Iterator[tuple[int, int]]:
    """The first and last of each unbroken run."""
    for _, run in groupby(enumerate(sorted(numbers)), lambda each: each[1] - each[0]):
        members = [number for _, number in run]
        yield members[0], members[-1]


def blocks(kinds: Mapping[Position, Kind]) -> Iterator[tuple[Area, Kind]]:
    """Rectangles that cover just these cells, each with cells of one kind."""
    rows: dict[tuple[Kind, int], list[int]] = defaultdict(list)
    for (row, column), kind in kinds.items():
        rows[kind, column].append(row)
    columns: dict[tuple[Kind, int, int], list[int]] = defaultdict(list)
    for (kind, column), numbers in rows.items():
        for top, bottom in runs(numbers):
            columns[kind, top, bottom].append(column)
    for (kind, top, bottom), numbers in columns.items():
        for left, right in runs(numbers):
            yield Area(left, top, right, bottom), kind


def by_place(area: Area, answer: Any) -> dict[Position, Any]:
    """Excel answers for one cell with a value, and for more with rows of them."""
    rows = answer if isinstance(answer, tuple) else ((answer,),)
    return dict(zip(places_in(area), (value for row in rows for value in row), strict=True))


def read(sheet: Any, area: Area) -> dict[Position, Held]:
    """What each cell holds, in the form in which `write` puts it back."""
    cells = sheet.Range(str(area))
    held = by_place(area, cells.Value2)
    # Every number arrives as a float, and an error as an int.
    errors = {place for place, value in held.items() if type(value) is int}
    if errors or cells.HasFormula is not False:
        for place, typed in by_place(area, cells.Formula).items():
            # Text that starts with = reads the same both ways.
            if place in errors or (str(typed).startswith("=") and typed != held[place]):
                held[place] = Formula(typed.removeprefix("="))
    return held


def write(sheet: Any, held: Mapping[Position, Held]) -> None:
    """Raises AddinProblem if a value does not read back as it was written."""
    arrays = {place: each for place, each in held.items() if isinstance(each, Formula) and each.is_array}
    for area, are_formulas in blocks({at: isinstance(each, Formula) for at, each in held.items() if at not in arrays}):
        cells, columns = sheet.Range(str(area)), range(area.left, area.right + 1)
        rows = tuple(tuple(_typed(held[row, at]) for at in columns) for row in range(area.top, area.bottom + 1))
        if are_formulas:
            cells.Formula = rows
            if not cells.HasFormula:
                raise AddinProblem(
                    f"{sheet.Name}!{area} does not take formulas. If its format is Text, make it General"
                )
            continue
        cells.Value2 = rows
        for (row, column), value in by_place(area, cells.Value2).items():
            if not _is_same(value, held[row, column]):
                raise AddinProblem(f"{sheet.Name}!{column_letter(column)}{row} did not keep what was written in it")
    for place, formula in arrays.items():
        # Written as a block, they would be one formula over all its cells.
        sheet.Range(str(around([place]))).FormulaArray = _typed(formula)


def _typed(held: Held) -> str | float | None:
    if isinstance(held, Formula):
        return "=" + _FILE_PREFIXES.sub(r"\1", held.text or "")
    if isinstance(held, str):
        # Without the apostrophe, Excel would make a date of 3-4 and a formula of =Odo.
        return f"'{held}" if held else None
    return held


def _is_same(value: object, written: Held) -> bool:
    if isinstance(value, float) and isinstance(written, int | float):
        return isclose(value, written, rel_tol=1e-14)
    return value == written or (value in (None, "") and written in (None, ""))
