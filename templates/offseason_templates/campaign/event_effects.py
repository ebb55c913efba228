"""Applying the Events of one date, and checking those to come by applying them to a copy."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby

from offseason_rules.core.journal import Change, NewsItem, RuleError, Value
from offseason_rules.core.names import fold, nearest, unknown
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import Origin, Recorder, When, namesakes
from offseason_templates.campaign.events import (
    PRESENCE,
    group_of,
    is_by_hand,
    name_of,
    name_parts,
    pending_events,
    rows_named,
    rows_of,
    start_of,
    table_of,
    verb_of,
)
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.renaming import has_own_names, is_of_the_world
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.spelling import speller
from offseason_templates.schema.columns import AnyColumn, header_key
from offseason_templates.schema.events import BY_HAND, EVERYONE, NAME_JOINT, Events, Verb
from offseason_templates.schema.game import Game, NewValue
from offseason_templates.schema.kinds import as_text
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import (
    CHARACTERS,
    FORMAT_SETTING,
    GAME_SETTING,
    PLANS,
    SETTINGS,
    Settings,
)
from offseason_templates.schema.tables import Table

# The Ledger's Why for an Event that has none of its own.
UNEXPLAINED = "an Event"


class _Unfit(RuleError):
    """What is wrong in one cell of an Event."""

    def __init__(self, column: AnyColumn, text: str) -> None:
        super().__init__(text)
        self.column = column


def shown(value: Value) -> str:
    return "blank" if value is None else as_text(value)


def edited_from(before: Value) -> str:
    """The Why of an Event that undo makes from an edited cell."""
    return f"{BY_HAND} from {shown(before)}"


def overruled(what: str, held: Value, value: Value) -> str:
    """The warning that an old edit now replaces another number than it did when it was made."""
    return f"{what} had come to {shown(held)}, but your edit by hand sets it to {shown(value)} as before"


def is_skill_table(game: Game, table: Table) -> bool:
    return table.name == game.skills.table


def fixed_settings(game: Game) -> set[str]:
    """The Settings that no Event may change."""
    return {GAME_SETTING.header, FORMAT_SETTING.header, *(each.header for each in game.period.date_settings)}


class EventPlayer:
    """Applies Events through a Recorder, and gathers what there is to say of them."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder, self._campaign = recorder, recorder.campaign
        self.news: list[NewsItem] = []
        self.warnings: list[NewsItem] = []
        self.problems: list[Problem] = []
        self._when = When(0)
        self._claims: dict[Hashable, tuple[Row, Value]] = {}

    def apply(self, events: Sequence[Row], date: Date) -> None:
        """Apply these Events at this date, with a result that does not depend on the order of their rows."""
        self._when, self._claims = When(*self._campaign.after(date)), {}
        for _, together in groupby(sorted(events, key=self._phase), key=self._phase):
            # Who is on a Routine is settled before any of these Events moves them to another.
            groups = {event: group_of(self._campaign, event) for event in together}
            for event in sorted(groups, key=lambda event: (_rank(event, groups[event]), shown(event[Events.value]))):
                try:
                    self._apply(event, groups[event], date)
                except _Unfit as unfit:
                    if is_by_hand(event):
                        self._warn(event[Events.name], f"your edit by hand no longer fits, and was left out: {unfit}")
                    else:
                        self.problems.append(Problem(event.cell(unfit.column), str(unfit)))
                self._recorder.mark_applied(event, self._when, "carried out", Origin.EVENT)

    def _phase(self, event: Row) -> int:
        if fold(event[Events.column]) == fold(table_of(self._campaign, event).key[0].header):
            return 0
        if verb_of(event) is Verb.REMOVED:
            return 3
        return 1 if is_by_hand(event) or verb_of(event) in PRESENCE else 2

    def _tell(self, name: str, text: str) -> None:
        self.news.append(NewsItem(self._when.period, name, text, self._when.season))

    def _warn(self, name: str, text: str) -> None:
        self.warnings.append(NewsItem(self._when.period, name, text, self._when.season))

    def _apply(self, event: Row, group: list[Row] | None, date: Date) -> None:
        campaign, verb, table = self._campaign, verb_of(event), table_of(self._campaign, event)
        if verb in (*PRESENCE, Verb.REMOVED):
            self._move(event, verb, table)
        elif _is_for_a_setting(campaign, event, table):
            self._change_setting(event)
        elif verb:
            self._change_virtue(event, verb, table, group)
        else:
            self._change_cell(event, table, group)
        if group == []:
            self._warn(event[Events.name], "had nobody active on it, so its Event changed nothing")
        for row in group or ():
            if campaign.reached(row) < date:
                self._warn(
                    name_of(campaign, row), f"was still behind when the Event for {event[Events.name]} took effect"
                )

    def _move(self, event: Row, verb: Verb, table: Table) -> None:
        if table.name == SETTINGS or not (rows := rows_named(self._campaign, table, event[Events.name])):
            raise _unknown_name(self._campaign, event, table)
        for row in rows:
            self._claim(event, (row, "is here"), verb, Events.column)
        if verb is Verb.REMOVED:
            theirs = rows_of(self._campaign, rows if table.name == CHARACTERS else [])
            self._recorder.remove([*theirs, *rows], self._when, _why(event))
        told = {Verb.ARRIVES: "arrived", Verb.LEAVES: "left", Verb.REMOVED: f"removed from {table.name}"}
        self._tell(event[Events.name], told[verb])

    def _change_setting(self, event: Row) -> None:
        campaign = self._campaign
        setting = _setting_named(campaign, event[Events.column])
        if setting and fold(event[Events.name]) not in (EVERYONE, fold(SETTINGS), fold(setting.header)):
            raise _Unfit(Events.name, f"{setting.header} is a Setting, and holds for all. Put {EVERYONE} here.")
        if not setting and fold(event[Events.column]) != fold(Settings.value.header):
            raise _Unfit(Events.column, "on Settings, put the setting in Name, and Value here")
        if not (setting := setting or _setting_named(campaign, event[Events.name])):
            name = event[Events.name]
            raise _Unfit(Events.name, unknown("setting", name, nearest(name, campaign.game.settings)))
        if setting.header in fixed_settings(campaign.game):
            raise _Unfit(Events.name, f"an Event cannot change {setting.header}")
        if (value := _value_for(campaign, event, setting)) is None:
            raise _Unfit(Events.value, f"{setting.header} must be filled in")
        self._claim(event, setting.header, value, Events.value)
        self._set(event, NewValue(SETTINGS, (setting.header,), Settings.value.header, value))
        self._tell(SETTINGS, f"{setting.header} is now {shown(value)}")

    def _change_virtue(self, event: Row, verb: Verb, table: Table, group: list[Row] | None) -> None:
        campaign, change_virtue = self._campaign, self._campaign.game.change_virtue
        if change_virtue is None or table.name != CHARACTERS:
            raise _Unfit(Events.column, f"{verb} is for a character's Virtues and Flaws, and {table.name} has none")
        if (virtue := event[Events.value]) is None:
            raise _Unfit(Events.value, "name the Virtue or Flaw in Value")
        for character in self._rows(event, table, group):
            key = character.key
            try:
                cells = change_virtue(campaign, character, as_text(virtue), verb is Verb.GAINS)
            except RuleError as error:
                if verb is Verb.LOSES and group:
                    continue
                raise _Unfit(Events.value, str(error)) from None
            self._claim(event, (key, _rank(event, group), fold(as_text(virtue))), verb, Events.column)
            for cell in cells:
                self._set(event, cell)
            if cells:
                self._tell(key[0], f"{'gained' if verb is Verb.GAINS else 'lost'} {virtue}")

    def _change_cell(self, event: Row, table: Table, group: list[Row] | None) -> None:
        campaign = self._campaign
        column, rows = _column_named(event, table), self._rows(event, table, group)
        if column in table.key:
            self._rename(event, table, column, group)
            return
        if len(rows) > 1 and group is None:
            example = name_of(campaign, rows[0])
            raise _Unfit(Events.name, f'{table.name} has {len(rows)} such rows. Name one, like so: "{example}".')
        value = _value_for(campaign, event, column)
        for row in rows:
            name, held = name_of(campaign, row), row.get(column)
            self._claim(event, (table.name, row.identity, _rank(event, group), column.header), value, Events.value)
            why = event.get(Events.why, "")
            replaced_another = why.startswith(f"{BY_HAND} from") and why != edited_from(held)
            if replaced_another and isinstance(held, int | float) and held != value:
                self._warn(name, overruled(column.header, held, value))
            if namesakes(campaign, row):
                self._recorder.change_by_event(row, column.header, value, self._when, _why(event))
            else:
                self._set(event, NewValue(table.name, row.key, column.header, value))
            self._tell(name, f"{column.header} is now {shown(value)}")

    def _rename(self, event: Row, table: Table, column: AnyColumn, group: list[Row] | None) -> None:
        campaign, old = self._campaign, event[Events.name]
        rows = [row for row in rows_named(campaign, table, old) if fold(row.key[0]) == fold(old)]
        if group is not None or column is not table.key[0] or not has_own_names(table) or not rows:
            raise _Unfit(Events.column, f"{column.header} tells the rows of {table.name} apart, and cannot change so")
        if not (new := as_text(event.get(Events.value, "")).strip()):
            raise _Unfit(Events.value, "put the new name in Value")
        if fold(new) != fold(old) and rows_named(campaign, table, new):
            raise _Unfit(Events.value, f'{table.name} already has "{new}"')
        self._recorder.rename(rows[0], new, self._when, _why(event))
        self._tell(old, f"is now called {new}")

    def _rows(self, event: Row, table: Table, group: list[Row] | None) -> list[Row]:
        """The rows that an Event changes. For a character's new skill, it is one that is not yet in the campaign."""
        campaign, name = self._campaign, event[Events.name]
        rows = rows_named(campaign, table, name) if group is None else group
        if rows or group is not None:
            return rows
        parts = name_parts(table, name)
        if len(parts) < len(table.key) or not (is_skill_table(campaign.game, table) or _is_planned(campaign, name)):
            raise _unknown_name(campaign, event, table)
        try:
            named = zip(table.key, parts, strict=True)
            key = {each: speller(campaign, each.names)(part) if each.names else part for each, part in named}
        except RuleError as error:
            raise _Unfit(Events.name, str(error)) from None
        if not is_skill_table(campaign.game, table):
            self._warn(name, f"was not on {table.name} yet, so its Event changed nothing")
            return []
        return [campaign.new_row(table.name, key)]

    def _claim(self, event: Row, what: Hashable, value: Value, column: AnyColumn) -> None:
        """Refuse an Event that says something other than an earlier one of the same date."""
        if not is_by_hand(event):
            first, its_value = self._claims.setdefault(what, (event, value))
            if its_value != value:
                raise _Unfit(column, f"this contradicts {first.cell(column)}, on the same date. Change or delete one.")

    def _set(self, event: Row, cell: NewValue) -> None:
        if cell.value is not None or self._campaign.find(cell.table, *cell.key):
            period, season, _ = self._when
            self._recorder.change(Change(period, *cell, _why(event), season=season), Origin.EVENT)


