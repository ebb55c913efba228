"""How LiveHack's Activities are checked and played."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from offseason_rules.core.activities import Activity, Gain, Objection
from offseason_rules.livehack.delver import Delver
from offseason_rules.livehack.facts import Facts
from offseason_rules.livehack.party import Plan
from offseason_rules.livehack.visit import Visit

DICE = ("Take Zero", "Roll", "GM Roll")


class RoomActivity(Activity):
    """Something done after a room. The whole party does one Activity before the next in `order` begins.

    `play` and `play_unplanned` may return a few words for the Ledger. If they raise RuleError, the news says
    "could not" and then `attempt`, the Ledger says `if_refused`, and the run goes on.
    """

    gm_only_cells: ClassVar[dict[str, str]] = {
        "Roll": "only the GM enters dice",
        "GM Roll": "only the GM enters dice",
        "Bonus": "only the GM sets a crafter's bonus",
    }
    waits_for_retreat: ClassVar[bool] = False
    # Whether it makes its Subject a known skill, on which later plans may count.
    gives_skill: ClassVar[bool] = False
    # The Gain column shows the first that applies.
    gains: ClassVar[tuple[Gain, ...]] = ()
    attempt: ClassVar[str] = "carry out a plan"
    if_refused: ClassVar[str | None] = None

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        """What is wrong with a plan that has its cells.

        What a run can itself bring about, such as a broken item, must be a warning, or it would stop the next run.
        """
        yield from ()

    def why_gm_only(self, plan: Plan) -> str | None:
        """Any reason why a player may not enter this plan, beyond `gm_only` and `gm_only_cells`."""
        return None

    def competes_with(self, other: "RoomActivity") -> bool:
        """Activities that share a limit are alternatives."""
        return other == self or any(limit in other.limits for limit in self.limits)

    def choose(self, plans: Sequence[Plan]) -> Sequence[Plan]:
        """Those of a character's competing plans that are carried out. Their own come before their Routine's."""
        return plans[:1] if self.limits else plans

    def play(self, delver: Delver, plan: Plan, visit: Visit) -> str | None:
        """Carry out a plan."""
        raise NotImplementedError

    def play_unplanned(self, delver: Delver, visit: Visit) -> str | None:
        """Do what a character does when they have no plan for this, nor for an alternative."""
        return None


def dice_objections(plan: Plan, facts: Facts) -> Iterator[Objection]:
    """What is wrong with the dice that are typed in a plan of any Activity."""
    if plan.roll is None:
        return
    if plan.takes_zero:
        yield Objection("Roll", "a player who takes zero rolls no dice. Clear this, or Take Zero.")
    elif not facts.is_character(plan.who):
        yield Objection("Roll", "dice are one character's, not a Routine's")


def item_objections(owner: str, name: str, facts: Facts) -> Iterator[Objection]:
    """What is wrong with an item as the Subject of a plan."""
    item = facts.item(owner, name)
    if item is None:
        yield Objection("Subject", f"{owner} has no {name} on Items")
    elif item.is_broken:
        yield Objection("Subject", f"{name} is broken, so nothing will come of this", is_warning=True)
