"""Each game's ADVANCE function, which plays the tables that it is given as `offseason advance` plays a file."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from offseason_addin.worksheet.campaigns import (
    MOST_ROWS,
    checked_campaign,
    numbered,
    other_table_names,
    other_tables,
    tables_in_a_formula,
    whole_table,
)
from offseason_addin.worksheet.cells import whole
from offseason_addin.worksheet.declare import Function
from offseason_addin.worksheet.examples import Example
from offseason_addin.worksheet.sheets import blame_ranges
from offseason_rules.core.journal import Request, RuleError, Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import address_of
from offseason_templates.campaign.events import pending_events, start_of
from offseason_templates.campaign.play import Unplayable, play
from offseason_templates.campaign.ranges import Range, range_error
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.game import Game, Track
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import CHARACTERS, NAME, STATUS

MOST_PERIODS = 520
# The characters times the periods that each must live.
MOST_WORK = 2_000
# The whole campaign is checked and loaded again after each date's Events.
MOST_EVENT_DATES = 8

Line = Sequence[Value]
_STATUS = Track(CHARACTERS, STATUS.header)

_HELP = """A table of everyone's skills after more {unit}s, with the same dice as offseason advance.

Type this in an empty corner of your workbook to see {span} ahead:
`={name}({count}, Characters[#All], Skills[#All], {tables})`.

After the first three arguments, give your other tables in any order. A table that you leave out counts as it is in a
new workbook, but without the example skills and packages. Settings holds your date and your Seed. If you leave it out,
the dice are not those of your campaign.

{columns}

One call plays at most {work:,} character-{unit}s, such as 20 characters for {each} {unit}s. Its tables may have
{rows:,} rows in all, and Events on {dates} different dates within those {unit}s.
"""


@dataclass(frozen=True)
class AdvanceTable:
    """The table in which an ADVANCE function answers.

    It has a line for every skill, and one for each other value that changed, among the game's Tracks and `also`.
    The `marks` get such a line too, but they are not amounts and so have no Gain.
    A last column may give the level that a value reaches, under the header `level`, or else a skill's `spare` points.
    """

    game: Game
    level: str | None = None
    spare: AnyColumn | None = None
    also: tuple[Track, ...] = ()
    marks: tuple[Track, ...] = ()

    @property
    def header(self) -> Line:
        header = ["Character", self.game.tables[self.game.skills.table].key[-1].header, "Gain", self.game.skills.column]
        if self.level:
            header.append(self.level)
        if self.spare:
            header.append(self.spare.header)
        return header

    def as_the_command_plays(self, periods: int, **ranges: Range | None) -> list[Line]:
        """The whole table, for ranges that are checked and played just as a file is. They go by their arguments."""
        with blame_ranges(**ranges) as given:
            campaign = checked_campaign(self.game, given)
            end = Date(campaign.now + periods) if periods else campaign.today
            _refuse_too_much(campaign, end)
            others = [*(track for track in self.game.tracks if not track.skills), *self.also]
            return [self.header, *self.lines(campaign, end, others=[*others, *self.marks, _STATUS])]

    def lines(
        self,
        campaign: Campaign,
        end: Date,
        who: Collection[str] | None = None,
        package: str | None = None,
        others: Sequence[Track] = (),
    ) -> Iterator[Line]:
        """Play a checked campaign up to a date. Gives each character's skills, and then the `others` that changed."""
        tracks = [self.game.skills, *others]
        before = {row: dict(row.cells) for table in {each.table for each in tracks} for row in campaign.rows(table)}
        request = Request(end.period, campaign.dice, frozenset(who) if who else None, package, seasons=end.seasons)
        try:
            play(campaign, request, summary=True)
        except Unplayable as error:
            raise range_error(error.problems[0]) from None
        for character in campaign.rows(CHARACTERS):
            for track in tracks:
                for row in sorted(campaign.owned(track.table, character[NAME]), key=lambda row: row.key):
                    was = _value(campaign, track, row, before.get(row, {}).get(track.column))
                    now = _value(campaign, track, row, row.cells.get(track.column))
                    if track.skills or was != now:
                        yield self._line(campaign, track, row, was, now)

    def _line(self, campaign: Campaign, track: Track, row: Row, was: Value, now: Value) -> Line:
        character, subject = address_of(row, track.column)
        gain = now - was if isinstance(now, int) and isinstance(was, int) and track not in self.marks else None
        line: list[Value] = [character, track.label.format(subject), gain, now]
        if self.level:
            line.append(None if gain is None else track.level(campaign, row.key, now))
        if self.spare:
            line.append(row[self.spare] if track.skills else None)
        return line


def advance_function(answer: AdvanceTable, name: str, module: str, columns: str, *examples: Example) -> Function:
    """Declare a game's ADVANCE function. `columns` is the paragraph of its help that explains the answer."""
    game, unit = answer.game, answer.game.period.unit
    named = CHARACTERS, game.skills.table

    def body(
        periods: Annotated[int, whole(f"How many more {unit}s to play.", least=0, most=MOST_PERIODS)],
        characters: Annotated[Range, whole_table(game, CHARACTERS)],
        skills: Annotated[Range, whole_table(game, game.skills.table)],
        *table: Annotated[Range | None, other_tables(game, named)],
    ) -> list[Line]:
        return answer.as_the_command_plays(periods, characters=characters, skills=skills, **numbered(table))

    count = game.period.per_year or 10
    body.__name__, body.__module__ = name, module
    body.__doc__ = _HELP.format(
        name=name,
        unit=unit,
        count=count,
        span="a year" if game.period.per_year else f"{count} {unit}s",
        tables=tables_in_a_formula(game, other_table_names(game, named)),
        columns=columns,
        work=MOST_WORK,
        each=MOST_WORK // 20,
        rows=MOST_ROWS,
        dates=MOST_EVENT_DATES,
    )
    return Function(body, examples, gives_table=True)


def _value(campaign: Campaign, track: Track, row: Row, typed: Value) -> Value:
    """What a cell stands for. A blank is its column's default, or else the level that the Track reads in a blank."""
    if typed is None:
        typed = row.table.defaults[track.column]
    return track.level(campaign, row.key, None) if typed is None else typed


def _refuse_too_much(campaign: Campaign, end: Date) -> None:
    unit = campaign.game.period.unit
    cure = f"Ask for fewer {unit}s, or use offseason advance with --dry-run"
    work = campaign.periods_to_live(campaign.active_characters(), end.period)
    if work > MOST_WORK:
        raise RuleError(f"{work:,} character-{unit}s are more than the limit of {MOST_WORK:,}. {cure}")
    dates = {date for event in pending_events(campaign) if (date := start_of(campaign, event)) < end}
    if len(dates) > MOST_EVENT_DATES:
        raise RuleError(f"Events on {len(dates)} dates are more than the limit of {MOST_EVENT_DATES}. {cure}")
