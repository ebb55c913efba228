"""LibreOffice, as an independent reader, calculator and writer of workbooks."""

import atexit
import re
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import pytest
from lxml import etree

from tests.support.books import parts, write_parts
from tests.support.reading import Saved, has_formula

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_WORKBOOK = "xl/workbook.xml"
# Text, and the headers in a table's references.
_NO_NAMES = re.compile(r'"[^"]*"|\[[^\[\]]*\]')
_PRINT_TITLES = re.compile(rb'<definedName [^>]*name="_xlnm.Print_Titles"[^>]*>[^<]*</definedName>')


@cache
def _profile():
    """Two LibreOffices cannot share one, and tests run side by side."""
    folder = tempfile.mkdtemp(prefix="offseason-office-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder).as_uri()


def convert(paths, kind, folder):
    """Several files in one start of LibreOffice. One that is kept running can take minutes over a file of seconds."""
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    command = ["soffice", f"-env:UserInstallation={_profile()}", "--headless", "--convert-to", kind, "--outdir", folder]
    subprocess.run([*command, *paths], check=True, capture_output=True, timeout=600)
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
    # LibreOffice spends more time on the columns that repeat in print than on all of a workbook's formulas.
    contents[_WORKBOOK] = _PRINT_TITLES.sub(b"", contents[_WORKBOOK])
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
    """As `recalculated`, in one start of LibreOffice. The files must differ in name."""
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
