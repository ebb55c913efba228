"""A short cut for rows that are written the usual way, as Excel, LibreOffice and we ourselves write them.

Building a tree of a large sheet is most of the cost of a run, so such rows are cut up and edited as text.
Each function returns None for anything unusual, and the caller then gives that piece to an XML parser.
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from offseason_batch.xlsx.edit_list import CellEdit, Erase, Formula
from offseason_templates.schema.cells import escape

_ROW_START = re.compile(r'\s*<row r="(\d+)"[^<>/]*>\s*')
# Half the cells of a table are empty, and have only a style. This passes over any that stand before another cell.
_CELL_START = re.compile(r'<c r="(?:[A-Z]++[0-9]++" s="[0-9]++"/><c r=")*+([A-Z]++)[0-9]++"')
_STYLED_CELL = re.compile(r'<c r="([A-Z]+)\d+"[^<>]* s="(\d+)"')
_WHOLE_CELL = re.compile(
    r"""
    (?P<start> <c\ r="[A-Z]+\d+" (?:\ s="(?P<style>\d+)")? ) (?:\ t="\w+")?
    (?: />
      | > (?P<formula> <f (?:\ a?ca="\w+")* > [^<]* </f> )?
          (?: <v>[^<]*</v> | <v/> | <is><t[^<>]*>[^<]*</t></is> )?
        </c>
    )
    """,
    re.VERBOSE,
)


class PlainRow(NamedTuple):
    """Each cell's column letters, and its body: all its XML after its address, as in ` s="3"><v>5</v></c>`."""

    number: int
    letters: list[str]
    bodies: list[str]
    xml: str

    def styles(self) -> dict[str, str]:
        return dict(_STYLED_CELL.findall(self.xml))


def cut_into_rows(piece: bytes) -> list[PlainRow] | None:
    """The bodies are not looked into, so the caller must still parse each different one."""
    *texts, rest = piece.decode().split("</row>")
    rows = []
    for text in texts:
        parts = _CELL_START.split(text)
        if not (start := _ROW_START.fullmatch(parts[0])):
            return None
        rows.append(PlainRow(int(start[1]), parts[1::2], parts[2::2], text))
    return None if rest.strip() else rows


def with_edits(piece: bytes, edits: Iterable[tuple[str, CellEdit]], date_styles: Collection[str]) -> bytes | None:
    """The piece with some values and results changed. `edits` are by address, in the order of the sheet."""
    text, done = piece.decode(), 0
    parts: list[str] = []
    # What looks like a cell may be a comment, or quoted text. The search for one character is much the quicker.
    if "!" in text and "<!" in text:
        return None
    for address, edit in edits:
        start = text.find(f'<c r="{address}"', done)
        cell = _WHOLE_CELL.match(text, start) if start >= 0 else None
        if not cell or cell["style"] in date_styles or (edited := _edited(cell, edit)) is None:
            return None
        parts += text[done:start], edited
        done = cell.end()
    return "".join([*parts, text[done:]]).encode()


def _edited(cell: re.Match[str], edit: CellEdit) -> str | None:
    """None if a formula would come or go, which has effects elsewhere in the file."""
    if isinstance(edit, Formula):
        if edit.text is not None or not cell["formula"]:
            return None
        return cell["start"] + formula_ending(cell["formula"], edit.result)
    if cell["formula"]:
        return None
    return "" if isinstance(edit, Erase) else cell["start"] + value_ending(edit)


def value_ending(value: str | float | None, p: str = "") -> str:
    """A cell's XML after its address and style. `p` is the prefix that the sheet puts on its tags."""
    if value is None:
        return "/>"
    if isinstance(value, str):
        return _text_ending(value, p)
    return f"><{p}v>{value}</{p}v></{p}c>"


@lru_cache(maxsize=4096)
def _text_ending(text: str, p: str) -> str:
    """An inline string leaves the shared strings as they are, and is never taken for a formula."""
    space = ' xml:space="preserve"' if text != text.strip() or "\n" in text else ""
    return f' t="inlineStr"><{p}is><{p}t{space}>{as_xml(escape(text))}</{p}t></{p}is></{p}c>'


def formula_ending(formula_xml: str, result: str | float | None, p: str = "") -> str:
    """As `value_ending`, for a cell that has a formula."""
    if result is None:
        return f">{formula_xml}</{p}c>"
    if isinstance(result, str):
        return f' t="str">{formula_xml}<{p}v>{as_xml(escape(result))}</{p}v></{p}c>'
    return f">{formula_xml}<{p}v>{result}</{p}v></{p}c>"


def as_xml(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
