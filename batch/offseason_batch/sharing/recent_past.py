"""What handouts need from the Ledger. It is read once, for all the players."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from offseason_batch.workbook.ledger import LedgerLine, read_ledger
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import Action, unpacked
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.standard import APPLIED, CHARACTERS, LEDGER

# History goes back this many periods, or a year if that is longer.
RECENT_PERIODS = 5


@dataclass
class RecentPast:
    """The part of the Ledger that handouts draw on.

    `news` are the recent lines that a player may see, each with the name that its character has come to bear.

    The Ledger keeps the names of the time, so it may speak of someone hidden by one of their `former_names`, which
    are by sheet and folded latest name, or of a secret whose row has since been `removed`.
    """

    news: list[tuple[str, LedgerLine]] = field(default_factory=list)
    former_names: dict[tuple[str, str], set[str]] = field(default_factory=lambda: defaultdict(set))
    removed: list[Row] = field(default_factory=list)


def read_past(campaign: Campaign) -> RecentPast:
    since = campaign.now - max(RECENT_PERIODS, campaign.game.period.per_year or 0)
    past = RecentPast()
    latest: dict[str, dict[str, str]] = defaultdict(dict)
    needed = {column.header for column in campaign.game.tables[LEDGER].inputs if column.required}
    readable = campaign.without({row for row in campaign.tables[LEDGER] if not needed <= row.cells.keys()})
    for line in reversed(read_ledger(readable)):
        table, character = line.cell.table, line.address.character or ""
        name = latest[CHARACTERS].get(fold(character), character)
        if line.cell.action is Action.RENAMED:
            renamed, before, after = latest[table.name], str(line.before), str(line.after)
            renamed[fold(before)] = renamed.pop(fold(after), after)
            past.former_names[table.name, fold(renamed[fold(before)])].add(before)
            if table.name == CHARACTERS:
                name = renamed[fold(before)]
        elif line.cell.action is Action.REMOVED:
            with suppress(ValueError):
                past.removed.append(unpacked(campaign, table, str(line.before)))
        if name and max(line.period, line.through or since) > since and _is_public(line):
            past.news.append((name, line))
    past.news.reverse()
    return past


def _is_public(line: LedgerLine) -> bool:
    """A sheet with no key, such as Plans, holds rows that only the GM sees."""
    table, header, _, _ = line.cell
    is_private = not table.shared or not table.key or table.by_header[header].private
    return not is_private and line.cell.is_a_value and header != APPLIED.header
