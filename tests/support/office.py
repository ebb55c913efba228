"""LibreOffice, as an independent reader, calculator and writer of workbooks."""

import atexit
import re
import shutil
import subprocess
import tempfile
import time
from functools import cache
from pathlib import Path

import openpyxl
import pytest
from lxml import etree

from tests.support.books import parts, write_parts
from tests.support.reading import Saved, has_formula

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_WORKBOOK = "xl/workbook.xml"
# Text, and the headers in a table's references.
_NO_NAMES = re.compile(r'"[^"]*"|\[[^\[\]]*\]')
_PATIENCE = 600


@cache
def _office():
    """The command that hands work to this process's own LibreOffice, which is started once and kept running."""
    folder = Path(tempfile.mkdtemp(prefix="offseason-office-"))
    # Two LibreOffices cannot share a profile, and tests run side by side.
    command = ["soffice", f"-env:UserInstallation={folder.as_uri()}", "--headless"]
    # It would leave after one conversion, were no other document open.
    openpyxl.Workbook().save(folder / "open.xlsx")
    running = subprocess.Popen([*command, folder / "open.xlsx"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    @atexit.register
    def stop():
        running.terminate()
        running.wait()
        shutil.rmtree(folder, ignore_errors=True)

    give_up = time.monotonic() + _PATIENCE
    while not (folder / ".~lock.open.xlsx#").exists():
        assert running.poll() is None and time.monotonic() < give_up, "LibreOffice did not start"
        time.sleep(0.05)
    return command


def convert(paths, kind, folder):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    command = [*_office(), "--convert-to", kind, "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=_PATIENCE)
    return [Path(folder) / f"{Path(path).stem}.{kind}" for path in paths]


def resaved(path):
    """A copy that LibreOffice has opened and saved."""
    return convert([path], "xlsx", tempfile.mkdtemp(dir=path.parent))[0]


def recalculated(path, *sheets):
    """A copy with every formula worked out by LibreOffice, which leaves alone those that have a cached value.

    Given `sheets`, the copy has only those and the sheets that their formulas read, which is several times quicker.
    """
    return resaved(without_caches(path, *sheets))


def without_caches(path, *sheets):
    contents, saved = parts(path), Saved(path)
    for name in saved.sheet_parts.values():
        root = etree.fromstring(contents[name])
        for cell in (formula.getparent() for formula in root.iter(f"{_MAIN}f")):
            etree.strip_elements(cell, f"{_MAIN}v")
            cell.attrib.pop("t", None)
        contents[name] = etree.tostring(root)
    if sheets:
        contents[_WORKBOOK] = _keeping(contents[_WORKBOOK], saved, sheets)
    return write_parts(Path(tempfile.mkdtemp(dir=path.parent)) / path.name, contents)


def _keeping(workbook, saved, sheets):
    """The list of tabs without those that `sheets` do not read. To miss one would turn a formula into an error."""
    root = etree.fromstring(workbook)
    names = list(root.iter(f"{_MAIN}definedName"))
    meanings = {each.get("name"): each.text for each in names if each.get("localSheetId") is None}
    meanings |= {table: f"'{sheet}'!" for sheet in saved.sheet_parts for table in saved.table_names(sheet)}
    kept, texts = set(), [f"'{sheet}'!" for sheet in sheets]
    while texts:
        text = texts.pop()
        texts += [meanings.pop(word) for word in set(re.findall(r"\w+", _NO_NAMES.sub(" ", text))) & meanings.keys()]
        for sheet in saved.sheet_parts.keys() - kept:
            if f"{sheet}!" in text or f"{sheet}'!" in text:
                kept.add(sheet)
                texts.append(" ".join(saved.formulas(sheet)))
    unread = [each for each in names if each.get("localSheetId") is not None or each.get("name") in meanings]
    for each in (*unread, *(tab for tab in root.iter(f"{_MAIN}sheet") if tab.get("name") not in kept)):
        each.getparent().remove(each)
    return etree.tostring(root)


def all_recalculated(*paths):
    """As `recalculated`, for several files, which must differ in name."""
    return convert(list(map(without_caches, paths)), "xlsx", tempfile.mkdtemp(dir=paths[0].parent))


def disagreements(path, worked_out=None):
    """How many formulas have a cached value, and those to which LibreOffice gives another value or an error.

    `worked_out` is the recalculated copy, for a test that already has one.
    """
    ours = Saved(path)
    with_formulas = [sheet for sheet in ours.sheet_parts if ours.formulas(sheet)]
    theirs = Saved(worked_out or recalculated(path, *with_formulas))
    compared, different = 0, []
    for sheet in with_formulas:
        cached = {at: ours.value(cell) for at, cell in ours.cells(sheet).items() if has_formula(cell)}
        fresh = theirs.cells(sheet)
        with_values = sum(value is not None for value in cached.values())
        compared += with_values
        for at, value in cached.items():
            mine, other = ("" if each is None else each for each in (value, theirs.value(fresh[at])))
            # A run leaves a view's hidden working without values.
            is_compared = with_values if ours.has_table(sheet) else value is not None
            if fresh[at].get("t") == "e" or (is_compared and mine != other and mine != pytest.approx(other)):
                different.append(f"{sheet}!{at}: {mine!r}, but LibreOffice has {other!r}")
    return compared, different


def render(path, folder, dpi=70):
    """One picture for each printed page."""
    (pdf,) = convert([path], "pdf", folder)
    subprocess.run(["pdftoppm", "-png", "-r", str(dpi), pdf, pdf.with_suffix("")], check=True)
    return sorted(Path(folder).glob(f"{pdf.stem}-*.png"))
