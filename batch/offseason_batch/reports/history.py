"""What each character did and gained in each period or season, from the Ledger's lines.

The result is in the Steps that a preview gives for the future, so that one reader serves for both.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from offseason_batch.workbook.ledger import SUMMARY, LedgerLine
from offseason_rules.core.journal import RuleError, Value
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.deeds import BETWEEN_DEEDS, CLOSING_HEADERS, read_deeds
from offseason_templates.campaign.entries import Action, Clock, Origin
from offseason_templates.campaign.event_effects import UNEXPLAINED, shown
from offseason_templates.campaign.steps import Rise, Step
from offseason_templates.schema.events import BY_HAND, NAME_JOINT
from offseason_templates.schema.game import Track
from offseason_templates.schema.period import WHEN
from offseason_templates.schema.standard import CHARACTERS, STATUS, UPDATED

# What is told of a period that was lived, and left nothing else in the Ledger.
NOTHING = "nothing gained"

_Key = tuple[str, int, str | None, Origin, str]


def past_steps(campaign: Campaign, lines: Sequence[LedgerLine]) -> list[Step]:
    """The steps of these lines, in the order of time and under each character's latest name.

    The lines must be in the order in which they happened. A summarised run is one step, dated at its end.
    """
    reader = _Reader(campaign, lines)
    for name, line in _by_latest_name(lines):
        reader.read(name, line)
    return reader.steps()


def is_summary(line: LedgerLine) -> bool:
    return line.why.startswith(SUMMARY)


def _by_latest_name(lines: Sequence[LedgerLine]) -> list[tuple[str, LedgerLine]]:
    """The lines that are about a character, each with the name that they have come to bear."""
    latest: dict[str, str] = {}
    named = []
    for line in reversed(lines):
        if line.cell.action is Action.RENAMED and line.cell.table.name == CHARACTERS:
            name = latest[fold(str(line.before))] = latest.pop(fold(str(line.after)), str(line.after))
            named.append((name, line))
        elif line.address.character and line.cell.table.key:
            named.append((latest.get(fold(line.address.character), line.address.character), line))
    return named[::-1]


class _Reader:
    def __init__(self, campaign: Campaign, lines: Sequence[LedgerLine]) -> None:
        self._campaign, self._seasons = campaign, campaign.seasons
        self._tracks = {(track.table, track.column): track for track in campaign.game.tracks}
        self._scored_sheets = {CHARACTERS, *(table for table, _ in self._tracks)}
        self._steps: dict[_Key, Step] = {}
        self._changes: dict[_Key, list[LedgerLine]] = {}
        self._lived: list[tuple[str, int]] = []
        self._summaries: dict[int, tuple[int, int]] = {}
        # A skill's level and the XP beside it tell one gain between them, so they go to all the deeds of either.
        by_length = sorted((line for line in lines if BETWEEN_DEEDS in line.did), key=lambda line: len(line.did))
        self._shared = {_row_and_date(line): line.did for line in by_length if line.cell.table.name != CHARACTERS}
        for line in filter(is_summary, lines):
            first, last = self._summaries.get(line.run, (line.period, line.period))
            self._summaries[line.run] = min(first, line.period), max(last, line.through or line.period)

    def read(self, name: str, line: LedgerLine) -> None:
        if line.cell.table.name != CHARACTERS or line.cell.header not in CLOSING_HEADERS:
            key = self._key(name, line)
            self._step(key)
            self._changes.setdefault(key, []).append(line)
        elif line.cell.origin is Origin.RULES and not is_summary(line):
            for season, what, news, troubles in read_deeds(line.did, self._seasons):
                step = self._step((name, line.period, season, Origin.RULES, what))
                step.news += news
                step.troubles += troubles
            if line.cell.header == UPDATED.header and line.after == line.period:
                self._lived.append((name, line.period))

    def steps(self) -> list[Step]:
        busy = {(name, period) for name, period, _, origin, _ in self._steps if origin is Origin.RULES}
        for name, period in self._lived:
            if (name, period) not in busy:
                self._step((name, period, None, Origin.RULES, NOTHING))
        self._join_shared_changes()
        for key, lines in self._changes.items():
            self._add_changes(self._steps[key], lines)
        time = Clock(self._campaign).time
        return [self._steps[key] for key in sorted(self._steps, key=lambda key: time(*key[1:4]))]

    def _key(self, name: str, line: LedgerLine) -> _Key:
        origin = line.cell.origin
        if origin is Origin.RULES and is_summary(line):
            first, last = self._summaries[line.run]
            return name, last, None, origin, f"over {self._campaign.game.period.span(first, last)}"
        if origin is Origin.HAND or BY_HAND in line.why or line.why == UNEXPLAINED:
            what = "changed by the GM"
        elif origin is Origin.EVENT:
            what = line.why.removeprefix("Event: ")
        else:
            # A run of Format 1 wrote no Did, but each clause of its Why begins with the deed.
            clauses = (clause.partition(":")[0] for clause in line.why.split("; ") if ":" in clause)
            did = self._shared.get(_row_and_date(line), line.did)
            what = did or next(clauses, line.why.partition("; ")[0])
        # An edit or an Event with no season opens its period.
        opening = self._seasons[0] if self._seasons and origin is not Origin.RULES else None
        return name, line.period, line.season or opening, origin, what

    def _step(self, key: _Key) -> Step:
        if key not in self._steps:
            name, period, season, _, what = key
            deeds = what.split(BETWEEN_DEEDS)
            self._steps[key] = Step(name, period, season, " and ".join(dict.fromkeys(deeds)))
            self._steps[key].times = len(deeds)
        return self._steps[key]

    def _join_shared_changes(self) -> None:
        """Where several deeds went into one change, their news is told with it."""
        for key in [key for key in self._changes if BETWEEN_DEEDS in key[-1]]:
            for what in key[-1].split(BETWEEN_DEEDS):
                if (part := (*key[:-1], what)) in self._steps and part not in self._changes:
                    alone = self._steps.pop(part)
                    self._steps[key].news += alone.news
                    self._steps[key].troubles += alone.troubles

    def _add_changes(self, step: Step, lines: Sequence[LedgerLine]) -> None:
        risen = {_row_of(line) for line in lines if (line.cell.table.name, line.cell.header) in self._tracks}
        others = []
        for line in lines:
            table, header, action, origin = line.cell
            before, after = (table.defaults[header] if each is None else each for each in (line.before, line.after))
            track = self._tracks.get((table.name, header))
            if action not in (Action.SET, Action.NEW_ROW):
                step.progress.append(_coming_or_going(line))
            elif track and (rise := self._tracked_rise(step.character, line, track, before or 0, after or 0)):
                if rise.amount or action is Action.NEW_ROW:
                    step.rises.append(rise)
            elif origin is Origin.RULES and any(column.told for column in table.inputs):
                # The sheet's other columns are only its working.
                if (told := table.by_header[header].told) and (text := told(_subject(line), after)):
                    step.progress.append(text)
            elif origin is Origin.RULES and table.by_header[header].kind == WHEN:
                # A cell that only notes the date, such as that of reading a book, is no gain.
                continue
            elif origin is not Origin.RULES or (table.name == CHARACTERS and not _are_whole(before, after)):
                step.progress.append(_new_value(line, after))
            elif table.name not in self._scored_sheets:
                # A row that has no name but its owner's, such as a ritual, is told by what it did to them.
                others += [] if table.key == (table.owner,) else [line]
            elif isinstance(before, int) and isinstance(after, int):
                # A level that is bought empties the XP beside it, which is no loss.
                if _row_of(line) not in risen or (table.name == CHARACTERS and after > before):
                    step.rises.append(Rise(_subject(line), header, before, after))
            elif _row_of(line) not in risen:
                others.append(line)
        # The news says what came of a book or a spell better than its cells do.
        if not step.news:
            step.progress += _other_rows(step, others)

    def _tracked_rise(self, name: str, line: LedgerLine, track: Track, before: Value, after: Value) -> Rise | None:
        """None if the Ledger has been edited, and holds no score here."""
        if not (isinstance(before, int) and isinstance(after, int)):
            return None
        subject = _subject(line)
        key = (name, *subject.split(NAME_JOINT, len(line.cell.table.key) - 2)) if subject else (name,)
        try:
            scores = track.level(self._campaign, key, before), track.level(self._campaign, key, after)
        except RuleError:
            # The skill has since been taken off the game's list.
            return Rise(subject, track.column, before, after)
        return Rise(subject and track.label.format(subject), track.column, before, after, scores)


def _other_rows(step: Step, lines: Iterable[LedgerLine]) -> Iterator[str]:
    """Where each row that is no score has got to, such as an item being made: "now at Progress 6"."""
    for (sheet, subject), own in groupby(sorted(lines, key=_row_of), key=_row_of):
        # A fraction that is carried to the next period is only working.
        figures = [line for line in own if line.after and isinstance(line.after, int)]
        if cells := ", ".join(f"{line.cell.header} {shown(line.after)}" for line in figures):
            yield f"now at {cells}" if subject in step.what else f"{subject} on {sheet} is now at {cells}"


def _are_whole(*values: Value) -> bool:
    return all(isinstance(value, int) for value in values)


def _subject(line: LedgerLine) -> str:
    return "" if line.cell.table.name == CHARACTERS else line.address.subject


def _row_of(line: LedgerLine) -> tuple[str, str]:
    return line.cell.table.name, _subject(line)


def _row_and_date(line: LedgerLine) -> tuple[object, ...]:
    return line.run, line.period, line.season, line.cell.table.name, line.address


def _new_value(line: LedgerLine, value: Value) -> str:
    if line.cell.header == STATUS.header and line.cell.table.name == CHARACTERS:
        return f"is now {value}"
    return f"{_subject(line)} {line.cell.header} is now {shown(value)}".strip()


def _coming_or_going(line: LedgerLine) -> str:
    sheet, action = line.cell.table.name, line.cell.action
    if action is Action.RENAMED:
        return f"was called {line.before} until now"
    if sheet == CHARACTERS:
        return "joined" if action is Action.ADDED else "left"
    return f"{line.address.subject} {'added to' if action is Action.ADDED else 'taken off'} {sheet}"


def in_words(step: Step) -> str:
    """Such as "Taught Latin by Anselm: +11 XP in Latin, which rises to 2."."""
    parts = [_rise_in_words(rise) for rise in step.rises if rise.amount]
    if known := [rise.subject for rise in step.rises if not rise.amount]:
        parts.append(f"now knows {', '.join(known)}")
    gains = "; ".join((*parts, *step.progress))
    what = f"{step.what} ({step.times} times)" if step.times > 1 and " and " not in step.what else step.what
    news = (each for each in step.news if not what.startswith(each))
    sentences = (f"{what}: {gains}" if gains else what, *news, *(f"but {each}" for each in step.troubles))
    return " ".join(f"{each[:1].upper()}{each[1:].rstrip('.')}." for each in sentences)


def _rise_in_words(rise: Rise) -> str:
    was, now = rise.scores or (0, 0)
    moves = f"{'rises' if now > was else 'falls'} to {now}"
    if rise.scores == (rise.before, rise.after):
        return f"{rise.subject or rise.column} {moves}"
    text = rise.counted + (f" in {rise.subject}" if rise.subject else "")
    if now == was:
        return text
    return f"{text}, which {moves}" if rise.subject else f"{text}, so the score {moves}"
