"""Playing a campaign forward: the rules in stretches, with the Events between them."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace

from offseason_rules.core.journal import ACTIVE, Change, Journal, NewsItem, Request, RuleError, Value
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.deeds import deeds_by_change
from offseason_templates.campaign.entries import Entry, Recorder, When, namesakes
from offseason_templates.campaign.event_effects import EventPlayer, problems_after
from offseason_templates.campaign.events import (
    PRESENCE,
    absent_rows,
    character_of,
    is_by_hand,
    is_past,
    pending_events,
    start_of,
    table_of,
    verb_of,
)
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.renaming import is_of_the_world, names_in, naming_columns
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import (
    ACTIVITY,
    APPLIED,
    BETWEEN_NAMES,
    CHARACTER,
    CHARACTERS,
    NAME,
    PACKAGES,
    PLANS,
    ROUTINES,
    SEASONS_LIVED,
    SETTINGS,
    STATUS,
    UPDATED,
    Settings,
)


class Unplayable(RuleError):
    """Cells that cannot be played as they have come to stand."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@dataclass
class Played:
    """What a run did. `moved` are the characters who lived any time, and `passed_over` says why a plan was."""

    entries: list[Entry] = field(default_factory=list)
    news: list[NewsItem] = field(default_factory=list)
    warnings: list[NewsItem] = field(default_factory=list)
    moved: set[Row | None] = field(default_factory=set)
    passed_over: dict[Row, str] = field(default_factory=dict)


def play(
    campaign: Campaign,
    request: Request,
    run: int = 1,
    summary: bool = False,
    hidden: Collection[Row] = (),
    read: Callable[[Campaign, Journal], None] | None = None,
) -> Played:
    """Play a checked campaign up to the date of the request, and change it to match. Raises RuleError.

    `run` is the number with which Plans and Events are marked. Those that are `hidden` are passed over.
    `read` sees each stretch's Journal, with the campaign as it stood before it.
    """
    return _Run(campaign, request, Recorder(campaign, run, summary), set(hidden), read).play()


def has_one_stretch(campaign: Campaign) -> bool:
    """Whether the rules alone can play it, with nothing to carry into the sheets on the way."""
    return not campaign.derived(pending_events) and not campaign.derived(absent_rows)


def watch(
    campaign: Campaign, request: Request, read: Callable[[Campaign, Journal], None]
) -> tuple[dict[Row, Row], dict[Row, str]]:
    """Play a copy, and let `read` see each stretch's Journal with the campaign as it stood before it.

    Returns the campaign's own plan for each that `read` met, and why any of its plans was passed over.
    """
    if has_one_stretch(campaign):
        read(campaign, campaign.game.advance(campaign.game.load(campaign), request))
        return {}, {}
    copy = campaign.copy()
    own = dict(zip(copy.tables[PLANS], campaign.tables[PLANS], strict=True))
    run = _Run(copy, request, Recorder(copy, 1), set(), read)
    passed_over = {own[plan]: why for plan, why in run.play().passed_over.items()}
    return own | {stand_in: own[plan] for stand_in, plan in run.originals.items() if plan in own}, passed_over


def has_been_lived(campaign: Campaign, plan: Row) -> bool:
    """Whether the date of a plan is over, for its character or else for the campaign."""
    character = campaign.find(CHARACTERS, plan.owner or "")
    reached = min(campaign.today, campaign.reached(character)) if character else campaign.today
    return campaign.end_of(*campaign.dated(plan)) <= reached


def seasons_lived_text(campaign: Campaign, activities: list[str]) -> str | None:
    return "; ".join(f"{season}: {each}" for season, each in zip(campaign.seasons, activities, strict=False)) or None


