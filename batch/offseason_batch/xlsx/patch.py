"""Changing single cells of a worksheet, and copying the rest as it is."""

import io
import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import IO

from lxml import etree

from offseason_batch.xlsx.archive import Element, parse_xml, serialize
from offseason_batch.xlsx.edit_list import ERASE, CellEdit, Erase, Formula, SetCells
from offseason_batch.xlsx.plain_rows import as_xml, formula_ending, value_ending, with_edits
from offseason_batch.xlsx.sheet_stream import SheetStream
from offseason_batch.xlsx.styles import Styles
from offseason_rules.core.journal import Value
from offseason_templates.schema.cells import Area, column_letter, column_number, escape

_DIGITS = "0123456789"
_ROW_NUMBER = re.compile(rb'[^>]*? r="(\d+)"')
# A value that follows another element in its cell, which can only be a formula.
_HAS_RESULT = re.compile(rb"[f/]>\s*<(?:[\w.-]+:)?v\b")
_DIMENSION = re.compile(rb'(dimension ref=")([A-Z]+\d+(?::[A-Z]+\d+)?)')


@dataclass
class SheetPatch:
    """All the edits of one sheet, with styles as the file's numbers. `frame`, if given, replaces the sheet's own."""

    styles: Styles
    frame: Element | None = None
    cells: dict[int, Mapping[int, CellEdit]] = field(default_factory=dict)
    heights: dict[int, float | None] = field(default_factory=dict)
    cell_styles: dict[tuple[int, int], str] = field(default_factory=dict)
    column_styles: dict[int, str] = field(default_factory=dict)
    new_cell_styles: dict[int, str] = field(default_factory=dict)
    never_dates: set[int] = field(default_factory=set)
    drop_results: bool = False
    drop_rows: bool = False
    removed_a_formula: bool = False

    def take(self, edit: SetCells) -> None:
        both = {number: {**row, **edit.cells[number]} for number, row in self.cells.items() if number in edit.cells}
        self.cells.update(edit.cells)
        self.cells.update(both)
        self.cell_styles |= {where: self.styles.of_cell(form) for where, form in edit.formats.items()}
        self.column_styles |= {at: self.styles.of_cell(form) for at, form in edit.column_formats.items()}
        self.new_cell_styles |= edit.style_ids
        self.never_dates.update(edit.never_dates)


def moved_formula(formula: str, origin: str, destination: str) -> str:
    """A formula as it reads when it is copied to another cell."""
    from openpyxl.formula.translate import Translator

    return str(Translator(f"={formula}", origin).translate_formula(destination))[1:]


def patched(source: IO[bytes], patch: SheetPatch) -> Iterator[bytes]:
    stream = SheetStream(source)
    framing = stream if patch.frame is None else SheetStream(io.BytesIO(serialize(patch.frame)))
    waiting = deque(sorted({*patch.cells, *patch.heights}))
    yield _DIMENSION.sub(lambda found: found[1] + _covering(found[2], patch), framing.head, count=1)
    new_cells = _NewCellStyles(framing, patch)
    editor = _Editor(patch, new_cells)
    number = 0
    for piece in stream.pieces():
        if patch.drop_rows:
            patch.removed_a_formula |= b"<%sf" % stream.prefix in piece
            continue
        last = _ROW_NUMBER.match(piece, max(stream.last_row_start(piece), 0))
        must_look = (patch.drop_results and _HAS_RESULT.search(piece)) or number < editor.last_shared_row
        if last and not must_look and (edited := _edited_as_text(piece, int(last[1]), patch, waiting)) is not None:
            number = int(last[1])
            yield edited
            continue
        root = parse_xml(stream.wrapped(piece))
        number = editor.edit_rows(root, waiting, number)
        if len(root):
            document = etree.tostring(root, encoding="UTF-8", xml_declaration=False)
            yield document[document.index(b">") + 1 : document.rindex(b"<")]
    writer = _RowWriter(stream.prefix.decode(), patch, new_cells)
    while waiting:
        yield "".join([writer.row(waiting.popleft()) for _ in range(min(len(waiting), 100))]).encode()
    if framing is not stream:
        framing.skip_rows()
    yield framing.tail


