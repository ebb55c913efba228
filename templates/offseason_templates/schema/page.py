"""A sheet of plain values that Python works out, and that every save writes afresh."""

from dataclasses import dataclass, field
from typing import NamedTuple

from offseason_rules.core.journal import Value
from offseason_templates.schema.view import START, Look

NEWS, SEASONS, ROSTER = "News", "Seasons", "Roster"
# What each report is for, in the order of their tabs.
REPORTS = {
    START: "The date, what needs your attention, and the way to everything else.",
    NEWS: "What the last run did, the gravest first.",
    SEASONS: "Who did what lately, who will do what next, and what it gives.",
    ROSTER: "Everyone's scores side by side, to sort, filter and print.",
}


class PageCell(NamedTuple):
    """Text stays text, whatever it starts with. A click on it goes to `link`, such as Plans!A5."""

    value: Value
    look: Look = Look.PLAIN
    link: str | None = None


@dataclass
class Page:
    """A title and two lines of `notes`, over a `header` and its `rows`. The title is the name unless one is given.

    The first column says what each row is about, and `widths` go from the left. A `header_height` of None fits the
    text. If it `is_one_table`, the header holds for every row, and so stays in view and prints on each page.
    """

    name: str
    notes: tuple[str, str]
    header: list[PageCell]
    rows: list[list[PageCell]] = field(default_factory=list)
    widths: list[float] = field(default_factory=list)
    header_height: float | None = None
    title: str | None = None
    is_one_table: bool = True
    has_filter: bool = False
