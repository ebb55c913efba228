"""What a GM should see to before the next run."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from offseason_batch.reports.cast import Cast
from offseason_batch.reports.news import behind_by_date, some_of
from offseason_batch.reports.seasons_page import Grid, When
from offseason_batch.workbook.workbook import Workbook
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.page import NEWS, SEASONS
from offseason_templates.schema.standard import CHARACTERS, NAME, PLANS, STATUS
from offseason_templates.schema.view import Look

MOST_OF_A_KIND = 6
_DYING = "dying"


class Concern(NamedTuple):
    """`sheet` is the declared name of the sheet on which to see to it, and `cell` is blank for its top."""

    kind: str
    text: str
    sheet: str
    cell: str = ""
    look: Look = Look.GAP


def concerns(workbook: Workbook, cast: Cast, grid: Grid) -> Iterator[Concern]:
    """The gravest first."""
    campaign = workbook.campaign
    sheets = {layout.place.name: name for name, layout in workbook.layouts.items()}
    mistakes = _problems("To mend", workbook.in_order(campaign.problems), sheets, Look.TROUBLE)
    yield from _first_few(mistakes, "which `offseason check` lists", NEWS)
    yield from _first_few(_dying(campaign), "with that Status", CHARACTERS)
    yield from _first_few(_failing(cast, grid), "in red on Seasons", SEASONS)
    yield from _first_few(_behind(campaign), "of other dates", CHARACTERS)
    yield from _first_few(_idle(cast, grid), "in yellow on Seasons", SEASONS)
    warnings = _problems("To check", workbook.in_order(campaign.warnings), sheets, Look.BOXED)
    yield from _first_few(warnings, "which `offseason check` lists", NEWS)
    if cast.left_out:
        text = f"The plans and gaps of {len(cast.left_out):,} characters, for whom Seasons has no room."
        yield Concern("Not looked at", text, SEASONS, look=Look.BOXED)


def _first_few(found: Iterable[Concern], which: str, sheet: str) -> Iterator[Concern]:
    every = list(found)
    yield from every[:MOST_OF_A_KIND]
    if rest := every[MOST_OF_A_KIND:]:
        yield rest[0]._replace(text=f"… and {len(rest):,} more, {which}.", sheet=sheet, cell="")


def _cell_of(row: Row) -> str:
    """A row that this save adds has no number yet."""
    return f"A{row.number}" if row.number else ""


def _problems(kind: str, problems: Sequence[Problem], sheets: Mapping[str, str], look: Look) -> Iterator[Concern]:
    for problem in problems:
        tab, _, cell = problem.where.rpartition("!")
        if tab in sheets:
            yield Concern(kind, problem.text[:1].upper() + problem.text[1:], sheets[tab], cell, look)
        else:
            yield Concern(kind, str(problem), sheets.get(problem.where, NEWS), "", look)


def _dying(campaign: Campaign) -> Iterator[Concern]:
    for row in campaign.rows(CHARACTERS):
        if row[STATUS] == _DYING:
            text = f"{row[NAME]} is dying, and does not advance. Settle it, then set their Status to active or dead."
            yield Concern("Dying", text, CHARACTERS, _cell_of(row), Look.TROUBLE)


def _failing(cast: Cast, grid: Grid) -> Iterator[Concern]:
    """Each trouble once, with the first date at which it comes and everyone whom it befalls."""
    kind = "Will not go as planned"
    if not grid.ahead:
        if cast.is_sound:
            yield Concern(kind, grid.stop, PLANS, "", Look.TROUBLE)
        return
    befallen: dict[tuple[Row | None, str], tuple[str, dict[str, None]]] = {}
    for step in grid.ahead.steps:
        for trouble in step.troubles:
            when = cast.campaign.game.period.label(step.period, step.season)
            befallen.setdefault((step.plan, trouble), (when, {}))[1][step.character] = None
    for (plan, trouble), (when, names) in befallen.items():
        first, *others = names
        who = f"{first} (and {len(others):,} more)" if others else first
        sheet, cell = (plan.table.name, _cell_of(plan)) if plan else (SEASONS, "")
        yield Concern(kind, f"The news of {when} will say that {who} {trouble}.", sheet, cell, Look.TROUBLE)


def _behind(campaign: Campaign) -> Iterator[Concern]:
    unless = " Anyone on a package waits until all its years have passed." if campaign.game.has_whole_packages else ""
    for date, rows in behind_by_date(campaign).items():
        names = some_of([row[NAME] for row in rows])
        text = f"Still at the end of {campaign.label(date)}: {names}. They catch up in the next run.{unless}"
        yield Concern("Behind", text, CHARACTERS, _cell_of(rows[0]))


def _idle(cast: Cast, grid: Grid) -> Iterator[Concern]:
    """Those with a gap in the coming period, grouped by the seasons that they have free."""
    campaign = cast.campaign
    coming = campaign.now + 1
    dates = [When(coming, season) for season in campaign.seasons] or [When(coming)]
    by_gaps: dict[tuple[When, ...], list[str]] = {}
    for row in cast.characters:
        if gaps := tuple(when for when in dates if grid.cell(row, when).look is Look.GAP):
            by_gaps.setdefault(gaps, []).append(row[NAME])
    for gaps, names in by_gaps.items():
        seasons = None if len(gaps) == len(dates) else ", ".join(str(when.season) for when in gaps)
        text = f"Nothing is planned in {campaign.game.period.label(coming, seasons)} for {some_of(names)}."
        yield Concern("Idle", text, PLANS)
