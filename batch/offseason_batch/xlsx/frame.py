"""A worksheet's frame, which is all of it but the rows: its setup, column widths, merged cells and guards."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import lru_cache

from offseason_batch.xlsx.archive import Archive, Element, parse_xml
from offseason_batch.xlsx.edit_list import WholeColumn
from offseason_batch.xlsx.elements import add, add_after, local_name, recount, remove, section
from offseason_batch.xlsx.sheet_stream import SheetStream
from offseason_batch.xlsx.styles import Styles
from offseason_templates.build.design import FOOTER, MARGINS, Setup
from offseason_templates.build.guards import LAST_ROW, Does, Guard
from offseason_templates.schema.cells import Area, column_letter

_ORDER = (
    *("sheetPr", "dimension", "sheetViews", "sheetFormatPr", "cols", "sheetData", "sheetCalcPr", "sheetProtection"),
    *("protectedRanges", "scenarios", "autoFilter", "sortState", "dataConsolidate", "customSheetViews", "mergeCells"),
    *("phoneticPr", "conditionalFormatting", "dataValidations"),
)
_USUAL_WIDTH = 9.14
_ARRAY = re.compile(rb'<[\w:]*f (?=[^>]*\bt="array")[^>]*\bref="([A-Z]+\d+:[A-Z]+\d+)"')


def read_frame(archive: Archive, part: str) -> Element:
    with archive.open(part) as file:
        stream = SheetStream(file)
        stream.skip_rows()
    return parse_xml(stream.head + stream.tail)


def _section(frame: Element, name: str) -> Element:
    return section(frame, name, _ORDER[: _ORDER.index(name)])


def merged_areas(frame: Element) -> list[Area]:
    return [Area.of(each.get("ref", "")) for each in frame.iterfind("{*}mergeCells/{*}mergeCell")]


def rigid_areas(archive: Archive, part: str) -> list[Area]:
    """What no Excel table may grow over: tables, pivot tables, filters, merged cells and array formulas."""
    with archive.open(part) as file:
        stream = SheetStream(file)
        arrays = [found.decode() for piece in stream.pieces() for found in _ARRAY.findall(piece)]
    frame = parse_xml(stream.head + stream.tail)
    roots = [archive.xml(each.part) for each in archive.relationships(part) if each.kind in ("table", "pivotTable")]
    holders = [
        *frame.iterfind("{*}autoFilter"),
        *(each for root in roots for each in root.iter("{*}table", "{*}location")),
    ]
    return [
        *merged_areas(frame),
        *map(Area.of, (*arrays, *(each.get("ref", "") for each in holders if each.get("ref")))),
    ]


def set_up(frame: Element, setup: Setup) -> None:
    """Fill in the frame of a new sheet."""
    properties = add(frame, "sheetPr")
    add(properties, "tabColor", rgb=f"FF{setup.tab_colour}")
    add(properties, "pageSetUpPr", fitToPage=True)
    add(frame, "dimension", ref="A1")
    view = add(add(frame, "sheetViews"), "sheetView", showGridLines=int(setup.gridlines), workbookViewId=0)
    if setup.frozen_rows:
        pane = "bottomRight" if setup.frozen_columns else "bottomLeft"
        corner = f"{column_letter(setup.frozen_columns + 1)}{setup.frozen_rows + 1}"
        splits = {"xSplit": setup.frozen_columns or None, "ySplit": setup.frozen_rows}
        add(view, "pane", **splits, topLeftCell=corner, activePane=pane, state="frozen")
        add(view, "selection", pane=pane, activeCell=corner, sqref=corner)
    add(frame, "sheetFormatPr", defaultRowHeight=15)
    add(frame, "sheetData")
    add(frame, "printOptions", gridLines=setup.gridlines)
    add(frame, "pageMargins", **MARGINS)
    orientation = "landscape" if setup.landscape else "portrait"
    add(frame, "pageSetup", orientation=orientation, fitToWidth=setup.pages_wide, fitToHeight=setup.pages_tall)
    if not setup.pages_tall:
        add(add(frame, "headerFooter"), "oddFooter").text = f"&C{FOOTER}"


def pages_wide(frame: Element) -> int | None:
    """How many pages from side to side a sheet is fitted to. None if it has no page setup."""
    return next((int(each.get("fitToWidth", "1")) for each in frame.iterfind("{*}pageSetup")), None)


def fit_pages(frame: Element, wide: int) -> None:
    for each in frame.iterfind("{*}pageSetup"):
        each.attrib.update({"fitToWidth": str(wide), "fitToHeight": "0"})


def clear(frame: Element) -> None:
    """Take away all that describes the rows and columns of a sheet that is being emptied."""
    for each in list(frame):
        if local_name(each) in ("cols", "autoFilter", "sortState", "mergeCells"):
            frame.remove(each)
        elif local_name(each) == "dimension":
            each.set("ref", "A1")
        elif local_name(each) == "sheetPr":
            each.attrib.pop("filterMode", "")


def set_filter(frame: Element, area: Area) -> None:
    _section(frame, "autoFilter").set("ref", str(area))


def set_columns(frame: Element, columns: Mapping[int, WholeColumn], styles: Styles) -> None:
    for at, (width, form, hidden) in columns.items():
        listing = _section(frame, "cols")
        # One element may describe many columns, and must then be cut around this one.
        for each in [each for each in listing if int(each.get("min", "0")) <= at <= int(each.get("max", "0"))]:
            for edge, other_edge, value in (("max", "min", at - 1), ("min", "max", at + 1)):
                if int(each.get(other_edge, "0")) != at:
                    piece = deepcopy(each)
                    piece.set(edge, str(value))
                    each.addprevious(piece)
            listing.remove(each)
        position = sum(int(each.get("min", "0")) < at for each in listing)
        size = {"width": width or _USUAL_WIDTH, "customWidth": True}
        listing.insert(
            position, add(listing, "col", min=at, max=at, **size, style=form and styles.of_cell(form), hidden=hidden)
        )


def set_merged(frame: Element, merged: Sequence[Area], unmerged: Collection[Area]) -> None:
    for each in frame.findall("{*}mergeCells/{*}mergeCell"):
        if Area.of(each.get("ref", "")) in unmerged:
            remove(each)
    for area in merged:
        add(listing := _section(frame, "mergeCells"), "mergeCell", ref=area)
        recount(listing)


@lru_cache(maxsize=1024)
def areas_of(where: str) -> tuple[Area, ...]:
    """The ranges of a guard, of which some programs write whole columns as C:C and whole rows as 3:3."""
    where = re.sub(r"\b([A-Z]+):([A-Z]+)\b", rf"\g<1>1:\g<2>{LAST_ROW}", where.replace("$", ""))
    return tuple(map(Area.of, re.sub(r"\b(\d+):(\d+)\b", r"A\1:XFD\2", where).split()))


def guards_in(frame: Element) -> list[Guard]:
    """Every guard, the GM's own too. A data validation counts as one for each of its ranges."""
    return [guard for element in frame.iter("{*}dataValidation", "{*}cfRule") for guard in _guards_of(element)]