def _rank(event: Row, group: list[Row] | None) -> int:
    """A character's own Event outranks their Routine's, which outranks one for everyone."""
    if group is None:
        return 2
    return 0 if fold(event[Events.name]) == EVERYONE else 1


def _why(event: Row) -> str:
    why = event[Events.why]
    return f"Event: {why}" if why else UNEXPLAINED


def _setting_named(campaign: Campaign, name: str) -> AnyColumn | None:
    return next((each for each in campaign.game.settings.values() if header_key(each.header) == header_key(name)), None)


def _is_for_a_setting(campaign: Campaign, event: Row, table: Table) -> bool:
    """With no Sheet, Column may name a Setting, unless Characters has such a column too."""
    if table.name != CHARACTERS:
        return table.name == SETTINGS
    return not table.match({1: event[Events.column]}) and _setting_named(campaign, event[Events.column]) is not None


def _is_planned(campaign: Campaign, name: str) -> bool:
    """Whether a plan names this, as it does a book that is still to be written."""
    return any(fold(str(value)) == fold(name) for row in campaign.rows(PLANS) for value in row.cells.values())


def _column_named(event: Row, table: Table) -> AnyColumn:
    header = event[Events.column]
    column = table.match({1: header}).get(1)
    if column is None:
        slip = nearest(header, (*table.defaults, *Verb))
        raise _Unfit(Events.column, unknown("column", header, slip, f"Use a header of {table.name}, or fill in Sheet."))
    if column.formula:
        raise _Unfit(Events.column, f"{column.header} is calculated. Name a cell that it comes from.")
    return column


