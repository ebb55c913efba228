"""Reading the values in a workbook's XML, with none of the code under test and without drawing every other sheet."""

import io
import posixpath
import zipfile
from functools import cached_property
from pathlib import Path

from lxml import etree
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import from_excel

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
# Most sheets are the same from one test to the next.
_ROWS_BY_CHECKSUMS = {}


class Saved:
    """A workbook as it is now. Values are those that openpyxl gives with `data_only`."""

    def __init__(self, path):
        self._archive = zipfile.ZipFile(io.BytesIO(Path(path).read_bytes()))
        links = self._links("xl/workbook.xml")
        tabs = self._root("xl/workbook.xml").iter(f"{_MAIN}sheet")
        self.sheet_parts = {tab.get("name"): links[tab.get(_LINK)] for tab in tabs}

    def has_table(self, sheet):
        return bool(self._table_parts(sheet))

    def table_names(self, sheet):
        return [self._root(part).get("displayName") for part in self._table_parts(sheet)]

    def _table_parts(self, sheet):
        return [part for part in self._links(self.sheet_parts[sheet]).values() if "/tables/" in part]

    def formulas(self, sheet):
        """The different formulas on a sheet."""
        return {each.text or "" for each in self._root(self.sheet_parts[sheet]).iter(f"{_MAIN}f")}

    def cells(self, sheet):
        """Each cell's element, by its address."""
        return {cell.get("r"): cell for cell in self._root(self.sheet_parts[sheet]).iter(f"{_MAIN}c")}

    def rows(self, sheet):
        """{row number: {column letter: value}}, without blank cells and rows."""
        parts = self.sheet_parts[sheet], "xl/styles.xml", "xl/sharedStrings.xml"
        key = tuple((entry.CRC, entry.file_size) for entry in map(self._archive.NameToInfo.get, parts) if entry)
        if key not in _ROWS_BY_CHECKSUMS:
            _ROWS_BY_CHECKSUMS[key] = self._read_rows(sheet)
        return {number: dict(row) for number, row in _ROWS_BY_CHECKSUMS[key].items()}

    def _read_rows(self, sheet):
        rows = {}
        for address, cell in self.cells(sheet).items():
            if len(cell) and (value := self.value(cell)) not in (None, ""):
                letter = address.rstrip("0123456789")
                rows.setdefault(int(address[len(letter) :]), {})[letter] = value
        return rows

    def value(self, cell):
        kind = cell.get("t", "n")
        if kind == "inlineStr":
            return _text(cell)
        if not (stored := cell.findtext(f"{_MAIN}v")):
            return None
        if kind == "s":
            return self._strings[int(stored)]
        if kind == "b":
            return stored == "1"
        if kind != "n":
            return stored
        number = int(stored) if stored.lstrip("-").isdigit() else float(stored)
        return from_excel(number) if int(cell.get("s", 0)) in self._date_styles else number

    @cached_property
    def _strings(self):
        return [_text(each).replace("x005F_", "") for each in self._root("xl/sharedStrings.xml")]

    @cached_property
    def _date_styles(self):
        styles = self._root("xl/styles.xml")
        own = {int(each.get("numFmtId")): each.get("formatCode") for each in styles.iterfind(f"{_MAIN}numFmts/*")}
        dates = {number for number, code in (BUILTIN_FORMATS | own).items() if is_date_format(code)}
        formats = styles.iterfind(f"{_MAIN}cellXfs/*")
        return {at for at, each in enumerate(formats) if int(each.get("numFmtId", 0)) in dates}

    def _root(self, part):
        return etree.fromstring(self._archive.read(part))

    def _links(self, part):
        folder, name = posixpath.split(part)
        if (links := f"{folder}/_rels/{name}.rels") not in self._archive.namelist():
            return {}
        targets = {each.get("Id"): posixpath.join("/", folder, each.get("Target")) for each in self._root(links)}
        return {link: posixpath.normpath(target)[1:] for link, target in targets.items()}


def has_formula(cell):
    return cell.find(f"{_MAIN}f") is not None


def _text(element):
    return "".join(each.text or "" for each in element.iter(f"{_MAIN}t") if each.getparent().tag != f"{_MAIN}rPh")
