"""Making a run's changes in a campaign, and keeping an entry of each for the Ledger."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from offseason_rules.core.journal import Applied, Change, Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.deeds import BETWEEN_DEEDS
from offseason_templates.campaign.renaming import rename
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.events import NAME_JOINT
from offseason_templates.schema.standard import APPLIED, CHARACTERS
from offseason_templates.schema.tables import Table

_FIRST_RUN = "first run"


class Origin(IntEnum):
    """What made a change, in the order in which they act on one date."""

    HAND = 0
    EVENT = 1
    RULES = 2


class Action(IntEnum):
    """What a change did, in the order in which one origin does them. NEW_ROW sets the first cell of a row."""

    RENAMED = 0
    ADDED = 1
    NEW_ROW = 2
    SET = 3
    REMOVED = 4


class Address(NamedTuple):
    """How the Ledger names a cell, by what is in its row. Sorting a sheet does not change it."""

    character: str | None
    subject: str


def address_of(row: Row, header: str) -> Address:
    table = row.table
    if not table.key:
        named = (str(row.get(each)) for each in table.inputs if each.required and each != table.owner)
        return Address(row.owner, f"{table.name}: {' '.join(named)}")
    cells = row.cells
    rest = [str(cells[each.header]) for each in table.key if each is not table.owner and each.header in cells]
    return Address(row.owner, NAME_JOINT.join(rest) or header)


def namesakes(campaign: Campaign, row: Row) -> list[Row]:
    """The campaign's rows that have this one's key. There are several only for such as the topics of one book."""
    if row.table.told_apart_by:
        return [each for each in campaign.tables[row.table.name] if each.folded_key == row.folded_key]
    found = campaign.find(row.table.name, *row.key)
    return [found] if found else []


def counterpart(campaign: Campaign, row: Row) -> Row | None:
    """The campaign's row that could not stand beside this one."""
    return next((each for each in namesakes(campaign, row) if each.identity == row.identity), None)


def further_name(row: Row) -> str:
    """What is added to a row's name, or to its Subject in the Ledger, to tell it from its namesakes."""
    column = row.table.told_apart_by
    return f"{NAME_JOINT}{row[column]}" if column and column in row else ""


def exact_address(row: Row, header: str, *campaigns: Campaign) -> Address:
    """A cell's address, with its row's further name if it has a namesake in any of these campaigns."""
    address = address_of(row, header)
    if row.table.told_apart_by and any(len(namesakes(each, row)) > 1 for each in campaigns):
        return Address(address.character, address.subject + further_name(row))
    return address


def packed(row: Row) -> str:
    """A whole row as the text of one cell."""
    cells = {header: value for header, value in (row.typed or row.cells).items() if value is not None}
    return json.dumps(cells | {_FIRST_RUN: row.first_run} if row.first_run else cells, ensure_ascii=False)


def unpacked(campaign: Campaign, table: Table, text: str) -> Row:
    """The row that was `packed`. Raises ValueError for any other text."""
    cells = json.loads(text)
    if not isinstance(cells, dict):
        raise ValueError(text)
    row = campaign.new_row(table.name, {column: cells.get(column.header) for column in table.inputs})
    if not table.key:
        row.typed, row.first_run = dict(row.cells), cells.get(_FIRST_RUN, 0)
    return row


class When(NamedTuple):
    period: int
    season: str | None = None
    through: int | None = None


@dataclass(slots=True)
class Entry:
    """All that happened to one cell at one time, or in a whole summarised run.

    `address` is filled in if the row was renamed afterwards.
    """

    row: Row
    header: str
    period: int
    through: int | None
    before: Value
    after: Value
    why: str
    action: Action = Action.SET
    season: str | None = None
    origin: Origin = Origin.RULES
    address: Address | None = None
    did: str = ""


def _is_worth_keeping(entry: Entry) -> bool:
    if entry.before != entry.after:
        return True
    return entry.origin is Origin.RULES and entry.row.table.by_header[entry.header].is_stock


class Clock:
    """Puts the changes of a run in order. An Event with no season opens its period, and anything else closes it."""

    def __init__(self, campaign: Campaign) -> None:
        self._places = {season: at for at, season in enumerate((*campaign.seasons, None))}

    def time(self, period: int, season: str | None, origin: Origin) -> tuple[int, int, Origin]:
        return period, self._places[season] if season or origin is Origin.RULES else 0, origin


