"""The walk through time of all five games: periods, who is active, whose plan wins, and when an award falls due."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from offseason_rules.core.agenda import Agenda
from offseason_rules.core.journal import Applied, Change, Journal, Request, RuleError, Value
from offseason_rules.core.names import fold


class PackageStart(NamedTuple):
    """The package that a character is on, and its first period for them."""

    package: str
    period: int

    def __str__(self) -> str:
        return f"{self.package} from {self.period}"

    @classmethod
    def read(cls, text: str) -> "PackageStart | None":
        found = re.fullmatch(r"(.+) from (-?\d{1,6})", text, re.IGNORECASE)
        return cls(found[1], int(found[2])) if found else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Member:
    name: str
    updated: int = 0
    active: bool = True
    routine: str | None = None
    package_start: PackageStart | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Planned:
    """What every game's plans have. `who` is a character or a Routine, and the plan lasts `length` periods."""

    number: int
    period: int
    who: str
    length: int = 1
    applied: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        """Everyone whom it is for. A game may let one plan name several."""
        return (self.who,)


class Walker(Protocol):
    """What the walk needs of a character. `updated` is the last period that they have lived."""

    name: str
    routine: str | None
    updated: int
    active: bool

    def mark_applied(self, period: int, plan: int) -> None: ...

    def warn(self, period: int, text: str) -> None: ...


class Living:
    """A character while a run is under way. A game adds the values that change."""

    def __init__(self, member: Member, journal: Journal) -> None:
        self.name, self.routine = member.name, member.routine
        self.updated, self.active = member.updated, member.active
        self.package_start = member.package_start
        self.journal = journal

    def record(self, period: int, records: str, subject: str, field: str, value: Value, why: str) -> None:
        """Change their own row about a subject, such as Skills, Sword, XP."""
        self.journal.changes.append(Change(period, records, (self.name, subject), field, value, why))

    def set(self, period: int, field: str, value: Value, why: str) -> None:
        """Change their row of Characters."""
        self.journal.changes.append(Change(period, "Characters", (self.name,), field, value, why))

    def close(self, period: int, why: str) -> None:
        self.updated = period
        self.journal.lived(period, self.name, why)

    def mark_applied(self, period: int, plan: int) -> None:
        self.journal.applied.append(Applied(period, plan))

    def tell(self, period: int, text: str) -> None:
        self.journal.tell(period, self.name, text)

    def warn(self, period: int, text: str) -> None:
        self.journal.warn(period, self.name, text)


L = TypeVar("L", bound=Walker)
P = TypeVar("P", bound=Planned)


def _no_deeds(life: Walker, period: int, deed: Planned) -> None:
    raise TypeError("a Company that has deeds must be told how to perform them")


class Company(Generic[L, P]):
    """Everyone in a run, walked through its periods in step.

    `plans` are for periods that are lived. `deeds`, such as awards, take no time and are done once.

    Give both in an order that does not depend on that of the rows.
    """

    def __init__(self, lives: Iterable[L], request: Request, plans: Iterable[P], deeds: Iterable[P]) -> None:
        self.lives = {life.name: life for life in sorted(lives, key=lambda life: fold(life.name))}
        self._selected = [life for life in self.lives.values() if life.active and request.selects(life.name)]
        self._request = request
        self._called: dict[str | None, list[L]] = defaultdict(list)
        for life in self.lives.values():
            if life.active:
                self._called[life.name].append(life)
                self._called[life.routine].append(life)
        self._agenda = Agenda(plans, lambda plan: min(plan.length, request.to + 1 - plan.period))
        self._begun: set[int] = set()
        self._deeds = deque(sorted(deeds, key=lambda deed: deed.period))
        self._furthest = max((life.updated for life in self._selected), default=request.to)

    def periods(self) -> Iterator[tuple[int, list[L]]]:
        """Each period to be played, with those who live it in order of name."""
        for period in self._request.periods(life.updated for life in self._selected):
            yield period, [life for life in self._selected if life.active and life.updated < period]
            self._furthest = max(self._furthest, period)

    def play(self, live: Callable[[int, list[L]], None], perform: Callable[[L, int, P], None] = _no_deeds) -> None:
        """Live each period, and do each deed as it falls due. `perform` may refuse one by RuleError."""
        for period, playing in self.periods():
            self._do_deeds(perform)
            live(period, playing)
        self._do_deeds(perform)

    def sitting_out(self, names: Iterable[str], period: int) -> list[L]:
        """Those of these names who are on the roster, but are not about to live this period."""
        lives = (self.lives[name] for name in names if name in self.lives)
        return [life for life in lives if life.updated >= period or not self._request.selects(life.name)]

    def plans(self, life: L, period: int) -> list[P]:
        """Their own, then their Routine's."""
        return self._agenda.plans(life.name, life.routine, period)

    def carry_out(self, life: L, period: int, plan: P) -> None:
        """Mark a plan as applied, the first time that anyone comes to it."""
        if not plan.applied and plan.number not in self._begun:
            self._begun.add(plan.number)
            life.mark_applied(period, plan.number)

    def _do_deeds(self, perform: Callable[[L, int, P], None]) -> None:
        for period, life, deed in self.due():
            try:
                perform(life, period, deed)
            except RuleError as refusal:
                life.warn(period, f"{refusal}. Refused")

    def due(self) -> Iterator[tuple[int, L, P]]:
        """The deeds whose characters have lived all the periods before them.

        A late deed is dated after all that its characters have lived, so that undo meets it first.
        """
        waiting = []
        while self._deeds and self._deeds[0].period <= self._furthest + 1:
            deed = self._deeds.popleft()
            lives = [life for name in deed.names for life in self._called[name] if life.active]
            dated = max([deed.period, *(life.updated + 1 for life in lives)])
            if {life.updated + 1 for life in lives if self._request.selects(life.name)} != {dated}:
                waiting.append(deed)
                continue
            self.carry_out(lives[0], dated, deed)
            for life in lives:
                yield dated, life, deed
        self._deeds.extendleft(reversed(waiting))
