"""Taking a party through a dungeon, everyone in step, a room at a time."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from offseason_rules.core.journal import Journal, Request, RuleError
from offseason_rules.core.packages import Habits
from offseason_rules.core.walk import Company
from offseason_rules.livehack.activities.base import RoomActivity
from offseason_rules.livehack.activities.registry import ACTIVITIES
from offseason_rules.livehack.delver import Delver
from offseason_rules.livehack.party import Party, Plan, Routine
from offseason_rules.livehack.visit import Visit


def advance(party: Party, request: Request) -> Journal:
    """Every change that the rooms up to `request.to` bring, each with its reason."""
    journal = request.new_journal()
    delvers = [Delver(character, party, request.dice, journal) for character in party.characters]
    company = Company(delvers, request, party.plans, ())
    company.play(partial(_play_room, party, company, Habits(party.routines, party.packages, request)))
    return journal


def _play_room(
    party: Party, company: Company[Delver, Plan], habits: Habits[Routine], room: int, present: Sequence[Delver]
) -> None:
    for delver in present:
        delver.follow(habits.follow(delver, room))
    visit = Visit(party, room, company.lives)
    plans = {delver: company.plans(delver, room) for delver in present}
    done: dict[Delver, list[str]] = {delver: [] for delver in present}
    for activity in ACTIVITIES:
        if visit.retreat or not activity.waits_for_retreat:
            for delver in present:
                done[delver] += filter(None, _take_turn(activity, delver, plans[delver], visit))
    for delver in present:
        if not visit.is_logged:
            counted_as = "a challenge" if visit.challenge else "quiet"
            delver.tell(room, f"passed a room that is not on Rooms, counted as {counted_as}")
        for plan in plans[delver]:
            company.carry_out(delver, room, plan)
        delver.close(room, "; ".join(done[delver]))


def _take_turn(activity: RoomActivity, delver: Delver, plans: Sequence[Plan], visit: Visit) -> Iterator[str | None]:
    """Play one character's part in one Activity, and give what the Ledger is to say of it."""

    def attempt(play: Callable[[], str | None], plan: Plan | None = None) -> str | None:
        subject, other, number = (plan.subject, plan.other, plan.number) if plan else ("", "", None)
        told = activity.if_refused
        with delver.journal.doing(visit.room, delver.name, activity.name, subject, other, number, takes_time=False):
            try:
                told = play()
            except RuleError as obstacle:
                delver.warn(visit.room, f"could not {activity.attempt}: {obstacle}")
        return told

    competing = [plan for plan in plans if activity.competes_with(ACTIVITIES[plan.activity])]
    if not competing:
        yield attempt(partial(activity.play_unplanned, delver, visit))
    for plan in activity.choose(competing):
        if plan.activity == activity.name:
            yield attempt(partial(activity.play, delver, plan, visit), plan)
