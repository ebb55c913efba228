"""The commands for deciding what characters do next."""

import dataclasses
import re
from collections.abc import Sequence
from typing import Annotated

import typer

from offseason_batch.cli.options import WorkbookPath
from offseason_batch.errors import WrongCall
from offseason_batch.reports.terminal import say, warn

# Any column of Plans is an option, and only the workbook knows which those are.
TAKES_COLUMNS = {"ignore_unknown_options": True}

_SUBJECT, _AMOUNT = "Subject", "Amount"
_DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what it would give, and write nothing.")]
_Replace = Annotated[bool, typer.Option("--replace", help="Correct a row that differs from this only in a number.")]


def plan_command(
    book: WorkbookPath,
    who: Annotated[str, typer.Argument(metavar="WHO", help='A character, a Routine, or several: "Ada; Odo".')],
    activity: Annotated[
        str, typer.Argument(metavar="ACTIVITY", help="An Activity from the dropdown on Plans, such as reading.")
    ],
    cells: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SUBJECT] [--COLUMN VALUE]...",
            help="The Subject, and other cells of Plans, as in --source Humours --until 4.",
        ),
    ] = None,
    replace: _Replace = False,
    dry_run: _DryRun = False,
) -> None:
    """Add a plan, and say what it would give. With no date, it is for the coming season or period."""
    from offseason_batch.commands import plan

    words, typed = _split(cells or ())
    if len(words) > 1:
        raise WrongCall(f'"{words[1]}" is one word too many. Put a name with spaces in quotation marks.')
    if words:
        _refuse_twice(_SUBJECT, typed)
        typed[_SUBJECT] = words[0]
    news, warnings = plan.plan(book, [who], activity, typed, replace=replace, dry_run=dry_run)
    warn(warnings, most=None)
    say(news)


def award_command(
    book: WorkbookPath,
    who: Annotated[list[str], typer.Option(metavar="NAME", help="A character or a Routine. May be repeated.")],
    awards: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SUBJECT] [AMOUNT]... [--COLUMN VALUE]...", help="What is awarded, such as: Brawl 3 Awareness 2."
        ),
    ] = None,
    replace: _Replace = False,
    dry_run: _DryRun = False,
) -> None:
    """Give several characters the same award after a game."""
    from offseason_batch.commands import plan

    words, shared = _split(awards or ())
    rows: list[dict[str, str]] = []
    for word in (part for each in words for part in re.split(r"\s*=\s*(?=\d+$)", each)):
        header = _AMOUNT if re.fullmatch(r"[-+]?[\d.,]+", word) else _SUBJECT
        _refuse_twice(header, shared)
        if not rows or header == _SUBJECT or header in rows[-1]:
            rows.append({})
        rows[-1][header] = word
    news, warnings = plan.award(book, who, [row | shared for row in rows or [{}]], replace=replace, dry_run=dry_run)
    warn(warnings, most=None)
    say(news)


def options_command(
    book: WorkbookPath,
    who: Annotated[str, typer.Option(metavar="NAME", help="The character.")],
    subject: Annotated[
        str | None, typer.Option(metavar="NAME", help="List only the ways to gain in this subject.")
    ] = None,
    score: Annotated[int | None, typer.Option(metavar="N", help="Find the fastest way to this score.")] = None,
    write: Annotated[bool, typer.Option("--plan", help="Write that way, or the best option, on Plans.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="Do not cut a long list short.")] = False,
) -> None:
    """List what a character could do next, best first. With --score, find their fastest way to it."""
    from offseason_batch.commands.options import options

    _, news, warnings = options(book, who, subject, score, write)
    warn(warnings, most=None)
    say(dataclasses.replace(news, most_lines=None) if everything else news)


def _split(arguments: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """The bare words, and the cells given as --column value. An option with no value, such as --equipped, says yes."""
    words, waiting = [], None
    cells: dict[str, str] = {}
    for argument in arguments:
        if argument.startswith("--"):
            name, has_value, value = argument.removeprefix("--").partition("=")
            header = name.replace("-", " ").title()
            _refuse_twice(header, cells)
            cells[header] = value if has_value else "yes"
            waiting = None if has_value else header
        elif waiting:
            cells[waiting], waiting = argument, None
        else:
            words.append(argument)
    return words, cells


def _refuse_twice(header: str, cells: dict[str, str]) -> None:
    if header in cells:
        raise WrongCall(f"{header} is given twice.")
