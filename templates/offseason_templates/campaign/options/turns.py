"""Counting a character's coming seasons, or periods, from 0."""

from offseason_rules.core.journal import Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.options.choices import Choice, Choices
from offseason_templates.campaign.steps import Step
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import ACTIVITY, CHARACTER


class Turns:
    """A turn is a season in a game that has them, and otherwise a period. Turn 0 follows `start`."""

    def __init__(self, campaign: Campaign, start: Date) -> None:
        self._period, self._seasons = campaign.game.period, campaign.seasons
        self._in_a_period = len(self._seasons) or 1
        self._first = start.period * self._in_a_period + start.seasons

    @property
    def unit(self) -> str:
        return self._period.turn

    def date(self, turn: int) -> tuple[int, str | None]:
        closed, at = divmod(self._first + turn, self._in_a_period)
        return closed + 1, self._seasons[at] if self._seasons else None

    def end(self, turn: int) -> Date:
        return Date(*divmod(self._first + turn + 1, self._in_a_period))

    def label(self, turn: int) -> str:
        return self._period.label(*self.date(turn))

    def at(self, period: int, season: str | None = None) -> int:
        """What has no season is played in its period's last."""
        within = self._seasons.index(season) if season else self._in_a_period - 1
        return (period - 1) * self._in_a_period + within - self._first

    def of(self, step: Step) -> int:
        return self.at(step.period, step.season)

    def plans(self, choices: Choices, choice: Choice, first: int, count: int) -> list[dict[AnyColumn, Value]]:
        """The rows of Plans that spend so many turns on a choice: one, if a row can last that long."""
        if choices.length and count > 1:
            return [self._plan(choices, choice, first) | {choices.length: count}]
        return [self._plan(choices, choice, turn) for turn in range(first, first + count)]

    def _plan(self, choices: Choices, choice: Choice, turn: int) -> dict[AnyColumn, Value]:
        period, season = self.date(turn)
        cells: dict[AnyColumn, Value] = {self._period.column: period, CHARACTER: choices.name}
        cells |= {ACTIVITY: choice.activity, **choice.cells}
        if season:
            cells[self._period.season_column] = season
        return cells
