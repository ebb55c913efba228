"""The commands for moving through time."""

from pathlib import Path
from typing import Annotated

import typer

from offseason_batch.cli.options import Months, Periods, Rooms, Seasons, Weeks, Who, WorkbookPath, Years
from offseason_batch.reports.terminal import progress, say, warn


def advance_command(
    book: WorkbookPath,
    years: Years = None,
    to: Annotated[int | None, typer.Option(metavar="N", help="Play to the end of this year, or other period.")] = None,
    months: Months = None,
    weeks: Weeks = None,
    seasons: Seasons = None,
    rooms: Rooms = None,
    periods: Periods = None,
    package: Annotated[
        str | None, typer.Option(metavar="NAME", help="Give everyone this package, in place of their Routine.")
    ] = None,
    who: Who = None,
    summary: Annotated[
        bool, typer.Option("--summary", help="Write just one Ledger row for each value changed.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Tell the news, and write nothing.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the result here, and leave BOOK as it is.")
    ] = None,
) -> None:
    """Play the roster forward. With no length given, those who lag catch up."""
    from offseason_batch.commands import advance

    spans = {"years": years, "months": months, "weeks": weeks, "seasons": seasons, "rooms": rooms, "periods": periods}
    with progress("Advancing") as report:
        news, warnings, _ = advance.advance(
            book, spans, to, who=who or (), package=package, summary=summary, dry_run=dry_run, out=out, progress=report
        )
    warn(warnings)
    say(news)
    if dry_run or out:
        say("\nThis was a dry run: nothing was written." if dry_run else f"\nWrote {out}.")


def undo_command(
    book: WorkbookPath,
    to: Annotated[
        int | None, typer.Option(metavar="N", help="Go back to the end of this year, or other period.")
    ] = None,
    last: Annotated[
        bool, typer.Option("--last", help="Take back the latest change, even an import or a recruit.")
    ] = False,
) -> None:
    """Take back the last run."""
    from offseason_batch.commands import undo
    from offseason_batch.commands.undo_last import undo_last

    say(undo_last(book, to) if last else undo.undo(book, to))


def replay_command(
    book: WorkbookPath,
    start: Annotated[int, typer.Option("--from", metavar="N", help="The year, or other period, that was corrected.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List what would differ, and write nothing.")] = False,
) -> None:
    """Play the past again as corrected, and list what differs."""
    from offseason_batch.commands import replay

    with progress("Replaying") as report:
        news, warnings, _ = replay.replay(book, start, dry_run=dry_run, progress=report)
    warn(warnings)
    say(news)
    if dry_run:
        say("\nThis was a dry run: nothing was written.")


def forecast_command(
    book: WorkbookPath,
    years: Years = None,
    months: Months = None,
    weeks: Weeks = None,
    seasons: Seasons = None,
    rooms: Rooms = None,
    periods: Periods = None,
    runs: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many times to play. More runs give surer figures.")
    ] = 200,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the tables and charts to this workbook.")
    ] = None,
) -> None:
    """Play the roster forward many times on other dice, and change nothing."""
    from offseason_batch.commands.forecast import forecast

    spans = {"years": years, "months": months, "weeks": weeks, "seasons": seasons, "rooms": rooms, "periods": periods}
    with progress("Runs") as report:
        news, warnings = forecast(book, spans, runs, out, report)
    warn(warnings)
    say(news)
    if out:
        say(f"\nWrote {out}.")
