"""What a page shows of a character for whom its player may plan."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from offseason_batch.reports.history import in_words
from offseason_batch.reports.scores import scores_of
from offseason_batch.sharing.page.company import news_dates, news_start, stat_block, summary_of
from offseason_batch.sharing.page.played_ahead import GridCell, PlayedAhead, Turn
from offseason_rules.core.journal import ACTIVE, RuleError
from offseason_rules.core.names import fold
from offseason_rules.core.wording import capitalised
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.options.choices import Choices
from offseason_templates.campaign.options.menu import Menu, Way
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.steps import Rise, Step, percent
from offseason_templates.schema.standard import ACTIVITY, NAME, NOTES, PLAYER, ROUTINE, STATUS, UPDATED
from offseason_templates.schema.tables import Record, by_header

_BEST_WAYS = 4
# News that only says that there is none.
_NO_NEWS = "no gain"
# A line of the stat block that is no longer than this is shown beside the scores.
_LONGEST_FACT = 72
_SHOWN_ELSEWHERE = {column.header for column in (NAME, NOTES, PLAYER, ROUTINE, STATUS, UPDATED)}


class ScoreNews(NamedTuple):
    subject: str
    text: str
    is_loss: bool


class ScoreLine(NamedTuple):
    """A skill and its score.

    `way` is how far along it is toward the next score, from 0 to 1, in a game that gathers points.
    """

    subject: str
    score: int
    remark: str
    to_next: str
    way: float | None
    has_risen: bool


class Pick(NamedTuple):
    """A plan that can be picked. `cells` are those that it has beside its date and Character."""

    subject: str
    how: str
    gain: str
    cells: Record


class WhatNext(NamedTuple):
    """What a character could do in their next turn.

    `known` and `new` have the picks for each subject. `closed` are teachers and books, with why they are no use.
    """

    best: list[Pick]
    known: dict[str, list[Pick]]
    new: dict[str, list[Pick]]
    closed: list[tuple[str, str]]
    is_brief: bool


class OwnCharacter(NamedTuple):
    """All that the page shows of one of the player's characters.

    `moves` are changes of score, and `progress` is what was gained short of one. `turns` is empty if inactive.
    """

    name: str
    is_kept: bool
    summary: list[str]
    news_dates: str
    moves: list[ScoreNews]
    progress: list[ScoreNews]
    news: list[str]
    scores: dict[str, list[ScoreLine]]
    facts: list[tuple[str, str]]
    stat_block: list[tuple[str, str]]
    turns: list[Turn]
    next: WhatNext | None
    grid: list[GridCell]
    rests_on_a_secret: bool
    history: list[tuple[str, list[str]]]


def own_character(campaign: Campaign, row: Row, ahead: PlayedAhead, past: Sequence[Step]) -> OwnCharacter:
    """Gather one character's section of the page. `past` are the character's own steps, in the order of time."""
    choices, menu, lines = campaign.game.choices(campaign, row), ahead.menus.get(row[NAME]), stat_block(campaign, row)
    news_from = news_start(campaign, row[NAME])
    recent = [step for step in past if step.period >= news_from]
    moves, progress = _changes(campaign, recent)
    scores = _scores(choices, menu, {change.subject for change in moves if not change.is_loss})
    summary, label = summary_of(campaign, row), campaign.game.period.label
    elsewhere = {*_SHOWN_ELSEWHERE, campaign.game.skills.table}
    by_date = groupby(reversed(past), key=lambda step: label(step.period, step.season))
    return OwnCharacter(
        name=row[NAME],
        is_kept=PLAYER not in row,
        summary=summary,
        news_dates=news_dates(campaign, news_from),
        moves=moves,
        progress=progress,
        news=list(dict.fromkeys(text for step in recent for text in _news_of(step))),
        scores=scores,
        facts=[
            (name, text)
            for name, text in lines
            if len(text) <= _LONGEST_FACT and name not in elsewhere and f"{name} {text}" not in summary
        ],
        stat_block=lines,
        turns=ahead.turns(row) if row[STATUS] == ACTIVE else [],
        next=_next(choices, menu, ahead) if menu else None,
        grid=ahead.grid(choices),
        rests_on_a_secret=ahead.rests_on_a_secret(row),
        history=[(date, [in_words(step) for step in steps][::-1]) for date, steps in by_date],
    )


def _news_of(step: Step) -> Iterator[str]:
    for text in (*step.news, *step.troubles):
        if text != _NO_NEWS:
            yield capitalised(text)


def _changes(campaign: Campaign, steps: Sequence[Step]) -> tuple[list[ScoreNews], list[ScoreNews]]:
    """The scores that these steps moved, and what they gained in the subjects whose scores stayed."""
    by_value: dict[tuple[str, str], list[Rise]] = {}
    for rise in (rise for step in steps for rise in step.rises):
        by_value.setdefault((rise.subject, rise.column), []).append(rise)
    tracks = {track.column: track for track in campaign.game.tracks}
    moves, progress = [], []
    for (subject, column), rises in by_value.items():
        track, first, last = tracks.get(column), rises[0].scores, rises[-1].scores
        if track and first and last and first[0] != last[1]:
            is_loss = (last[1] > first[0]) == track.higher_is_worse
            moves.append(ScoreNews(subject or track.label.format(column), f"{first[0]} → {last[1]}", is_loss))
        elif amount := sum(rise.amount for rise in rises):
            is_loss = (amount > 0) == bool(track and track.higher_is_worse)
            progress.append(ScoreNews(subject, f"{amount:+} {column}", is_loss))
    moved = {change.subject for change in moves}
    return moves, [change for change in progress if change.subject not in moved]


def _scores(choices: Choices, menu: Menu | None, risen: set[str]) -> dict[str, list[ScoreLine]]:
    """The character's skills under their headings, each in alphabetical order."""
    rolls = {choice.subject: step.odds for choice, step in reversed(menu.ways if menu else ()) if step.odds}
    grouped: dict[str, list[ScoreLine]] = {}
    plain: dict[str, list[ScoreLine]] = {}
    sheet = choices.campaign.game.skills.table
    for subject, score in scores_of(choices.campaign, choices.name).items():
        to_next, way = "", None
        if choices.unit:
            # At the top of a game's table there is no next score.
            with suppress(RuleError):
                total, start, end = choices.total(subject), *(choices.total_for(subject, score + up) for up in (0, 1))
                to_next, way = f"{end - total} {choices.unit} to {score + 1}", (total - start) / max(end - start, 1)
        elif odds := rolls.get(subject):
            to_next = f"{percent(odds.of_gain)} to reach {score + 1}"
        heading = choices.group_of(subject)
        group = grouped.setdefault(heading, []) if heading else plain.setdefault(sheet, [])
        group.append(ScoreLine(subject, score, choices.remark_on(subject), to_next, way, subject in risen))
    return {heading: sorted(own, key=lambda each: fold(each.subject)) for heading, own in (grouped | plain).items()}


