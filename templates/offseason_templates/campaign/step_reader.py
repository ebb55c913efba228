"""Reading the steps of a preview from what the rules recorded."""

from collections.abc import Mapping
from functools import partial

from offseason_rules.core.journal import Change, Doing, Journal, Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.steps import Rise, Step
from offseason_templates.schema.standard import CHARACTERS, UPDATED


class StepReader:
    """Turns the Journals of a preview into steps. Doings for one purpose at one date make one step."""

    def __init__(self) -> None:
        self._steps: dict[tuple[object, ...], Step] = {}
        self.lived: set[tuple[str, int]] = set()
        self._wanted: set[tuple[object, ...]] = set()
        self._first_roll: dict[str, tuple[int, str | None]] = {}

    def steps(self) -> list[Step]:
        return [step for key, step in self._steps.items() if key in self._wanted]

    def read(self, campaign: Campaign, journal: Journal, names: Mapping[str, str] | None = None) -> None:
        """Add the steps of one Journal.

        `campaign` is as it stood before the Journal's changes. `names` gives the name to use for a character.
        """
        befores = _values_before(campaign, journal.changes)
        for name, period in ((each.key[0], each.period) for each in journal.changes if each.field == UPDATED.header):
            self.lived.add((names.get(name, name) if names else name, period))
        for doing in journal.doings or ():
            plan = None if doing.plan is None else campaign.ticketed(doing.plan)
            name = names.get(doing.character, doing.character) if names else doing.character
            purpose = doing.activity, doing.subject, doing.source
            key = name, doing.period, doing.season, plan, *purpose
            if key not in self._steps:
                self._steps[key] = Step(name, doing.period, doing.season, *purpose, plan)
            step, date = self._steps[key], (doing.period, doing.season)
            step.follows_dice = self._first_roll.get(name, date) != date
            step.takes_time |= doing.takes_time
            # A game may play one task in two parts, of which only one can change anything.
            if doing.takes_time and (doing.changes or not step.times):
                step.times += 1
            step.news += [item.text for item in doing.news]
            step.troubles += [item.text for item in doing.warnings]
            if doing.refusal:
                step.troubles.append(doing.refusal)
                step.is_refused = True
            if doing.is_left_to_dice:
                step.is_left_to_dice, step.odds = True, doing.odds
                if doing.takes_time or doing.odds:
                    self._first_roll.setdefault(name, date)
            is_news = _add_changes(campaign, step, doing, befores)
            # Upkeep, such as aging, is left out unless there is something to tell of it.
            if plan or doing.takes_time or is_news or step.odds or step.troubles or step.news:
                self._wanted.add(key)


def _values_before(campaign: Campaign, changes: list[Change]) -> dict[int, Value]:
    """What each change replaces, by the identity of the change."""
    latest: dict[tuple[str, tuple[str, ...], str], Value] = {}
    befores = {}
    for change in changes:
        cell = change.records, change.key, change.field
        if cell not in latest:
            table = campaign.game.tables[change.records]
            row = campaign.find(table.name, *change.key)
            latest[cell] = row[table.by_header[change.field]] if row else table.defaults[change.field]
        befores[id(change)], latest[cell] = latest[cell], change.value
    return befores


def _add_changes(campaign: Campaign, step: Step, doing: Doing, befores: dict[int, Value]) -> bool:
    """Add what a doing changed to its step, and say whether any of it is a value that the game tracks."""
    tracks = campaign.game.tracks_by_cell
    scored_sheets = {CHARACTERS, *(table for table, _ in tracks)}
    tracked_rows = {(each.records, each.key) for each in doing.changes if (each.records, each.field) in tracks}
    progress: dict[str, str] = {}
    for change in doing.changes:
        before, after = befores[id(change)], change.value
        subject = " ".join(filter(None, change.key[1:] if change.key[0] == doing.character else change.key))
        if track := tracks.get((change.records, change.field)):
            level, was, now = partial(track.level, campaign, change.key), int(before or 0), int(after or 0)
            _add_rise(step, Rise(subject, change.field, was, now, (level(was), level(now))))
        elif change.records not in scored_sheets:
            # A row that only notes the date, such as that of reading a book, is no gain.
            if change.field != campaign.game.period.name and not _is_told(progress, subject, change.why):
                progress[subject] = change.why if subject in change.why else f"{subject}: {change.why}"
        # A level that is bought empties the XP beside it, which is no loss.
        elif isinstance(before, int) and isinstance(after, int) and (change.records, change.key) not in tracked_rows:
            _add_rise(step, Rise(subject, change.field, before, after))
    step.progress += progress.values()
    return bool(tracked_rows)


def _is_told(progress: dict[str, str], subject: str, why: str) -> bool:
    """Whether the same working has been given for this subject, as it has for a spell whose draft was finished."""
    working = why.rpartition(": ")[2]
    return any(other != subject and subject in told and told.endswith(working) for other, told in progress.items())


def _add_rise(step: Step, rise: Rise) -> None:
    for at, earlier in enumerate(step.rises):
        if earlier[:2] == rise[:2]:
            scores = (earlier.scores[0], rise.scores[1]) if earlier.scores and rise.scores else None
            step.rises[at] = earlier._replace(after=earlier.after + rise.amount, scores=scores)
            return
    step.rises.append(rise)