def closing_changes(campaign: Campaign, to: Date) -> Iterator[Change]:
    """Move the date in Settings on to `to`. A blank Updated means the old date, so that is first written in."""
    today, period, seasons = campaign.today, campaign.game.period, campaign.seasons
    if to <= today:
        return
    coming = today.period + 1
    season = seasons[today.seasons] if today.seasons or to.period == today.period else None
    for row in campaign.rows(CHARACTERS):
        if UPDATED not in row:
            if text := seasons_lived_text(campaign, campaign.seasons_lived(row)):
                yield Change(coming, CHARACTERS, row.key, SEASONS_LIVED.header, text, "", season=season)
            yield Change(coming, CHARACTERS, row.key, UPDATED.header, today.period, "", season=season)

    def closed(setting: AnyColumn, value: Value, when: int, season: str | None = None) -> Change:
        why = "season closed" if season else f"{period.unit} closed"
        return Change(when, SETTINGS, (setting.header,), Settings.value.header, value, why, season=season)

    if today.seasons and to.period > today.period:
        yield closed(period.season_setting, None, coming)
    for each in range(coming, to.period + 1):
        yield closed(period.setting, each, each)
    for name in seasons[today.seasons if to.period == today.period else 0 : to.seasons]:
        yield closed(period.season_setting, name, to.period + 1, name)