def _ranges_of(element: Element) -> str:
    """Excel keeps a rule that looks at another sheet in an extension, where the ranges are an element."""
    return element.get("sqref") or element.findtext("{*}sqref") or ""


def _guards_of(element: Element) -> Iterator[Guard]:
    formula = next((each.text or "" for each in element.iter("{*}f", "{*}formula", "{*}formula1") if not len(each)), "")
    if local_name(element) == "cfRule":
        if element.get("type") == "expression" and (ranges := element.getparent()) is not None:
            yield Guard(Does.RED, _ranges_of(ranges), formula)
        return
    does = {"list": Does.DROPDOWN, "none": Does.HELP}.get(element.get("type", "none"), Does.OTHER)
    for where in _ranges_of(element).split():
        yield Guard(does, where, element.get("prompt", "") if does is Does.HELP else formula)


def remove_guards(frame: Element, guards: Collection[Guard]) -> None:
    for element in list(frame.iter("{*}dataValidation", "{*}cfRule")):
        held = list(_guards_of(element))
        kept = [guard.where for guard in held if guard not in guards]
        if len(kept) == len(held):
            continue
        parent = element.getparent()
        assert parent is not None
        if not kept:
            remove(parent if len(parent.findall("{*}cfRule")) == 1 else element)
        elif (ranges := element.find("{*}sqref")) is not None:
            ranges.text = " ".join(kept)
        else:
            element.set("sqref", " ".join(kept))


def add_guards(frame: Element, guards: Sequence[Guard], styles: Styles) -> None:
    priority = max((int(each.get("priority", "0")) for each in frame.iter("{*}cfRule")), default=0)
    for does, where, text, title in guards:
        if does is Does.RED:
            priority += 1
            rules = add_after(frame, "conditionalFormatting", _ORDER[:-1], sqref=where)
            add(add(rules, "cfRule", type="expression", dxfId=styles.red, priority=priority), "formula").text = text
            continue
        listing = _section(frame, "dataValidations")
        if does is Does.HELP:
            add(listing, "dataValidation", showInputMessage=True, promptTitle=title, prompt=text, sqref=where)
        else:
            add(add(listing, "dataValidation", type="list", allowBlank=True, sqref=where), "formula1").text = text
        recount(listing)
