"""Saving a workbook with its reports, which every command that changes one does through here."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from offseason_batch.reports.attention import concerns
from offseason_batch.reports.cast import cast_of
from offseason_batch.reports.news import News, Section, some_of
from offseason_batch.reports.news_page import news_page
from offseason_batch.reports.recent import recent_lines_of
from offseason_batch.reports.roster_page import roster_page
from offseason_batch.reports.seasons_page import Grid, periods_shown, seasons_page
from offseason_batch.reports.start_page import start_page
from offseason_batch.reports.view_values import add_view_values
from offseason_batch.workbook.ledger import cell_of
from offseason_batch.workbook.pages import PageSheet, find_page, page_edits
from offseason_batch.workbook.recent_ledger import recent_lines
from offseason_batch.workbook.upgrade.shipped import shipped
from offseason_batch.workbook.workbook import Edits, Workbook
from offseason_batch.xlsx.archive import Archive
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import Action
from offseason_templates.schema.events import BY_HAND
from offseason_templates.schema.page import NEWS, REPORTS
from offseason_templates.schema.standard import FORMAT, LEDGER, Ledger
from offseason_templates.schema.view import START


def save(workbook: Workbook, news: News, edits: Edits | None = None) -> News:
    """Save with fresh reports. Returns the news, and after it whatever else the save did, such as an upgrade."""
    edits, news = with_reports(workbook, news, edits)
    workbook.save(edits)
    return news


def with_reports(workbook: Workbook, news: News, edits: Edits | None = None) -> tuple[Edits, News]:
    """The one list of edits that a save makes, and the news as `save` returns it. `edits` may be given if known."""
    edits = edits or workbook.edits()
    told = _add_reports(workbook, edits, news, date.today())
    if told:
        news = replace(news, sections=(*news.sections, Section("Reports", told)))
    return edits, news.with_upgrade(edits.upgraded)


def with_first_reports(data: bytes) -> bytes:
    """A newly built workbook with its reports. They bear no day, so that building it again gives the same."""
    path = Path("new.xlsx")
    workbook = Workbook(path, archive=Archive(path.name, data))
    edits = workbook.no_edits()
    _add_reports(workbook, edits, None, None)
    return workbook.revised(edits).data


def lacking_reports(workbook: Workbook) -> list[str]:
    with workbook.archive.reading():
        return [name for name, sheet in _sheets(workbook).items() if sheet.is_new]


def _sheets(workbook: Workbook) -> dict[str, PageSheet]:
    """Start is the one report whose tab comes with a template: empty, or in Format 1 with fixed text."""
    version = workbook.own_names.format
    rows = shipped(workbook.game.name, version).start if version < FORMAT else ()
    earlier = [text for row in rows for text in row]
    former = _former_names(workbook.campaign)
    return {name: find_page(workbook.archive, name, earlier if name == START else None, former) for name in REPORTS}


def _former_names(campaign: Campaign) -> dict[str, str]:
    """The old name by the new, of everything that this run has found renamed by hand."""
    unsaved = (row for row in campaign.tables[LEDGER] if not row.number and row.get(Ledger.why) == BY_HAND)
    return {
        str(row[Ledger.after]): str(row[Ledger.before])
        for row in unsaved
        if (cell := cell_of(campaign, row[Ledger.cell])) and cell.action is Action.RENAMED
    }


def _add_reports(workbook: Workbook, edits: Edits, news: News | None, day: date | None) -> list[str]:
    """Returns what the GM must be told of it."""
    campaign, told, after = workbook.campaign, [], None
    with workbook.archive.reading():
        sheets, cast = _sheets(workbook), cast_of(campaign)
        grid = Grid(cast, recent_lines(workbook, periods_shown(campaign).start, cast.left_out))
        add_view_values(workbook, edits, recent_lines_of(campaign, grid.past))
    tabs = edits.tabs | {name: sheet.tab for name, sheet in sheets.items()}
    when = f"on {day.day} {day:%B %Y}" if day else "when this workbook was made"
    again = "To see later edits here, run `offseason report`."
    written = f"Written {when}, at the end of {campaign.label(campaign.today)}. {again}"
    pages = (
        start_page(campaign, concerns(workbook, cast, grid), tabs, f"Written {when}. {again}", _has_run(workbook)),
        news_page(news, workbook.in_order(campaign.warnings), sheets[NEWS], written),
        seasons_page(cast, grid, written),
        roster_page(cast, written),
    )
    for page in pages:
        sheet = sheets[page.name]
        if sheet.obstacle:
            told.append(f"{sheet.tab} is not up to date: it has {sheet.obstacle} on it. Rename it to get a new one.")
            after = sheet.tab
            continue
        steps, moved = page_edits(page, sheet, after)
        edits.steps.extend(steps)
        after = sheet.tab
        if sheet.is_new and sheet.tab != page.name:
            told.append(f'Your own sheet "{page.name}" is left as it is. Ours is called "{sheet.tab}".')
        if moved:
            told.append(f"What you typed in {some_of(moved)} changes nothing. It is now at the foot of that sheet.")
    return told


def _has_run(workbook: Workbook) -> bool:
    ledger = workbook.layouts[LEDGER]
    return bool(workbook.campaign.tables[LEDGER]) or (not workbook.has_ledger and ledger.last_row > ledger.header.row)
