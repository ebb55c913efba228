"""A handout as a workbook: native formulas with their values, and no macros or links."""

import io
import re
from dataclasses import replace

from offseason_batch.sharing.handout import Handout
from offseason_batch.sharing.safe_names import told_apart
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.edit_list import Edit, SetCells, SetTable
from offseason_batch.xlsx.rewrite import write_edits
from offseason_templates.build.caches import with_caches
from offseason_templates.build.design import body_format
from offseason_templates.build.start import Page
from offseason_templates.build.workbooks import assemble
from offseason_templates.schema.cells import Area
from offseason_templates.schema.events import EVENTS, MEMORY
from offseason_templates.schema.game import Game
from offseason_templates.schema.standard import (
    CHARACTER,
    CHARACTERS,
    LEDGER,
    PLANS,
)
from offseason_templates.schema.tables import Record, Table
from offseason_templates.schema.view import LISTS, SHEET, START, View

BLANK_PLANS = 12
# The picker on Sheet serves for any further characters.
MOST_OWN_SHEETS = 12
_LONGEST_TAB = 26
# Enough lines of the Ledger to set the widths of its columns.
_DRAWN_LINES = 300


def player_workbook(handout: Handout) -> bytes:
    campaign, game = handout.campaign, handout.campaign.game
    names = (name for name in dict.fromkeys((PLANS, *game.tables)) if name not in (EVENTS, MEMORY))
    tables = {name: _public(game, game.tables[name]) for name in names}
    rows: dict[str, list[Record]] = {name: [row.cells for row in campaign.tables[name]] for name in tables}
    rows[PLANS] += [{}] * BLANK_PLANS
    own = handout.may_plan_for[:MOST_OWN_SHEETS]
    tabs = told_apart(map(_tab_name, own), taken=(START, SHEET, LISTS, "History", *tables, *game.views))
    sheets = [replace(game.sheet(name), name=tab) for name, tab in zip(own, tabs, strict=True)]
    views = [_start(handout, tabs), *sheets, game.sheet(None), *game.handout_views(campaign, handout.own)]
    rows[LEDGER], later = rows[LEDGER][:_DRAWN_LINES], rows[LEDGER][_DRAWN_LINES:]
    data = with_caches(assemble(game, views, tables, rows))
    return _with_later_lines(data, tables[LEDGER], later) if later else data


def _with_later_lines(data: bytes, ledger: Table, lines: list[Record]) -> bytes:
    """Add the rest of a long Ledger as a run would, which is far quicker than drawing it. No formula reads it."""
    columns = dict(enumerate(ledger.columns, start=1))
    cells = {
        number: {at: line.get(column.header) for at, column in columns.items()}
        for number, line in enumerate(lines, start=_DRAWN_LINES + 2)
    }
    edits: list[Edit] = [
        SetTable(LEDGER, ledger.code, Area(1, 1, len(columns), max(cells))),
        SetCells(LEDGER, cells, column_formats={at: body_format(column) for at, column in columns.items()}),
    ]
    out = io.BytesIO()
    write_edits(Archive("The handout", data), edits, out)
    return out.getvalue()


def _public(game: Game, table: Table) -> Table:
    columns = [column for column in table.columns if not column.private]
    if table.name == PLANS:
        if game.plan_preview:
            # A player has no Seasons sheet to turn to, so they get the longer working.
            columns = [column for column in columns if not column.formula]
        yours = replace(CHARACTER, help="A character whom you play or keep. They come first in the list.")
        columns = [*(yours if column.header == yours.header else column for column in columns), *game.plan_preview]
    return replace(table, columns=tuple(columns))


def _tab_name(name: str) -> str:
    """A name fit for a sheet's tab. Excel counts its length in UTF-16, and bars some characters."""
    allowed = re.sub(r"[\\/?*:\[\]'\x00-\x1f\ufffe\uffff]|_(?=x)", " ", name)
    return allowed.encode("utf-16-le")[: 2 * _LONGEST_TAB].decode("utf-16-le", "ignore").strip() or "Character"


def _start(handout: Handout, tabs: list[str]) -> View:
    game, period = handout.campaign.game, handout.campaign.game.period
    page = Page(f"{handout.player}'s handout")
    page.line(game.title, f"As things stand at the end of {period.label(handout.campaign.now)}.")
    page.heading("Reading it")
    if tabs:
        page.line("Your characters", f"Each has a sheet, ready to print: {', '.join(tabs)}.")
    if handout.kept:
        page.line("In your care", f"You are the Keeper of {', '.join(handout.kept)}, and may plan for them.")
    page.line(SHEET, f"Anyone on {CHARACTERS}, picked from a list.")
    page.line(LEDGER, "What has lately changed, and why.")
    page.heading("Planning")
    page.steps(
        (
            "If Excel shows a yellow bar, click Enable Editing. This file has no macros and no links.",
            f"On {PLANS}, fill in a row for anything that breaks the routine, "
            f"from {period.label(handout.campaign.now + 1)} on. The Gain column shows what it would bring.",
            "Save the file and send it to your GM. Only new plans are taken: to change a plan that was already "
            "there, or a score, ask.",
        )
    )
    return page.finish(game.credit)
