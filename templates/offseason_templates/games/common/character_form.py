"""The parts of a printed character sheet. Each cell is a short look-up, so the picker works without Python."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from offseason_templates.games.common.working import Step, Working, on_row
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.formulas import equals, literal, next_match, quoted
from offseason_templates.schema.standard import CHARACTER_NAMES, NAME
from offseason_templates.schema.tables import Table
from offseason_templates.schema.view import MOST_RECENT_LINES, RECENT_MARK, SHEET, Look, View

PICKER = "B1"
FIRST_ROW = 4
_LINE_HEIGHT = 12.75
# The hidden columns start here, which leaves a GM some room for notes beside the page.
_FIRST_HIDDEN_COLUMN = 27


class Field(NamedTuple):
    """A column of a list. In `formula`, # is the row's number."""

    letter: str
    heading: str
    formula: str
    look: Look = Look.FIGURE
    number_format: str | None = None


def or_default(cell: str, column: AnyColumn) -> str:
    """A formula for a cell of this column, or its default if it is blank. A bare reference would show 0."""
    default = column.default if isinstance(column.default, int | float) else quoted(column.default or "")
    return f'IF({cell}&""="",{default},{cell})'


def cell_at(table: Table, column: AnyColumn, position: object) -> str:
    return or_default(f"INDEX({table.code}[{column.header}],{position})", column)


class CharacterForm:
    """Draws a Sheet whose picker is set to `name`. `position` is a cell with that character's place in Characters."""

    def __init__(self, name: str | None, widths: Mapping[str, float]) -> None:
        self.view = view = View(SHEET, dict(widths), heights={2: 32}, picker=PICKER)
        self._last_letter = list(widths)[-1]
        view.recent_column = _FIRST_HIDDEN_COLUMN
        self.working = Working(view, _FIRST_HIDDEN_COLUMN)
        self._recent = [self.working.reserve(range(0)).letter for _ in range(3)]
        view.put(f"{self._recent[0]}1", RECENT_MARK)
        view.put("A1", "Pick a character:", Look.NOTE)
        view.put(f"{PICKER}:C1", name, Look.INPUT)
        view.dropdowns[PICKER] = (CHARACTER_NAMES,)
        self._wanted = self.working.cell(literal(f'IF({PICKER}="",INDEX(Characters[Name],1)&"",{PICKER})'))
        self.position = self.working.cell(
            f'IF({self._wanted}="","",IFERROR(MATCH({self._wanted},Characters[Name],0),""))'
        )
        nobody = f'IF({PICKER}="","No character to show","That name is not on Characters")'
        title = f'IF({self.position}="",{nobody},{self.fact(NAME)})'
        view.formula(f"A2:{self._last_letter}2", title, Look.TITLE)

    def fact(self, column: AnyColumn) -> str:
        """A formula for the character's cell in a column of Characters."""
        return f"INDEX(Characters[{column.header}],{self.position})"

    def show(self, where: str, formula: str, look: Look = Look.FIGURE, number_format: str | None = None) -> None:
        """Place a formula that is blank while there is no character to show."""
        self.view.formula(where, f'IF({self.position}="","",{formula})', look, number_format)

    def labelled(self, label_at: str, value_at: str, column: AnyColumn, look: Look = Look.ENTRY) -> None:
        self.view.put(label_at, column.header, Look.ROW)
        self.show(value_at, or_default(self.fact(column), column), look, column.number_format)

    def owned(self, table: Table, rows: range) -> Step:
        """The position of each of the character's first rows in a table."""
        assert table.owner
        step = self.working.reserve(rows)
        self.view.formula(f"{step.letter}{rows[0] - 1}", f'IF({self.position}="","",0)')
        return self.working.fill(step, next_match(self._wanted, f"{table.code}[{table.owner.header}]", step.above))

    def count_owned(self, table: Table) -> str:
        assert table.owner
        return f'COUNTIF({table.code}[{table.owner.header}],"="&{self._wanted})'

    def listing(self, at: Step, fields: Sequence[Field]) -> None:
        """Ruled rows under their headings. A row is blank where `at` is."""
        for letter, heading, formula, look, number_format in fields:
            over = Look.OVER_FIGURES if look is Look.FIGURE else Look.COLUMN
            self.view.put(f"{letter}{at.rows[0] - 1}", heading, over)
            for row in at.rows:
                self.view.formula(f"{letter}{row}", on_row(f'IF({at}="","",{formula})', row), look, number_format)

    def say_if_more(self, where: str, left_out: str, table: Table) -> None:
        """`left_out` is a formula for how many of the character's rows have no room."""
        count = self.working.cell(f'IF({self.position}="",0,{left_out})')
        self.view.formula(where, f'IF({count}>0,"And "&{count}&" more on {table.name}.","")', Look.NOTE)

    def paragraph(self, top: int, heading: str, column: AnyColumn, lines: int) -> int:
        """A column's text in a box across the page, whose heading says if it may not fit. Returns the next free row."""
        text, width = f'{self.fact(column)}&""', int(sum(self.view.widths.values()))
        breaks = f'LEN({text})-LEN(SUBSTITUTE({text},CHAR(10),""))'
        needed = self.working.cell(f'IF({self.position}="",0,LEN({text})/{width}+{breaks})')
        more = f'IF({needed}>{lines},": there may be more on Characters than fits here","")'
        self.view.formula(self._across(top), f"{quoted(heading)}&{more}", Look.COLUMN)
        self.show(self._across(top + 1), text, Look.BOXED)
        self.view.heights[top + 1] = lines * _LINE_HEIGHT
        return top + 2

    def recent(self, top: int, heading: str) -> int:
        """What the character has lately done, which each run lists in the hidden columns. Returns the next free row."""
        names, whens, texts = (f"${letter}:${letter}" for letter in self._recent)
        first = self.working.cell(f'IFERROR(MATCH({literal(self.fact(NAME))},{names},0),"")')
        count = self.working.cell(f'IF({first}="",0,COUNTIF({names},{equals(self.fact(NAME))}))')
        self.view.put(self._across(top), heading, Look.COLUMN)
        for earlier, row in enumerate(range(top + 1, top + 1 + MOST_RECENT_LINES)):
            for where, column, look in ((f"A{row}", whens, Look.ROW), (self._across(row, "B"), texts, Look.BOXED)):
                self.view.formula(where, f'IF({count}>{earlier},INDEX({column},{first}+{earlier}),"")', look)
            self.view.heights[row] = 2 * _LINE_HEIGHT
        return top + 1 + MOST_RECENT_LINES

    def finish(self, last_row: int) -> View:
        self.view.heights = dict.fromkeys(range(3, last_row + 1), _LINE_HEIGHT) | self.view.heights
        self.view.print_area = f"A2:{self._last_letter}{last_row}"
        return self.view

    def _across(self, row: int, first: str = "A") -> str:
        return f"{first}{row}:{self._last_letter}{row}"
