"""Playing one run of a forecast, and counting what came of it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from offseason_rules.core.journal import ACTIVE, Change, Journal, NewsItem, Request, Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import Action
from offseason_templates.campaign.play import has_one_stretch, play
from offseason_templates.schema.forecasting import CellKey, Milestone
from offseason_templates.schema.game import Track
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import CHARACTERS, NAME, STATUS


class Complaint(NamedTuple):
    """A warning, or a line of news that tells of wasted time. Its `gist` lacks the figures of the reason after a colon.

    Those differ from run to run, and counting them apart would split one risk into several small ones.
    """

    character: str
    gist: str

    @classmethod
    def of(cls, item: NewsItem) -> "Complaint":
        what, colon, reason = item.text.partition(": ")
        return cls(item.character, what + colon + re.sub(r"\d+", "#", reason))


# A milestone, the first rise of the skill in a cell, or a complaint.
Happening = Milestone | CellKey | Complaint


@dataclass
class Tally:
    """What came of some runs.

    `ends` has, for each run, the period in which each character stopped being active.
    `values` counts the last values of the skills that changed, among those who stayed active.
    `firsts` counts the runs by the date of each Happening.
    `complaints` counts every time that each was made, by its wording.
    """

    ends: list[dict[str, int]] = field(default_factory=list)
    values: Counter[tuple[CellKey, Value]] = field(default_factory=Counter)
    firsts: Counter[tuple[Happening, Date]] = field(default_factory=Counter)
    complaints: Counter[tuple[Complaint, str]] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.ends += other.ends
        self.values.update(other.values)
        self.firsts.update(other.firsts)
        self.complaints.update(other.complaints)


def level_today(campaign: Campaign, track: Track, key: tuple[str, ...]) -> int:
    row = campaign.find(track.table, *key)
    return track.level(campaign, key, row[row.table.by_header[track.column]] if row else None)


class Tallier:
    """Plays a campaign again and again, leaves it as it is, and keeps the `tally`."""

    def __init__(self, campaign: Campaign, milestones: Iterable[Milestone]) -> None:
        self.tally = Tally()
        self._campaign, self._forecasting = campaign, campaign.game.forecasting
        self._skills = campaign.game.skills
        self._watched: dict[CellKey, list[Milestone]] = {}
        for milestone in milestones:
            for cell in milestone.cells:
                self._watched.setdefault(cell, []).append(milestone)
        self._columns = {self._skills.column, *(cell.column for cell in self._watched)}
        self._firsts: dict[Happening, Date] = {}

    def play(self, request: Request) -> None:
        journal = rehearse(self._campaign, request)
        ends: dict[str, int] = {}
        histories: dict[tuple[str, tuple[str, ...], str], list[Change]] = {}
        for change in journal.changes:
            if change.field in self._columns:
                histories.setdefault((change.records, change.key, change.field), []).append(change)
            elif change.field == STATUS.header and change.records == CHARACTERS and change.value != ACTIVE:
                ends.setdefault(change.key[0], change.period)
        self.tally.ends.append(ends)
        self._firsts.clear()
        for cell, history in histories.items():
            self._count_cell(CellKey(*cell), history, is_active=cell[1][0] not in ends)
        self._count_complaints(journal)
        self.tally.firsts.update(self._firsts.items())

    def _count_cell(self, cell: CellKey, history: Sequence[Change], is_active: bool) -> None:
        for milestone in self._watched.get(cell, ()):
            reached = (each for each in history if isinstance(each.value, int) and each.value >= milestone.least)
            self._note_first(milestone, reached)
        track = self._skills
        if (cell.table, cell.column) != (track.table, track.column):
            return
        if is_active:
            self.tally.values[cell, history[-1].value] += 1
        if self._forecasting.follows_next_levels and cell not in self._watched:
            today = level_today(self._campaign, track, cell.key)
            risen = (each for each in history if track.level(self._campaign, each.key, each.value) > today)
            self._note_first(cell, risen)

    def _count_complaints(self, journal: Journal) -> None:
        idle = (item for item in journal.news if item.text.startswith(self._forecasting.idle_news))
        made: dict[Complaint, list[NewsItem]] = {}
        for item in (*journal.warnings, *idle):
            made.setdefault(Complaint.of(item), []).append(item)
        for complaint, items in made.items():
            self._note_first(complaint, items)
            self.tally.complaints.update((complaint, item.text) for item in items)

    def _note_first(self, what: Happening, occasions: Iterable[Change | NewsItem]) -> None:
        if first := next(iter(occasions), None):
            date = self._campaign.end_of(first.period, first.season)
            self._firsts[what] = min(date, self._firsts.get(what, date))


def rehearse(campaign: Campaign, request: Request) -> Journal:
    """The changes, news and warnings that playing would bring, under today's names. The campaign is left as it is."""
    if has_one_stretch(campaign):
        return campaign.game.advance(campaign.loaded, request)
    copy = campaign.copy()
    names = {row: row[NAME] for row in copy.tables[CHARACTERS]}
    played = play(copy, request)
    first_names = {row[NAME]: name for row, name in names.items()}

    def renamed(items: Iterable[NewsItem]) -> list[NewsItem]:
        return [item._replace(character=first_names.get(item.character, item.character)) for item in items]

    journal = Journal(news=renamed(played.news), warnings=renamed(played.warnings))
    for entry in played.entries:
        table, key = entry.row.table.name, tuple(first_names.get(part, part) for part in entry.row.key)
        if entry.action in (Action.NEW_ROW, Action.SET):
            journal.changes.append(Change(entry.period, table, key, entry.header, entry.after, "", season=entry.season))
        elif entry.action is Action.REMOVED and table == CHARACTERS:
            journal.changes.append(Change(entry.period, table, key, STATUS.header, "removed", ""))
    return journal