def _edited_as_text(piece: bytes, last_row: int, patch: SheetPatch, waiting: deque[int]) -> bytes | None:
    """A piece with its edits, whose rows then wait no longer. None if it must be parsed to be edited."""
    numbers = list(takewhile(lambda number: number <= last_row, waiting))
    if not numbers:
        return piece
    if patch.heights or patch.cell_styles or patch.column_styles:
        return None
    edits = (
        (f"{column_letter(at)}{number}", edit) for number in numbers for at, edit in sorted(patch.cells[number].items())
    )
    if (edited := with_edits(piece, edits, patch.styles.dates)) is not None:
        for _ in numbers:
            waiting.popleft()
    return edited


def _covering(dimension: bytes, patch: SheetPatch) -> bytes:
    """Some readers trust the dimension, and drop whatever lies outside it."""
    if not patch.cells:
        return dimension
    area = Area.of(dimension.decode())
    columns = {area.left, area.right}.union(*patch.cells.values())
    rows = area.top, area.bottom, min(patch.cells), max(patch.cells)
    return str(Area(min(columns), min(rows), max(columns), max(rows))).encode()


class _NewCellStyles:
    """The style of a cell that has to be made. Where the edit gives none, it is that of its whole column."""

    def __init__(self, stream: SheetStream, patch: SheetPatch) -> None:
        self._patch = patch
        head = parse_xml(b"%s</%ssheetData></%sworksheet>" % (stream.head, stream.prefix, stream.prefix))
        self._columns = head.findall("{*}cols/{*}col")

    def of(self, column: int) -> str | None:
        patch = self._patch
        whole = (each for each in self._columns if int(each.get("min", "0")) <= column <= int(each.get("max", "0")))
        style = (
            patch.column_styles.get(column)
            or patch.new_cell_styles.get(column)
            or next((each.get("style") for each in whole), None)
        )
        return patch.styles.undated(style) if style and column in patch.never_dates else style


