"""Writing a Page over what its sheet held, and keeping whatever the GM had typed there.

A row of the sheet that cannot be seen holds a checksum of each value written. That tells our sheet from a GM's own
of the same name, and our values from theirs, even after sorting or saving by another program.
"""

import zlib
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from textwrap import wrap
from typing import NamedTuple

from offseason_batch.workbook.own_names import clashes, free_name
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.cells import SheetReader
from offseason_batch.xlsx.edit_list import (
    AddSheet,
    Arrange,
    CellEdit,
    ClearSheet,
    DefineName,
    Edit,
    FitPages,
    Formula,
    SetCells,
    SetFilter,
    WholeColumn,
)
from offseason_batch.xlsx.frame import pages_wide, read_frame
from offseason_rules.core.journal import Value
from offseason_templates.build import design
from offseason_templates.build.design import PRINT_AREA, PRINT_TITLES
from offseason_templates.build.looks import LOOKS, TAB_COLOURS, Format
from offseason_templates.schema.cells import Area, Content, Line, Unreadable, column_letter, fixed
from offseason_templates.schema.formulas import bare, on_sheet, quoted
from offseason_templates.schema.kinds import LONGEST_TEXT
from offseason_templates.schema.page import Page, PageCell
from offseason_templates.schema.view import Look

KEPT = "What you typed on this sheet. It changes nothing, and stays here until you clear it."

_RECORD_ROW, _HEADER_ROW = 4, 5
# The GM may have put rows above the record.
_MOST_ROWS_ABOVE = 50
# The record is a byte to a Braille pattern, so that Find and Replace cannot reach into it.
_DOTS = 0x2800
_MARK = "\u28ff\u2801\u28ff"
_CHECKSUM_BYTES = 4
_PIECE_LENGTH = 8_000
# A column's width is in digits of the usual font, and a report's letters are narrower.
_LETTERS_A_UNIT = 1.16
_LINE_HEIGHT, _TALLEST_ROW = 13, 409
_FORMATS = {look: Format(style, ";;;" if look is Look.UNSEEN else None) for look, style in LOOKS.items()}


class Placed(NamedTuple):
    """A value, with what its row is about and what its column is headed."""

    row: Value
    column: Value
    value: Value

    @property
    def checksum(self) -> bytes:
        """Text is known wherever it stands. A number is too like others for that, and is known by its place too."""
        text = " ".join(self.value.split()) if isinstance(self.value, str) else repr(tuple(self))
        return zlib.crc32(text.encode(errors="replace")).to_bytes(_CHECKSUM_BYTES)

    def before(self, former_names: Mapping[str, str]) -> "Placed":
        """As it stood before names were replaced throughout the workbook."""
        parts = list(self)
        for name, former in former_names.items():
            parts = [part.replace(name, former) if isinstance(part, str) else part for part in parts]
        return Placed(*parts)


@dataclass
class PageSheet:
    """The sheet that a page goes on, as it stands. It is not in the file yet if it `is_new`.

    `ours` are its rows below the header without what the GM has `typed`. Each of the `notes` is where something was
    typed before an earlier save, and what. An `obstacle` is a thing of the GM's that writing would break.
    """

    tab: str
    is_new: bool = False
    ours: list[dict[int, Value]] = field(default_factory=list)
    typed: list[tuple[str, Placed]] = field(default_factory=list)
    notes: list[tuple[Value, Value]] = field(default_factory=list)
    obstacle: str | None = None
    # None unless the sheet is set up for printing as a report.
    pages_wide: int | None = None


def find_page(
    archive: Archive, name: str, earlier: Collection[str] | None = None, former_names: Mapping[str, str] | None = None
) -> PageSheet:
    """Our sheet for the page of this name. One that lacks our record is the GM's, whatever it is called.

    But a page whose tab was made before it was first written gives the texts that we had put there `earlier`.
    Our words stay ours where only a name in them has been replaced, if `former_names` has the old one by the new.
    """
    tabs = clashes(name, archive.sheets)
    for tab in tabs:
        reader = SheetReader(archive, tab)
        top = islice(reader.lines(), _MOST_ROWS_ABOVE)
        if any(_is_record(value) for line in top for value in line.values.values()):
            sheet = _read(tab, list(reader.lines()), former_names or {})
            sheet.obstacle, sheet.pages_wide = obstacle_on(archive, tab), pages_wide(read_frame(archive, reader.part))
            return sheet
    if tabs and earlier is not None and (unwritten := _taken_over(archive, tabs[0], earlier)):
        return unwritten
    return PageSheet(free_name(name, archive.tabs), is_new=True)


