"""The one improvement roll that a character may make after a room, and passing it up."""

from collections.abc import Iterator, Sequence

from offseason_rules.core.activities import Gain, Limit, Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold
from offseason_rules.core.odds import Odds
from offseason_rules.livehack.activities.base import DICE, RoomActivity, item_objections
from offseason_rules.livehack.delver import Aim, Delver
from offseason_rules.livehack.facts import Facts
from offseason_rules.livehack.improving import improvement_chance, opposition, rating_after, worth_rolling
from offseason_rules.livehack.party import Plan
from offseason_rules.livehack.visit import Visit

ONE_ROLL = Limit("a room allows one improvement roll", "Room")
_NO_CHALLENGE = "no challenge was overcome"


class Improve(RoomActivity):
    name = "improve"
    told = "tried to improve[ {subject}]"
    help = "Makes the room's roll for the skill, specialty or item under Subject, whatever the odds."
    order = 10
    is_usual_award = True
    needs = ("Subject",)
    takes = DICE
    limits = (ONE_ROLL,)
    gains = (Gain("+1 at {chance}, else -1", when="has odds"),)
    attempt = "roll as planned"
    if_refused = "no roll: the planned one was not allowed"

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        name, subject = plan.who, plan.subject
        if not facts.is_character(name):
            return
        if not facts.is_skill(subject):
            yield from item_objections(name, subject, facts)
            if (item := facts.item(name, subject)) and item.blank_skill:
                yield Objection("Subject", f"familiarity is rolled with the item's skill. Fill in {item.blank_skill}.")
        elif not facts.will_know(name, subject):
            yield Objection("Subject", f"{name} does not know {subject}, and must be taught it first", is_warning=True)
        if not _was_used(subject, facts.used(name, plan.period)):
            text = f"{subject} is not among what {name} used in that room, so it will not be rolled"
            yield Objection("Subject", text, is_warning=True)

    def play(self, delver: Delver, plan: Plan, visit: Visit) -> str:
        if not visit.challenge:
            delver.warn(visit.room, f"could not {self.attempt}: {_NO_CHALLENGE}")
            return f"no roll: {_NO_CHALLENGE}"
        aim = delver.aim(plan.subject)
        if aim is None:
            raise RuleError(f"{plan.subject} is neither a skill that they know nor an item that they can use")
        if not _was_used(aim.name, visit.used_by(delver)):
            raise RuleError(f"{aim.name} was not used in the room")
        return _roll(delver, visit.room, aim, plan)

    def play_unplanned(self, delver: Delver, visit: Visit) -> str:
        """Roll for the first thing on their Routine that was used and has good enough odds."""
        if not visit.challenge:
            return f"no roll: {_NO_CHALLENGE}"
        if not (delver.routine or delver.package_start):
            return _no_roll(delver, visit.room, "no Routine and no plan")
        used = visit.used_by(delver)
        wanted = delver.usual.improve or used or ()
        reason = "used nothing that their Routine improves" if wanted else "nothing is listed under Improve or Used"
        if used is None and wanted and not any(delver.aim(name) for name in wanted):
            reason = f"they have no skill or item to roll among {', '.join(wanted)}"
        for name in wanted:
            if _was_used(name, used) and (aim := delver.aim(name)):
                if worth_rolling(aim.bonus - opposition(aim.rating), delver.rolling, delver.least_chance):
                    return _roll(delver, visit.room, aim, None)
                reason = f"nothing had a chance of {delver.least_chance * 100:g}% or more"
        return _no_roll(delver, visit.room, reason)


class Pass(RoomActivity):
    name = "pass"
    told = "made no roll"
    help = "Makes no roll after this room."
    order = 20
    limits = (ONE_ROLL,)

    def play(self, delver: Delver, plan: Plan, visit: Visit) -> str:
        return "no roll: passed"


def _was_used(name: str, used: Sequence[str] | None) -> bool:
    """Whether it was used in the room. If nobody noted what was used, anything counts."""
    return used is None or fold(name) in map(fold, used)


def _no_roll(delver: Delver, room: int, reason: str) -> str:
    delver.tell(room, f"made no roll: {reason}")
    return f"no roll: {reason}"


def _roll(delver: Delver, room: int, aim: Aim, plan: Plan | None) -> str:
    def odds() -> Odds:
        typed, rolling = delver.before_dice(plan)
        chance = improvement_chance(aim.bonus + typed, aim.rating, rolling)
        return Odds(aim.name, {1: chance, -1: 1 - chance})

    delver.journal.expect(odds)
    margin, working = delver.contest(room, "improvement", aim.bonus, opposition(aim.rating), plan)
    rating = rating_after(aim.rating, margin)
    outcome = "success" if rating > aim.rating else "failure"
    delver.set_aim(room, aim, rating, f"{'planned' if plan else 'routine'} roll: {aim.working} {working}: {outcome}")
    return f"rolled for {aim.name}"
