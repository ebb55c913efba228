"""A season's work, as an Activity is given it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from offseason_rules.ars_magica.covenant.saga import Plan
from offseason_rules.core.arithmetic import apportion
from offseason_rules.core.journal import RuleError

if TYPE_CHECKING:
    from offseason_rules.ars_magica.activities.base import Activity


class Share(NamedTuple):
    """One of the rows that split a season between them, counted from 0. A row that is `among` none gets no part."""

    place: int = 0
    among: int = 1

    def of(self, whole: int) -> int:
        """This row's part of something that a season brings once, such as a Virtue's bonus."""
        if self.among <= 1:
            return whole if self.among else 0
        return apportion(whole, [1] * self.among)[self.place]


class Lesson(NamedTuple):
    """What a teacher offers, as they stand when the season opens."""

    quality: int = 0
    limit: int | None = None


class Task(NamedTuple):
    """A season, or a share of one. With no `season` it is played as the year closes. With no `plan` it is routine.

    At a meeting, the host's own task `is_hosting`, and a guest's has a `seat`, or the reason why there is none.
    """

    activity: Activity
    subject: str
    amount: int | None = None
    source: str | None = None
    season: str | None = None
    plan: Plan | None = None
    share: Share = Share()
    is_hosting: bool = False
    seat: Lesson | RuleError = Lesson()