def obstacle_on(archive: Archive, tab: str) -> str | None:
    """What a sheet has that clearing it would break."""
    kinds = {each.kind for each in archive.relationships(archive.sheets[tab])}
    return "an Excel table" if "table" in kinds else "a pivot table" if "pivotTable" in kinds else None


def _taken_over(archive: Archive, tab: str, earlier: Collection[str]) -> PageSheet | None:
    """None if the GM has made it their own: it has their formulas, or more of their cells than of ours."""
    ours = {bare(text) for text in earlier}
    lines = SheetReader(archive, tab).lines()
    cells = [(line, at, _as_typed(line, at)) for line in lines for at in sorted(line.values)]
    theirs = [(line, at, value) for line, at, value in cells if bare(str(value)) not in ours]
    if obstacle_on(archive, tab) or 2 * len(theirs) > len(cells) or any(at in line.formulas for line, at, _ in theirs):
        return None
    typed = [(f"{column_letter(at)}{line.number}", Placed(None, None, value)) for line, at, value in theirs]
    return PageSheet(tab, typed=typed)


def _is_record(value: Content | None) -> bool:
    return isinstance(value, str) and value.startswith(_MARK)


def _read(tab: str, lines: Sequence[Line], former_names: Mapping[str, str]) -> PageSheet:
    record = next(line for line in lines if any(map(_is_record, line.values.values())))
    pieces = {at: str(value) for at, value in record.values.items() if _is_record(value)}
    data = bytes(ord(dot) % 256 for piece in pieces.values() for dot in piece.removeprefix(_MARK))
    written = Counter(data[at : at + _CHECKSUM_BYTES] for at in range(0, len(data), _CHECKSUM_BYTES))
    sheet, first, is_below_page = PageSheet(tab), min(pieces), False
    header: dict[int, Value] = {}
    for line in lines:
        cells = {at: _as_typed(line, at) for at in sorted(line.values) if not _is_record(line.values[at])}
        is_below_page = is_below_page or cells.get(first) == KEPT
        ours = {}
        for at, value in cells.items():
            placed = Placed(cells.get(first), header.get(at), value)
            if written[checksum := placed.checksum] or written[checksum := placed.before(former_names).checksum]:
                written[checksum] -= 1
                ours[at - first] = value
            elif is_below_page:
                sheet.notes.append((ours.get(0), value))
            else:
                sheet.typed.append((f"{column_letter(at)}{line.number}", placed))
        if header and ours and not is_below_page:
            sheet.ours.append(ours)
        elif not header and line.number > record.number and ours:
            header = cells
    return sheet


def _as_typed(line: Line, at: int) -> Value:
    """A formula is kept as its text, since the cells that it spoke of will have moved."""
    content = line.values[at]
    if at in line.formulas:
        return f"={line.formulas[at]}"
    if isinstance(content, bool):
        return str(content).upper()
    return content.shown if isinstance(content, Unreadable) else content


def page_edits(page: Page, sheet: PageSheet, after: str | None) -> tuple[list[Edit], list[str]]:
    """The edits that write a page, and the cells whose typing they move below it. A new tab follows `after`."""
    rows: list[list[PageCell]] = [
        [PageCell(page.title or page.name, Look.TITLE)],
        *([PageCell(each, Look.NOTE)] for each in page.notes),
    ]
    rows += [[], page.header, *page.rows]
    rows = [[_cut_short(cell) for cell in row] for row in rows]
    written = list(_placed(rows, page.header))
    # What the page now says itself, such as a name that was replaced throughout the workbook, is not lost.
    said = set(written) if sheet.typed else set()
    typed = [(cell, placed) for cell, placed in sheet.typed if placed not in said]
    if notes := [*sheet.notes, *((_where(page, cell, placed), placed.value) for cell, placed in typed)]:
        rows += [[], [PageCell(KEPT, Look.LABEL)]]
        rows += [[PageCell(where, Look.FAINT), PageCell(value)] for where, value in notes]
        written += [Placed(None, None, text) for text in (KEPT, *(where for where, _ in notes)) if text]
    rows[_RECORD_ROW - 1] = _record(written)

    tab, heights = sheet.tab, {1: 30, _RECORD_ROW: 5, _HEADER_ROW: page.header_height}
    heights |= {
        number: high
        for number, row in enumerate(rows, start=1)
        if number > _HEADER_ROW and (high := height_of(row, page.widths))
    }
    setup = _setup(page)
    edits: list[Edit] = [AddSheet(tab, after, setup) if sheet.is_new else ClearSheet(tab), _cell_edits(tab, rows)]
    edits.append(Arrange(tab, {at: WholeColumn(width) for at, width in enumerate(page.widths, start=1)}, heights))
    if not sheet.is_new and sheet.pages_wide != setup.pages_wide:
        edits.append(FitPages(tab, setup.pages_wide))
    if not page.is_one_table:
        edits.append(DefineName(PRINT_AREA, on_sheet(tab, fixed(Area(1, 1, len(page.widths), len(rows)))), tab))
    elif sheet.is_new:
        edits.append(DefineName(PRINT_TITLES, design.print_titles(tab, 1, _HEADER_ROW), tab))
    if page.has_filter:
        edits.append(SetFilter(tab, Area(1, _HEADER_ROW, len(page.header), _HEADER_ROW + max(len(page.rows), 1))))
    return edits, [f"{tab}!{cell}" for cell, _ in typed]


