"""The Events sheet, which dates a change of circumstances, and the Memory sheet, by which runs notice undated ones."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from offseason_templates.schema.columns import AnyColumn, Names, optional, required, with_default
from offseason_templates.schema.kinds import ANYTHING, PROSE, TEXT, Choice, Whole
from offseason_templates.schema.period import Period
from offseason_templates.schema.standard import (
    APPLIED,
    CHARACTER_NAMES,
    CHARACTERS,
    ROUTINE_NAMES,
    SETTINGS,
    period_column,
)
from offseason_templates.schema.tables import Table, columns_of

EVENTS = "Events"
MEMORY = "Memory"
EVERYONE = "everyone"
# Joins the names of a row that has several, as in "Odo / Brawl".
NAME_JOINT = " / "
# Begins the Why of an Event that undo made from an edit.
BY_HAND = "edited by hand"


class Verb(StrEnum):
    """What an Event's Column may say in place of a header."""

    GAINS = "Gains"
    LOSES = "Loses"
    ARRIVES = "Arrives"
    LEAVES = "Leaves"
    REMOVED = "Removed"


class Events:
    """The columns that date it, which differ by game, come first."""

    name = required(
        "Name",
        "A character, a Routine, or the word everyone. For another Sheet, give the row's name. If it takes two "
        "names, put a slash between them: Odo / Brawl.",
        TEXT,
        spellings=("Character", "Who"),
        names=Names("character", (ROUTINE_NAMES, CHARACTER_NAMES), open=True),
        width=26,
    )
    column = required(
        "Column",
        "The header of the column that changes, such as Routine or Status. You can also type Arrives, Leaves, "
        "Gains or Loses.",
        TEXT,
        width=18,
    )
    value = optional(
        "Value", "What the cell holds from that date on. Leave this blank to clear the cell.", ANYTHING, width=24
    )
    sheet = with_default(
        "Sheet", "The sheet that the cell is on. Leave this blank for Characters.", TEXT, CHARACTERS, width=14
    )
    why = optional(
        "Why", "Why it happens. Once the Event is played, this goes into the Ledger and into handouts.", PROSE, width=44
    )
    applied = APPLIED


def events_table(period: Period, sheets: Sequence[Table]) -> Table:
    """The Events sheet of a game that has these other sheets."""
    dates: list[AnyColumn] = [period_column(period, f"The change is made at the start of this {period.unit}.")]
    if period.seasons:
        dates.append(
            replace(
                period.season_column, help="The season in which it starts. Leave this blank for the start of the year."
            )
        )
    # The lists of rules may be named too, but would make the dropdown longer than Excel allows.
    offered = (*(table.name for table in sheets if table.key and not table.reference), SETTINGS)
    others = {table.name: table.name for table in sheets if table.key and table.reference}
    sheet = replace(Events.sheet, kind=Choice(offered, others))
    return Table(
        EVENTS,
        "Changes with a date: a new Routine, a death, a teacher or book that arrives or leaves.",
        (*dates, *(sheet if column is Events.sheet else column for column in columns_of(Events))),
        shared=False,
        since=2,
    )


class Memory:
    part = required("Part", "The sheet or the run that this is a record of.", TEXT, width=24)
    piece = required("Piece", "A long record takes several rows.", Whole(1))
    record = optional("Record", "Packed into dots, which Find and Replace cannot spoil.", ANYTHING, width=40)


MEMORY_TABLE = Table(
    MEMORY,
    "Hidden, and best left alone. It is how a run knows what you have edited since the last one.",
    columns_of(Memory),
    shared=False,
    reference=True,
    hidden=True,
    since=2,
)
