"""Finding the Ledger's rows in whose Why the GM has typed, so that going back keeps that text."""

from collections.abc import Sequence

from offseason_batch.errors import OffseasonError
from offseason_batch.past.memory import checksum
from offseason_batch.past.opening import Past
from offseason_batch.past.replaying import Replay
from offseason_batch.workbook.ledger import LedgerLine
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.events import BY_HAND


def rows_with_typed_why(past: Past, lines: Sequence[LedgerLine]) -> set[Row]:
    """A run's record has a checksum of each Why that it wrote. A run with no record is played again to find out."""
    records = {run: past.memory.run(run) for run in {line.run for line in lines}}
    written = {run: set(record.whys) for run, record in records.items() if record}
    typed, unrecorded = [], []
    for line in lines:
        if not line.why:
            continue
        if line.is_by_hand:
            if line.why != BY_HAND:
                typed.append(line)
        elif line.run not in written:
            unrecorded.append(line)
        elif checksum(line.why) not in written[line.run]:
            typed.append(line)
    if unrecorded:
        typed += _unlike_a_replay(past, unrecorded)
    return {line.row for line in typed if line.row}


def _unlike_a_replay(past: Past, lines: Sequence[LedgerLine]) -> list[LedgerLine]:
    """The lines for which a replay gives the same value in other words. Of one whose value differs, it cannot tell."""
    earlier = Past(past.workbook)
    earlier.copy.game = earlier.copy.game.as_released()
    replay = Replay(earlier, min(line.period for line in lines))
    try:
        replay.play()
    except OffseasonError:
        return []
    # Format 1 had one line for a cell's whole year, where there may now be one for each season.
    values: dict[object, object] = {}
    clauses: dict[object, set[str]] = {}
    for line in replay.lines:
        values[_change(line)] = line.after
        clauses.setdefault(_change(line), set()).update(_clauses(line))
    replayed = (line for line in lines if _change(line) in values and values[_change(line)] == line.after)
    return [line for line in replayed if not _clauses(line) <= clauses[_change(line)]]


def _change(line: LedgerLine) -> object:
    return line.run, line.period, line.address, line.cell.table.name, line.cell.header


def _clauses(line: LedgerLine) -> set[str]:
    return set(line.why.split("; "))
