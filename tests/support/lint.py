"""Looking for what is known to make Excel offer to repair a file. It shares no code with our reader or writer."""

import posixpath
import re
from functools import cache, lru_cache
from itertools import combinations
from pathlib import Path
from urllib.parse import unquote

from lxml import etree
from openpyxl.utils.cell import coordinate_to_tuple, get_column_letter, range_boundaries
from openpyxl.utils.escape import unescape

from tests.support.books import parts

_CONTENT_OF = {".xlsx": "sheet.main+xml", ".xlsm": "sheet.macroEnabled.main", ".xlam": "addin.macroEnabled.main"}
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_LIKE_A_CELL = re.compile(r"[A-Z]{1,3}\d+|R\d*(C\d*)?|C\d*", re.IGNORECASE)
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'!|\{[^}]*\}")
_NOT_EVERYWHERE = re.compile(r"\b(LET|LAMBDA|XLOOKUP|FILTER|SORT|UNIQUE|SEQUENCE)\(")
_TEXT = re.compile(r'"[^"]*"')
_ENGLISH_TRUE = re.compile(r'[|"]true[|"]')
_ANY_TRUE = re.compile(r'TRUE&""|ISLOGICAL')
_FORMULAS = ("f", "formula", "formula1", "formula2", "calculatedColumnFormula", "definedName")


def lint(path):
    """The faults of a workbook, as lines of text."""
    contents = parts(path)
    trees = {name: etree.fromstring(data) for name, data in contents.items() if name.endswith((".xml", ".rels"))}
    links = _links(trees)
    workbook = trees["xl/workbook.xml"]
    sheets = {
        sheet.get("name"): links["xl/workbook.xml"].get(sheet.get(_RELATION)) for sheet in workbook.iter("{*}sheet")
    }
    shared = [_text(each) for each in trees.get("xl/sharedStrings.xml", ())]
    styles = len(trees["xl/styles.xml"].find("{*}cellXfs"))
    faults = [*_package(Path(path), contents, trees, links), *_names(workbook, trees)]
    for name, part in sheets.items():
        if part in trees:
            found = (
                *_sheet_faults(contents[part], styles),
                *_tables(trees[part], links.get(part, {}), trees, shared),
            )
            faults += [f"{name}: {fault}" for fault in found]
    for part, tree in trees.items():
        for formula in tree.iter(*(f"{{*}}{tag}" for tag in _FORMULAS)):
            faults += [f"{part}: {fault}: {formula.text[:60]}" for fault in _formula_faults(formula.text or "")]
        if any(plus.getprevious().tag.endswith("}minus") for plus in tree.iterfind(".//{*}errBars/{*}plus")):
            faults.append(f"{part}: error bars have minus before plus")
    return [*faults, *_calc_chain(workbook, trees, sheets), *_differential_styles(trees)]


def lint_new(path):
    """`lint`, and what a newly built workbook must also avoid. A Format 1 workbook has these faults."""
    faults = lint(path)
    for name, data in parts(path).items():
        if not re.fullmatch(r"xl/(worksheets|tables)/[^/]+", name):
            continue
        tree = etree.fromstring(data)
        # A rule in the x14 extension may name another sheet, and has its formula under another tag.
        for formula in tree.iterfind("{*}conditionalFormatting/{*}cfRule/{*}formula"):
            if "!" in _TEXT.sub("", formula.text):
                faults.append(f"{name}: a conditional format names another sheet")
        if any(column.get("dataDxfId") is None for column in tree.iter("{*}tableColumn")):
            faults.append(f"{name}: a column has no format for new rows")
        for formula in tree.iter(*(f"{{*}}{tag}" for tag in _FORMULAS)):
            if _ENGLISH_TRUE.search(text := formula.text or "") and not _ANY_TRUE.search(text):
                faults.append(f"{name}: a formula knows a tick only by its English name: {text[:60]}")
    return faults


def _differential_styles(trees):
    count = len(trees["xl/styles.xml"].findall("{*}dxfs/{*}dxf"))
    for name, tree in trees.items():
        for element in tree.iter("{*}tableColumn", "{*}cfRule"):
            if int(element.get("dataDxfId") or element.get("dxfId") or -1) >= count:
                yield f"{name}: an unknown differential style"


