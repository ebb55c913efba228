"""The Memory sheet: every sheet as the last run left it, and how each run was made.

It is a sheet because other programs drop any part of a file that they do not know. Each record is compressed JSON,
written a byte to a Braille pattern, so that replacing a name throughout the workbook cannot reach into it.
"""

import json
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from offseason_rules.core.names import tidy
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.events import MEMORY, Events, Memory
from offseason_templates.schema.game import Game
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import (
    FORMAT_SETTING,
    GM_NOTES,
    KEEPER,
    LEDGER,
    NOTES,
    PLAYER,
    SECRET,
    SETTINGS,
    Settings,
)
from offseason_templates.schema.tables import Cells, Table

_PIECE_LENGTH = 8_000
_TO_DOTS = {byte: 0x2800 + byte for byte in range(256)}
_FROM_DOTS = {dots: byte for byte, dots in _TO_DOTS.items()}
_RUN = "Run "
_FIRST_RUN = "first run"
# They change no result, so an edit of one is no part of the past. Notes are not even remembered.
_NOTES = {NOTES.header, GM_NOTES.header, Settings.meaning.header}
_IDLE = {*_NOTES, PLAYER.header, SECRET.header, KEEPER.header, "Description"}


class RunRecord(NamedTuple):
    """How a run was made. `cut` is the period after which it has since been undone, if part of it has.

    `whys` are the checksums of what it wrote under Why, by which undo knows what the GM has typed there.
    """

    end: Date
    who: Sequence[str] | None = None
    package: str | None = None
    summary: bool = False
    cut: int | None = None
    whys: Sequence[int] = ()


def checksum(why: str) -> int:
    return zlib.crc32(tidy(why).encode(errors="replace"))


def telling_columns(table: Table) -> list[AnyColumn]:
    """The columns whose cells can change what a run does."""
    return [column for column in table.inputs if column.header not in _IDLE and column is not Events.why]


def remembered_tables(game: Game) -> list[Table]:
    return [table for table in game.tables.values() if table.name not in (LEDGER, MEMORY)]


class Recollection:
    """A campaign's Memory sheet. A record that has been damaged is as one that was never made."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._rows: dict[str, list[Row]] = {}
        for row in sorted(campaign.rows(MEMORY), key=lambda row: row.get(Memory.piece, 0)):
            self._rows.setdefault(row.get(Memory.part, ""), []).append(row)

    @property
    def has_sheets(self) -> bool:
        return SETTINGS in self._rows

    @property
    def runs(self) -> list[int]:
        numbers = (part.removeprefix(_RUN) for part in self._rows if part.startswith(_RUN))
        return sorted(int(number) for number in numbers if number.isdecimal())

    def run(self, number: int) -> RunRecord | None:
        if (data := self._read(f"{_RUN}{number}")) is None:
            return None
        end, *others = json.loads(data)
        return RunRecord(Date(*end), *others)

    def is_unchanged(self, table: Table) -> bool:
        """A quick test, which may fail for a sheet that has only been sorted."""
        return self._read(table.name) in (None, self._as_json(table, self._campaign.tables[table.name]))

    def rows(self, table: Table) -> list[Row] | None:
        """A sheet's rows as the last run left them."""
        if (data := self._read(table.name)) is None:
            return None
        columns: dict[str, list[Any]] = json.loads(data)
        headers = [header for header in columns if header in table.defaults]
        place, rows = self._campaign.new_row(table.name, {}).place, []
        for values in zip(*(columns[header] for header in headers), strict=True):
            rows.append(row := Row(table, place))
            row.cells = {header: value for header, value in zip(headers, values, strict=True) if value is not None}
        for row, first_run in zip(rows, columns.get(_FIRST_RUN, ()), strict=False):
            row.typed, row.first_run = dict(row.cells), first_run
        return rows

    def keep_sheets(self, missing: Iterable[Row] = ()) -> None:
        """Remember the campaign as it stands. Of Plans and Events, keep the rows that a run has seen and `missing`."""
        missing = list(missing)
        for table in remembered_tables(self._campaign.game):
            rows = self._campaign.tables[table.name]
            if not table.key:
                rows = [row for row in (*rows, *missing) if row.first_run and row.table.name == table.name]
            self._write(table.name, self._as_json(table, rows))

    def keep_run(self, number: int, record: RunRecord) -> None:
        self._write(f"{_RUN}{number}", json.dumps(record).encode())

    def forget_run(self, number: int) -> None:
        self._campaign.remove(self._rows.pop(f"{_RUN}{number}", ()))

    def forget_all(self) -> None:
        self._campaign.remove(self._campaign.tables[MEMORY])
        self._rows = {}

    def _as_json(self, table: Table, rows: Sequence[Row]) -> bytes:
        """By columns, which packs best. Settings are as they read, so that a default is no edit once it is written."""
        if table.name == SETTINGS:
            settings = [each for each in self._campaign.game.settings.values() if each is not FORMAT_SETTING]
            names, values = [each.header for each in settings], [self._campaign.setting(each) for each in settings]
            return json.dumps({Settings.setting.header: names, Settings.value.header: values}).encode()
        cells = [row.typed or row.cells for row in rows]
        headers = (header for header in table.defaults if header not in _NOTES)
        columns = {header: [each.get(header) for each in cells] for header in headers}
        if not table.key:
            columns[_FIRST_RUN] = [row.first_run for row in rows]
        return json.dumps(columns, separators=(",", ":")).encode()

    def _read(self, part: str) -> bytes | None:
        if part not in self._rows:
            return None
        dots = "".join(str(row[Memory.record]) for row in self._rows[part])
        try:
            return zlib.decompress(dots.translate(_FROM_DOTS).encode("latin-1"))
        except (zlib.error, UnicodeEncodeError):
            text = f"the record of {part} has been changed, so edits by hand cannot be told from what runs did"
            self._campaign.warnings.append(Problem(self._rows[part][0].cell(Memory.record), text))
            return None

    def _write(self, part: str, data: bytes) -> None:
        campaign = self._campaign
        dots = zlib.compress(data, 3).decode("latin-1").translate(_TO_DOTS)
        pieces = [dots[start : start + _PIECE_LENGTH] for start in range(0, len(dots), _PIECE_LENGTH)]
        rows = self._rows.setdefault(part, [])
        while len(rows) < len(pieces):
            cells: Cells = {Memory.part: part, Memory.piece: len(rows) + 1}
            rows.append(campaign.add(campaign.new_row(MEMORY, cells)))
        for row, piece in zip(rows, pieces, strict=False):
            campaign.set(row, Memory.record, piece)
        if spare := rows[len(pieces) :]:
            campaign.remove(spare)
            del rows[len(pieces) :]
