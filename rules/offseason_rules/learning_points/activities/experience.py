"""An award of experience points."""

from offseason_rules.learning_points import rewards
from offseason_rules.learning_points.activities.base import Deed
from offseason_rules.learning_points.house_rules import HouseRules
from offseason_rules.learning_points.life import Life
from offseason_rules.learning_points.world import Task


class Experience(Deed):
    name = "experience"
    told = "earned an award"
    help = "An award of XP. Put the XP under Amount. It takes no time."
    spellings = ("xp",)
    needs = ("Amount",)
    least_amount = 1
    gm_only = "only the GM gives experience"
    order = 70
    is_usual_award = True

    def perform(self, life: Life, task: Task, month: int, rules: HouseRules) -> None:
        before = max(rewards.level_earned(life.xp, rules), life.character.level)
        life.add_xp(month, task.amount or 0, f"{task.amount} XP awarded")
        if (earned := rewards.level_earned(life.xp, rules)) > before:
            life.tell(month, f"has the XP for level {earned}, which is yours to enter on Characters")
