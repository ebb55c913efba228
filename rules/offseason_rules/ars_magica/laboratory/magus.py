"""Who works in a laboratory, and the limits on their helpers and their time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from offseason_rules.ars_magica.character.scores import UNLEARNED, Ability
from offseason_rules.ars_magica.laboratory.lab_virtues import LabVirtue
from offseason_rules.ars_magica.laboratory.shortfall import Shortfall, require
from offseason_rules.core.journal import RuleError

MAGIC_THEORY = "Magic Theory"
FREE_DAYS = 10
MOST_DAYS_LOST = 20


@dataclass(frozen=True, slots=True)
class Magus:
    """A magus as the laboratory sees them. An apprentice or familiar who helps is described in the same way.

    `abilities` holds Arts and Abilities by their full names. One that is missing has a score of 0.
    """

    name: str
    intelligence: int = 0
    abilities: Mapping[str, Ability] = field(default_factory=dict)
    virtues: tuple[LabVirtue, ...] = ()
    gifted: bool = True
    is_familiar: bool = False

    def ability(self, name: str) -> Ability:
        return self.abilities.get(name, UNLEARNED)

    @property
    def magic_theory(self) -> int:
        """Their Magic Theory, with Puissant."""
        return self.ability(MAGIC_THEORY).in_use


def check_able_to_work(magus: Magus) -> None:
    """Refuse someone whom a Flaw keeps out of the laboratory."""
    for virtue in magus.virtues:
        if virtue.bars_laboratory:
            raise RuleError(f"{magus.name} cannot work in a laboratory, because of {virtue.name}")


def check_helper(helper: Magus) -> None:
    """Refuse a helper who is neither Gifted nor a familiar, or who knows no Magic Theory."""
    if not (helper.gifted or helper.is_familiar):
        raise RuleError(f"{helper.name} cannot help, being neither Gifted nor a familiar")
    require(f"{helper.name}'s Magic Theory", helper.ability(MAGIC_THEORY).score, 1, "to help")
    check_able_to_work(helper)


def most_helpers(magus: Magus, helpers: Sequence[Magus]) -> int:
    """As many as their Leadership, but always one, or a familiar and one."""
    always = 2 if any(helper.is_familiar for helper in helpers) else 1
    return max(magus.ability("Leadership").in_use, always)


def check_helpers(magus: Magus, helpers: Sequence[Magus]) -> None:
    """Refuse an unfit helper, or more helpers than the magus can lead."""
    for helper in helpers:
        check_helper(helper)
    if len(helpers) > most_helpers(magus, helpers):
        require("Leadership", magus.ability("Leadership").in_use, len(helpers), f"for {len(helpers)} helpers")


def days_lost_penalty(days: int) -> int:
    """What days away take from a Lab Total. More than 20 lose the season."""
    if days > MOST_DAYS_LOST:
        over = days - MOST_DAYS_LOST
        raise Shortfall(f"{days} days lost is {over} more than the {MOST_DAYS_LOST} that can be made up", over)
    if days <= FREE_DAYS:
        return 0
    return 10 + 2 * (days - FREE_DAYS)
