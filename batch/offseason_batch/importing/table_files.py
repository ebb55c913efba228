"""Reading the grids in a file that is to be imported."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from offseason_batch import limits
from offseason_batch.errors import OffseasonError
from offseason_batch.importing.sources import Source
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.cells import SheetReader
from offseason_templates.schema.cells import HEADER_ROW, Content, Line, Unreadable
from offseason_templates.schema.game import Game

SEPARATORS = ",;\t|"
# What Excel's Save As writes: CSV UTF-8, and CSV on a Western Windows. Unicode Text has a byte order mark.
_UNMARKED = ("utf-8", "windows-1252")
_ENCODINGS = (*_UNMARKED, "utf-16le", "utf-16be")
_ERROR = re.compile(r"#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!)")
# What comes with a table that is copied from a wiki or a chat: a fence, or the rule under its header.
_MARKDOWN = re.compile(r"```\w*|:?-{3,}:?")
# Export puts an apostrophe before such text, so that a spreadsheet does not run it.
RISKY_TEXT = re.compile(r"'*[=+\-@\t\r]|'*#")


class Grid(NamedTuple):
    """The rows of one table in a file. `name` is for messages, and `title` is the sheet's or the file's own name."""

    name: str
    title: str
    lines: list[Line]


def decoded_text(source: Source, encoding: str | None) -> str:
    """A file's text. With no `encoding` given, it may be in any that Excel saves."""
    from bs4 import UnicodeDammit

    data = source.data
    refusal = OffseasonError(f"{source.name} is not text that can be read. Save it as CSV UTF-8, or give --encoding.")
    if not data:
        return ""
    if encoding:
        try:
            text = data.decode(encoding)
        except (LookupError, UnicodeError) as error:
            raise OffseasonError(f"{source.name} cannot be read as {encoding}: {error}") from None
    else:
        # This goes by the byte order mark, and then by the order of the list. A detector that goes by
        # likelihood takes a minus sign in UTF-8 for three letters of Windows-1252.
        reading = UnicodeDammit(data, user_encodings=_UNMARKED)
        is_as_marked = reading.detector.sniffed_encoding in (None, reading.original_encoding)
        if reading.original_encoding not in _ENCODINGS or reading.contains_replacement_characters or not is_as_marked:
            raise refusal
        text = reading.unicode_markup or ""
    if "\0" in text:
        raise refusal
    return text.removeprefix("\ufeff")


def text_grid(source: Source, text: str, game: Game) -> Grid:
    """The cells of a CSV file, whichever separator it has."""
    text_lines = io.StringIO(text, newline=None).readlines()
    if len(text_lines) > limits.ROWS + HEADER_ROW:
        raise OffseasonError(f"{source.name} has more than the limit of {limits.ROWS:,} rows.")
    separator = max(SEPARATORS, key=lambda each: _headers_found(text_lines[:HEADER_ROW], each, game))
    lines = []
    for number, cells in enumerate(_records(source, text_lines, separator), start=1):
        if len(cells) > limits.COLUMNS or len(cells) * len(text_lines) > limits.IMPORT_CELLS:
            raise OffseasonError(
                f"{source.name} is past the limit of {limits.COLUMNS:,} columns or {limits.IMPORT_CELLS:,} cells."
            )
        lines.append(Line(number, {at: _content(each) for at, each in enumerate(cells, 1) if each.strip()}, {}))
    return Grid(source.name, source.path.stem, [line for line in lines if _holds_data(line)])


def _records(source: Source, text_lines: list[str], separator: str) -> Iterator[list[str]]:
    """The cells of each row. A quotation mark that is never closed is an error, since it swallows the rest."""
    # Strict mode would catch that, but also refuses `"Red" Odo`. So a blank line is added, and must come out whole.
    reader = csv.reader([*text_lines, "\n"], delimiter=separator, skipinitialspace=separator != "\t")
    start = 1
    try:
        for cells in reader:
            if cells and reader.line_num > len(text_lines):
                raise csv.Error("it is never closed")
            yield cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise OffseasonError(
            f"{source.name} cannot be read as a table; look for a stray quotation mark on line {start}. ({error})"
        ) from None


def _holds_data(line: Line) -> bool:
    return any(not _MARKDOWN.fullmatch(str(each).strip()) for each in line.values.values())


def _headers_found(lines: list[str], separator: str, game: Game) -> int:
    """The most columns that any one line names, when it is split at this separator."""
    split = [dict(enumerate(line[:10_000].split(separator))) for line in lines]
    return max((len(table.match(cells)) for cells in split for table in game.tables.values()), default=0)


def _content(text: str) -> Content:
    if text[0] == "#" and _ERROR.fullmatch(text):
        return Unreadable(text, f"shows the error {text}. Type the value.")
    return text[1:] if text[0] == "'" and RISKY_TEXT.match(text, 1) else text


def workbook_grids(archive: Archive) -> Iterator[tuple[Grid, SheetReader]]:
    with archive.reading():
        for name in archive.sheets:
            reader = SheetReader(archive, name, limits.ROWS)
            yield Grid(f"[{archive.name}]{name}", name, list(reader.lines())), reader
