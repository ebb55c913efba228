"""A game's template with the functions inside it, and a sheet that tries each of them."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl.styles import Alignment
from pyopenvba import ExcelFile

from offseason_addin.excel import vba
from offseason_addin.excel.functions_sheet import FunctionsSheet
from offseason_addin.excel.office_package import Edit, Element, child, edited
from offseason_batch.reports.saving import with_first_reports
from offseason_templates.build.caches import with_caches
from offseason_templates.build.workbooks import draw_view, template_workbook
from offseason_templates.schema.game import Game

_MACRO_WORKBOOK = "application/vnd.ms-excel.sheet.macroEnabled.main+xml"


def _allow_macros(content_types: Element) -> None:
    for part in content_types.iterfind("{*}Override[@PartName='/xl/workbook.xml']"):
        part.set("ContentType", _MACRO_WORKBOOK)


def _put_calls(calls: dict[str, str], sheet: Element) -> None:
    """Write the calls with no cached value, so that the sheet cannot say that they agree before Excel has run them."""
    cells = {cell.get("r"): cell for cell in sheet.iter("{*}c")}
    for area, call in calls.items():
        first, _, last = area.partition(":")
        # An array formula fills its range in every version of Excel, spilling or not.
        child(cells[first], "f", **({} if first == last else {"t": "array", "ref": area})).text = call


def macro_workbook(game: Game) -> bytes:
    workbook, functions = template_workbook(game), FunctionsSheet(game.name)
    sheet = draw_view(workbook, functions.view)
    sheet.page_setup.fitToHeight = 0
    sheet.freeze_panes = "A5"
    workbook.move_sheet(sheet.title, 1 - workbook.index(sheet))
    for area in functions.calls:
        sheet[area.partition(":")[0]].alignment = Alignment("left", "top", wrap_text=True)
    plain = with_first_reports(with_caches(workbook))
    edits: dict[str, Edit] = {
        "[Content_Types].xml": _allow_macros,
        sheet.path.lstrip("/"): partial(_put_calls, functions.calls),
    }
    with TemporaryDirectory() as workshop:
        draft = Path(workshop, "draft.xlsm")
        draft.write_bytes(edited(plain, edits))
        with ExcelFile(draft) as file:
            file.add_vba_project()
            vba.add_modules(file, vba.workbook_modules())
        return draft.read_bytes()
