"""The workbook's fonts and colours, as plain data."""

from typing import NamedTuple

from offseason_templates.schema.view import Look

INK = "1F3A5F"
TAB_COLOURS = {"view": "C98A1B", "campaign": INK, "reference": "9AA5B1"}
RED_INK, RED_FILL = "9C0006", "FFC7CE"
BOX_EDGE = "B8C2CC"

_WHITE, _GREY, _SLATE = "FFFFFF", "EDF0F3", "5B6B7C"


class Style(NamedTuple):
    """One of the named cell styles that Excel lists on its Home tab."""

    name: str
    font: str = "Calibri"
    size: int = 11
    colour: str = "1A1A1A"
    bold: bool = False
    italic: bool = False
    fill: str | None = None
    boxed: bool = False
    horizontal: str = "left"
    vertical: str = "top"
    wrap: bool = False
    # In degrees, anticlockwise.
    rotation: int = 0


class Format(NamedTuple):
    """All that decides how a cell looks."""

    style: Style
    number_format: str | None = None


_BOXED = Style("Offseason report", size=10, boxed=True, wrap=True)
_COLUMN = _BOXED._replace(name="Offseason report header", colour=_WHITE, bold=True, fill=INK)
LOOKS = {
    Look.PLAIN: Style("Offseason plain"),
    Look.TITLE: Style("Offseason title", size=20, colour=INK, bold=True, vertical="center"),
    Look.HEADING: Style("Offseason heading", colour=_WHITE, bold=True, fill=INK),
    Look.LABEL: Style("Offseason label", colour=INK, bold=True),
    Look.NOTE: Style("Offseason note", size=10, colour=_SLATE, italic=True),
    Look.PARAGRAPH: Style("Offseason paragraph", wrap=True),
    Look.COMMAND: Style("Offseason command", font="Consolas", size=10, fill=_GREY, wrap=True),
    Look.INPUT: Style("Offseason input", fill="FFF8DC", boxed=True),
    Look.RESULT: Style("Offseason result", italic=True, fill=_GREY),
    Look.COLUMN: _COLUMN,
    Look.TURNED: _COLUMN._replace(name="Offseason report turned", horizontal="center", wrap=False, rotation=90),
    Look.ROW: _BOXED._replace(name="Offseason report row", colour=INK, bold=True),
    Look.BOXED: _BOXED,
    Look.FIGURE: _BOXED._replace(name="Offseason report figure", horizontal="center", wrap=False),
    Look.PAST: _BOXED._replace(name="Offseason report past", fill=_GREY),
    Look.FAINT: _BOXED._replace(name="Offseason report faint", colour=_SLATE, italic=True),
    Look.GAP: _BOXED._replace(name="Offseason report gap", colour="7A4B00", fill="FFE699"),
    Look.TROUBLE: _BOXED._replace(name="Offseason report trouble", colour=RED_INK, fill=RED_FILL),
    Look.UNSEEN: Style("Offseason unseen", size=1, colour=_WHITE),
    Look.LINK: _BOXED._replace(name="Offseason link", colour="0563C1", bold=True),
    Look.ENTRY: _BOXED._replace(name="Offseason entry", wrap=False),
    Look.OVER_FIGURES: _COLUMN._replace(name="Offseason figure header", horizontal="center", wrap=False),
}
HEADER = Style("Offseason header", colour=_WHITE, bold=True, fill=INK, vertical="center", wrap=True)
RESULT_HEADER = HEADER._replace(name="Offseason result header", italic=True, fill=_SLATE)
NUMBER_HEADER = HEADER._replace(name="Offseason number header", horizontal="center")
RESULT_NUMBER_HEADER = RESULT_HEADER._replace(name="Offseason result number header", horizontal="center")
TEXT = Style("Offseason text")
NUMBER = Style("Offseason number", horizontal="center")
RESULT_NUMBER = LOOKS[Look.RESULT]._replace(name="Offseason result number", horizontal="center")
STYLES = (*LOOKS.values(), HEADER, RESULT_HEADER, NUMBER_HEADER, RESULT_NUMBER_HEADER, TEXT, NUMBER, RESULT_NUMBER)