def _setup(page: Page) -> design.Setup:
    setup = design.Setup(TAB_COLOURS["view"], landscape=False, pages_tall=0, gridlines=False)
    if not page.is_one_table:
        return setup
    wide = design.pages_wide(page.widths)
    return setup._replace(landscape=True, frozen_rows=_HEADER_ROW, frozen_columns=1, pages_wide=wide)


def _link_formula(cell: PageCell) -> str:
    return f"HYPERLINK({quoted(f'#{cell.link}')},{quoted(str(cell.value))})"


def _cell_edits(tab: str, rows: Sequence[Sequence[PageCell]]) -> SetCells:
    """The edit that writes a block of values with their looks, from A1."""
    cells: dict[int, dict[int, CellEdit]] = {}
    formats = {}
    for number, row in enumerate(rows, start=1):
        for at, cell in enumerate(row, start=1):
            value = None if cell.value == "" else cell.value
            cells.setdefault(number, {})[at] = Formula(_link_formula(cell), value) if cell.link else value
            formats[number, at] = _FORMATS[cell.look]
    return SetCells(tab, cells, formats)


def height_of(row: Sequence[PageCell], widths: Sequence[float]) -> float | None:
    """The height at which a row shows all its wrapped text, or None for one line. Not every program fits it unasked."""
    lines = max(
        (
            sum(_lines(part, int(width * _LETTERS_A_UNIT)) for part in value.split("\n"))
            for (value, look, _), width in zip(row, widths, strict=False)
            if isinstance(value, str) and LOOKS[look].wrap
        ),
        default=1,
    )
    return min(lines * _LINE_HEIGHT + 3, _TALLEST_ROW) if lines > 1 else None


def _lines(text: str, width: int) -> int:
    return 1 if len(text) <= width else len(wrap(text, width))


def _cut_short(cell: PageCell) -> PageCell:
    if isinstance(cell.value, str) and len(cell.value) > LONGEST_TEXT:
        return cell._replace(value=f"{cell.value[: LONGEST_TEXT - 1]}…")
    return cell


def _placed(rows: Sequence[Sequence[PageCell]], header: Sequence[PageCell]) -> Iterator[Placed]:
    for number, row in enumerate(rows, start=1):
        for at, cell in enumerate(row):
            if cell.value is not None and cell.value != "":
                value = f"={_link_formula(cell)}" if cell.link else cell.value
                yield Placed(row[0].value, header[at].value if number > _HEADER_ROW else None, value)


def _where(page: Page, cell: str, placed: Placed) -> str:
    """Such as "Odo, Spring 1221", which still means something once the rows have moved."""
    names = [str(each) for each in (placed.row, placed.column) if each is not None and each != placed.value]
    return ", ".join(names) if page.is_one_table and placed.column is not None and names else f"in {cell}"


def _record(written: Sequence[Placed]) -> list[PageCell]:
    dots = "".join([chr(_DOTS + byte) for each in written for byte in each.checksum])
    starts = range(0, len(dots), _PIECE_LENGTH)
    return [PageCell(_MARK + dots[start : start + _PIECE_LENGTH], Look.UNSEEN) for start in starts]
