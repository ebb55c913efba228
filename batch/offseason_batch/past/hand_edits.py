"""Noticing what has been edited by hand since the last run."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from offseason_batch.past.differences import Difference, differences
from offseason_batch.past.memory import Recollection, remembered_tables, telling_columns
from offseason_batch.workbook.ledger import Cell, LedgerLine, in_order
from offseason_rules.core.journal import ACTIVE, Value
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import Action, Origin, exact_address, packed
from offseason_templates.campaign.renaming import cells_naming, has_own_names, rename
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.events import BY_HAND, EVENTS, NAME_JOINT, Events
from offseason_templates.schema.standard import APPLIED, CHARACTERS, NAME, PACKAGES, PLANS, ROUTINES, STATUS
from offseason_templates.schema.tables import Table

# How much of what is known of two names must agree for one to be the other renamed.
_RENAME_LIKENESS = 0.7
# Past this many pairs, rows are taken as removed and added, which gives the same history.
_MOST_PAIRS = 10_000


@dataclass
class Noticed:
    """`edits` are the Ledger's lines for the sheets that have keys.

    `missing` are applied rows of Plans and Events as they were, and `edited` those that now stand in their place.
    """

    has_memory: bool = True
    edits: list[LedgerLine] = field(default_factory=list)
    missing: list[Row] = field(default_factory=list)
    edited: dict[Row, Row] = field(default_factory=dict)


def notice(campaign: Campaign, memory: Recollection, run: int) -> Noticed:
    """Compare a campaign with its Memory, for run number `run`. Each plan and Event is told its `first_run`."""
    if not memory.has_sheets:
        return Noticed(has_memory=False)
    tables = remembered_tables(campaign.game)
    changed = [table for table in tables if table.key and not memory.is_unchanged(table)]
    old = Campaign(campaign.game)
    for table in tables if changed else (table for table in tables if not table.key):
        rows = memory.rows(table)
        old.tables[table.name] = [row.copy() for row in campaign.tables[table.name]] if rows is None else rows
    return _Comparison(old, campaign, run).noticed([table for table in tables if table.key and changed])


class _Comparison:
    def __init__(self, old: Campaign, new: Campaign, run: int) -> None:
        self._old, self._new, self._run = old, new, run
        self._noticed = Noticed()

    def noticed(self, tables: list[Table]) -> Noticed:
        for table in filter(has_own_names, tables):
            for was, row in self._renamed(table):
                column = table.key[0]
                self._note(row, column.header, Action.RENAMED, was[column], row[column])
                rename(self._old, table, was[column], row[column])
        found = [each for table in tables for each in differences(self._old, self._new, table)]
        for difference in found:
            self._note_difference(difference)
        gone = {fold(old[NAME]) for old, new, _ in found if old and not new and old.table.name == CHARACTERS}
        for sheet in (PLANS, EVENTS):
            self._compare_dated(self._new.game.tables[sheet], gone)
        self._noticed.edits = in_order(self._new, self._noticed.edits)
        return self._noticed

    def _note_difference(self, difference: Difference) -> None:
        old, new, column = difference
        if old and new and column:
            self._note(new, column.header, Action.SET, old.get(column), new.get(column))
        elif old:
            self._note(old, old.table.key[0].header, Action.REMOVED, packed(old), None)
        elif new and not new.broken and not self._comes_with_its_owner(new) and not self._only_adds_a_name(new):
            self._note(new, new.table.key[0].header, Action.ADDED, None, NAME_JOINT.join(new.key))

    def _comes_with_its_owner(self, row: Row) -> bool:
        return row.table.name != CHARACTERS and row.owner is not None and not self._old.is_character(row.owner)

    def _only_adds_a_name(self, row: Row) -> bool:
        """A new Routine, skill or package changes nothing until a cell names it."""
        table, sheets = row.table, self._new.game.sheets
        offered = (offer.table for each in sheets for c in each.inputs if c.names for offer in c.names.offers)
        if not (table.name in (ROUTINES, PACKAGES) or (table.reference and table.name in offered)):
            return False
        return fold(row.key[0]) not in self._old.derived(_first_names)[table.name]

    def _note(self, row: Row, header: str, action: Action, before: Value, after: Value) -> None:
        """A character who is behind will live their missing time as edited, so theirs are dated where they stand."""
        date, name = self._new.today, row.owner or ""
        now = self._new.find(CHARACTERS, name)
        was = self._old.find(CHARACTERS, str(before) if action is Action.RENAMED else name)
        if now and was and now[STATUS] == ACTIVE:
            date = min(date, self._old.reached(was))
        cell, address = Cell(row.table, header, action, Origin.HAND), exact_address(row, header, self._old, self._new)
        line = LedgerLine(self._run, *self._new.after(date), None, address, cell, before, after, BY_HAND)
        self._noticed.edits.append(line)

    def _renamed(self, table: Table) -> Iterator[tuple[Row, Row]]:
        """Pair each name that has gone with a new one that has much the same cells."""
        old, new = (each.derived(_first_names)[table.name] for each in (self._old, self._new))
        gone, come = ([one[name] for name in one if name not in other] for one, other in ((old, new), (new, old)))
        if not 0 < len(gone) * len(come) <= _MOST_PAIRS:
            return
        if table.name != CHARACTERS:
            # A row that only refers to a character does not give them their name.
            gone, come = (
                [rows for rows in side if not self._new.is_character(rows[0].key[0])] for side in (gone, come)
            )
        unused = (rows for rows in come if not any(cells_naming(self._old, table, rows[0].key[0])))
        candidates = {rows[0]: _facts(self._new, rows) for rows in unused}
        for rows in gone:
            facts = _facts(self._old, rows)
            likeness = {row: len(facts & its) / (len(facts | its) or 1) for row, its in candidates.items()}
            best = max(likeness, key=likeness.__getitem__, default=None)
            if best and likeness[best] >= _RENAME_LIKENESS:
                del candidates[best]
                yield rows[0], best

    def _compare_dated(self, table: Table, gone: set[str]) -> None:
        remembered: dict[tuple[str, ...], list[Row]] = defaultdict(list)
        for row in reversed(self._old.tables[table.name]):
            remembered[_gist(row)].append(row)
        for row in self._new.tables[table.name]:
            row.first_run = alike.pop().first_run if (alike := remembered.get(_gist(row))) else 0
        unseen = [row for row in self._new.tables[table.name] if APPLIED in row and not row.first_run]
        for row in (row for rows in remembered.values() for row in rows):
            if fold(row.owner or row.get(Events.name, "")) in gone:
                self._note(row, table.inputs[0].header, Action.REMOVED, packed(row), None)
            elif APPLIED in row:
                self._noticed.missing.append(row)
                alike = [each for each in unseen if each[APPLIED] == row[APPLIED]]
                if best := max(alike, key=lambda each: len({*_gist(each)} & {*_gist(row)}), default=None):
                    unseen.remove(best)
                    self._noticed.edited[best] = row


def _first_names(campaign: Campaign) -> dict[str, dict[str, list[Row]]]:
    """For each sheet that gives names, its rows by their folded name."""
    names: dict[str, dict[str, list[Row]]] = {}
    for table in filter(has_own_names, campaign.game.sheets):
        names[table.name] = {}
        for row in campaign.tables[table.name]:
            names[table.name].setdefault(fold(row.key[0]), []).append(row)
    return defaultdict(dict, names)


def _facts(campaign: Campaign, rows: list[Row]) -> set[tuple[object, ...]]:
    """All that is typed of whoever has these rows, apart from their name."""
    if rows[0].table.name == CHARACTERS:
        owned = (table.name for table in campaign.game.sheets if table.key and table.owner)
        rows = [row for sheet in owned for row in campaign.owned(sheet, rows[0][NAME])]
    return {
        (row.table.name, row.key[1:], column.header, row[column])
        for row in rows
        for column in telling_columns(row.table)
        if column in row and column is not row.table.key[0]
    }


def _gist(row: Row) -> tuple[str, ...]:
    cells = row.typed or row.cells
    values = (cells.get(column.header) for column in telling_columns(row.table))
    return tuple(
        "" if each is None else fold(f"{each:.12g}" if isinstance(each, float) else str(each)) for each in values
    )
