"""Trying one plan after another through the real rules, with only the characters whom each concerns."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from offseason_rules.core.dice import NoDice
from offseason_rules.core.journal import Request
from offseason_rules.core.names import fold
from offseason_templates.campaign.options.choices import Choice, Choices
from offseason_templates.campaign.options.turns import Turns
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.step_reader import StepReader
from offseason_templates.campaign.steps import Step
from offseason_templates.schema.standard import BETWEEN_NAMES, CHARACTERS, NAME, PACKAGES, PLANS, ROUTINES


class Offer(NamedTuple):
    """The choices that are to be tried for one character."""

    choices: Choices
    turns: Turns
    offered: Sequence[Choice]


class Trials:
    """The campaign is loaded once, with a row for every choice. A trial then keeps one of those rows.

    The offers' campaign must be a copy. `planned` are the steps that are to come anyway.
    """

    def __init__(self, offers: Sequence[Offer], planned: Sequence[Step]) -> None:
        campaign = self._campaign = offers[0].choices.campaign
        self._offers = {choice: offer for offer in offers for choice in offer.offered}
        self._rows = {
            choice: campaign.add(campaign.new_row(PLANS, turns.plans(choices, choice, 0, choice.periods)[0]))
            for choice, (choices, turns, _) in self._offers.items()
        }
        self._world = campaign.game.load(campaign)
        self._general = offers[0].choices.on_any_date(self._world)
        self._plans = {campaign.ticketed(plan.number): plan for plan in self._world.plans}
        self._characters = {character.name: character for character in self._world.characters}
        trying = set(self._rows.values())
        campaign.remove(trying)
        self._others = {row: plan for row, plan in self._plans.items() if row not in trying}
        # Who learns from whom, either way round, and who shares a book.
        self._met: dict[str, set[str]] = defaultdict(set)
        for step in planned:
            if step.source:
                self._met[step.source].add(step.character)
                self._met[step.character].add(step.source)
        packages = campaign.rows(PACKAGES) if campaign.game.has_package_steps else []
        self._named = self._names_in_rows([*campaign.rows(ROUTINES), *packages, *self._others])
        self._casts: dict[tuple[str, str], tuple[set[str], list[Row]]] = {}

    def _names_in_rows(self, rows: Sequence[Row]) -> dict[str, set[str]]:
        """For each character or Routine, folded, the characters whom its rows name, such as a teacher."""
        named: dict[str, set[str]] = defaultdict(set)
        for row in rows:
            found = (self._campaign.find(CHARACTERS, value) for value in row.cells.values() if isinstance(value, str))
            others = {each[NAME] for each in found if each}
            for owner in _owners(row):
                named[owner] |= others
        return named

    def _cast(self, choice: Choice) -> tuple[set[str], list[Row]]:
        """Those who bear on the use of a source, with all whom their own rows name; and their plans."""
        name, source = key = self._offers[choice].choices.name, choice.source
        if key not in self._casts:
            waiting = [name, source, *self._met[source], *self._met[name]]
            cast: set[str] = set()
            owners: set[str] = set()
            while waiting:
                if (each := waiting.pop()) in self._characters and each not in cast:
                    cast.add(each)
                    own = {fold(each), fold(self._characters[each].routine or "")}
                    owners |= own
                    waiting += [other for owner in own for other in self._named[owner]]
            self._casts[key] = cast, [row for row in self._others if not owners.isdisjoint(_owners(row))]
        return self._casts[key]

    def as_things_stand(self, choice: Choice, replaced: Collection[str]) -> Step | None:
        """The choice in the coming turn, beside everyone's plans but for the rows at the addresses `replaced`."""
        others = [self._others[row] for row in self._cast(choice)[1] if row.cell() not in replaced]
        return self._try(choice, self._world, self._characters[self._offers[choice].choices.name], others)

    def at_total(self, choice: Choice, total: int) -> Step | None:
        """The choice in a turn that has no other plans, for the character with this total in its subject."""
        choices = self._offers[choice].choices
        character = choices.with_total(self._characters[choices.name], choice.subject, total)
        return self._try(choice, self._general, character, [])

    def _try(self, choice: Choice, world: Any, character: Any, others: list[Any]) -> Step | None:
        row = self._rows[choice]
        if (plan := self._plans.get(row)) is None:
            return None
        names = self._cast(choice)[0] - {character.name}
        cast = (character, *(self._characters[name] for name in sorted(names)))
        end = self._offers[choice].turns.end(choice.periods - 1)
        request = Request(end.period, NoDice(), seasons=end.seasons)
        reader = StepReader()
        journal = self._campaign.game.advance(replace(world, characters=cast, plans=(*others, plan)), request)
        journal.doings = [doing for doing in journal.doings or () if doing.plan == plan.number]
        reader.read(self._campaign, journal)
        return _telling(reader.steps(), row)


def _owners(row: Row) -> list[str]:
    """The characters or the Routine, folded, whom a row of Plans or Routines is for."""
    whole = row.owner or row.key[0]
    return [fold(each) for each in (whole, *whole.split(BETWEEN_NAMES))]


def _telling(steps: Sequence[Step], row: Row) -> Step | None:
    """Of a plan's steps, the one that fails, or else the one with its roll, or else the last."""
    own = [step for step in steps if step.plan is row]
    return max(reversed(own), key=lambda step: (bool(step.troubles), step.is_left_to_dice), default=None)


def gains_of(step: Step | None, subject: str, total: int | None = None) -> dict[int, float]:
    """The chance of each gain in a subject. It is empty if the step fails, or if its odds are not known."""
    if step is None or step.troubles:
        return {}
    if step.odds and step.odds.subject == subject:
        return {gain: float(chance) for gain, chance in step.odds.chances.items() if chance}
    for rise in step.rises:
        if rise.subject == subject and rise.scores:
            return {rise.amount if total is None else rise.after - total: 1.0}
    return {}
