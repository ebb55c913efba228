"""Recruiting from packages of steps: each recruit lives through them by the game's own rules, before they join."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from offseason_rules.core.dice import Dice
from offseason_rules.core.journal import Request, RuleError
from offseason_rules.core.names import fold, nearest, split_list, unknown
from offseason_rules.core.packages import Package, package_named
from offseason_rules.core.wording import counted, first_to_last
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import Recorder
from offseason_templates.campaign.events import as_it_stands
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.campaign.spelling import speller
from offseason_templates.games.common.packages import BEGAN, PackageSheet, steps_by_package
from offseason_templates.games.common.recruits import detail_column, free_names, model_row, split_detail
from offseason_templates.schema.columns import AnyColumn, Column
from offseason_templates.schema.game import Recruitment
from offseason_templates.schema.standard import CHARACTERS, NAME, NOTES, PACKAGES, STATUS, UPDATED
from offseason_templates.schema.tables import Cells, Table

# The limits of one order: the periods of a career, and those of all its recruits together.
LONGEST_CAREER = 2_600
MOST_PERIODS = 260_000

_DECIDED_BY = {NAME.header: "NAME", UPDATED.header: "the date in Settings", BEGAN.header: "a run"}
_REPEATED = re.compile(r"(.+?)\s*[x×*]\s*(\d{1,6})", re.IGNORECASE)


class ScoreKind(NamedTuple):
    """Where a kind of score is kept, such as a skill's. `cell_for` gives the cell's value for a score."""

    table: Table
    column: AnyColumn
    cell_for: Callable[[Campaign, int], int] = lambda campaign, score: score


class Stint(NamedTuple):
    """One package of a career, lived so many times running."""

    package: Package[Any]
    times: int

    @property
    def periods(self) -> int:
        return self.package.length * self.times

    def __str__(self) -> str:
        return self.package.name if self.times == 1 else f"{self.package.name} x{self.times}"


@dataclass(frozen=True)
class Recruiter:
    """For Game.recruit. `scores` are what --set can give a start in, besides the columns of Characters.

    `opens` gives the scores, by subject, that a step cannot raise unless the character has them. They start at 0.
    `stand_ins` has the Setting that fills each required column for which there is no --set.
    `dated` are columns of Characters that hold a period, which would be one of the past's own calendar.
    `prepare` adds to the past whatever so many periods need.
    """

    packages: PackageSheet[Any]
    scores: tuple[ScoreKind, ...]
    opens: Callable[[Campaign, Row], Iterable[tuple[ScoreKind, str]]] = lambda campaign, step: ()
    stand_ins: Mapping[AnyColumn, Column[int]] = field(default_factory=dict)
    dated: tuple[AnyColumn, ...] = ()
    prepare: Callable[[Campaign, int], None] = lambda past, periods: None

    def __call__(self, campaign: Campaign, order: Recruitment) -> list[str]:
        """Add the recruits to the campaign, and return the lines to print."""
        if order != Recruitment(order.name, order.packages, order.count, details=order.details):
            raise RuleError(f"a recruit for {campaign.game.title} takes only --packages, --count and --set")
        model, start = self._read_details(campaign, order)
        remarks = self._fill_in(campaign, model)
        here = as_it_stands(campaign)
        career = self._read_career(here, order)
        names = free_names(campaign, model[NAME], order.count)
        past = _past(here, career)
        periods = sum(stint.periods for stint in career)
        self.prepare(past, periods)
        for name in names:
            past.add(
                past.new_row(CHARACTERS, {**model.cells, NAME.header: name, UPDATED.header: 0, STATUS.header: None})
            )
            for (score, subject), value in start.items():
                _open(past, name, score, subject, value)
        remarks += self._live(past, names, career)
        written = "; ".join(map(str, career))
        model[NOTES] = "\n".join(filter(None, (f"Career: {written}", model[NOTES])))
        rows = [self._enlist(campaign, past, name, model) for name in names]
        who = first_to_last(names)
        span = counted(periods, campaign.game.period.unit)
        lines = [f"Recruited {who}, after {span} of training.", "", campaign.game.stat_block(campaign, rows[0])]
        return [*lines, "", *remarks] if remarks else lines

    def _read_details(self, campaign: Campaign, order: Recruitment) -> tuple[Row, dict[tuple[ScoreKind, str], int]]:
        """The cells of Characters that the recruits share, and the scores with which they start."""
        cells: dict[AnyColumn, str] = {}
        start = {}
        for typed, text in map(split_detail, order.details):
            is_column = campaign.game.tables[CHARACTERS].match({0: typed})
            if not is_column and (found := self.score_named(campaign, typed)):
                score, subject = found
                try:
                    value = score.column.kind.read(text) if text.strip() else None
                except RuleError as error:
                    raise RuleError(f"{subject} {error}") from None
                if value is not None:
                    start[found] = score.cell_for(campaign, int(value))
            elif not is_column and (slip := nearest(typed, self._subjects(campaign))):
                raise RuleError(unknown("column or skill", typed, slip))
            else:
                cure = "Name a column of Characters, or a skill from the Skill List."
                cells[detail_column(campaign, typed, _DECIDED_BY, cure)] = text
        return model_row(campaign, order.name, cells), start

    def score_named(self, campaign: Campaign, text: str) -> tuple[ScoreKind, str] | None:
        """The kind of score that has this name, and its proper spelling."""
        for score in self.scores:
            names = score.table.key[1].names
            assert names is not None
            try:
                return score, speller(campaign, names)(text)
            except RuleError:
                continue
        return None

    def _subjects(self, campaign: Campaign) -> list[str]:
        lists = (names.offers[0].table for score in self.scores if (names := score.table.key[1].names))
        return [row.key[0] for table in lists for row in campaign.rows(table)]

    def _fill_in(self, campaign: Campaign, model: Row) -> list[str]:
        """Fill the required cells that the order left out, and say so."""
        remarks = []
        for column, setting in self.stand_ins.items():
            if column not in model:
                model[column] = value = campaign.setting(setting)
                cure = f'To choose it, give --set "{column.header}=N".'
                remarks.append(f"{column.header} is {value}, from {setting.header} in Settings. {cure}")
        return remarks

    def _read_career(self, campaign: Campaign, order: Recruitment) -> list[Stint]:
        packages = self.packages.load(campaign)
        career = []
        # A package's own name may hold a comma, or end as a repeat does.
        for part in filter(str.strip, order.packages.split(";")):
            for text in [part] if fold(part) in packages else split_list(part):
                repeated = None if fold(text) in packages else _REPEATED.fullmatch(text)
                name, times = (repeated[1], int(repeated[2])) if repeated else (text, 1)
                if times < 1:
                    raise RuleError(f'"{text}" would take no time. Leave it out.')
                career.append(Stint(package_named(packages, name), times))
        if not career:
            raise RuleError('a recruit needs at least one package, as in --packages "Town Guard x2"')
        periods, unit = sum(stint.periods for stint in career), self.packages.period.unit
        if periods > LONGEST_CAREER:
            raise RuleError(f"a career of {periods:,} {unit}s is past the limit of {LONGEST_CAREER:,}")
        if periods * order.count > MOST_PERIODS:
            work = f"{periods * order.count:,} character-{unit}s"
            raise RuleError(f"{work} is past the limit of {MOST_PERIODS:,}. Recruit fewer at a time.")
        return career

    def _live(self, past: Campaign, names: Sequence[str], career: Sequence[Stint]) -> list[str]:
        """Play the career for each recruit alone, so that none depends on how many there are. Returns its news."""
        game, recorder, recruits = past.game, Recorder(past, 1, summary=True), set(names)
        # The past has a calendar of its own, so it must not use up the dice of the campaign's periods.
        dice, end = Dice(f"{past.dice.seed}\x1fbefore joining"), 0
        befallen: dict[str, set[str]] = {}
        for stint in career:
            for step in steps_by_package(past)[fold(stint.package.name)]:
                for score, subject in list(self.opens(past, step)):
                    for name in names:
                        _open(past, name, score, subject, 0)
            end += stint.periods
            # The package was checked against the whole campaign, since it may name an item that the past lacks.
            world = replace(game.load(past), packages={fold(stint.package.name): stint.package})
            teachers = [each for each in world.characters if each.name not in recruits]
            for recruit in (each for each in world.characters if each.name in recruits):
                request = Request(end, dice, frozenset([recruit.name]), stint.package.name)
                journal = game.advance(replace(world, characters=(recruit, *teachers)), request)
                for change in {(each.records, each.key, each.field): each for each in journal.changes}.values():
                    recorder.change(change)
                for item in (*journal.warnings, *journal.news):
                    if item.character == recruit.name:
                        befallen.setdefault(item.text, set()).add(recruit.name)
        return [f"In training, {_some(whom)} {text}." for text, whom in befallen.items()]

    def _enlist(self, campaign: Campaign, past: Campaign, name: str, model: Row) -> Row:
        """Add a recruit's rows, as their past has left them."""
        (lived,) = past.owned(CHARACTERS, name)
        unlived: tuple[AnyColumn, ...] = (STATUS, NOTES, BEGAN, *self.dated)
        as_ordered = {column.header: model.get(column) for column in unlived}
        cells = {**lived.cells, **as_ordered, UPDATED.header: campaign.now}
        character = campaign.add(campaign.new_row(CHARACTERS, cells, Place(name)))
        for table in campaign.game.sheets:
            if table.owner and table.name != CHARACTERS:
                for row in sorted(past.owned(table.name, name), key=lambda row: row.identity):
                    campaign.add(campaign.new_row(table.name, row.cells, Place(name)))
        return character


