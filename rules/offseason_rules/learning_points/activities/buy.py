"""Buying Learning Points with experience."""

from offseason_rules.core.journal import RuleError
from offseason_rules.learning_points import rewards
from offseason_rules.learning_points.activities.base import Deed
from offseason_rules.learning_points.house_rules import HouseRules
from offseason_rules.learning_points.life import Life
from offseason_rules.learning_points.world import Task


class Buy(Deed):
    name = "buy"
    told = "bought LP in {subject}"
    help = "Buys Learning Points in a Skill with XP. Put the number of LP under Amount. It takes no time."
    needs = ("Skill", "Amount")
    least_amount = 1
    order = 100

    def perform(self, life: Life, task: Task, month: int, rules: HouseRules) -> None:
        skill, points, level = task.skill, task.amount or 0, life.character.level
        is_new = not life.points.get(skill)
        cost, spare = rewards.price(points, is_new, rules), rewards.spendable(life.xp, level, rules)
        if cost > spare:
            raise RuleError(
                f"cannot pay {cost} XP for {points} LP in {skill}, with {spare} above the minimum for level {level}"
            )
        bought = f"{skill}, a new skill," if is_new else skill
        why = f"bought {points} LP in {bought} for {cost} XP"
        life.add_xp(month, -cost, why)
        life.gain(month, skill, points, why)