def _value_for(campaign: Campaign, event: Row, column: AnyColumn) -> Value:
    typed = event[Events.value]
    try:
        value = None if typed is None else column.kind.read(typed)
    except RuleError as error:
        raise _Unfit(Events.value, f"{column.header} {error}") from None
    if value is None and column.required:
        raise _Unfit(Events.value, f"{column.header} must be filled in")
    try:
        return speller(campaign, column.names)(value) if column.names and isinstance(value, str) else value
    except RuleError as error:
        raise _Unfit(Events.value, str(error)) from None


def _unknown_name(campaign: Campaign, event: Row, table: Table) -> _Unfit:
    name = event[Events.name]
    for other in filter(is_of_the_world, campaign.game.sheets):
        if other is not table and rows_named(campaign, other, name):
            return _Unfit(Events.sheet, f'"{name}" is on {other.name}, not on {table.name}. Put that in Sheet.')
    rows = campaign.tables[table.name]
    slip = nearest(name, (*(NAME_JOINT.join(row.key) for row in rows), *(row.key[0] for row in rows), EVERYONE))
    if table.name == CHARACTERS and group_of(campaign, event) is not None:
        return _Unfit(Events.name, f"{event[Events.column]} needs the name of one character")
    noun = "character" if table.name == CHARACTERS else f"name on {table.name}"
    return _Unfit(Events.name, unknown(noun, name, slip, f"Add its row on {table.name}."))


def problems_after(campaign: Campaign, hidden: Iterable[Row] = ()) -> list[Problem]:
    """What the game's own checks find in a campaign that has changed since it was read."""
    view = campaign.without(set(hidden))
    campaign.game.check(view)
    return view.problems


def check_events(campaign: Campaign) -> None:
    """Report each Event to come that could not be applied, or that would leave a character unfit to play."""
    if not pending_events(campaign):
        return
    trial = campaign.copy()
    player = EventPlayer(Recorder(trial, 1))
    for date, events in groupby(pending_events(trial), key=lambda event: start_of(trial, event)):
        player.apply(list(events), date)
    if not (player.problems or campaign.problems):
        # Plans are left to the run, since each must suit its own date and not the last.
        for problem in problems_after(trial, trial.tables[PLANS]):
            if problem.where.startswith(f"{CHARACTERS}!"):
                campaign.problems.append(Problem(problem.where, f"once the Events are applied, {problem.text}"))
    campaign.problems += player.problems
