"""The Start sheet of a handout. A GM's is a report."""

from collections.abc import Iterable

from offseason_templates.schema.view import START, Look, View

_LETTERS_A_LINE = 92


class Page:
    """A Start sheet, written from the top down."""

    def __init__(self, title: str) -> None:
        self.view = View(START, widths={"A": 22, "B": 88}, heights={1: 34})
        self.view.put("A1:B1", title, Look.TITLE)
        self.row = 2

    def heading(self, text: str) -> None:
        self.row += 1
        self.view.put(f"A{self.row}:B{self.row}", text, Look.HEADING)
        self.row += 1

    def line(self, label: str, text: str, look: Look = Look.PARAGRAPH) -> None:
        self.view.put(f"A{self.row}", label, Look.LABEL)
        self.view.put(f"B{self.row}", text, look)
        self.view.heights[self.row] = 15 * (len(text) // _LETTERS_A_LINE + 1) + 2
        self.row += 1

    def steps(self, steps: Iterable[str]) -> None:
        for number, step in enumerate(steps, start=1):
            self.line(f"Step {number}", step)

    def finish(self, credit: str) -> View:
        self.row += 1
        self.line("Credit", credit)
        self.view.print_area = f"A1:B{self.row}"
        return self.view
