"""Reading the cells of a worksheet."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple
from xml.etree import ElementTree

from offseason_batch.errors import OffseasonError
from offseason_batch.xlsx.archive import Archive, SyntaxCheck, parse_xml
from offseason_batch.xlsx.frame import merged_areas
from offseason_batch.xlsx.plain_rows import PlainRow, cut_into_rows
from offseason_batch.xlsx.sheet_stream import SheetStream
from offseason_templates.schema.cells import (
    HEADER_ROW,
    UNCALCULATED,
    Area,
    Content,
    Line,
    Unreadable,
    column_number,
    unescape,
)

_DIGITS = "0123456789"
# A sheet is long once it has this share of the rows that it may.
_LONG = 1 / 16
_MOST_KNOWN_CELLS = 20_000

_Row = ElementTree.Element | PlainRow


def _date(shown: str) -> Unreadable:
    complaint = f"has been turned into a date ({shown}). Set the cell's format to General and type it again."
    return Unreadable(shown, complaint, is_date=True)


def _serial_date(serial: str) -> Unreadable:
    days = min(max(float(serial), 0), 2_900_000)
    return _date((datetime(1899, 12, 30) + timedelta(days=days)).strftime("%Y-%m-%d"))


class SheetReader:
    """Reading a sheet of more than `most_rows` raises OffseasonError. `merged` is known once it has been read."""

    def __init__(self, archive: Archive, name: str, most_rows: int | None = None) -> None:
        self._archive, self.name, self._unchecked_limit = archive, name, most_rows
        self.part = archive.sheets[name]
        self.merged: list[Area] = []
        self._top_rows: dict[int, _Row] = {}
        self._shared_formulas: dict[str | None, str] = {}
        self._row: _Row | None = None
        # The value and the formula of each different cell met so far, by its body. A sheet has few.
        self._known: dict[str, tuple[Content | None, str | None]] = {}

    def lines(self, skim: "Skim | None" = None) -> Iterator[Line]:
        with self._archive.open(self.part) as file:
            stream, number, rows_read = SheetStream(file), 0, 0
            for piece in stream.pieces():
                if skim and not stream.tail and skim.passes_over(stream.wrapped(piece)):
                    number = skim.last_row
                else:
                    for row, line in self._rows_of(piece, stream, number):
                        self._row, number, rows_read = row, line.number, rows_read + 1
                        if number <= HEADER_ROW + 1:
                            self._top_rows[number] = row
                        if line.values or line.formulas:
                            yield line
                # Counting ahead unpacks the sheet a second time, so it waits until the sheet has proved long.
                if self._unchecked_limit and max(number, rows_read) > self._unchecked_limit * _LONG:
                    self._refuse_over(self._unchecked_limit)
                    self._unchecked_limit = None
            self.merged = merged_areas(parse_xml(stream.head + stream.tail))

    def _refuse_over(self, most: int) -> None:
        """Count rows without parsing them, so that too many are refused quickly."""
        with self._archive.open(self.part) as file:
            stream, rows = SheetStream(file), 0
            for piece in stream.pieces():
                rows += piece.count(b"</%srow>" % stream.prefix)
                if rows > most + HEADER_ROW:
                    cure = "If most are empty, delete them and save."
                    raise OffseasonError(f"{self.name} has more than the limit of {most:,} rows. {cure}")

    def _rows_of(self, piece: bytes, stream: SheetStream, number: int) -> Iterator[tuple[_Row, Line]]:
        """`number` is that of the row before, for rows that do not give their own."""
        rows = cut_into_rows(piece)
        if rows is not None and self._learn_cells(rows, stream):
            for plain in rows:
                yield plain, self._known_line(plain)
            return
        root = ElementTree.fromstring(stream.wrapped(piece))
        for row in root:
            number = int(row.get("r") or number + 1)
            yield row, self._line(number, row, root.tag.removesuffix("worksheet"))

    def _learn_cells(self, rows: list[PlainRow], stream: SheetStream) -> bool:
        """Parse the cells that have not been met before, as one row. False if the bodies are not one cell each."""
        if len(self._known) > _MOST_KNOWN_CELLS:
            self._known.clear()
        new = dict.fromkeys([body for row in rows for body in row.bodies if body not in self._known])
        if not new:
            return True
        try:
            root = ElementTree.fromstring(stream.wrapped(f"<row><c{'<c'.join(new)}</row>".encode()))
        except ElementTree.ParseError:
            return False
        if len(root) != 1 or len(root[0]) != len(new):
            return False
        _, values, formulas = self._line(0, root[0], root.tag.removesuffix("worksheet"))
        for at, body in enumerate(new, start=1):
            self._known[body] = values.get(at), formulas.get(at)
        return True

    def _known_line(self, row: PlainRow) -> Line:
        values: dict[int, Content] = {}
        formulas: dict[int, str] = {}
        known = self._known
        for letters, body in zip(row.letters, row.bodies, strict=True):
            value, formula = known[body]
            if value is not None:
                values[column_number(letters)] = value
            if formula is not None:
                formulas[column_number(letters)] = formula
        return Line(row.number, values, formulas)

    def _line(self, number: int, row: ElementTree.Element, namespace: str) -> Line:
        values: dict[int, Content] = {}
        formulas: dict[int, str] = {}
        value_tag, formula_tag, text_tag = namespace + "v", namespace + "f", namespace + "t"
        dates, column = self._archive.date_styles, 0
        for cell in row:
            reference = cell.get("r")
            column = column_number(reference.rstrip(_DIGITS)) if reference else column + 1
            if not len(cell):
                continue
            kind, text = cell.get("t"), cell.findtext(value_tag)
            if cell[0].tag == formula_tag:
                formulas[column] = self._shared_formula(cell[0]) if cell[0].get("si") else cell[0].text or ""
                if text is None or (not text and kind != "str"):
                    values[column] = UNCALCULATED
                    continue
            if kind == "inlineStr":
                runs = (cell[-1], *cell[-1].findall(namespace + "r"))
                text = unescape("".join([run.findtext(text_tag) or "" for run in runs]))
            elif not text:
                continue
            elif kind is None or kind == "n":
                if dates and cell.get("s") in dates:
                    values[column] = _serial_date(text)
                else:
                    values[column] = int(text) if text.removeprefix("-").isdigit() else float(text)
                continue
            elif kind == "s":
                text = self._archive.shared_strings[int(text)]
            elif kind == "str":
                text = unescape(text)
            else:
                values[column] = _special(kind, text)
                continue
            if text and not text.isspace():
                values[column] = text
        return Line(number, values, formulas)

    def _shared_formula(self, formula: ElementTree.Element) -> str:
        if formula.text:
            self._shared_formulas[formula.get("si")] = formula.text
        return self._shared_formulas.get(formula.get("si"), "")

    def row_styles(self, number: int) -> "RowStyles":
        """The styles of a row near the top, or of the line last given, to be worked out if they are ever needed."""
        return RowStyles(self._top_rows.get(number) if number <= HEADER_ROW + 1 else self._row)


class RowStyles(NamedTuple):
    row: _Row | None

    def by_column(self) -> dict[int, str]:
        if isinstance(self.row, PlainRow):
            return {column_number(letters): style for letters, style in self.row.styles().items()}
        cells = ((cell.get("r", ""), cell.get("s")) for cell in (() if self.row is None else self.row))
        return {column_number(where.rstrip(_DIGITS)): style for where, style in cells if where and style}


def _special(kind: str, text: str) -> Content:
    if kind == "b":
        return text not in ("0", "false")
    if kind == "d":
        return _date(text[:10])
    return Unreadable(text, f"shows the error {text}. Mend its formula, or type the value.")


class Skim:
    """Passing over the middle of a long table, noting only the numbers in one column.

    It does nothing until `start` is called, and leaves to the full reader any piece that is not plain
    numbers all the way down that column.
    """

    def __init__(self) -> None:
        self.numbers: set[int] = set()
        self.last_row = 0
        self._cells: re.Pattern[bytes] | None = None
        self._check = SyntaxCheck()

    def start(self, letter: str) -> None:
        self._cells = re.compile(rb'<c r="%s(\d+)"(?: s="\d+")?(?: t="n")?><v>([^<]+)</v>' % letter.encode())

    def passes_over(self, document: bytes) -> bool:
        found = self._cells.findall(document) if self._cells else []
        if not found or len(found) != document.count(b"</row>"):
            return False
        self._check.require_well_formed([document])
        self.numbers.update(int(float(text)) for text in {text for _, text in found})
        self.last_row = int(found[-1][0])
        return True