class _Editor:
    """Edits the rows that a sheet has, one parsed piece after another."""

    def __init__(self, patch: SheetPatch, new_cells: _NewCellStyles) -> None:
        self._patch, self._new_cells = patch, new_cells
        # The text and the cell of each shared formula whose master has been written over, by its number.
        self._masters_gone: dict[str | None, tuple[str, str]] = {}
        self.last_shared_row = 0

    def edit_rows(self, root: Element, waiting: deque[int], number: int) -> int:
        namespace = root.tag.removesuffix("worksheet")
        self._row, self._c, self._v, self._f, self._is, self._t = (
            namespace + name for name in ("row", "c", "v", "f", "is", "t")
        )
        for row in list(root.iterchildren(self._row)):
            number = int(row.get("r") or number + 1)
            while waiting and waiting[0] < number:
                missing = root.makeelement(self._row)
                row.addprevious(missing)
                self._edit_row(missing, waiting.popleft())
            if waiting and waiting[0] == number:
                self._edit_row(row, waiting.popleft())
            if number <= self.last_shared_row:
                self._unshare(row, number)
        if self._patch.drop_results:
            for formula in root.iter(self._f):
                self._set_result(formula.getparent(), None)  # type: ignore[arg-type]
        return number

    def _cells_of(self, row: Element, number: int) -> dict[int, Element]:
        cells: dict[int, Element] = {}
        column = 0
        for each in row.iterchildren(self._c):
            if reference := each.get("r"):
                column = column_number(reference.rstrip(_DIGITS))
            else:
                column += 1
                each.set("r", f"{column_letter(column)}{number}")
            cells[column] = each
        return cells

    def _edit_row(self, row: Element, number: int) -> None:
        row.set("r", str(number))
        if number in self._patch.heights:
            for name in ("ht", "customHeight"):
                row.attrib.pop(name, "")
            if height := self._patch.heights[number]:
                row.attrib.update({"ht": str(height), "customHeight": "1"})
        cells = self._cells_of(row, number)
        for column, edit in self._patch.cells.get(number, {}).items():
            cell = cells.get(column)
            if cell is None:
                if edit is ERASE or (edit is None and (number, column) not in self._patch.cell_styles):
                    continue
                cell = cells[column] = self._new_cell(row, number, column, sum(other < column for other in cells))
            if isinstance(edit, Formula) and edit.text is None:
                self._set_result(cell, edit.result)
            elif isinstance(edit, Erase):
                self._empty(cell)
                row.remove(cells.pop(column))
            else:
                self._fill(cell, edit)
                self._restyle(cell, number, column, edit)

    def _new_cell(self, row: Element, number: int, column: int, position: int) -> Element:
        cell = row.makeelement(self._c, {"r": f"{column_letter(column)}{number}"})
        if style := self._new_cells.of(column):
            cell.set("s", style)
        row.insert(position, cell)
        row.attrib.pop("spans", "")
        return cell

    def _restyle(self, cell: Element, number: int, column: int, edit: Value | Formula) -> None:
        patch = self._patch
        if style := patch.cell_styles.get((number, column)) or patch.column_styles.get(column):
            cell.set("s", style)
        elif patch.styles.dates and column in patch.never_dates and isinstance(edit, int | float | Formula):
            cell.set("s", patch.styles.undated(cell.get("s", "0")))

    def _empty(self, cell: Element) -> None:
        if len(cell) and (formula := cell[0]).tag == self._f:
            self._patch.removed_a_formula = True
            if formula.get("t") == "shared" and formula.text:
                self._masters_gone[formula.get("si")] = formula.text, cell.get("r", "")
                self.last_shared_row = max(
                    self.last_shared_row, Area.of(formula.get("ref") or cell.get("r", "")).bottom
                )
        del cell[:]
        for name in cell.keys():  # noqa: SIM118 (an element iterates over its children)
            if name in ("t", "vm", "cm"):
                del cell.attrib[name]

    def _unshare(self, row: Element, number: int) -> None:
        """Give each cell that borrowed its formula from a master which has gone a copy of its own."""
        for cell in self._cells_of(row, number).values():
            formula = cell.find(self._f)
            if formula is not None and formula.get("t") == "shared" and formula.get("si") in self._masters_gone:
                formula.text = moved_formula(*self._masters_gone[formula.get("si")], cell.get("r", ""))
                for name in ("t", "si", "ref"):
                    formula.attrib.pop(name, "")

    def _fill(self, cell: Element, edit: Value | Formula) -> None:
        self._empty(cell)
        if isinstance(edit, Formula):
            attributes = {"t": "array", "ref": cell.get("r", "")} if edit.is_array else {}
            etree.SubElement(cell, self._f, attributes).text = edit.text
            self._set_result(cell, edit.result)
        elif isinstance(edit, str):
            cell.set("t", "inlineStr")
            text = etree.SubElement(etree.SubElement(cell, self._is), self._t)
            text.text = escape(edit)
            text.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
        elif edit is not None:
            etree.SubElement(cell, self._v).text = str(edit)

    def _set_result(self, cell: Element, result: Value) -> None:
        del cell[1:]
        if isinstance(result, str):
            cell.set("t", "str")
        else:
            cell.attrib.pop("t", "")
        if result is not None:
            etree.SubElement(cell, self._v).text = escape(result) if isinstance(result, str) else str(result)


class _RowWriter:
    """Writes the rows that come after a sheet's last. There may be a great many, and nothing to preserve."""

    def __init__(self, prefix: str, patch: SheetPatch, new_cells: _NewCellStyles) -> None:
        self._prefix, self._patch, self._new_cells = prefix, patch, new_cells
        self._starts: dict[int, tuple[str, str]] = {}

    def row(self, number: int) -> str:
        p, cells, own_styles = self._prefix, [], self._patch.cell_styles
        edits = self._patch.cells.get(number, {})
        for column in sorted(edits):
            edit = edits[column]
            if column not in self._starts:
                style = self._new_cells.of(column)
                self._starts[column] = f'<{p}c r="{column_letter(column)}', f'" s="{int(style)}"' if style else '"'
            before, after = self._starts[column]
            if own_styles and (number, column) in own_styles:
                after = f'" s="{own_styles[number, column]}"'
            if isinstance(edit, Formula):
                array = f' t="array" ref="{column_letter(column)}{number}"' if edit.is_array else ""
                ending = formula_ending(f"<{p}f{array}>{as_xml(edit.text or '')}</{p}f>", edit.result, p)
            else:
                ending = value_ending(None if isinstance(edit, Erase) else edit, p)
            cells.append(f"{before}{number}{after}{ending}")
        height = self._patch.heights.get(number)
        size = f' ht="{height}" customHeight="1"' if height else ""
        return f'<{p}row r="{number}"{size}>{"".join(cells)}</{p}row>'