def _text(element):
    return unescape("".join(each.text or "" for each in element.iter("{*}t")))


def _links(trees):
    links = {}
    for name, tree in trees.items():
        if name.endswith(".rels"):
            folder = posixpath.dirname(posixpath.dirname(name))
            links[posixpath.join(folder, posixpath.basename(name).removesuffix(".rels"))] = {
                each.get("Id"): None
                if each.get("TargetMode") == "External"
                else posixpath.normpath(posixpath.join(folder, unquote(each.get("Target")))).lstrip("/")
                for each in tree
            }
    return links


def _package(path, contents, trees, links):
    types = trees["[Content_Types].xml"]
    overrides = {each.get("PartName").lstrip("/"): each.get("ContentType") for each in types.iter("{*}Override")}
    defaults = {each.get("Extension").lower() for each in types.iter("{*}Default")}
    if _CONTENT_OF[path.suffix.lower()] not in overrides["xl/workbook.xml"]:
        yield "the extension does not match the content"
    yield from (f"a content type for the missing {name}" for name in overrides if name not in contents)
    for name in contents:
        if name not in overrides and name.rpartition(".")[2].lower() not in defaults and not name.endswith("/"):
            yield f"{name} has no content type"
    for source, targets in links.items():
        yield from (f"{source}: dangling link to {to}" for to in targets.values() if to and to not in contents)
    for name, tree in trees.items():
        for element in tree.iter(etree.Element):
            if element.get(_RELATION) and element.get(_RELATION) not in links.get(name, {}):
                yield f"{name}: dangling relationship {element.get(_RELATION)}"


def _names(workbook, trees):
    sheets = [sheet.get("name") for sheet in workbook.iter("{*}sheet")]
    for name in sheets:
        if not 0 < len(name.encode("utf-16-le")) <= 62 or re.search(
            r"[\\/?*:\[\]\x00-\x1f]|^'|'$|(?i:^history$)", name
        ):
            yield f"bad sheet name {name!r}"
    tables = [tree for name, tree in trees.items() if re.fullmatch(r"xl/tables/[^/]+", name)]
    defined = [(each.get("name"), each.get("localSheetId")) for each in workbook.iter("{*}definedName")]
    defined += [(table.get("displayName"), None) for table in tables]
    yield from (f"the name {name} looks like a cell" for name, _ in defined if _LIKE_A_CELL.fullmatch(name))
    for what, items in {"sheet name": sheets, "name": defined, "table id": [t.get("id") for t in tables]}.items():
        if len({str(each).lower() for each in items}) < len(items):
            yield f"a duplicate {what}"


@lru_cache(maxsize=256)
def _sheet_faults(xml, styles):
    """Most sheets are the same from one test to the next."""
    return tuple(_sheet(etree.fromstring(xml), styles))


def _sheet(sheet, styles):
    last = (0, 0)
    for row in sheet.iter("{*}row"):
        if int(row.get("r")) <= last[0]:
            yield f"row {row.get('r')} is out of order"
        last = (int(row.get("r")), 0)
        for cell in row.iter("{*}c"):
            at, value = coordinate_to_tuple(cell.get("r")), cell.findtext("{*}v")
            if at[0] != last[0] or at[1] <= last[1]:
                yield f"{cell.get('r')} is out of order"
            last = (last[0], at[1])
            if value and cell.get("t", "n") == "n" and not re.fullmatch(r"-?[\d.]+([eE][-+]?\d+)?", value):
                yield f"{cell.get('r')} is not a number: {value}"
            if int(cell.get("s", 0)) >= styles or len(_text(cell)) > 32767:
                yield f"{cell.get('r')} has an unknown style, or too long a text"
    masters = {each.get("si") for each in sheet.iter("{*}f") if each.get("t") == "shared" and each.text}
    if any(each.get("t") == "shared" and each.get("si") not in masters for each in sheet.iter("{*}f")):
        yield "a shared formula has lost its master"
    for rule in sheet.iter("{*}dataValidation"):
        source = rule.findtext("{*}formula1") or ""
        if max(len(source) - 2 * source.startswith('"'), len(rule.get("prompt", "")), len(rule.get("error", ""))) > 255:
            yield f"the dropdown or help at {rule.get('sqref')} is over 255 characters"
        if max(len(rule.get("promptTitle", "")), len(rule.get("errorTitle", ""))) > 32:
            yield f"the title at {rule.get('sqref')} is over 32 characters"
        if "[" in _QUOTED.sub("", source):
            yield f"the dropdown at {rule.get('sqref')} refers to a table directly"
    for rule in sheet.iter("{*}cfRule"):
        if "[" in _QUOTED.sub("", rule.findtext("{*}formula") or ""):
            yield "a conditional format refers to a table directly"
    for one, other in combinations([each.get("ref") for each in sheet.iter("{*}mergeCell")], 2):
        if _overlap(one, other):
            yield f"merged cells {one} and {other} overlap"


