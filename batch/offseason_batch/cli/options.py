"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

WorkbookPath = Annotated[Path, typer.Argument(metavar="BOOK", help="The workbook (.xlsx or .xlsm).", readable=False)]
Who = Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this character. May be repeated.")]
Years = Annotated[int | None, typer.Option(metavar="N", help="Play this many years.")]
Months = Annotated[int | None, typer.Option(metavar="N", help="Play this many months, if the game counts months.")]
Weeks = Annotated[int | None, typer.Option(metavar="N", help="Play this many weeks, if the game counts weeks.")]
Seasons = Annotated[int | None, typer.Option(metavar="N", help="Play this many seasons, if the game counts seasons.")]
Rooms = Annotated[int | None, typer.Option(metavar="N", help="Play this many rooms, in LiveHack.")]
Periods = Annotated[
    int | None, typer.Option(metavar="N", help="Play this many of the game's own periods, whatever they are.")
]
