"""A game's step of time, and the dates that it makes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from offseason_templates.schema.columns import AnyColumn, Column, optional, required, with_default
from offseason_templates.schema.kinds import Choice, Whole

WHEN = Whole(-9999, 99999)


class Date(NamedTuple):
    """The end of `period`, and then of the first `seasons` of the next. Earlier dates sort first."""

    period: int
    seasons: int = 0


@dataclass(frozen=True)
class Period:
    """A game's step of time. `per_year` is None where there is no calendar.

    `longer` gives the length of any other span that the game counts in, such as {"months": 4}.
    `seasons` names the parts of a period that can be closed one at a time.
    """

    name: str
    per_year: int | None
    starts_at: int = 0
    longer: Mapping[str, int] = field(default_factory=dict)
    seasons: tuple[str, ...] = ()

    @property
    def unit(self) -> str:
        return self.name.lower()

    @cached_property
    def column(self) -> Column[int]:
        """The column that dates a row, on any sheet that has one."""
        return required(self.name, f"The {self.unit} in which it happened.", WHEN)

    @cached_property
    def setting(self) -> Column[int]:
        return with_default(self.name, f"The last {self.unit} that is over. Advancing raises it.", WHEN, self.starts_at)

    @cached_property
    def season_kind(self) -> Choice:
        numbers = {str(number): name for number, name in enumerate(self.seasons, start=1)}
        return Choice(self.seasons, {"Fall": "Autumn", **numbers})

    @cached_property
    def season_column(self) -> Column[str | None]:
        """The column that dates a row within its period, in a game that has seasons."""
        return optional(
            "Season", f"The season in which it happened. Blank means at the end of the {self.unit}.", self.season_kind
        )

    @cached_property
    def season_setting(self) -> Column[str | None]:
        help_text = (
            f"The last season that is over in the {self.unit} under way, or blank if none is. Advancing sets it."
        )
        return optional("Season", help_text, self.season_kind, since=2)

    @cached_property
    def first_season_setting(self) -> Column[str]:
        help_text = f"The season that starts your {self.unit}. Aging is rolled at the end of the last season."
        return with_default("First Season", help_text, self.season_kind, self.seasons[0], since=2)

    @property
    def date_settings(self) -> tuple[AnyColumn, ...]:
        """The rows of Settings that hold the date."""
        return (self.setting, self.season_setting) if self.seasons else (self.setting,)

    @property
    def spans(self) -> dict[str, int]:
        """The periods in each span that `advance` takes."""
        years = {"years": self.per_year} if self.per_year else {}
        return {f"{self.unit}s": 1, **self.longer, **years}

    @property
    def turn(self) -> str:
        """The word for the shortest time that a plan can fill."""
        return "season" if self.seasons else self.unit

    def label(self, period: int, season: str | None = None) -> str:
        if season:
            return f"{season} {period}"
        return str(period) if self.per_year == 1 else f"{self.unit} {period}"

    def span(self, first: int, last: int) -> str:
        if first == last:
            return self.label(first)
        return f"{first}–{last}" if self.per_year == 1 else f"{self.unit}s {first}–{last}"
