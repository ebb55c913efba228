"""Giving Sheet and the other views their values, which are all that Protected View and phones show.

A stale value is worse than none. So a view whose formulas are not as we drew them, or that reads a row which needs
mending, is left blank for the spreadsheet program to work out.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from offseason_batch.workbook.edits import same_result
from offseason_batch.workbook.workbook import Edits, Workbook
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.cells import SheetReader
from offseason_batch.xlsx.edit_list import ERASE, AddSheet, CellEdit, ClearSheet, DropResults, Formula, SetCells
from offseason_templates.build.design import views_of
from offseason_templates.schema.cells import UNCALCULATED, Content, Position
from offseason_templates.schema.formulas import bare
from offseason_templates.schema.game import Game
from offseason_templates.schema.view import RECENT_MARK, SHEET, RecentLine, View


@dataclass
class _Held:
    """A view's sheet. `values` has the formulas' results too. If it `is_drawn_now`, the file does not hold it yet."""

    values: dict[Position, Content] = field(default_factory=dict)
    formulas: dict[Position, str] = field(default_factory=dict)
    is_drawn_now: bool = False


def add_view_values(workbook: Workbook, edits: Edits, recent: Sequence[RecentLine]) -> None:
    """Put each view's results in place of the edit that would blank it."""
    for name in views_of(workbook.game):
        tab = edits.tabs.get(name)
        if not tab:
            continue
        if name == SHEET or not _still_holds(workbook.archive, edits, tab):
            held = _held(workbook.archive, edits, tab)
            cells = _recent_edits(held, recent)
            results = _result_edits(workbook, edits, _view(workbook.game, name), held)
            if changes := cells | (results or {}):
                edits.steps.append(SetCells.at_positions(tab, changes))
            edits.steps[:] = [edit for edit in edits.steps if edit != DropResults(tab)]
            if results is None:
                edits.steps.append(DropResults(tab))


def _view(game: Game, name: str) -> View:
    return _drawn(game.sheet, None) if name == SHEET else _drawn(game.views[name])


@lru_cache(maxsize=16)
def _drawn(draw: Callable[..., View], *arguments: None) -> View:
    """Shared between saves, so it must not be changed."""
    return draw(*arguments)


def _still_holds(archive: Archive, edits: Edits, tab: str) -> bool:
    """Whether a view has results, and this save changes nothing that it reads. That is usual for the Builder."""
    if any(edit.sheet == tab for edit in edits.steps):
        return False
    lines = SheetReader(archive, tab).lines()
    return any(line.values.get(at) is not UNCALCULATED for line in lines for at in line.formulas)


def _held(archive: Archive, edits: Edits, tab: str) -> _Held:
    own = [edit for edit in edits.steps if edit.sheet == tab]
    held = _Held(is_drawn_now=any(isinstance(edit, AddSheet | ClearSheet) for edit in own))
    for line in () if held.is_drawn_now else SheetReader(archive, tab).lines():
        held.values.update(((line.number, at), value) for at, value in line.values.items())
        held.formulas.update(((line.number, at), text) for at, text in line.formulas.items())
    drawn = (edit.cells for edit in own if isinstance(edit, SetCells))
    for place, cell in (((row, at), cell) for cells in drawn for row in cells for at, cell in cells[row].items()):
        if isinstance(cell, Formula):
            held.formulas[place], held.values[place] = cell.text or "", UNCALCULATED
        elif isinstance(cell, str | int | float):
            held.values[place] = cell
    return held


def _recent_edits(held: _Held, recent: Sequence[RecentLine]) -> dict[Position, CellEdit]:
    """Replace the lines under the mark, wherever that has been moved to. `held` takes them too."""
    mark = next((place for place, value in held.values.items() if value == RECENT_MARK), None)
    if not mark:
        return {}
    top, left = mark
    columns = range(left, left + len(RecentLine._fields))
    old = [(row, at) for row, at in held.values if row > top and at in columns]
    new = {
        (row, at): text
        for row, line in enumerate(recent, start=top + 1)
        for at, text in zip(columns, line, strict=True)
    }
    for place in old:
        del held.values[place]
    held.values.update(new)
    return {**dict.fromkeys(old, ERASE), **new}


def _result_edits(workbook: Workbook, edits: Edits, view: View, held: _Held) -> dict[Position, CellEdit] | None:
    """None if the results cannot be known. A formula that the GM has added beside ours loses its own."""
    from offseason_templates.build.results import place_of, view_results

    ours = {place_of(where): cell for where, cell in view.cells.items()}
    for place, cell in ours.items():
        found = held.formulas.get(place)
        if not _is_same(found, _stored(edits, str(cell.content)) if cell.is_formula else None):
            return None
    typed = {place: value for place, value in held.values.items() if place not in held.formulas}
    readable = {
        place: value
        for place, value in typed.items()
        if isinstance(value, str | int | float) and not isinstance(value, bool)
    }
    if any(place in ours for place in typed.keys() - readable.keys()):
        return None
    results = view_results(view, workbook.campaign, readable)
    return {
        place: Formula(text if held.is_drawn_now else None, results.get(place))
        for place, text in held.formulas.items()
        if not same_result(held.values.get(place), results.get(place))
    }


def _stored(edits: Edits, formula: str) -> str:
    """No cell holds the result, where the workbook lacks a column that the formula reads."""
    try:
        return edits.addresses.stored(formula)
    except KeyError:
        return f"{formula}?"


def _is_same(found: str | None, ours: str | None) -> bool:
    return found == ours or (found is not None and ours is not None and bare(found) == bare(ours))
