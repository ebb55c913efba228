"""The commands for bringing rows in, and sending things out."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from offseason_batch import limits
from offseason_batch.cli.options import WorkbookPath
from offseason_batch.errors import WrongCall
from offseason_batch.reports.terminal import harmless, progress, say, warn
from offseason_templates.schema.game import Recruitment


def import_command(
    book: WorkbookPath,
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help="Tables, stat blocks, a library, Foundry actors or players' plans. Give - for standard input.",
            readable=False,
        ),
    ],
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The sheet for the rows, if their headers do not make it clear.")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite rows that are already there.")] = False,
    add_abilities: Annotated[
        bool,
        typer.Option("--add-abilities", "--add-skills", help="Add unknown Abilities or skills to the game's list."),
    ] = False,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The text's encoding, if it is unusual, such as cp1250 or mac_roman."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what was understood, and write nothing.")] = False,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Import the characters that have no problem, and list the others.")
    ] = False,
) -> None:
    """Add rows from files, or players' plans from their handouts."""
    from offseason_batch.commands import import_file

    options = import_file.Options(sheet, replace, add_abilities, encoding, dry_run, skip_bad)
    news, warnings = import_file.import_files(book, files, options)
    warn(warnings, most=None)
    say(news)


def export_command(
    book: WorkbookPath,
    sheet: Annotated[str, typer.Option(metavar="NAME", help="The sheet to write out.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write to this .csv, .tsv or .xlsx file.")] = None,
) -> None:
    """Write one sheet as CSV, to the screen unless --out is given."""
    from offseason_batch.commands import export

    if out:
        warn(export.export(book, sheet, out))
        say(f"Wrote {out}.")
    else:
        text = export.as_csv(book, sheet)
        sys.stdout.buffer.write((harmless(text) if sys.stdout.isatty() else text).encode())
        sys.stdout.buffer.flush()


def recruit_command(
    book: WorkbookPath,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The new character's name.", show_default=False)] = "",
    packages: Annotated[
        str,
        typer.Option(metavar="TEXT", help="The packages to live through, with semicolons between them."),
    ] = "",
    wealth: Annotated[str | None, typer.Option(metavar="W", help="Ars Magica: Wealthy or Poor.")] = None,
    affinity: Annotated[
        list[str] | None, typer.Option(metavar="ABILITY", help="Ars Magica: an Affinity. May be repeated.")
    ] = None,
    count: Annotated[
        int,
        typer.Option(metavar="N", min=1, max=limits.RECRUITS, help="Make this many, with a number after each name."),
    ] = 1,
    virtues: Annotated[
        str | None, typer.Option(metavar="TEXT", help='Ars Magica: Virtues and Flaws, such as "Warrior; Second Sight".')
    ] = None,
    choices: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT", help='Ars Magica: choices and swaps, such as "Craft: Smith; Brawl=Bows; Hunt=Swim 10".'
        ),
    ] = None,
    loose_years: Annotated[
        int, typer.Option(metavar="N", help="Ars Magica: one or two more years, of 15 XP each.")
    ] = 0,
    xp: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT", help='Ars Magica: where the XP of loose years and Virtues goes, such as "Bows 30; Hunt 15".'
        ),
    ] = None,
    excess_to: Annotated[
        list[str] | None,
        typer.Option(metavar="ABILITY", help="Ars Magica: where XP over the age cap goes. May be repeated."),
    ] = None,
    detail: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="COLUMN=VALUE", help='Fill a cell of Characters, as in "Routine=Guard". May be repeated.'
        ),
    ] = None,
    past_gauntlet: Annotated[
        int | None, typer.Option(metavar="N", help="Make a magus who is this many years past the Gauntlet.")
    ] = None,
    arts: Annotated[
        str | None, typer.Option(metavar="TEXT", help='Make a magus who prefers these Arts, such as "Creo Ignem".')
    ] = None,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A CSV or xlsx file with a recruit on each row.", readable=False)
    ] = None,
) -> None:
    """Build new characters from packages, or magi from a few Arts."""
    from offseason_batch.commands import recruit

    order = Recruitment(
        name=name,
        packages=packages,
        count=count,
        wealth=wealth,
        affinities=tuple(affinity or ()),
        virtues=virtues,
        choices=choices,
        extra_xp=xp,
        loose_years=loose_years,
        excess_to=tuple(excess_to or ()),
        details=tuple(detail or ()),
        past_gauntlet=past_gauntlet,
        arts=arts,
    )
    if table and order != Recruitment(""):
        raise WrongCall("--table takes no NAME and no other option. Give each a column of the table.")
    if not (table or packages or order.is_for_a_magus):
        for_a_magus = "For an Ars Magica magus, give --past-gauntlet and --arts in place of --packages."
        raise WrongCall(f"Give a NAME and --packages, or give --table. {for_a_magus}")
    news, warnings = recruit.recruit(book, table or order)
    warn(warnings)
    say(news)


def share_command(
    book: WorkbookPath,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="The folder to write the handouts in.")],
    player: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this player. May be repeated.")] = None,
) -> None:
    """Write a workbook and a web page for each player, without your secrets."""
    from offseason_batch.commands.share import share

    with progress("Writing handouts") as report:
        news, warnings = share(book, out, player or (), report)
    warn(warnings, most=None)
    say(news)
