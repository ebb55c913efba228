"""Workbooks in openpyxl that read a sheet only when it is asked for. Most tests look at one or two of thirty."""

import io
import re
import zipfile
from pathlib import Path

import openpyxl
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet._reader import WorksheetReader

_SHEET = re.compile(r"xl/worksheets/[^/]+")
# All that needs a part other than a table, or that openpyxl would write differently.
_NOT_SELF_CONTAINED = (b' t="s"', b' t="shared"', b"<hyperlink", b"<drawing", b"<legacyDrawing", b"<extLst")
_LONG_SECTIONS = (b"cols", b"sheetData", b"mergeCells", b"conditionalFormatting", b"dataValidations")


class LazyWorkbook(openpyxl.Workbook):
    """Made by `opened`. `unread` holds the XML of each sheet that has not been asked for."""

    def __getitem__(self, name):
        if name not in self.sheetnames:
            raise KeyError(name)
        return self._read(self._sheets[self.sheetnames.index(name)])

    @property
    def worksheets(self):
        return list(map(self._read, super().worksheets))

    def _read(self, sheet):
        if xml := self.unread.pop(sheet, None):
            WorksheetReader(sheet, io.BytesIO(xml), [], self.data_only, False).bind_all()
        return sheet

    def save(self, path):
        """A sheet that was never read keeps its XML, but loses its cached values as the others do."""
        unread, self.unread, saved = self.unread, {}, io.BytesIO()
        super().save(saved)
        self.unread = unread
        kept = {sheet.path[1:]: _without_results(xml) for sheet, xml in unread.items() if sheet in self._sheets}
        Path(path).write_bytes(zipped(unzipped(saved) | kept))


def opened(path, data_only=False):
    contents = unzipped(path)
    left = {name: xml for name, xml in contents.items() if _SHEET.fullmatch(name) and _can_wait(xml)}
    outlines = zipped(contents | {name: _outline(xml) for name, xml in left.items()}, zipfile.ZIP_STORED)
    reader = ExcelReader(io.BytesIO(outlines), data_only=data_only)
    reader.read()
    workbook, parts = reader.wb, {tab.name: link.target for tab, link in reader.parser.find_sheets()}
    workbook.unread = {sheet: left[parts[sheet.title]] for sheet in workbook if parts[sheet.title] in left}
    workbook.__class__ = LazyWorkbook
    return workbook


def _can_wait(xml):
    links = re.findall(rb'r:id="([^"]*)"', xml[xml.rfind(b"</sheetData>") :])
    return b"</sheetData>" in xml and links in ([], [b"rId1"]) and not any(mark in xml for mark in _NOT_SELF_CONTAINED)


def _outline(xml):
    for tag in _LONG_SECTIONS:
        if (start := xml.find(b"<%s" % tag)) >= 0 and (end := xml.rfind(b"</%s>" % tag)) >= 0:
            xml = xml[:start] + xml[end + len(b"</%s>" % tag) :]
    return xml


def _without_results(xml):
    untyped = re.sub(rb' t="\w+"><f', b"><f", xml)
    return re.sub(rb"</f><v>[^<]+</v>", b"</f><v/>", untyped)


def unzipped(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(contents, method=zipfile.ZIP_DEFLATED):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", method, compresslevel=1) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    return saved.getvalue()
