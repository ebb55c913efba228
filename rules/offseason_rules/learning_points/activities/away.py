"""Time in which a character neither trains nor instructs."""

from fractions import Fraction

from offseason_rules.learning_points.activities.base import Pursuit, Stint
from offseason_rules.learning_points.life import Life
from offseason_rules.learning_points.month import Month
from offseason_rules.learning_points.world import Task


class Away(Pursuit):
    name = "away"
    told = "was away"
    help = "No training and no instructing. Share says how much of each month it takes, and Months how long it lasts."
    spellings = ("adventure",)
    takes = ("Share", "Months")
    is_absence = True
    order = 40

    def spend(self, life: Life, task: Task, share: Fraction, month: Month) -> list[Stint]:
        return []
