"""Telling what a run did, on a screen or so."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from offseason_batch.workbook.ledger import LedgerLine
from offseason_rules.core.journal import NewsItem, Value
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import Action, Entry, address_of
from offseason_templates.campaign.event_effects import shown
from offseason_templates.campaign.events import as_it_stands
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.game import Track
from offseason_templates.schema.period import Date, Period
from offseason_templates.schema.standard import CHARACTERS, FORMAT, NAME, SEED, SETTINGS

MOST_LINES = 40
MOST_NAMES = 12


class Section(NamedTuple):
    heading: str
    lines: list[str]


@dataclass(frozen=True)
class News:
    """What a command has to tell.

    `sections` hold everything. As text, a long section is cut short.

    The News report keeps what `is_of_a_run` until the next run, and puts the `gravest` lines at its top.
    """

    headline: str
    sections: tuple[Section, ...] = ()
    most_lines: int | None = MOST_LINES
    is_of_a_run: bool = False
    gravest: Sequence[str] = ()

    def with_upgrade(self, upgraded: list[str]) -> "News":
        """This news, and then what `Workbook.save` added to an older workbook, if anything."""
        section = Section(f"The workbook was also upgraded to Format {FORMAT}", upgraded)
        return replace(self, sections=(*self.sections, section)) if upgraded else self

    def __str__(self) -> str:
        lines = [self.headline]
        for heading, told in self.sections:
            if told:
                lines += ["", heading, *(f"  {line}" for line in told[: self.most_lines])]
            if self.most_lines and len(told) > self.most_lines:
                lines.append(f"  … and {len(told) - self.most_lines:,} more")
        return "\n".join(lines)


class Report(NamedTuple):
    news: News
    warnings: list[Problem]


def name_order(name: str) -> list[str]:
    """A key that sorts names as a reader expects, with Guard 2 before Guard 10."""
    return [part.zfill(12) if part.isdecimal() else part for part in re.split(r"(\d+)", fold(name))]


def some_of(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_NAMES:,} more" if len(names) > MOST_NAMES else ""
    return ", ".join(names[:MOST_NAMES]) + more


def score_news(campaign: Campaign, entries: Iterable[Entry]) -> tuple[Section, Section]:
    """Who gained and who lost a score, from the first of these entries to the last."""
    tracks = campaign.game.tracks_by_cell
    spans: dict[tuple[int, str], tuple[Track, Row, Value, Value]] = {}
    for entry in entries:
        if track := tracks.get((entry.row.table.name, entry.header)):
            key = id(entry.row), entry.header
            spans[key] = track, entry.row, spans[key][2] if key in spans else entry.before, entry.after
    gains: dict[str, list[str]] = {}
    losses: dict[str, list[str]] = {}
    for track, row, before, after in spans.values():
        key_now = row.key
        was, now = track.level(campaign, key_now, before), track.level(campaign, key_now, after)
        if was != now:
            character, subject = address_of(row, track.column)
            told = losses if (now > was) == track.higher_is_worse else gains
            told.setdefault(character or row.table.name, []).append(f"{track.label.format(subject)} {was} → {now}")
    return _by_name("Gains", gains), _by_name("Losses", losses)


def _by_name(heading: str, told: dict[str, list[str]]) -> Section:
    return Section(heading, [f"{name}: {', '.join(told[name])}" for name in sorted(told, key=name_order)])


def event_lines(events: Iterable[NewsItem], period: Period, leading: Iterable[str] = ()) -> list[str]:
    """One line for each thing that happened, to whomever and however often. News of those `leading` comes first."""
    when: dict[tuple[str, str], list[NewsItem]] = {}
    for event in events:
        when.setdefault((event.text, event.character), []).append(event)
    who: dict[tuple[str, str], list[str]] = {}
    for (text, character), items in when.items():
        dates = _dates(items, period)
        who.setdefault((text, dates), []).append(character)
    first = set(leading)
    in_order = sorted(who.items(), key=lambda item: first.isdisjoint(item[1]))
    return [f"{some_of(sorted(names, key=name_order))}: {text} ({dates})" for (text, dates), names in in_order]


def _dates(items: Sequence[NewsItem], period: Period) -> str:
    labels = list(dict.fromkeys(period.label(item.period, item.season) for item in sorted(items, key=_period_of)))
    periods = sorted({item.period for item in items})
    span = period.span(periods[0], periods[-1])
    if len(labels) <= 3 and any(item.season for item in items):
        return ", ".join(labels)
    if periods[-1] - periods[0] < len(periods):
        return span
    return ", ".join(labels) if len(labels) <= 3 else f"{len(labels)} times in {span}"


def _period_of(item: NewsItem) -> int:
    return item.period


def edit_lines(edits: Iterable[LedgerLine]) -> list[str]:
    """One line for each edit by hand. The rows of a character who was removed go without saying."""
    edits = list(edits)
    removed = [each for each in edits if each.cell.action is Action.REMOVED]
    gone = {each.address.character for each in removed if each.cell.table.name == CHARACTERS}
    lines = []
    for edit in edits:
        table, header, action, _ = edit.cell
        name = " / ".join(part for part in edit.address if part and part != header)
        if action is Action.RENAMED:
            lines.append(f"{edit.before}: renamed {edit.after}")
        elif action is Action.ADDED:
            lines.append(f"{name}: added to {table.name}")
        elif action is Action.SET and table.name == SETTINGS and name == SEED.header:
            lines.append(f"{name}: changed")
        elif action is Action.SET:
            lines.append(f"{name}: {header} {shown(edit.before)} → {shown(edit.after)}")
        elif table.name == CHARACTERS or (table.key and edit.address.character not in gone):
            lines.append(f"{name}: removed from {table.name}")
    return lines


def behind_by_date(campaign: Campaign) -> dict[Date, list[Row]]:
    """The active characters who have yet to catch up, by the date that they have reached, earliest first."""
    behind: dict[Date, list[Row]] = {}
    today = campaign.today
    for row in as_it_stands(campaign).active_characters():
        if (reached := campaign.reached(row)) < today:
            behind.setdefault(reached, []).append(row)
    return dict(sorted(behind.items()))


def laggards(campaign: Campaign) -> Section:
    lines = [
        f"at {campaign.label(date)}: {some_of(sorted((row[NAME] for row in rows), key=name_order))}"
        for date, rows in behind_by_date(campaign).items()
    ]
    if campaign.game.has_whole_packages:
        return Section("Still behind (anyone on a package waits for all its years)", lines)
    return Section("Still behind", lines)