def _some(names: set[str]) -> str:
    return min(names) if len(names) == 1 else f"{len(names)} of them"


def _open(past: Campaign, name: str, score: ScoreKind, subject: str, value: int) -> None:
    """Give a character a row for a subject, unless they have one."""
    if not past.find(score.table.name, name, subject):
        owner, named = score.table.key
        cells: Cells = {owner: name, named: subject, score.column: value}
        past.add(past.new_row(score.table.name, cells))


def _past(campaign: Campaign, career: Sequence[Stint]) -> Campaign:
    """A copy with the rules and the sources of learning. It has nothing dated, and no character but the teachers."""
    steps = [row for stint in career for row in steps_by_package(campaign)[fold(stint.package.name)]]
    named = {fold(str(value)) for row in steps for value in row.cells.values()}
    # A character's row on a sheet of teachers takes its figures from them, so they must be there too.
    unowned = (table for table in campaign.game.sheets if table.key and not table.owner)
    named |= {fold(row.key[0]) for table in unowned for row in campaign.rows(table.name)}
    past = Campaign(campaign.game)
    for table in campaign.game.tables.values():
        if campaign.game.period.name not in table.by_header and not table.hidden:
            rows = dict.fromkeys(steps) if table.name == PACKAGES else campaign.rows(table.name)
            past.tables[table.name] = [row.copy() for row in rows if not table.owner or fold(row.owner or "") in named]
    return past
