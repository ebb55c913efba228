"""The commands as Python functions. Each raises OffseasonError, having written nothing, for bad input.

Every start of Offseason loads this module, so each function imports its own command.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from offseason_batch.errors import plain_errors

if TYPE_CHECKING:
    from pandas import DataFrame

    from offseason_batch.reports.news import Report
    from offseason_batch.xlsx.archive import Archive
    from offseason_templates.campaign.options.advice import Option


@dataclass(frozen=True)
class Outcome:
    """What `advance` or `replay` did."""

    news: str
    warnings: list[str]
    _result: Callable[[], Archive] = field(repr=False)

    @plain_errors()
    def sheets(self) -> dict[str, DataFrame]:
        """Every table as the run left it, or after a dry run as it would have."""
        from offseason_batch.commands.export import frames
        from offseason_batch.workbook.workbook import Workbook

        archive = self._result()
        return frames(Workbook(Path(archive.name), with_ledger=True, archive=archive))


@plain_errors()
def advance(
    book: str | PathLike[str],
    *,
    years: int | None = None,
    seasons: int | None = None,
    periods: int | None = None,
    to: int | None = None,
    who: Sequence[str] = (),
    package: str | None = None,
    summary: bool = False,
    dry_run: bool = False,
    out: str | PathLike[str] | None = None,
) -> Outcome:
    """As `offseason advance`. `periods` counts the game's own weeks, months, seasons or rooms."""
    from offseason_batch.commands import advance as advance_command

    news, warnings, result = advance_command.advance(
        Path(book),
        {"years": years, "seasons": seasons, "periods": periods},
        to,
        who=[who] if isinstance(who, str) else who,
        package=package,
        summary=summary,
        dry_run=dry_run,
        out=Path(out) if out else None,
    )
    return Outcome(str(news), [str(each) for each in warnings], result)


@plain_errors()
def undo(book: str | PathLike[str], *, to: int | None = None, last: bool = False) -> str:
    """As `offseason undo`. Returns what it prints."""
    from offseason_batch.commands import undo as undo_command
    from offseason_batch.commands.undo_last import undo_last

    return str((undo_last if last else undo_command.undo)(Path(book), to))


@plain_errors()
def upgrade(book: str | PathLike[str]) -> str:
    """As `offseason upgrade`. Returns what it prints."""
    from offseason_batch.commands import upgrade as upgrade_command

    return str(upgrade_command.upgrade(Path(book)))


@plain_errors()
def replay(book: str | PathLike[str], *, start: int, dry_run: bool = False) -> Outcome:
    """As `offseason replay`. `start` is its --from, a word that Python keeps for itself."""
    from offseason_batch.commands import replay as replay_command

    news, warnings, result = replay_command.replay(Path(book), start, dry_run=dry_run)
    return Outcome(str(news), [str(each) for each in warnings], result)


@plain_errors()
def check(book: str | PathLike[str]) -> list[str]:
    """As `offseason check`. Returns the warnings."""
    from offseason_batch.commands import check as check_command

    return [str(each) for each in check_command.check(Path(book))]


@plain_errors()
def show(book: str | PathLike[str], *, who: Sequence[str] = (), at: int | None = None) -> str:
    """As `offseason show`. Returns what it prints."""
    from offseason_batch.commands import show as show_command

    return show_command.show(Path(book), [who] if isinstance(who, str) else who, at)


@plain_errors()
def history(
    book: str | PathLike[str], *, who: Sequence[str] = (), start: int | None = None, to: int | None = None
) -> str:
    """As `offseason history`, where `start` is --from. Returns what it prints."""
    from offseason_batch.commands import history as history_command

    return history_command.history(Path(book), [who] if isinstance(who, str) else who, start, to)


@plain_errors()
def plan(
    book: str | PathLike[str],
    who: str | Sequence[str],
    activity: str,
    *,
    replace: bool = False,
    dry_run: bool = False,
    **cells: str | int | float | bool | None,
) -> str:
    """As `offseason plan`, with cells such as subject="Latin" and until=4. Returns what it prints, warnings last."""
    from offseason_batch.commands import plan as plan_command

    return _with_warnings(plan_command.plan(Path(book), _names(who), activity, cells, replace=replace, dry_run=dry_run))


@plain_errors()
def award(
    book: str | PathLike[str],
    who: str | Sequence[str],
    *,
    replace: bool = False,
    dry_run: bool = False,
    **cells: str | int | float | bool | None,
) -> str:
    """As `offseason award`, with cells such as subject="Brawl" and amount=3. Returns what it prints, warnings last."""
    from offseason_batch.commands import plan as plan_command

    return _with_warnings(plan_command.award(Path(book), _names(who), [cells], replace=replace, dry_run=dry_run))


def _names(who: str | Sequence[str]) -> Sequence[str]:
    return [who] if isinstance(who, str) else who


def _with_warnings(report: Report) -> str:
    return "\n".join([str(report.news), *(f"Warning: {each}" for each in report.warnings)])


@dataclass(frozen=True)
class Options:
    """What `options` found. `periods` is the time to the score: a mean where dice decide, and infinite for never.

    Each of `options` has when, periods, activity, subject, source, gain and outcome.
    """

    news: str
    options: list[Option]
    periods: float | None
    warnings: list[str]


@plain_errors()
def options(
    book: str | PathLike[str], who: str, *, subject: str | None = None, score: int | None = None, plan: bool = False
) -> Options:
    """As `offseason options`."""
    from offseason_batch.commands import options as options_command

    advice, news, warnings = options_command.options(Path(book), who, subject, score, plan)
    return Options(str(news), advice.options, advice.periods, [str(each) for each in warnings])


@plain_errors()
def report(book: str | PathLike[str]) -> str:
    """As `offseason report`. Returns what it prints."""
    from offseason_batch.commands import report as report_command

    return str(report_command.report(Path(book)))


@plain_errors()
def read_sheets(book: str | PathLike[str]) -> dict[str, DataFrame]:
    """Every table by the name of its sheet, with calculated columns worked out afresh."""
    from offseason_batch.commands.export import frames
    from offseason_batch.workbook.workbook import Workbook

    return frames(Workbook(Path(book), with_ledger=True))
