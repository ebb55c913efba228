"""What a page shows of everyone in a handout, and of the teachers, books and lists that they share."""

from typing import NamedTuple

from offseason_batch.reports.news import Section, score_news
from offseason_batch.reports.scores import scores_of
from offseason_batch.workbook.edits import result_of
from offseason_batch.workbook.ledger import LedgerTargets, cell_of
from offseason_rules.core.journal import ACTIVE
from offseason_rules.core.markup import decoded
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import Entry
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.standard import CHARACTERS, LEDGER, NAME, NOTES, PLANS, ROUTINE, STATUS, Ledger
from offseason_templates.schema.tables import Table


class CompanyRow(NamedTuple):
    """One of the company. `skills` have their scores, and the best is first."""

    name: str
    summary: list[str]
    skills: list[tuple[str, int]]
    stat_block: list[tuple[str, str]]


class SheetAsList(NamedTuple):
    """A sheet as a list: for each row, what it is called and the rest of what it says."""

    title: str
    lines: list[tuple[str, str]]


def member(campaign: Campaign, row: Row) -> CompanyRow:
    skills = sorted(scores_of(campaign, row[NAME]).items(), key=lambda skill: (-skill[1], fold(skill[0])))
    return CompanyRow(row[NAME], summary_of(campaign, row), skills, stat_block(campaign, row))


def summary_of(campaign: Campaign, row: Row) -> list[str]:
    """Such as "Age 33" and "Routine: Guard"."""
    figures = campaign.game.tables[CHARACTERS].calculated[:1]
    parts = [f"{column.header} {campaign.shown(row, column)}" for column in figures]
    if row[STATUS] != ACTIVE:
        return [row[STATUS].capitalize(), *parts]
    return [*parts, f"{ROUTINE.header}: {row[ROUTINE]}"] if ROUTINE in row else parts


def stat_block(campaign: Campaign, row: Row) -> list[tuple[str, str]]:
    """The game's labelled lines, without the codes that protect a name from being read as markup on import."""
    lines = campaign.game.describe(campaign, row)
    return [(label, text if label == NOTES.header else decoded(text)) for label, text in lines]


def news_start(campaign: Campaign, name: str) -> int:
    """The first period that the last run played for a character, or else the latest that has been played at all."""
    period, last_run = campaign.game.period.column, campaign.derived(_last_run)
    latest = campaign.now + 1 if campaign.seasons_closed else campaign.now
    return min([latest, *(each[period] for each in campaign.owned(LEDGER, name) if each[Ledger.run] == last_run)])


def _last_run(campaign: Campaign) -> int:
    return max((entry[Ledger.run] for entry in campaign.rows(LEDGER)), default=0)


def news_dates(campaign: Campaign, start: int) -> str:
    """Such as "in 1221–1225"."""
    period = campaign.game.period
    return f"since {period.label(start)} began" if campaign.seasons_closed else f"in {period.span(start, campaign.now)}"


def company_news(campaign: Campaign, start: int, own: tuple[str, ...]) -> list[Section]:
    """Who among the others has died or left, and whose scores have moved, since a period began."""
    period, targets = campaign.game.period.column, LedgerTargets(campaign)
    by_cell: dict[tuple[str | None, ...], list[Row]] = {}
    for each in campaign.rows(LEDGER):
        if max(each[period], each.get(Ledger.through, start - 1)) >= start and each.owner not in own:
            by_cell.setdefault((each.owner, each[Ledger.subject], each[Ledger.cell]), []).append(each)
    entries = []
    for first, last in ((lines[0], lines[-1]) for lines in by_cell.values()):
        if cell := cell_of(campaign, last[Ledger.cell]):
            values = first[Ledger.before], last[Ledger.after], last.get(Ledger.why, "")
            entries += [Entry(row, cell.header, last[period], None, *values) for row in targets.find(last, cell)]
    # A Ledger that was edited by hand may hold anything.
    numbers = [each for each in entries if not any(isinstance(value, str) for value in (each.before, each.after))]
    ends = [each for each in entries if (each.row.table.name, each.header) == (CHARACTERS, STATUS.header)]
    events = [f"{each.row[NAME]} is {each.row[STATUS]}" + (f": {each.why}" if each.why else "") for each in ends]
    return [section for section in (Section("Events", events), *score_news(campaign, numbers)) if section.lines]


def listings(campaign: Campaign) -> list[SheetAsList]:
    """The plans that the GM has, then each sheet that no stat block covers, then the packages."""
    game = campaign.game
    shared = (table for table in game.sheets if not table.reference and (table.private_to or not table.owner))
    found = [_listing(campaign, table) for table in (game.tables[PLANS], *shared)]
    found.append(SheetAsList("Packages", game.list_packages(campaign) if game.list_packages else []))
    return [listing for listing in found if listing.lines]


def _listing(campaign: Campaign, table: Table) -> SheetAsList:
    first, lines = table.owner or table.columns[0], []
    # A plan's gain is in the Seasons grid, which can tell when it is not known.
    listed = table.inputs if table.name == PLANS else table.columns
    others = [column for column in listed if column is not first and not column.hidden]
    for row in campaign.tables[table.name]:
        columns = [each for each in others if not each.formula] if row.broken else others
        filled = (each for each in columns if each in row or result_of(campaign, row, each) not in (None, ""))
        details = " · ".join(f"{column.header} {campaign.shown(row, column)}" for column in filled)
        lines.append((campaign.shown(row, first), details))
    return SheetAsList("Plans that your GM already has" if table.name == PLANS else table.name, lines)