def _overlap(one, other):
    (left, top, right, bottom), (left2, top2, right2, bottom2) = range_boundaries(one), range_boundaries(other)
    return left <= right2 and left2 <= right and top <= bottom2 and top2 <= bottom


def _tables(sheet, links, trees, shared):
    tables = [trees[to] for each in sheet.iter("{*}tablePart") if (to := links.get(each.get(_RELATION))) in trees]
    cells = {cell.get("r"): cell for cell in sheet.iter("{*}c")} if tables else {}
    for table in tables:
        left, top, right, bottom = range_boundaries(table.get("ref"))
        names = [unescape(each.get("name")) for each in table.iter("{*}tableColumn")]
        if len({name.lower() for name in names}) != right - left + 1:
            yield "a table's headers are duplicated, or do not fill it"
        if table.get("headerRowCount") == "0":
            continue
        if bottom == top:
            yield "a table has only a header"
        for at, name in enumerate(names, start=left):
            cell = cells.get(f"{get_column_letter(at)}{top}")
            kind = None if cell is None else cell.get("t")
            text = shared[int(cell.findtext("{*}v"))] if kind == "s" else _text(cell) if kind == "inlineStr" else None
            if text != name:
                yield f"the header {name!r} differs from its cell"
        area = table.find("{*}autoFilter")
        last = bottom - int(table.get("totalsRowCount", 0))
        for at, column in enumerate(table.iter("{*}tableColumn"), start=left):
            if column.find("{*}calculatedColumnFormula[@array='1']") is not None:
                yield from _not_arrays(cells.get(f"{get_column_letter(at)}{row}") for row in range(top + 1, last + 1))
        if area is not None and range_boundaries(area.get("ref")) != (left, top, right, last):
            yield "a table's filter does not match it"
    merged = [each.get("ref") for each in sheet.iter("{*}mergeCell")]
    for at, table in enumerate(tables):
        if any(_overlap(table.get("ref"), ref) for ref in [*merged, *(each.get("ref") for each in tables[:at])]):
            yield "a table overlaps another, or merged cells"


def _not_arrays(cells):
    for cell in cells:
        formula = None if cell is None else cell.find("{*}f")
        if formula is not None and (formula.get("t"), formula.get("ref")) != ("array", cell.get("r")):
            yield f"{cell.get('r')} is in a column of array formulas, and is not one"


@cache
def _formula_faults(formula):
    return tuple(_formula(formula))


def _formula(formula):
    bare = _QUOTED.sub("", formula)
    if "[@" in bare or ";" in bare or formula.startswith("="):
        yield "a formula as typed, not as stored"
    if len(formula) > 8192 or any(len(text) > 257 for text in re.findall(r'"[^"]*"', formula)):
        yield "too long a formula, or a text in one"
    if bare.count("(") != bare.count(")"):
        yield "unbalanced brackets"
    if _NOT_EVERYWHERE.search(bare.replace("_xlfn.", "_").replace("_xlws.", "_")):
        yield "a new function without its prefix"


def _calc_chain(workbook, trees, sheets):
    formulas = {
        sheet.get("sheetId"): {each.getparent().get("r") for each in trees[part].iter("{*}f")}
        for sheet in workbook.iter("{*}sheet")
        if (part := sheets[sheet.get("name")]) in trees
    }
    sheet = None
    for cell in trees.get("xl/calcChain.xml", ()):
        sheet = cell.get("i", sheet)
        if cell.get("r") not in formulas.get(sheet, ()):
            yield f"calcChain names {cell.get('r')}, which has no formula"