class _Run:
    def __init__(
        self,
        campaign: Campaign,
        request: Request,
        recorder: Recorder,
        hidden: set[Row],
        read: Callable[[Campaign, Journal], None] | None = None,
    ) -> None:
        self._read = read
        self._campaign, self._request, self._recorder, self._hidden = campaign, request, recorder, hidden
        self._end = Date(request.to, request.seasons)
        self._played = Played()
        self._unfinished = request.unfinished
        self.originals: dict[Row, Row] = {}
        # Rows, since an Event may change a name.
        self._chosen = [row for row in campaign.rows(CHARACTERS) if request.selects(row[NAME])]
        # A forecast brings dice of its own, which a new Seed must not replace.
        self._has_own_dice = request.dice != campaign.dice
        self._due: dict[Date, list[Row]] = {}
        view = campaign.without(hidden) if hidden else campaign
        for event in pending_events(view):
            if verb_of(event) in PRESENCE:
                self._due.setdefault(max(start_of(view, event), view.today), []).append(event)
            elif not is_past(view, event):
                self._due.setdefault(start_of(view, event), []).append(event)

    def play(self) -> Played:
        today = self._campaign.today
        if today < self._end:
            # An edit by hand was in its cell when the run began, even for those who had still to catch up.
            self._apply_events([event for event in self._due.get(today, ()) if is_by_hand(event)], today)
        for date in sorted(date for date in self._due if date < self._end):
            if self._campaign.today < date or any(self._is_behind(row, date) for row in self._chosen):
                self._stretch(date)
            self._apply_events(self._ready(date), date)
        self._stretch(self._end)
        self._played.entries = self._recorder.entries()
        if self._due and not self._recorder.summary:
            _end_cut_packages(self._played.entries)
        return self._played

    def _absent(self) -> set[Row]:
        return absent_rows(self._campaign.without(self._hidden) if self._hidden else self._campaign)

    def _is_behind(self, character: Row, date: Date) -> bool:
        return character[STATUS] == ACTIVE and self._campaign.reached(character) < date

    def _ready(self, date: Date) -> list[Row]:
        """The Events of a date. One for a character who is left behind waits for the run that brings them to it."""
        campaign, absent = self._campaign, self._absent()

        def is_ready(event: Row) -> bool:
            character = None if verb_of(event) in PRESENCE else character_of(campaign, event)
            return character is None or character in absent or not self._is_behind(character, date)

        return [event for event in self._due[date] if APPLIED not in event and is_ready(event)]

    def _apply_events(self, events: list[Row], date: Date) -> None:
        if not events:
            return
        campaign, player = self._campaign, EventPlayer(self._recorder)
        names = {row[NAME]: row for row in self._chosen}
        away_before = self._absent()
        player.apply(events, date)
        if player.problems:
            raise Unplayable(player.problems)
        if problems := problems_after(campaign, self._hidden):
            when = campaign.game.period.label(*campaign.after(date))
            raise Unplayable([Problem(each.where, f"after the Events of {when}, {each.text}") for each in problems])
        if isinstance(self._unfinished, dict):
            # The rules keep what is unfinished by character, and one may have been renamed.
            self._unfinished = {names[name][NAME]: each for name, each in self._unfinished.items() if name in names}
        self._played.news += player.news
        self._played.warnings += player.warnings
        self._played.warnings += _interruptions(campaign, self._hidden, away_before, self._absent(), date)

    def _stretch(self, stop: Date) -> None:
        campaign, request, absent = self._campaign, self._request, self._absent()
        left_out = self._hidden | absent | self._waiting_awards(stop)
        lacking = {row: cell for row, cell in _sources_away(campaign, absent) if row not in left_out}
        still_to_live = [row for row in lacking if row.table.name == PLANS and not has_been_lived(campaign, row)]
        stand_ins = _stand_ins(campaign, absent, lacking)
        self.originals |= {copy: row for row, copy in stand_ins.items() if copy}
        view = _view(campaign, left_out, stand_ins)
        stretch = replace(
            request,
            to=stop.period,
            seasons=stop.seasons,
            dice=request.dice if self._has_own_dice else campaign.dice,
            who=None if request.who is None else frozenset(row[NAME] for row in self._chosen),
            horizon=request.horizon or request.to,
            unfinished=self._unfinished,
        )
        journal = campaign.game.advance(campaign.game.load(view), stretch)
        if self._read:
            self._read(view, journal)
        first = campaign.after(campaign.today)
        self._carry_out(view, journal, stop)
        for row, column in lacking.items():
            if row.table.name != PLANS and stop > campaign.start_of(*first):
                noun = "Routine" if row.table.name == ROUTINES else "package"
                text = f"{row[column]} was not here, so this {noun} went on without"
                self._played.warnings.append(NewsItem(first[0], row.key[0], text, first[1]))
        for plan in still_to_live:
            if has_been_lived(campaign, plan) and APPLIED not in plan:
                when, text = When(*campaign.dated(plan)), f"{plan[lacking[plan]]} was not here"
                self._recorder.mark_applied(plan, when, f"passed over: {text}")
                text = f"found that {text}, so the {plan[ACTIVITY]} that was planned did not happen"
                self._played.passed_over[plan] = text
                self._played.warnings.append(NewsItem(when.period, plan.owner or "", text, when.season))

    def _carry_out(self, view: Campaign, journal: Journal, stop: Date) -> None:
        for change in list(closing_changes(view, stop)):
            self._recorder.change(change)
        deeds = deeds_by_change(view.game, journal)
        for change in journal.changes:
            self._recorder.change(change, did=deeds.get(id(change), ""))
            if change.field in (UPDATED.header, SEASONS_LIVED.header):
                self._played.moved.add(self._campaign.find(CHARACTERS, *change.key))
        for applied in journal.applied:
            plan = view.ticketed(applied.plan)
            self._recorder.mark_applied(self.originals.get(plan, plan), applied, "carried out")
        self._played.news += journal.news
        self._played.warnings += journal.warnings
        self._unfinished = journal.unfinished

    def _waiting_awards(self, stop: Date) -> set[Row]:
        """The awards that must follow an Event, where the rules would give them ahead of their date."""
        campaign, activities = self._campaign, self._campaign.game.activities
        events = [event for event in self._due.get(stop, ()) if table_of(campaign, event).owner]
        concerned = {None if verb_of(event) in PRESENCE else character_of(campaign, event) for event in events}
        if stop == self._end and not concerned:
            return set()

        def must_wait(plan: Row) -> bool:
            if not activities[plan[ACTIVITY]].is_award or campaign.start_of(*campaign.dated(plan)) < stop:
                return False
            character = campaign.find(CHARACTERS, plan.owner or "")
            return stop < self._end or character is None or None in concerned or character in concerned

        return {plan for plan in campaign.rows(PLANS) if APPLIED not in plan and must_wait(plan)}


