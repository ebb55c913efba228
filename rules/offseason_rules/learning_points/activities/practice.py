"""Training with no instructor: alone, or on the job."""

from fractions import Fraction

from offseason_rules.learning_points import training
from offseason_rules.learning_points.activities.base import Pursuit, Stint
from offseason_rules.learning_points.house_rules import HouseRules
from offseason_rules.learning_points.life import Life
from offseason_rules.learning_points.month import Month
from offseason_rules.learning_points.world import Task


class Practice(Pursuit):
    name = "practice"
    told = "practised {subject}"
    help = "Training alone in a Skill. Share says how much of each month it takes, and Months how long it lasts."
    spellings = ("alone",)
    needs = ("Skill",)
    order = 20

    def spend(self, life: Life, task: Task, share: Fraction, month: Month) -> list[Stint]:
        return [untaught(life, task.skill, share, month.rules)]


class OnTheJob(Pursuit):
    name = "on the job"
    told = "used {subject} on the job"
    help = "Using a Skill at work or on a journey. It takes its Share of the month, and counts as practice."
    needs = ("Skill",)
    gm_only = "only the GM grants training on the job"
    order = 30

    def spend(self, life: Life, task: Task, share: Fraction, month: Month) -> list[Stint]:
        return [untaught(life, task.skill, share, month.rules, "on the job")]


def untaught(life: Life, skill: str, share: Fraction, rules: HouseRules, how: str = "alone") -> Stint:
    reason = life.character.reason
    working = f"{how}: Reason {reason} ÷ {rules.practice_divisor}"
    return Stint(skill, share, training.full_month(reason, rules=rules), working)