def _next(choices: Choices, menu: Menu, ahead: PlayedAhead) -> WhatNext:
    campaign = choices.campaign
    sheets = {track.table for track in campaign.game.tracks}
    held = {part for sheet in sheets for row in campaign.owned(sheet, choices.name) for part in row.key[1:]}
    held |= {track.column for track in campaign.game.tracks}
    known: dict[str, list[Pick]] = {}
    new: dict[str, list[Pick]] = {}
    for way in menu.ways:
        subject = way.choice.subject
        (known if subject in held else new).setdefault(subject, []).append(_pick(choices, way, ahead))
    best = [picks[0] for picks in (*known.values(), *new.values())][:_BEST_WAYS]
    usable = {(way.choice.subject, way.choice.source) for way in menu.ways}
    # Someone who can teach a subject need not also be listed as unable to train it.
    closed = [(step.what, _reason(step)) for each, step in menu.closed if (each.subject, each.source) not in usable]
    return WhatNext(best, _in_order(known), _in_order(new), closed, menu.is_brief)


def _reason(step: Step) -> str:
    """Why a step fails, without what the rules would have the character do in its place."""
    return step.troubles[0].partition(", so ")[0]


def _in_order(picks: dict[str, list[Pick]]) -> dict[str, list[Pick]]:
    return {subject: picks[subject] for subject in sorted(picks, key=fold)}


def _pick(choices: Choices, way: Way, ahead: PlayedAhead) -> Pick:
    choice, step = way
    cells = by_header({ACTIVITY: choice.activity, **choice.cells})
    told = replace(step, progress=[]).gain
    gain = "; ".join(part.removeprefix(f"{choice.subject} ") for part in told.split("; "))
    if choices.length and choice.periods > 1:
        cells[choices.length.header] = choice.periods
        gain += f", after {choice.periods} {choices.length.header.lower()}"
    gain += ahead.condition_on(choices, choice.source)
    # Where no teacher or book tells two picks apart, another cell does, such as the feature that is crafted.
    detail = [str(cell) for cell in choice.cells.values() if cell and cell != choice.subject]
    how = f" from {choice.source}" if choice.source else "".join(f": {each}" for each in detail)
    how = choice.activity.capitalize() + how
    return Pick(choice.subject, how, gain, {header: cell for header, cell in cells.items() if cell is not None})