def _end_cut_packages(entries: list[Entry]) -> None:
    """Mark a package that an Event cut short as ending where it did, so that undo does not reach back into it."""
    packages: dict[tuple[str | None, int], list[Entry]] = {}
    for entry in entries:
        if entry.through is not None:
            packages.setdefault((entry.row.owner, entry.through), []).append(entry)
    for its_entries in packages.values():
        last = max(entry.period for entry in its_entries)
        if any(entry.header == UPDATED.header for entry in its_entries):
            for entry in its_entries:
                entry.through = last


def _sheets_that_plan(campaign: Campaign) -> tuple[str, ...]:
    return (PLANS, ROUTINES, PACKAGES) if campaign.game.has_package_steps else (PLANS, ROUTINES)


def _sources_away(campaign: Campaign, absent: set[Row]) -> Iterator[tuple[Row, AnyColumn]]:
    """Each cell of Plans, Routines or Packages that names a teacher or book that is not here."""
    for source in sorted((row for row in absent if is_of_the_world(row.table)), key=lambda row: row.key):
        name, *subjects = map(fold, source.key)
        if (topic := source.table.told_apart_by) and not absent.issuperset(namesakes(campaign, source)):
            subjects.append(fold(str(source[topic])))
        if source.table.name != CHARACTERS and campaign.is_character(name):
            # Anyone on the roster teaches without a row of their own.
            continue
        for sheet in _sheets_that_plan(campaign):
            table = campaign.game.tables[sheet]
            columns = [each for each in naming_columns(campaign.game, source.table, table) if not each.required]
            for row in campaign.rows(sheet):
                for column in columns:
                    if fold(row.get(column, "")) == name and {*subjects} <= {fold(str(v)) for v in row.cells.values()}:
                        yield row, column


def _interruptions(
    campaign: Campaign, hidden: set[Row], away_before: set[Row], away: set[Row], date: Date
) -> Iterator[NewsItem]:
    """A warning for each plan that is under way when its teacher or book leaves.

    Only the rules know whether such a plan is over, so the coming period is tried as if nothing had left.
    """
    begun = {row: cell for row, cell in _sources_away(campaign, away - away_before) if APPLIED in row}
    if not begun:
        return
    away = away & away_before
    view = _view(campaign, hidden | away, _stand_ins(campaign, away, dict(_sources_away(campaign, away))))
    period, season = campaign.after(date)
    journal = campaign.game.advance(campaign.game.load(view), Request(period, campaign.dice, keeps_doings=True))
    going_on = (
        (doing.character, view.ticketed(doing.plan)) for doing in journal.doings or () if doing.plan is not None
    )
    for name, plan in dict.fromkeys(going_on):
        if plan in begun:
            text = f"had to break off the {plan[ACTIVITY]} that was under way, since {plan[begun[plan]]} left"
            yield NewsItem(period, name, text, season)


def _stand_ins(campaign: Campaign, absent: set[Row], lacking: dict[Row, AnyColumn]) -> dict[Row, Row | None]:
    """What the rules see in place of each row that names someone or something away: a copy without it, or nothing."""
    stand_ins: dict[Row, Row | None] = {}
    away = {row[NAME] for row in absent if row.table.name == CHARACTERS}
    for plan in campaign.rows(PLANS) if away else ():
        owner = plan.table.by_header[CHARACTER.header]
        if not away.isdisjoint(names := names_in(plan, owner)):
            copy = plan.copy()
            copy[owner] = BETWEEN_NAMES.join(name for name in names if name not in away)
            stand_ins[plan] = copy if copy[owner] else None
    for row, column in lacking.items():
        copy = row.copy()
        del copy.cells[column.header]
        stand_ins[row] = None if row.table.name == PLANS else copy
    return stand_ins


def _view(campaign: Campaign, left_out: set[Row], stand_ins: dict[Row, Row | None]) -> Campaign:
    if not (left_out or stand_ins):
        return campaign
    view = campaign.without(left_out)
    for sheet in _sheets_that_plan(campaign):
        view.tables[sheet] = [seen for row in view.tables[sheet] if (seen := stand_ins.get(row, row))]
    return view