class Recorder:
    """Changes a campaign for run number `run`. With `summary`, each cell gets one entry."""

    def __init__(self, campaign: Campaign, run: int, summary: bool = False) -> None:
        self.campaign = campaign
        self._run, self.summary = run, summary
        self._time = Clock(campaign).time
        self._entries: list[Entry] = []
        self._latest: dict[tuple[Row, str], Entry] = {}

    def entries(self) -> list[Entry]:
        """In the order of time. A cell that came back to its value has none, so the rest of its row tell its deeds."""
        undone = {(each.row, each.period): each.did for each in self._entries if each.did and each.before == each.after}
        for entry in self._entries if undone else ():
            deeds = undone.get((entry.row, entry.period), "")
            if entry.did and deeds.startswith(entry.did) and entry.row.table.name != CHARACTERS:
                entry.did = deeds
        return sorted(filter(_is_worth_keeping, self._entries), key=self._time_of)

    def change(self, change: Change, origin: Origin = Origin.RULES, did: str = "") -> None:
        campaign, action = self.campaign, Action.SET
        row = campaign.find(change.records, *change.key)
        if row is None:
            names = zip(campaign.game.tables[change.records].key, change.key, strict=True)
            row = campaign.add(campaign.new_row(change.records, {column: part or None for column, part in names}))
            action = Action.NEW_ROW
        self._set(row, change.field, change.value, change, change.why, origin, action)
        if did:
            entry = self._latest[row, change.field]
            entry.did = f"{entry.did}{BETWEEN_DEEDS}{did}" if entry.did else did

    def change_by_event(self, row: Row, header: str, value: Value, when: When, why: str) -> None:
        self._set(row, header, value, when, why, Origin.EVENT, Action.SET)
        if row.table.told_apart_by:
            self._latest[row, header].address = exact_address(row, header, self.campaign)

    def mark_applied(self, row: Row, when: When | Applied, why: str, origin: Origin = Origin.RULES) -> None:
        if row.get(APPLIED) != self._run:
            self._set(row, APPLIED.header, self._run, when, why, origin, Action.SET)

    def rename(self, row: Row, new: str, when: When, why: str) -> None:
        column, time = row.table.key[0], self._time(when.period, when.season, Origin.EVENT)
        for entry in self._entries:
            if not entry.address and self._time_of(entry) <= time:
                entry.address = address_of(entry.row, entry.header)
        old = row[column]
        rename(self.campaign, row.table, old, new)
        self._entries.append(
            Entry(row, column.header, when.period, None, old, new, why, Action.RENAMED, when.season, Origin.EVENT)
        )

    def remove(self, rows: Iterable[Row], when: When, why: str) -> None:
        doomed, time = dict.fromkeys(rows), self._time(when.period, when.season, Origin.EVENT)
        for entry in self._entries:
            # An award can be given ahead of its date. Undo must meet it after it has put the row back.
            if entry.row in doomed and self._time_of(entry) > time:
                entry.period, entry.season, entry.origin = when.period, when.season, Origin.EVENT
        for row in doomed:
            header = (row.table.key or row.table.inputs)[0].header
            entry = Entry(row, header, when.period, None, packed(row), None, why, Action.REMOVED, when.season)
            entry.origin, entry.address = Origin.EVENT, exact_address(row, header, self.campaign)
            self._entries.append(entry)
        self.campaign.remove(doomed)

    def _time_of(self, entry: Entry) -> tuple[int, int, Origin]:
        return self._time(entry.period, entry.season, entry.origin)

    def _set(
        self,
        row: Row,
        header: str,
        value: Value,
        when: Change | Applied | When,
        why: str,
        origin: Origin,
        action: Action,
    ) -> None:
        entry = self._latest.get((row, header))
        if entry and self.summary:
            entry.after, entry.through = value, max(entry.through or when.period, when.period)
        elif entry and not self._is_later(when, origin, entry):
            entry.after, entry.why = value, f"{entry.why}; {why}" if entry.why else why
        else:
            entry = Entry(
                row, header, when.period, when.through, row.cells.get(header), value, why, action, when.season, origin
            )
            self._latest[row, header] = entry
            self._entries.append(entry)
        self.campaign.set(row, row.table.by_header[header], value)

    def _is_later(self, when: Change | Applied | When, origin: Origin, entry: Entry) -> bool:
        """A cell's entries must follow each other in time, or undo could not retrace them."""
        time = self._time(when.period, when.season, origin), when.through is not None
        return time > (self._time_of(entry), entry.through is not None)
