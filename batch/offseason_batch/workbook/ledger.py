"""The Ledger: one line for each change, which names its cell by the row's key so that it can be undone."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from offseason_rules.core.journal import Value
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.checks import settle_rows
from offseason_templates.campaign.entries import Action, Address, Clock, Entry, Origin, address_of, further_name
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.kinds import LONGEST_TEXT
from offseason_templates.schema.standard import DID, LEDGER, Ledger
from offseason_templates.schema.tables import Table

SUMMARY = "summary of "

# What the Cell column adds in brackets, as in "Characters: Name (added, by hand)".
_ACTIONS = {Action.RENAMED: "renamed", Action.ADDED: "added", Action.NEW_ROW: "new row", Action.REMOVED: "removed"}
_ORIGINS = {Origin.HAND: "by hand", Origin.EVENT: "Event"}


class Cell(NamedTuple):
    """What the Ledger's Cell column says."""

    table: Table
    header: str
    action: Action = Action.SET
    origin: Origin = Origin.RULES

    def __str__(self) -> str:
        return _cell_text(self.table.name, self.header, self.action, self.origin)

    @property
    def is_a_value(self) -> bool:
        """Whether Before and After are values of this cell, and not a whole row."""
        return self.action not in (Action.ADDED, Action.REMOVED)


@cache
def _cell_text(sheet: str, header: str, action: Action, origin: Origin) -> str:
    """Cached, so that the many rows of a long run share their text."""
    return f"{sheet}: {header}{_remark(action, origin)}"


def _remark(action: Action, origin: Origin) -> str:
    words = ", ".join(filter(None, (_ACTIONS.get(action), _ORIGINS.get(origin))))
    return f" ({words})" if words else ""


_REMARKS = {_remark(action, origin): (action, origin) for action in Action for origin in Origin}


def cell_of(campaign: Campaign, text: str) -> Cell | None:
    """Read the Ledger's Cell column."""
    named, bracket, remark = text.partition(" (")
    name, _, header = named.partition(": ")
    table, meaning = campaign.game.tables.get(name), _REMARKS.get(bracket + remark)
    return Cell(table, header, *meaning) if table and meaning and header in table.defaults else None


class LedgerLine(NamedTuple):
    """One change. `row` is the Ledger's row that it was read from, if it was."""

    run: int
    period: int
    season: str | None
    through: int | None
    address: Address
    cell: Cell
    before: Value
    after: Value
    why: str
    row: Row | None = None
    did: str = ""

    @property
    def is_by_hand(self) -> bool:
        return self.cell.origin is Origin.HAND


def line_of(campaign: Campaign, entry: Entry, run: int, summary: bool = False) -> LedgerLine:
    why = entry.why or "was blank, which meant the date in Settings"
    if summary:
        why = f"{SUMMARY}{campaign.game.period.span(entry.period, entry.through or entry.period)}"
    address = entry.address or address_of(entry.row, entry.header)
    cell = Cell(entry.row.table, entry.header, entry.action, entry.origin)
    when, did = (entry.period, entry.season, entry.through), entry.did[:LONGEST_TEXT]
    return LedgerLine(run, *when, address, cell, entry.before, entry.after, why[:LONGEST_TEXT], did=did)


def cells_of(campaign: Campaign, line: LedgerLine) -> dict[str, Value]:
    """The cells of a line's row that are not blank, by header."""
    period = campaign.game.period
    cells = {
        Ledger.run.header: line.run,
        period.name: line.period,
        Ledger.character.header: line.address.character,
        Ledger.subject.header: line.address.subject,
        Ledger.before.header: line.before,
        Ledger.after.header: line.after,
        Ledger.why.header: line.why,
        Ledger.cell.header: str(line.cell),
        Ledger.through.header: line.through,
        DID.header: line.did or None,
    }
    if line.season:
        cells[period.season_column.header] = line.season
    return {header: value for header, value in cells.items() if value is not None}


def write_down(campaign: Campaign, lines: Iterable[LedgerLine]) -> None:
    table, place = campaign.game.tables[LEDGER], campaign.new_row(LEDGER, {}).place
    for line in lines:
        row = Row(table, place)
        row.cells = cells_of(campaign, line)
        campaign.add(row)


def is_note(row: Row) -> bool:
    """Whether this is what undo has left of a row, because the GM had typed in its Why."""
    return Ledger.run not in row and Ledger.cell not in row and Ledger.why in row


def read_ledger(campaign: Campaign) -> list[LedgerLine]:
    """Every line in the order that it happened. A row that cannot be read is reported, and left out."""
    rows = [row for row in campaign.tables[LEDGER] if not is_note(row)]
    settle_rows(campaign, rows, campaign.game.tables[LEDGER].inputs)
    cells = {text: cell_of(campaign, text) for text in {row.get(Ledger.cell, "") for row in rows}}
    lines = []
    for row in rows:
        if row.broken:
            continue
        if cell := cells[row[Ledger.cell]]:
            address = Address(row[Ledger.character], row.get(Ledger.subject, ""))
            before, after, why = row[Ledger.before], row[Ledger.after], row.get(Ledger.why, "")
            when = *campaign.dated(row), row[Ledger.through]
            lines.append(LedgerLine(row[Ledger.run], *when, address, cell, before, after, why, row, row.get(DID, "")))
        else:
            campaign.problem(row, Ledger.cell, f'"{row[Ledger.cell]}" names no sheet and column')
    return in_order(campaign, lines)


def in_order(campaign: Campaign, lines: Iterable[LedgerLine]) -> list[LedgerLine]:
    """The order in which they happened, however the GM has sorted the Ledger. A run starts from the edits."""
    time = Clock(campaign).time

    def place(line: LedgerLine) -> tuple[object, ...]:
        _, _, action, origin = line.cell
        if origin is Origin.HAND:
            return line.run, 0, action
        if origin is Origin.EVENT:
            return line.run, 1, time(line.period, line.season, origin), action
        return line.run, 1, time(line.period, line.season, origin), line.through is not None

    return sorted(lines, key=place)


class LedgerTargets:
    """Finds the rows that the Ledger speaks of. Make a new one after rows are added, removed or renamed."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._indexes: dict[str, dict[tuple[str, str], list[Row]]] = {}

    def find(self, entry: Row, cell: Cell) -> list[Row]:
        return self.at(Address(entry.get(Ledger.character), entry.get(Ledger.subject, "")), cell.table)

    def at(self, address: Address, table: Table) -> list[Row]:
        if table.name not in self._indexes:
            index = self._indexes[table.name] = defaultdict(list)
            for row in self._campaign.tables[table.name]:
                character, subject = address_of(row, "")
                for name in {subject, subject + further_name(row)}:
                    index[_folded(Address(character, name), table)].append(row)
        rows = self._indexes[table.name]
        # "Living Language: Magyar" is spelt Magyar once a list has gained that language, as it may by an upgrade.
        family, _, language = address.subject.partition(": ")
        listed = address._replace(subject=language) if family.endswith(" Language") else address
        return rows.get(_folded(address, table)) or rows.get(_folded(listed, table), [])


def _folded(address: Address, table: Table) -> tuple[str, str]:
    """Where a character's name is the whole key, the Subject is only the header again."""
    subject = "" if table.key == (table.owner,) else address.subject
    return fold(address.character or ""), fold(subject)
