"""`offseason advance`: read the workbook, run the rules, write the changes."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from offseason_batch import limits
from offseason_batch.commands.arguments import characters_named, date_after, most_periods, one_span
from offseason_batch.errors import OffseasonError, WrongCall
from offseason_batch.past.corrections import warn_of_corrections
from offseason_batch.past.hand_edits import notice
from offseason_batch.past.memory import Recollection, RunRecord
from offseason_batch.past.runs import make_run, next_run
from offseason_batch.reports.news import News, Section, edit_lines, event_lines, laggards, score_news
from offseason_batch.reports.saving import with_reports
from offseason_batch.workbook import storage
from offseason_batch.workbook.edits import SHORTER_LEDGER
from offseason_batch.workbook.ledger import LedgerLine
from offseason_batch.workbook.workbook import Workbook
from offseason_batch.xlsx.archive import Archive
from offseason_rules.core.journal import ACTIVE
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.play import Played
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.period import WHEN, Date
from offseason_templates.schema.standard import CHARACTERS, LEDGER, NAME, STATUS, UPDATED

# Told how many steps are done, and how many there are.
Progress = Callable[[int, int], None]

# About what an ordinary character adds to the Ledger in a period.
_ROWS_A_PERIOD = 5


class Advanced(NamedTuple):
    news: News
    warnings: list[Problem]
    result: Callable[[], Archive]


def advance(
    path: Path,
    spans: Mapping[str, int | None],
    to: int | None = None,
    *,
    who: Sequence[str] = (),
    package: str | None = None,
    summary: bool = False,
    dry_run: bool = False,
    out: Path | None = None,
    progress: Progress | None = None,
) -> Advanced:
    span = one_span(spans, to)
    workbook = Workbook(path)
    campaign, game = workbook.campaign, workbook.game
    workbook.require_campaign()
    workbook.check_out(out)
    if package and not game.has_packages:
        raise WrongCall(f"{game.title} has no packages.")
    end = date_after(campaign, span) if to is None else Date(to)
    workbook.require_sound()
    if not dry_run:
        storage.refuse_if_open(out or path)
    to = end.period
    chosen = characters_named(campaign, who) if who else campaign.rows(CHARACTERS)
    for row in chosen if who else ():
        if row[STATUS] != ACTIVE:
            campaign.warn(row, STATUS, f"{row[NAME]} is {row[STATUS]}, and only the active advance")
    first = first_period(campaign, chosen, to)
    _refuse_too_much(workbook, chosen, to, summary)
    memory = Recollection(campaign)
    run = next_run(campaign, memory, workbook.layouts[LEDGER].runs)
    noticed = notice(campaign, memory, run)
    warn_of_corrections(campaign, noticed, path.name, workbook.layouts[LEDGER].runs)

    def on_period(period: int) -> None:
        if progress:
            progress(period - first + 1, to - first + 1)

    record = RunRecord(end, [row[NAME] for row in chosen] if who else None, package, summary)
    played = make_run(campaign, memory, noticed, run, record, on_period)
    news = _news(campaign, played, noticed.edits, end, run)
    edits = workbook.edits() if played.entries or noticed.edits else None
    if edits and not dry_run:
        edits, news = with_reports(workbook, news, edits)
        workbook.save(edits, out)
    elif out and not dry_run:
        storage.write(out, workbook.archive.data)
    warnings = workbook.in_order(campaign.warnings)
    return Advanced(news, warnings, lambda: workbook.revised(edits) if edits else workbook.archive)


def first_period(campaign: Campaign, characters: Sequence[Row], to: int) -> int:
    """The first period to be played. Raises OffseasonError if that makes too long a run."""
    period, most = campaign.game.period, most_periods(campaign.game.period)
    furthest = min((row for row in characters if row[STATUS] == ACTIVE), key=campaign.updated, default=None)
    if to - campaign.now > most or to > WHEN.high:
        raise OffseasonError(
            f"{period.span(campaign.now + 1, to)} is past the limit of {counted(most, period.unit)} a run."
        )
    if furthest is not None and to - campaign.updated(furthest) > most:
        text = (
            f"{period.span(campaign.updated(furthest) + 1, to)} is past the limit of {counted(most, period.unit)} a run"
        )
        raise OffseasonError([Problem(furthest.cell(UPDATED), text)])
    return (to if furthest is None else campaign.updated(furthest)) + 1


def _refuse_too_much(workbook: Workbook, characters: Sequence[Row], to: int, summary: bool) -> None:
    campaign, unit = workbook.campaign, workbook.game.period.unit
    work = sum(max(to - campaign.updated(row), 0) for row in characters if row[STATUS] == ACTIVE)
    if work > limits.CHARACTER_PERIODS:
        most = f"{limits.CHARACTER_PERIODS:,}"
        raise OffseasonError(
            f"{work:,} character-{unit}s is past the limit of {most} a run. Use shorter runs, with --summary."
        )
    if not summary and workbook.layouts[LEDGER].last_row + _ROWS_A_PERIOD * work > limits.LAST_ROW:
        raise OffseasonError([Problem(LEDGER, f"this run could pass Excel's last row. {SHORTER_LEDGER}")])


def _news(campaign: Campaign, played: Played, edits: Sequence[LedgerLine], to: Date, run: int) -> News:
    period, entries = campaign.game.period, played.entries
    ends = [entry for entry in entries if entry.header == STATUS.header and entry.row.table.name == CHARACTERS]
    today = f"It is the end of {campaign.label(campaign.today)}."
    if not (entries or edits):
        headline = f"Nothing to do up to the end of {campaign.label(to)}. To go on, use --{period.unit}s 1."
    elif played.moved:
        headline = f"Run {run}: {counted(len(played.moved), 'character')} advanced. {today}"
    else:
        headline = f"Run {run}: nobody lived a further {period.unit}. {today}"
    return News(
        headline,
        (
            *score_news(campaign, entries),
            Section("Events", event_lines(played.news, period, (entry.row[NAME] for entry in ends))),
            Section("Warnings", event_lines(played.warnings, period)),
            Section("Edited by hand, and now dated in the Ledger", edit_lines(edits)),
            laggards(campaign),
        ),
        is_of_a_run=True,
        gravest=[
            f"{entry.row[NAME]} is {entry.after} ({period.label(entry.period, entry.season)})"
            for entry in ends
            if entry.after not in (None, ACTIVE)
        ],
    )
