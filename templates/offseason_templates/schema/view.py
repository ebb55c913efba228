"""A sheet that is a page, not a table, described as plain data for the builder to draw."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from offseason_rules.core.journal import Value
from offseason_templates.schema.cells import column_letter
from offseason_templates.schema.columns import Offer

START = "Start"
SHEET = "Sheet"
BUILDER = "Builder"
LAB = "Lab"
LISTS = "Lists"
# What each view is for, in the games that have it.
PURPOSES = {
    SHEET: "One character, ready to print and hand across the table.",
    BUILDER: "Try out a new character, package by package.",
    LAB: "A magus's Lab Totals, and how long a spell would take.",
}
# Heads the hidden columns of a character sheet that hold each RecentLine, so that a run can find them.
RECENT_MARK = "Offseason writes these three columns"
MOST_RECENT_LINES = 5


class RecentLine(NamedTuple):
    """What a character did and gained in one period or season."""

    character: str
    when: str
    told: str


class Look(Enum):
    PLAIN = auto()
    TITLE = auto()
    HEADING = auto()
    LABEL = auto()
    NOTE = auto()
    PARAGRAPH = auto()
    COMMAND = auto()
    INPUT = auto()
    RESULT = auto()
    # The boxed cells of a report.
    COLUMN = auto()
    TURNED = auto()
    ROW = auto()
    BOXED = auto()
    FIGURE = auto()
    PAST = auto()
    FAINT = auto()
    GAP = auto()
    TROUBLE = auto()
    UNSEEN = auto()
    LINK = auto()
    # The boxed cells of a character sheet, which keep to one line.
    ENTRY = auto()
    OVER_FIGURES = auto()


class ViewCell(NamedTuple):
    content: Value
    is_formula: bool
    look: Look
    number_format: str | None = None


@dataclass
class View:
    """Cells are placed by reference; a range such as "B2:E2" is merged.

    `dropdowns` take words or Offers, and `red_when` takes a formula for a range's first cell.
    Working that users need not see goes in `hidden_columns`, outside the `print_area`.

    A view with a `picker` reads the rows of one character alone: the one named in that cell, or if it is blank, the
    first whose cells on Characters pass `is_usual`. From `recent_column`, hidden columns hold `list_recent`'s lines.
    """

    name: str
    widths: dict[str, float] = field(default_factory=dict)
    heights: dict[int, float] = field(default_factory=dict)
    cells: dict[str, ViewCell] = field(default_factory=dict)
    dropdowns: dict[str, tuple[str, ...] | tuple[Offer, ...]] = field(default_factory=dict)
    red_when: dict[str, str] = field(default_factory=dict)
    hidden_columns: list[str] = field(default_factory=list)
    print_area: str | None = None
    landscape: bool = False
    hidden: bool = False
    picker: str | None = None
    is_usual: Callable[[Mapping[str, Value]], bool] = lambda cells: True
    recent_column: int | None = None
    # The cells that show a table which a workbook may lack, by its name.
    parts: dict[str, set[str]] = field(default_factory=dict)

    def put(self, where: str, content: Value, look: Look = Look.PLAIN) -> None:
        """Text put here stays text, whatever it starts with."""
        self.cells[where] = ViewCell(content, False, look)

    def formula(self, where: str, formula: str, look: Look = Look.PLAIN, number_format: str | None = None) -> None:
        self.cells[where] = ViewCell(formula, True, look, number_format)

    def leave_out(self, table: str) -> None:
        """Take away the part that shows a table, if there is one."""
        for where in self.parts.pop(table, ()):
            del self.cells[where]

    def list_recent(self, lines: Sequence[RecentLine]) -> None:
        """Give a character sheet what its characters have lately done. Each one's lines must be together."""
        if self.recent_column:
            for row, line in enumerate(lines, start=2):
                for at, text in enumerate(line, start=self.recent_column):
                    self.put(f"{column_letter(at)}{row}", text)
