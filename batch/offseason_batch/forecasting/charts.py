"""A forecast's charts, which are Excel's own. Each is drawn from a sheet whose first column holds its labels."""

from typing import Any

from openpyxl.chart import BarChart, LineChart, Reference
from openpyxl.chart.data_source import AxDataSource, NumData, NumDataSource, NumRef, NumVal, StrData, StrRef, StrVal
from openpyxl.chart.error_bar import ErrorBars
from openpyxl.chart.series import Series, SeriesLabel
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.drawing.text import CharacterProperties
from openpyxl.worksheet.worksheet import Worksheet

from offseason_batch.forecasting.findings import Picture
from offseason_batch.forecasting.outlook import Outlook
from offseason_templates.build.looks import INK, TAB_COLOURS

_GOLD, _GREY, _FAINT = TAB_COLOURS["view"], TAB_COLOURS["reference"], "E2E6EA"
# Column E of the front page, counted from 0.
_COLUMN = 4


def place(front: Worksheet, chart: Any, rows: range) -> None:
    corners = AnchorMarker(_COLUMN, row=rows.start - 1), AnchorMarker(_COLUMN + 1, row=rows.stop - 1)
    chart.anchor = TwoCellAnchor("twoCell", *corners)
    front.add_chart(chart)


def company(sheet: Worksheet) -> LineChart:
    chart = LineChart()
    for column, colour, width, dash in ((5, _GREY, 15000, "dash"), (4, INK, 32000, None), (3, _GOLD, 15000, "dash")):
        line = LineProperties(w=width, solidFill=colour, prstDash=dash)  # type: ignore[arg-type]
        _add_series(chart, sheet, column, GraphicalProperties(ln=line))
    _finish(chart, "Characters still active")
    return chart


def bars(picture: Picture, sheet: Worksheet, outlook: Outlook) -> BarChart:
    chart = BarChart(barDir="bar", gapWidth=45)
    chart.x_axis.scaling.orientation = "maxMin"
    chart.x_axis.tickLblSkip = 1
    {Picture.TIMELINE: _timeline, Picture.CHANCES: _chances, Picture.SKILLS: _skills}[picture](chart, sheet, outlook)
    return chart


def _timeline(chart: Any, sheet: Worksheet, outlook: Outlook) -> None:
    """Each bar floats from the early date to the late one, and changes colour at the likely date."""
    _finish(chart, f"{outlook.campaign.game.period.name}s from now: gold if lucky, blue if not")
    chart.grouping, chart.overlap = "stacked", 100
    _add_series(chart, sheet, 2, GraphicalProperties(noFill=True))
    _add_series(chart, sheet, 3, GraphicalProperties(solidFill=_GOLD))
    _add_series(chart, sheet, 4, GraphicalProperties(solidFill=INK))
    chart.legend = None
    # A bar that touches the edge goes on past the forecast's end.
    chart.y_axis.scaling.max = outlook.periods_until(None)


def _chances(chart: Any, sheet: Worksheet, outlook: Outlook) -> None:
    _finish(chart, f"Chance, at the end of {outlook.end}")
    _add_series(chart, sheet, 2, GraphicalProperties(solidFill=INK))
    chart.legend = None
    chart.y_axis.scaling.max, chart.y_axis.majorUnit, chart.y_axis.number_format = 1, 0.25, "0%"


def _skills(chart: Any, sheet: Worksheet, outlook: Outlook) -> None:
    _finish(chart, "The first of these skills, with its range")
    # A LiveHack rating can be below 0.
    chart.y_axis.scaling.min, chart.x_axis.tickLblPos = None, "low"
    median = _add_series(chart, sheet, 3, GraphicalProperties(solidFill=_GOLD))
    ranges = ErrorBars(errValType="cust", minus=_numbers(sheet, 4), plus=_numbers(sheet, 5), noEndCap=False)
    # The schema has plus before minus, and openpyxl would write them the other way round.
    vars(ranges)["__elements__"] = ("errBarType", "errValType", "noEndCap", "plus", "minus")
    median.errBars = ranges
    _add_series(chart, sheet, 2, GraphicalProperties(solidFill=_GREY))


def _cells(sheet: Worksheet, column: int) -> tuple[str, list[tuple[int, Any]]]:
    """A column's reference and its values, which a chart must also hold to show in a preview."""
    values = [sheet.cell(row, column).value for row in range(2, sheet.max_row + 1)]
    return str(Reference(sheet, column, 2, column, sheet.max_row)), list(enumerate(values))


def _numbers(sheet: Worksheet, column: int) -> NumDataSource:
    where, values = _cells(sheet, column)
    return NumDataSource(NumRef(where, NumData(ptCount=len(values), pt=[NumVal(at, v=each) for at, each in values])))


def _add_series(chart: Any, sheet: Worksheet, column: int, look: GraphicalProperties) -> Series:
    where, names = _cells(sheet, 1)
    labels = StrData(len(names), [StrVal(at, str(name)) for at, name in names])
    series = Series(
        idx=len(chart.series),
        order=len(chart.series),
        tx=SeriesLabel(v=str(sheet.cell(1, column).value)),
        spPr=look,
        cat=AxDataSource(strRef=StrRef(where, labels)),
        val=_numbers(sheet, column),
        smooth=False,
        invertIfNegative=False,
    )
    chart.series.append(series)
    return series


def _finish(chart: Any, title: str) -> None:
    chart.title = title
    chart.title.tx.rich.p[0].r[0].rPr = CharacterProperties(sz=1000, b=True, solidFill=INK)
    chart.title.overlay = chart.roundedCorners = chart.varyColors = False
    chart.x_axis.delete = chart.y_axis.delete = False
    chart.y_axis.scaling.min = 0
    chart.y_axis.majorGridlines.spPr = GraphicalProperties(ln=LineProperties(solidFill=_FAINT))
    chart.legend.position = "b"
