"""What a game asks of `forecast`. Each question is when a cell first reaches a value, and the runs answer it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from offseason_templates.campaign.campaign import Campaign


class CellKey(NamedTuple):
    """A cell as the rules name it, such as Skills, ("Odo", "Sword"), Level. Its row need not exist yet."""

    table: str
    key: tuple[str, ...]
    column: str


class Milestone(NamedTuple):
    """Something that has yet to happen to a character. It happens when any of `cells` first holds `least` or more.

    `what` names it for the GM, such as "Sword 5". `barrier` is the reason, if there is one, why it cannot happen
    however long they try. A barrier is told only if no run got past it.
    """

    character: str
    what: str
    cells: tuple[CellKey, ...]
    least: int
    barrier: str | None = None


class Question(NamedTuple):
    """A part of a forecast, with a sheet of its own. `if_none` is said when there is nothing to tell.

    If its milestones are `mishaps`, such as an item breaking, only those that happened in some run are told.
    """

    heading: str
    sheet: str
    milestones: Callable[[Campaign], Iterable[Milestone]]
    if_none: str = ""
    mishaps: bool = False


def aims_question(milestones: Callable[[Campaign], Iterable[Milestone]]) -> Question:
    return Question("When they reach their aims", "Aims", milestones)


@dataclass(frozen=True)
class Forecasting:
    """What a game asks of `forecast`.

    Every warning of a run counts as waste, and so does a line of news that begins with one of `idle_news`.
    With `follows_next_levels`, it also tells when each skill that no milestone is about will next rise.
    With `skills_wear_down`, it tells which skills may end lower than they are now.
    """

    questions: tuple[Question, ...] = ()
    idle_news: tuple[str, ...] = ()
    follows_next_levels: bool = True
    skills_wear_down: bool = False
    has_aging: Callable[[Campaign], bool] = lambda campaign: False
