"""Turning a typed Python function into one that takes cells and always gives cells back."""

import inspect
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints

from offseason_addin.worksheet.cells import Argument, is_blank, read_cell
from offseason_addin.worksheet.examples import Example
from offseason_addin.worksheet.ranges import Grid, as_grid
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import tidy

T = TypeVar("T")

NEVER = "never"
_LONGEST_PROBLEM = 255
MOST_ANSWERS = 100_000
# VBA in 32-bit Excel has no larger integer type, so beyond this a number travels as a float.
_LARGEST_LONG = 2**31 - 1


def or_never(value: T | None) -> T | str:
    """The value, or "never" in place of None or infinity."""
    return NEVER if value is None or value == math.inf else value


class _Blamed(Exception):
    """A problem that already names its argument."""


@contextmanager
def blame(argument: str) -> Iterator[None]:
    """Name this argument in any RuleError that is raised within the block."""
    try:
        yield
    except RuleError as problem:
        raise _Blamed(f"{argument}: {problem}") from None


class Parameter(NamedTuple):
    name: str
    argument: Argument
    default: Any

    @property
    def optional(self) -> bool:
        return self.default is not inspect.Parameter.empty

    def read(self, grid: Grid) -> Any:
        if all(is_blank(cell) for row in grid for cell in row):
            return self.read_one(None)
        with blame(self.name):
            if self.argument.is_range:
                return self.argument.read(grid)
            if len(grid) * len(grid[0]) > 1:
                raise RuleError("takes one cell, not a range")
        return self.read_one(grid[0][0])

    def read_one(self, cell: object) -> Any:
        if self.optional and is_blank(cell):
            return self.default
        # This runs for every cell of a column, where `blame` would double its cost.
        try:
            return read_cell(self.argument, cell)
        except RuleError as problem:
            raise _Blamed(f"{self.name}: {problem}") from None


def _parameters(body: Callable[..., Any]) -> Iterator[Parameter]:
    hints = get_type_hints(body, include_extras=True)
    for name, declared in inspect.signature(body).parameters.items():
        argument = get_args(hints[name])[1]
        if declared.kind is declared.VAR_POSITIONAL:
            yield from (Parameter(f"{name}_{number}", argument, None) for number in range(1, argument.repeats + 1))
        else:
            yield Parameter(name, argument, declared.default)


class Function:
    """A worksheet function. Call it with what cells hold; `body` is the typed function inside."""

    def __init__(self, body: Callable[..., Any], examples: tuple[Example, ...], gives_table: bool) -> None:
        self.body, self.examples, self.gives_table = body, examples, gives_table
        self.name = body.__name__
        self.summary, *self.details = map(tidy, (inspect.getdoc(body) or "").split("\n\n"))
        self.parameters = tuple(_parameters(body))
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        self._signature = inspect.Signature([inspect.Parameter(each.name, kind) for each in self.parameters])

    @property
    def listed(self) -> tuple[Parameter, ...]:
        """The parameters that the help lists. The first of a repeated argument stands for them all."""
        repeats = self.parameters[-1].argument.repeats
        return self.parameters[: len(self.parameters) - repeats + 1]

    @property
    def usage(self) -> str:
        names = [f"[{each.name}]" if each.optional else each.name for each in self.listed]
        if self.parameters[-1].argument.repeats:
            names.append("…")
        return f"{self.name}({', '.join(names)})"

    def __call__(self, *cells: Any, **named_cells: Any) -> Any:
        given = self._signature.bind_partial(*cells, **named_cells).arguments
        grids = [as_grid(given.get(parameter.name)) for parameter in self.parameters]
        return self._guarded(self._table if self.gives_table else self._each_cell, grids)

    def _guarded(self, work: Callable[..., Any], *inputs: Any) -> Any:
        try:
            return work(*inputs)
        except _Blamed as problem:
            line = str(problem)
        except RuleError as problem:
            line = f"{self.name}: {problem}"
        except Exception as fault:  # xlwings would put the whole traceback in the cell.
            line = f"{self.name}: this is a fault in Offseason, and not in your cells ({type(fault).__name__}: {fault})"
        return f"#{tidy(line)}"[:_LONGEST_PROBLEM]

    def _table(self, grids: list[Grid]) -> Grid:
        rows = as_grid(self.body(*map(Parameter.read, self.parameters, grids)))
        return [[_as_cell(value) for value in row] for row in rows]

    def _each_cell(self, grids: list[Grid]) -> Any:
        """Answer once for each cell of the arguments. A column beside a row makes a grid, as in Excel."""
        fixed, spread = {}, []
        for parameter, grid in zip(self.parameters, grids, strict=True):
            if parameter.argument.is_range or len(grid) == len(grid[0]) == 1:
                fixed[parameter.name] = parameter.read(grid)
            else:
                spread.append((parameter, grid))

        def answer(row: int, column: int) -> Any:
            values = {
                parameter.name: parameter.read_one(grid[row % len(grid)][column % len(grid[0])])
                for parameter, grid in spread
            }
            return _as_cell(self.body(**fixed, **values))

        if not spread:
            return answer(0, 0)
        height = _common_size({each.name: len(grid) for each, grid in spread}, "rows")
        width = _common_size({each.name: len(grid[0]) for each, grid in spread}, "columns")
        if height * width > MOST_ANSWERS:
            too_many = f"asks for {height * width:,} answers, which is more than the limit of {MOST_ANSWERS:,}"
            raise _Blamed(f"{spread[0][0].name}: {too_many}. Select only the cells that you use")
        return [[self._guarded(answer, row, column) for column in range(width)] for row in range(height)]


def _common_size(sizes: dict[str, int], unit: str) -> int:
    largest = max(sizes, key=sizes.__getitem__)
    for name, size in sizes.items():
        if size not in (1, sizes[largest]):
            raise _Blamed(f"{name}: has {size} {unit}, but {largest} has {sizes[largest]}. Select the same number")
    return sizes[largest]


def _as_cell(value: object) -> bool | int | float | str:
    if isinstance(value, Fraction):
        value = value.numerator if value.denominator == 1 else float(value)
    if isinstance(value, int) and abs(value) > _LARGEST_LONG:
        return float(value)
    if isinstance(value, int | float):
        return value
    return "" if value is None else str(value)


def function(*examples: Example) -> Callable[[Callable[..., Any]], Function]:
    """Declare a function with one value for an answer. Given a column, it answers for each cell."""
    return lambda body: Function(body, examples, gives_table=False)


def table_function(*examples: Example) -> Callable[[Callable[..., Any]], Function]:
    """Declare a function whose answer is a list of rows, the header first."""
    return lambda body: Function(body, examples, gives_table=True)
