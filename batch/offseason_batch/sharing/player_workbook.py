"""A handout as a workbook: native formulas with their values, and no macros or links."""

import re
from dataclasses import replace

from offseason_batch.reports.history import past_steps
from offseason_batch.reports.recent import recent_lines_of
from offseason_batch.sharing.filling import filled_file
from offseason_batch.sharing.handout import Handout
from offseason_batch.sharing.safe_names import told_apart
from offseason_batch.sharing.start_sheet import start_sheet
from offseason_batch.workbook.ledger import read_ledger
from offseason_templates.schema.events import EVENTS, MEMORY
from offseason_templates.schema.game import Game
from offseason_templates.schema.standard import CHARACTER, PLANS
from offseason_templates.schema.tables import Table
from offseason_templates.schema.view import LISTS, SHEET, START

# The picker on Sheet serves for any further characters.
MOST_OWN_SHEETS = 12
_LONGEST_TAB = 26
_GAIN = "Gain"


def player_workbook(handout: Handout) -> bytes:
    campaign, game = handout.campaign, handout.campaign.game
    left_out = {EVENTS, MEMORY, *game.needless_in_handout(campaign)}
    names = (name for name in dict.fromkeys((PLANS, *game.tables)) if name not in left_out)
    tables = {name: _without_offers(_public(game, game.tables[name]), left_out) for name in names}
    own = handout.may_plan_for[:MOST_OWN_SHEETS]
    tabs = told_apart(map(_tab_name, own), taken=(START, SHEET, LISTS, "History", *game.tables, *game.views))
    recent = recent_lines_of(campaign, past_steps(campaign, read_ledger(campaign)))
    sheets = []
    for name, tab in (*zip(own, tabs, strict=True), (None, SHEET)):
        sheets.append(sheet := replace(game.sheet(name), name=tab))
        sheet.list_recent([line for line in recent if name in (None, line.character)])
        for table in left_out:
            sheet.leave_out(table)
    views = [start_sheet(handout, tabs), *sheets, *game.handout_views(campaign, handout.may_plan_for)]
    return filled_file(campaign, views, tables)


def _without_offers(table: Table, left_out: set[str]) -> Table:
    """A table whose dropdowns do not draw on the sheets that are left out."""
    columns = list(table.columns)
    for at, column in enumerate(columns):
        if column.names and any(offer.table in left_out for offer in column.names.offers):
            offers = tuple(offer for offer in column.names.offers if offer.table not in left_out)
            columns[at] = replace(column, names=replace(column.names, offers=offers) if offers else None)
    return replace(table, columns=tuple(columns))


def _public(game: Game, table: Table) -> Table:
    columns = [column for column in table.columns if not column.private]
    if table.name == PLANS:
        if longer := {column.header: column for column in game.plan_preview}:
            # A player has no Seasons sheet to turn to, so they get the longer working. Gain stays where it is in view.
            at = next(at for at, column in enumerate(columns) if column.header == _GAIN)
            before, after = ([each for each in part if not each.formula] for part in (columns[:at], columns[at:]))
            columns = [*before, longer.pop(_GAIN), *after, *longer.values()]
        yours = replace(CHARACTER, help="A character whom you play or keep. They come first in the list.")
        columns = [yours if column.header == yours.header else column for column in columns]
    return replace(table, columns=tuple(columns))


def _tab_name(name: str) -> str:
    """A name fit for a sheet's tab. Excel counts its length in UTF-16, and bars some characters."""
    allowed = re.sub(r"[\\/?*:\[\]'\x00-\x1f\ufffe\uffff]|_(?=x)", " ", name)
    return allowed.encode("utf-16-le")[: 2 * _LONGEST_TAB].decode("utf-16-le", "ignore").strip() or "Character"
