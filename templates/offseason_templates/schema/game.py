"""All that the batch runner knows of a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from offseason_rules.core.activities import Activities, Activity
from offseason_rules.core.journal import Journal, Request, Value
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.events import MEMORY_TABLE, events_table
from offseason_templates.schema.forecasting import Forecasting
from offseason_templates.schema.importing import Importing
from offseason_templates.schema.period import Period
from offseason_templates.schema.standard import ACTIVITY, NAME, PLANS, SETTINGS_TABLE, ledger_table, standard_settings
from offseason_templates.schema.tables import Record, Table
from offseason_templates.schema.view import View

if TYPE_CHECKING:
    from offseason_templates.campaign.campaign import Campaign
    from offseason_templates.campaign.options.choices import Choices
    from offseason_templates.campaign.rows import Row


def _as_it_stands(campaign: Campaign, key: tuple[str, ...], value: Any) -> int:
    return int(value or 0)


@dataclass(frozen=True)
class Track:
    """A value whose rises and falls are news. `level` turns it, given its row's key, into a score.

    `label` is what to call it, where {} stands for its row's subject. One Track of each game is its `skills`.
    """

    table: str
    column: str
    level: Callable[[Campaign, tuple[str, ...], Any], int] = _as_it_stands
    label: str = "{}"
    skills: bool = False
    higher_is_worse: bool = False


class NewValue(NamedTuple):
    """A value for one cell of the row that has this key. If there is no such row, it is made."""

    table: str
    key: tuple[str, ...]
    header: str
    value: Value


@dataclass(frozen=True)
class Recruitment:
    """The arguments of `offseason recruit`, as typed."""

    name: str
    packages: str = ""
    count: int = 1
    wealth: str | None = None
    affinities: tuple[str, ...] = ()
    virtues: str | None = None
    choices: str | None = None
    extra_xp: str | None = None
    loose_years: int = 0
    excess_to: tuple[str, ...] = ()
    details: tuple[str, ...] = ()
    past_gauntlet: int | None = None
    arts: str | None = None

    @property
    def is_for_a_magus(self) -> bool:
        return self.past_gauntlet is not None or self.arts is not None


@dataclass(frozen=True)
class Game:
    """All that the batch runner knows of a game.

    `check` reports what the columns' own declarations cannot, and sees only rows that read cleanly.
    `load` runs once there are no problems; `advance` plays what it returned, which must pickle.
    `sheet` draws the printable character, given a name to start on, and `describe` says the same as
    labelled lines. `plan_preview` are fuller formulas for a handout's Plans, in place of the GM's short Gain.
    `choices` are what `options` tries for a character.
    `gm_only` gives any reason, beyond those that its Activity declares, why a player may not enter a row of Plans.
    `handout_views` are further pages for the player of these characters.
    `needless_in_handout` names the sheets that a handout of this campaign leaves out.
    A game with packages has `list_packages`, which gives them as labelled lines. With `has_package_steps`, a
    package is played a period at a time, like a Routine; without, it is lived whole.
    `starter_rows` are examples that only a new workbook gets, by sheet. No upgrade brings them.
    `load_as_released` undoes a correction of the rules, by which undo recognises the Ledger that release 1.0.0 wrote.
    A game with Virtues has `change_virtue`, which says what changes when a character gains one, or else loses it.
    """

    name: str
    title: str
    credit: str
    period: Period
    house_rules: tuple[AnyColumn, ...]
    sheets: tuple[Table, ...]
    first_steps: tuple[str, ...]
    check: Callable[[Campaign], None]
    load: Callable[[Campaign], Any]
    advance: Callable[[Any, Request], Journal]
    tracks: tuple[Track, ...]
    sheet: Callable[[str | None], View]
    describe: Callable[[Campaign, Row], list[tuple[str, str]]]
    choices: Callable[[Campaign, Row], Choices]
    activities: Activities[Activity]
    plan_preview: tuple[AnyColumn, ...] = ()
    gm_only: Callable[[Row], str | None] = lambda plan: None
    views: Mapping[str, Callable[[], View]] = field(default_factory=dict)
    handout_views: Callable[[Campaign, Sequence[str]], list[View]] = lambda campaign, own: []
    needless_in_handout: Callable[[Campaign], Sequence[str]] = lambda campaign: ()
    importing: Importing = Importing()
    forecasting: Forecasting = Forecasting()
    # As Activity.told, for what characters do that is no Activity on Plans.
    other_deeds: Mapping[str, str] = field(default_factory=dict)
    list_packages: Callable[[Campaign], list[tuple[str, str]]] | None = None
    has_package_steps: bool = False
    starter_rows: Mapping[str, Sequence[Record]] = field(default_factory=dict)
    load_as_released: Callable[[Campaign], Any] | None = None
    recruit: Callable[[Campaign, Recruitment], list[str]] | None = None
    change_virtue: Callable[[Campaign, Row, str, bool], list[NewValue]] | None = None

    @property
    def has_packages(self) -> bool:
        return self.list_packages is not None

    @property
    def has_whole_packages(self) -> bool:
        """Whether a character on a package waits until a run covers all of it."""
        return self.has_packages and not self.has_package_steps

    @cached_property
    def skills(self) -> Track:
        return next(track for track in self.tracks if track.skills)

    @cached_property
    def tracks_by_cell(self) -> dict[tuple[str, str], Track]:
        """By sheet and header."""
        return {(track.table, track.column): track for track in self.tracks}

    def as_released(self) -> Game:
        """The game as release 1.0.0 played it, so far as that is kept."""
        return replace(self, load=self.load_as_released) if self.load_as_released else self

    def stat_block(self, campaign: Campaign, character: Row) -> str:
        """A character's name and labelled lines. A text that starts with a line break is a list under its label."""
        lines = (f"{label}: {text}".replace(": \n", ":\n", 1) for label, text in self.describe(campaign, character))
        return "\n".join([character[NAME], *lines])

    @cached_property
    def activity_headers(self) -> frozenset[str]:
        """The columns of Plans that some Activity needs or takes. Any row may fill in the others."""
        return frozenset(header for each in self.activities for header in (*each.needs, *each.takes))

    def why_gm_only(self, plan: Row) -> str | None:
        """The reason, if there is one, why a player may not enter this row of Plans."""
        activity = self.activities[plan[ACTIVITY]]
        # A cell that holds its default, such as a Modifier of 0, says no more than a blank one.
        typed = {header for header, value in plan.cells.items() if value != plan.table.defaults.get(header)}
        filled = (reason for header, reason in activity.gm_only_cells.items() if header in typed)
        return activity.gm_only or next(filled, None) or self.gm_only(plan)

    @cached_property
    def tables(self) -> dict[str, Table]:
        """Every table in the order of its tab: the campaign, the Ledger, Settings, then the lists."""
        typed = [table for table in self.sheets if not table.reference]
        lists = [table for table in self.sheets if table.reference]
        after_plans = [table.name for table in typed].index(PLANS) + 1
        typed.insert(after_plans, events_table(self.period, self.sheets))
        tables = (*typed, ledger_table(self.period), SETTINGS_TABLE, *lists, MEMORY_TABLE)
        return {table.name: table for table in tables}

    @cached_property
    def settings(self) -> dict[str, AnyColumn]:
        return {column.header: column for column in (*standard_settings(self.name, self.period), *self.house_rules)}
