"""The commands for looking at a workbook."""

from typing import Annotated

import typer

from offseason_batch.cli.options import Who, WorkbookPath
from offseason_batch.reports.terminal import say, warn
from offseason_rules.core.wording import counted


def check_command(book: WorkbookPath) -> None:
    """Look for mistakes, and change nothing."""
    from offseason_batch.commands import check

    warnings = check.check(book)
    warn(warnings, most=None)
    say(f"{book.name} has no problems" + (f", and {counted(len(warnings), 'warning')}." if warnings else "."))


def show_command(
    book: WorkbookPath,
    who: Who = None,
    at: Annotated[
        int | None, typer.Option(metavar="N", help="Show them as they were at the end of this year, or other period.")
    ] = None,
) -> None:
    """Print characters as stat blocks."""
    from offseason_batch.commands import show

    say(show.show(book, who or (), at))


def history_command(
    book: WorkbookPath,
    who: Who = None,
    start: Annotated[
        int | None, typer.Option("--from", metavar="N", help="The first year, or other period, to tell.")
    ] = None,
    to: Annotated[int | None, typer.Option(metavar="N", help="The last year, or other period, to tell.")] = None,
) -> None:
    """Tell what characters did and gained, season by season."""
    from offseason_batch.commands import history

    say(history.history(book, who or (), start, to))


def report_command(book: WorkbookPath) -> None:
    """Write the News, Seasons and Roster sheets afresh."""
    from offseason_batch.commands import report

    say(report.report(book))
