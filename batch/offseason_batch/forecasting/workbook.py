"""A forecast as a workbook: a front page of answers with a chart beside each, then a sheet for each finding."""

import io
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.worksheet.worksheet import Worksheet

from offseason_batch.forecasting import charts
from offseason_batch.forecasting.findings import Answer, Finding, Picture, number_column, text_column
from offseason_batch.forecasting.outlook import Outlook
from offseason_rules.core.arithmetic import divide_up
from offseason_rules.core.journal import Value
from offseason_templates.build.workbooks import blank_workbook, draw_table, draw_view
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.tables import Table
from offseason_templates.schema.view import Look, View

# A chart with more bars than this cannot be read. The sheets hold everyone.
_MOST_LINES = 20
# A finding with no chart makes way sooner for those below it.
_MOST_LINES_OF_TEXT = 8
_WIDTHS = {"A": 23, "B": 27, "C": 40, "D": 2, "E": 76}
# In points.
_LINE_HEIGHT, _PADDING, _LEAST_CHART_HEIGHT = 13, 4, 160


def forecast_workbook(outlook: Outlook, findings: Sequence[Finding]) -> bytes:
    workbook, page = blank_workbook(), _FrontPage(outlook)
    places = [page.add(finding) for finding in findings]
    front = draw_view(workbook, page.view)
    sheets = {each.sheet: _draw(workbook, each.sheet, each.columns, each.rows) for each in findings if each.rows}
    for finding, place in zip(findings, places, strict=True):
        if finding.picture is Picture.COMPANY:
            charts.place(front, charts.company(sheets[finding.sheet]), place)
        elif finding.picture and (bars := _bars(finding)):
            columns = [text_column("Bar"), *map(number_column, finding.picture.value)]
            data = _draw(workbook, f"{finding.sheet} Chart", columns, bars)
            data.sheet_state = "hidden"
            charts.place(front, charts.bars(finding.picture, data, outlook), place)
    saved = io.BytesIO()
    workbook.save(saved)
    return saved.getvalue()


def _bars(finding: Finding) -> list[tuple[Value, ...]]:
    """A row for each bar of its chart. One bar alone would compare nothing."""
    shown = [line for line in finding.lines[:_MOST_LINES] if line.figures]
    return [(line.label, *line.figures) for line in shown] if len(shown) > 1 else []


def _draw(workbook: Workbook, name: str, columns: Sequence[AnyColumn], rows: Sequence[Sequence[Value]]) -> Worksheet:
    headers = [column.header for column in columns]
    records = [dict(zip(headers, row, strict=True)) for row in rows]
    return draw_table(workbook, Table(name, "", tuple(columns)), records)


class _FrontPage:
    def __init__(self, outlook: Outlook) -> None:
        self.view = View("Forecast", widths=dict(_WIDTHS), heights={1: 34})
        self.view.put("A1:E1", f"{outlook.campaign.game.title}: the outlook to {outlook.end}", Look.TITLE)
        self.view.put("A2:E2", f"{outlook.method} A range in brackets holds 8 runs in 10.", Look.NOTE)
        self._row = 4

    def add(self, finding: Finding) -> range:
        """Write a finding's first lines, and return the rows beside which its chart can stand."""
        has_chart = finding.picture is Picture.COMPANY or bool(_bars(finding))
        shown = finding.lines[: _MOST_LINES if finding.picture else _MOST_LINES_OF_TEXT]
        self.view.put(f"A{self._row}:E{self._row}", finding.heading, Look.HEADING)
        top = self._row = self._row + 1
        for line in shown:
            self._write(line, "C" if has_chart else "E")
        if more := len(finding.lines) - len(shown):
            self.view.put(f"A{self._row}:C{self._row}", f"… and {more:,} more on {finding.sheet}.", Look.NOTE)
            self._row += 1
        # The blank row that ends a finding grows until there is room for its chart.
        used = sum(self.view.heights.get(row, _LINE_HEIGHT) for row in range(top, self._row))
        self.view.heights[self._row] = max(_LEAST_CHART_HEIGHT - used if has_chart else 0, 2 * _LINE_HEIGHT)
        self._row += 1
        self.view.print_area = f"A1:E{self._row - 1}"
        return range(top, self._row)

    def _write(self, line: Answer, last: str) -> None:
        """The answer takes every column up to `last` that the line leaves blank."""
        cells = [(text, look) for text, look in ((line.who, Look.ROW), (line.what, Look.BOXED)) if text]
        cells.append((line.answer, Look.BOXED))
        depth = 1
        for at, (text, look) in enumerate(cells):
            first = "ABC"[at]
            end = last if at == len(cells) - 1 else first
            self.view.put(f"{first}{self._row}" if first == end else f"{first}{self._row}:{end}{self._row}", text, look)
            width = sum(width for letter, width in _WIDTHS.items() if first <= letter <= end)
            depth = max(depth, divide_up(len(text), width))
        self.view.heights[self._row] = depth * _LINE_HEIGHT + _PADDING
        self._row += 1
