"""Experience from adventures, and spending the open part of it. The usual amounts are guidance, so they only warn."""

from collections.abc import Iterator, Sequence

from offseason_rules.core.activities import Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.yags.activities.base import Deed
from offseason_rules.yags.facts import Facts
from offseason_rules.yags.library import Library
from offseason_rules.yags.life import Life
from offseason_rules.yags.world import Plan

USUAL_SKILL_XP = 1
FEWEST_SKILLS, MOST_SKILLS = 3, 5
MOST_OPEN_XP = 2
STRETCH_ABOVE = 5


class Award(Deed):
    name = "award"
    told = "earned an award"
    help = (
        "An award of XP in the skill or attribute under Subject. Put the XP under Amount, or leave it blank for 1. "
        "It takes no time."
    )
    needs = ("Subject",)
    takes = ("Amount", "Stretched")
    gm_only = "only the GM gives awards"
    order = 90
    is_usual_award = True

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        return _subject_objections(plan.task.subject, facts)

    def joint_objections(self, plans: Sequence[Plan], facts: Facts) -> Iterator[tuple[Plan, Objection]]:
        for_skills = [plan for plan in plans if not facts.is_attribute(plan.task.subject)]
        totals: dict[str, int] = {}
        levels: dict[str, int] = {}
        for plan in for_skills:
            skill = plan.task.subject
            totals[skill] = totals.get(skill, 0) + _xp(plan)
            levels[skill] = facts.level(plan.who, skill)
            if totals[skill] > USUAL_SKILL_XP:
                text = f"{totals[skill]} XP for {skill} is more than the usual {USUAL_SKILL_XP}"
                yield plan, Objection("Amount", text, is_warning=True)
            if levels[skill] > STRETCH_ABOVE and not plan.task.stretched:
                text = f"{skill} is at {levels[skill]}, and should gain only if the use stretched it"
                yield plan, Objection("Stretched", text, is_warning=True)
        if for_skills and not is_usual_spread(list(levels.values())):
            first, usual = for_skills[0], f"{FEWEST_SKILLS} to {MOST_SKILLS} are usual, besides any at 0"
            text = f"skills awarded to {first.who} in week {first.period}: {len(levels)}, where {usual}"
            yield first, Objection("Subject", text, is_warning=True)

    def perform(self, life: Life, plan: Plan, week: int, library: Library) -> None:
        life.gain(week, plan.task.subject, _xp(plan), f"award of week {plan.period}: {_xp(plan)} XP")


class OpenAward(Deed):
    name = "open award"
    told = "earned an award"
    help = (
        "An award of Open XP, which the player can spend later. Put the XP under Amount, or leave it blank for 1. "
        "It takes no time."
    )
    takes = ("Amount",)
    gm_only = Award.gm_only
    order = 100
    is_usual_award = True

    def joint_objections(self, plans: Sequence[Plan], facts: Facts) -> Iterator[tuple[Plan, Objection]]:
        if (total := sum(map(_xp, plans))) > MOST_OPEN_XP:
            text = f"{total} open XP is more than the usual {MOST_OPEN_XP}"
            yield plans[-1], Objection("Amount", text, is_warning=True)

    def perform(self, life: Life, plan: Plan, week: int, library: Library) -> None:
        life.add_open_xp(week, _xp(plan), f"open award of week {plan.period}: {_xp(plan)} XP")


class Spend(Deed):
    name = "spend"
    told = "spent Open XP on {subject}"
    help = (
        "Spends Open XP on the skill or attribute under Subject. Put the XP under Amount, or leave it blank for 1. "
        "It takes no time."
    )
    needs = ("Subject",)
    takes = ("Amount",)
    order = 110

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        return _subject_objections(plan.task.subject, facts)

    def perform(self, life: Life, plan: Plan, week: int, library: Library) -> None:
        subject, xp = plan.task.subject, _xp(plan)
        if xp > life.open_xp:
            raise RuleError(f"has {life.open_xp} Open XP, and cannot spend {xp} on {subject}")
        life.add_open_xp(week, -xp, f"{xp} spent on {subject}")
        life.gain(week, subject, xp, f"{xp} Open XP spent")


def is_usual_spread(levels: list[int]) -> bool:
    """Whether an adventure awards a usual number of skills, given the level of each. Any at 0 may come on top."""
    above_zero = [level for level in levels if level > 0]
    return len(levels) >= FEWEST_SKILLS and len(above_zero) <= MOST_SKILLS


def _xp(plan: Plan) -> int:
    return 1 if plan.task.amount is None else plan.task.amount


def _subject_objections(subject: str, facts: Facts) -> Iterator[Objection]:
    if facts.is_attribute(subject) and not facts.takes_xp(subject):
        yield Objection("Subject", f"{subject} cannot be raised with XP")
