"""Start, the front page: the date, what needs attention, what to do next, and the way to every sheet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from offseason_batch.reports.attention import Concern
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.schema.formulas import on_sheet
from offseason_templates.schema.game import Game
from offseason_templates.schema.page import REPORTS, Page, PageCell
from offseason_templates.schema.standard import CHARACTERS, STATUS
from offseason_templates.schema.tables import Table
from offseason_templates.schema.view import PURPOSES, START, Look

_Rows = Iterator[list[PageCell]]

_WIDTHS: list[float] = [21, 78, 18]
_ALL_WELL = "Nobody is dying, behind or idle, and no plan on Seasons will fail."
_HOW_TO_TYPE = (
    "Type in the white columns; grey ones work themselves out. Click a header for its help. A red cell needs mending. "
    "Add your own columns and sheets as you please: runs leave them alone."
)


def start_page(
    campaign: Campaign, concerns: Iterable[Concern], tabs: Mapping[str, str], written: str, has_run: bool
) -> Page:
    """The whole of Start. `tabs` has the tab of each sheet that the workbook holds, by its declared name."""
    game = campaign.game
    attention, steps = list(_attention(concerns, tabs)), list(_first_steps(game, tabs))
    commands, sheets = list(_commands(game)), list(_sheets(game, tabs))
    if not campaign.tables[CHARACTERS]:
        sections = [steps, commands, attention, sheets] if attention else [steps, commands, sheets]
    else:
        attention = attention or [
            _heading("Needs attention"),
            [*_line("Nothing", _ALL_WELL), PageCell(None, Look.BOXED)],
        ]
        sections = [attention, commands, sheets, steps] if has_run else [attention, steps, commands, sheets]
    sections += [list(_lists(game, tabs)), list(_activities(game)), [_line("Credit", game.credit)]]
    header, *rows = (row for section in sections for row in (*section, []))
    title = f"{game.title}: the end of {campaign.label(campaign.today)}"
    return Page(START, (_standing(campaign), written), header, rows[:-1], _WIDTHS, title=title, is_one_table=False)


def _standing(campaign: Campaign) -> str:
    """Such as "Next comes Spring 1221. 43 characters: 41 active, 2 dead."."""
    season = campaign.seasons[campaign.seasons_closed] if campaign.seasons else None
    coming = f"Next comes {campaign.game.period.label(campaign.now + 1, season)}."
    statuses = Counter(row[STATUS] for row in campaign.rows(CHARACTERS))
    if not statuses:
        return f"{coming} There are no characters yet: the steps below lead to your first run."
    counts = ", ".join(f"{count:,} {status}" for status, count in statuses.most_common())
    return f"{coming} {counted(statuses.total(), 'character')}: {counts}."


def _heading(first: str, second: str | None = None, third: str | None = None) -> list[PageCell]:
    return [PageCell(text, Look.COLUMN) for text in (first, second, third)]


def _line(label: str, text: str, look: Look = Look.BOXED) -> list[PageCell]:
    return [PageCell(label, Look.ROW), PageCell(text, look)]


def _link(tab: str, cell: str = "") -> PageCell:
    return PageCell(f"{tab} {cell}".strip(), Look.LINK, on_sheet(tab, cell or "A1"))


def _attention(concerns: Iterable[Concern], tabs: Mapping[str, str]) -> _Rows:
    for number, (kind, text, sheet, cell, look) in enumerate(concerns):
        if number == 0:
            yield _heading("Needs attention", None, "Go to")
        yield [PageCell(kind, look), PageCell(text, look), _link(tabs[sheet], cell)]


def _first_steps(game: Game, tabs: Mapping[str, str]) -> _Rows:
    yield _heading("Getting going", None, "Go to")
    for number, step in enumerate(game.first_steps, start=1):
        named = sorted((name for name in game.tables if name in step), key=step.index)
        yield [*_line(f"Step {number}", step), _link(tabs[named[0]]) if named else PageCell(None, Look.BOXED)]
    last = "Look for mistakes and then play, as under To play. This page then says what needs your attention."
    yield [*_line(f"Step {len(game.first_steps) + 1}", last), PageCell(None, Look.BOXED)]
    yield [*_line("As you type", _HOW_TO_TYPE), PageCell(None, Look.BOXED)]


def _commands(game: Game) -> _Rows:
    unit = game.period.unit
    commands = [("Look for mistakes", "check BOOK.xlsx", "Check")]
    if game.period.seasons:
        commands.append(("Play one season", "advance BOOK.xlsx --seasons 1", "Advance to…"))
    commands += [
        (f"Play one {unit}", f"advance BOOK.xlsx --{unit}s 1", "Advance one turn"),
        ("Take it back", "undo BOOK.xlsx", "Undo"),
        ("Make handouts", "share BOOK.xlsx --out handouts", "Share"),
    ]
    yield _heading("To play", "Save and close this file, then in a terminal (BOOK is its name)", "Or the ribbon")
    for label, command, button in commands:
        yield [*_line(label, f"offseason {command}", Look.COMMAND), PageCell(button, Look.BOXED)]


def _links(purposes: Mapping[str, str], tabs: Mapping[str, str]) -> _Rows:
    return ([_link(tabs[name]), PageCell(text, Look.BOXED)] for name, text in purposes.items() if name in tabs)


def _sheets(game: Game, tabs: Mapping[str, str]) -> _Rows:
    yield _heading("To read", "Click a name to go there")[:2]
    reports = {name: purpose for name, purpose in REPORTS.items() if name != START}
    yield from _links({**reports, **PURPOSES}, tabs)
    yield []
    yield _heading("Your campaign")[:2]
    yield from _links({each.name: each.help for each in _shown(game) if not each.reference}, tabs)


def _lists(game: Game, tabs: Mapping[str, str]) -> _Rows:
    yield _heading("Rules and lists", "Change these for your house rules")[:2]
    yield from _links({each.name: each.help for each in _shown(game) if each.reference}, tabs)


def _shown(game: Game) -> list[Table]:
    return [table for table in game.tables.values() if not table.hidden]


def _activities(game: Game) -> _Rows:
    yield _heading("Activity on Plans", "What it does")[:2]
    yield from (_line(activity.name, activity.help) for activity in game.activities)
