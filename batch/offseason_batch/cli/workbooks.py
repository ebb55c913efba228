"""The commands for making a workbook and keeping it up to date."""

from typing import Annotated

import typer

from offseason_batch.cli.options import WorkbookPath
from offseason_batch.reports.terminal import say
from offseason_templates.games.registry import DEFAULT_GAME, GAMES
from offseason_templates.schema.standard import FORMAT


def new_command(
    book: WorkbookPath,
    game: Annotated[str, typer.Option(metavar="NAME", help=f"One of: {', '.join(GAMES)}.")] = DEFAULT_GAME,
    year: Annotated[
        int | None,
        typer.Option("--year", "--period", metavar="N", help="The last year, or other period, that is over."),
    ] = None,
    seed: Annotated[
        str | None,
        typer.Option(metavar="N", help="Any number or phrase. It decides the dice, and is random if left out."),
    ] = None,
) -> None:
    """Make an empty workbook. It never overwrites a file."""
    from offseason_batch.commands import new

    new.new(book, game, year, seed)
    say(f"Made {book}. Open it and follow its Start sheet.")


def upgrade_command(book: WorkbookPath) -> None:
    """Add the sheets, columns and Settings that the workbook lacks."""
    from offseason_batch.commands import upgrade

    say(upgrade.upgrade(book))


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"Offseason {version('offseason')}, for workbooks up to Format {FORMAT}")
        raise typer.Exit


def common_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version, and stop.")
    ] = False,
) -> None:
    """The options that come before any command. Each acts through its callback."""
